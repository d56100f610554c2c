#include "engine/formats/notes.hpp"

#include "engine/base/lines.hpp"

#include <algorithm>

namespace betalife {

std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, is_space, ' ');
    return text;
}

/// Golly cannot read a line of more than about 10,000 characters.
static void write_wrapped(char kind, std::string_view text, Output& output) {
    constexpr std::size_t longest = 4000;
    do {
        std::size_t end = std::min(text.size(), longest);
        while (end < text.size() && end > longest - 3 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80)
            --end; // not inside a UTF-8 character
        output.write(fmt::format("#{}{}{}\n", kind, text.empty() ? "" : " ", text.substr(0, end)));
        text.remove_prefix(end);
    } while (!text.empty());
}

void write_hash_comments(const Notes& notes, Output& output) {
    if (!notes.name.empty())
        write_wrapped('N', on_one_line(notes.name), output);
    if (!notes.author.empty())
        write_wrapped('O', on_one_line(notes.author), output);
    for (Lines lines(notes.description); lines.next();)
        write_wrapped('C', lines.raw(), output);
}

} // namespace betalife
