#include "engine/formats/notes.hpp"

#include "engine/formats/lines.hpp"

#include <algorithm>

namespace betalife {

std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, is_space, ' ');
    return text;
}

void write_hash_comments(const Notes& notes, Output& output) {
    if (!notes.name.empty())
        output.write("#N " + on_one_line(notes.name) + '\n');
    if (!notes.author.empty())
        output.write("#O " + on_one_line(notes.author) + '\n');
    for (Lines lines(notes.description); lines.next();)
        output.write(fmt::format("#C{}{}\n", lines.raw().empty() ? "" : " ", lines.raw()));
}

} // namespace betalife
