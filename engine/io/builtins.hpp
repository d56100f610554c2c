#pragma once

#include "engine/io/document.hpp"

namespace betalife {

struct BuiltinPattern {
    /// What to type on the command line.
    std::string_view key;
    Document document;
};

/// The patterns under assets/patterns.
std::span<const BuiltinPattern> builtin_patterns();

/// By key or by name, in any case. Throws InputError, with a suggestion, if there is none.
Document builtin_pattern(std::string_view name);

} // namespace betalife
