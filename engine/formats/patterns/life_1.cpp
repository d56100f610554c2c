#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/formats/patterns/plaintext.hpp"

namespace betalife {
namespace {

bool has_life_header(std::string_view text, std::string_view key) {
    Lines lines(text);
    return lines.next_content() && lines.text().starts_with('#') &&
           name_key(lines.text().substr(0, 16)).starts_with(key);
}

Point read_position(const Lines& lines, std::string_view text) {
    const std::size_t gap = text.find_first_of(" \t,");
    const auto x = to_integer(text.substr(0, gap));
    const auto y = gap == std::string_view::npos ? std::nullopt : to_integer(text.substr(gap + 1));
    if (!x || !y)
        throw lines.error("{} is not a position such as -1 4", in_quotes(text));
    if (!within_reach({*x, *y, 1, 1}))
        throw lines.error("the position {} lies past the limit of 2^62", in_quotes(text));
    return {*x, *y};
}

Document read_life_comments(std::string_view text) {
    Document document{.position = Point{}};
    for (Lines lines(text); lines.next_content();) {
        const std::string_view rest = trim(lines.text().substr(std::min<std::size_t>(2, lines.text().size())));
        if (lines.text().starts_with("#R"))
            document.rule = rest;
        else if (lines.text().starts_with('#') && lines.text() != "#N") // a bare #N means Conway's rule
            read_hash_comment(document, lines.text());
    }
    return document;
}

Document read_life_105(std::string_view text) {
    Document document = read_life_comments(text);
    build_pattern(document, [&](auto emit) {
        Point row;
        bool in_block = false;
        for (Lines lines(text); lines.next();) {
            if (lines.text().starts_with("#P")) {
                row = lines.text() == "#P" ? Point{} : read_position(lines, trim(lines.text().substr(2)));
                in_block = false;
            } else if (!lines.text().starts_with('#') && (in_block || !lines.text().empty())) {
                decode_marks(lines, row, false, emit);
                ++row.y;
                in_block = true;
            }
        }
    });
    return document;
}

Document read_life_106(std::string_view text) {
    Document document = read_life_comments(text);
    build_pattern(document, [&](auto emit) {
        for (Lines lines(text); lines.next_content("#");)
            emit(read_position(lines, lines.text()), 1, 1);
    });
    return document;
}

/// Also accepts #P blocks without the "#Life 1.05" line, which some files lack.
bool is_life_105(std::string_view text) {
    if (has_life_header(text, "life105"))
        return true;
    bool placed = false;
    for (Lines lines(text); lines.next_content();) {
        if (!lines.text().starts_with('#'))
            return placed && lines.text().find_first_not_of(".*") == std::string_view::npos;
        placed = placed || lines.text().starts_with("#P ");
    }
    return false;
}

} // namespace

/// Blocks of . and *, each at a position.
Format life_105_format() {
    return {"Life 1.05", {".lif", ".life"}, is_life_105, read_life_105};
}

/// The x and y of one live cell on each line.
Format life_106_format() {
    const auto is_life_106 = [](std::string_view text) { return has_life_header(text, "life106"); };
    return {"Life 1.06", {".lif", ".life"}, is_life_106, read_life_106};
}

} // namespace betalife
