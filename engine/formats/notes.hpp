#pragma once

#include "engine/os/files.hpp"

#include <string>

namespace betalife {

/// What a pattern says about itself. Any part may be empty.
struct Notes {
    /// The most that is kept of a description.
    static constexpr std::size_t most_bytes = std::size_t{1} << 20;

    std::string name;
    std::string author;
    /// Its comments, with a newline between lines.
    std::string description;

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// Writes the #N, #O and #C lines that RLE and macrocell files share.
void write_hash_comments(const Notes& notes, Output& output);

/// A name or an author, with spaces in place of line breaks.
std::string on_one_line(std::string text);

} // namespace betalife
