#include "engine/formats/patterns/plaintext.hpp"

#include "engine/formats/patterns/pattern_builder.hpp"

namespace betalife {
namespace {

constexpr std::string_view live_marks = "O*oXx@#";
constexpr std::string_view dead_marks = "._-";

bool is_row_of_marks(std::string_view line) {
    return line.find_first_not_of("O*oXx@#._- \t") == std::string_view::npos;
}

/// # marks live cells in some files, and comments in others.
bool is_plaintext_comment(std::string_view line) {
    return line.starts_with('!') || (line.starts_with('#') && !is_row_of_marks(line));
}

bool is_plaintext(std::string_view text) {
    for (Lines lines(text); lines.next_content();) {
        if (lines.text().starts_with('!'))
            return true;
        if (!is_plaintext_comment(lines.text()) && lines.text() != "#")
            return is_row_of_marks(lines.text());
    }
    return false;
}

void read_plaintext_comment(std::string_view line, Document& document) {
    const std::string_view comment = trim(line.substr(1));
    for (const auto& [key, field] : {std::pair<std::string_view, std::string*>{"name:", &document.name},
                                     {"author:", &document.author},
                                     {"rule:", &document.rule}}) {
        if (lowercase(comment.substr(0, key.size())) == key) {
            *field = trim(comment.substr(key.size()));
            return;
        }
    }
    add_description(document, line.substr(1));
}

Document read_plaintext(std::string_view text) {
    Document document;
    bool marks_dead = false;
    bool has_rows = false;
    for (Lines lines(text); lines.next_content();) {
        if (is_plaintext_comment(lines.text())) {
            read_plaintext_comment(lines.text(), document);
        } else {
            has_rows = true;
            marks_dead = marks_dead || lines.text().find_first_of(dead_marks) != std::string_view::npos;
        }
    }
    if (!has_rows)
        throw InputError("it holds only comments, and no rows of cells");
    build_pattern(document, [&](auto emit) {
        Coord y = 0;
        for (Lines lines(text); lines.next();) {
            if (!is_plaintext_comment(lines.text()))
                decode_marks(lines, {0, y++}, !marks_dead, emit);
        }
    });
    return document;
}

void write_plaintext(const WorldState& state, const Notes& notes, Output& output) {
    const Field cells = state.cells.read(state.cells.summary().box);
    if (!notes.name.empty())
        output.write("!Name: " + on_one_line(notes.name) + '\n');
    if (!notes.author.empty())
        output.write("!Author: " + on_one_line(notes.author) + '\n');
    for (Lines lines(notes.description); lines.next();) {
        // A comment such as "Rule: see below" is quoted, or it would be read back as the rule.
        const std::string key = lowercase(lines.text().substr(0, lines.text().find(':') + 1));
        const bool keyed = key == "name:" || key == "author:" || key == "rule:";
        output.write(fmt::format("!{}{}\n", keyed ? "> " : (lines.raw().starts_with(' ') ? " " : ""), lines.raw()));
    }
    if (state.rule->notation() != "B3/S23")
        output.write(fmt::format("!Rule: {}\n", state.rule->notation()));
    for (Coord y = 0; y < std::max<Coord>(cells.size().height, 1); ++y) {
        std::string row(std::max<Coord>(cells.size().width, 1), '.');
        for (Coord x = 0; x < cells.size().width; ++x)
            row[x] = cells.bits().get(x, y) != 0 ? 'O' : '.';
        output.write(row + '\n');
    }
}

} // namespace

void decode_marks(const Lines& lines, Point first, bool spaces_count,
                  const std::function<void(Point, Coord, int)>& emit) {
    for (const char& mark : lines.raw()) {
        if (is_space(mark) && !spaces_count)
            continue;
        if (live_marks.find(mark) != std::string_view::npos)
            emit(first, 1, 1);
        else if (!is_space(mark) && dead_marks.find(mark) == std::string_view::npos)
            throw lines.error("{} is not a row of cells, which are . and O",
                              in_quotes(lines.raw().substr(&mark - lines.raw().data())));
        ++first.x;
    }
}

/// Rows of . and O, as in LifeWiki's .cells files.
Format plaintext_format() {
    return {"plaintext",     {".cells", ".txt"}, is_plaintext, read_plaintext,
            write_plaintext, Holds::two_states,  false,        Metadata::rule};
}

} // namespace betalife
