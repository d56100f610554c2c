#include "engine/base/lines.hpp"
#include "engine/formats/patterns/pattern_builder.hpp"

namespace betalife {
namespace {

bool is_mcell(std::string_view text) {
    Lines lines(text);
    return lines.next_content() && lowercase(lines.text().substr(0, 6)) == "#mcell";
}

/// Reads the rule and the description. Returns true for a two-state rule, where a cell's letter is only a colour.
bool read_mcell_header(std::string_view text, Document& document) {
    bool two_states = true;
    bool wraps = false;
    std::optional<Size> board;
    std::string golly_rule; // Golly's own addition, which names a rule file
    std::optional<InputError> unknown_game;
    for (Lines lines(text); lines.next_content();) {
        std::string_view rest = lines.text();
        const std::string_view key = take_word(rest);
        if (key == "#GAME") {
            two_states = lowercase(rest) == "life";
            if (!two_states && lowercase(rest) != "generations" && lowercase(rest) != "larger than life")
                unknown_game = lines.error(
                    "the game {} is not one that betalife runs; it runs Life, Generations and Larger than Life",
                    in_quotes(rest));
        } else if (key == "#GOLLY") {
            golly_rule = rest;
        } else if (key == "#RULE") {
            document.rule += rest;
        } else if (key == "#BOARD") {
            board = with_error_context(fmt::format("line {}", lines.number()), [&] { return parse_size(rest); });
        } else if (key == "#WRAP") {
            wraps = rest == "1";
        } else if (key == "#D") {
            add_description(document, rest);
        }
    }
    if (unknown_game && golly_rule.empty())
        throw InputError(*unknown_game);
    document.rule = golly_rule.empty() ? document.rule : golly_rule;
    two_states = two_states && golly_rule.empty() && std::ranges::count(document.rule, '/') < 2;
    if (board)
        document.rule = fmt::format("{}:{}{},{}", document.rule.empty() ? "B3/S23" : document.rule, wraps ? 'T' : 'P',
                                    board->width, board->height);
    return two_states;
}

Document read_mcell(std::string_view text) {
    Document document;
    const bool two_states = read_mcell_header(text, document);
    build_pattern(document, [&](auto emit) {
        Point cursor;
        Coord count = 0;
        int prefix = 0;
        for (Lines lines(text); lines.next_content();) {
            if (!lines.text().starts_with('#'))
                throw lines.error("each line of an MCell file starts with #, and cells with #L");
            for (const char c : lines.text().starts_with("#L") ? lines.text().substr(2) : "") {
                if (is_digit(c)) {
                    count = count * 10 + (c - '0');
                } else if (c >= 'a' && c <= 'j') {
                    prefix = c - 'a' + 1;
                } else if (c == '$') {
                    cursor = {0, cursor.y + std::max<Coord>(1, std::exchange(count, 0))};
                } else if (const int state = c == '.' ? 0 : 24 * prefix + c - 'A' + 1;
                           (c == '.' || (c >= 'A' && c <= 'X')) && state < CellType::max_states) {
                    const Coord length = std::max<Coord>(1, std::exchange(count, 0));
                    emit(cursor, length, two_states ? std::min(state, 1) : state);
                    cursor.x += length;
                    prefix = 0;
                } else if (!is_space(c)) {
                    throw lines.error("{} is not a cell", in_quotes({&c, 1}));
                }
                if (count > max_discrete_cells)
                    throw lines.error("a run is longer than the limit of 2^32 cells");
            }
        }
    });
    return document;
}

} // namespace

/// The files of Mirek Wójtowicz's MCell, for its Life, Generations and Larger than Life games.
Format mcell_format() {
    return {"MCell", {".mcl"}, is_mcell, read_mcell};
}

} // namespace betalife
