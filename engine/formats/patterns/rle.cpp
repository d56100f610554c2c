#include "engine/formats/patterns/rle.hpp"

#include "engine/base/lines.hpp"
#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/formats/patterns/rle_runs.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

bool is_rle_header(std::string_view line) {
    return !line.empty() && to_lower(line.front()) == 'x' && trim(line.substr(1)).starts_with('=');
}

/// What follows "key =", to the end of the line.
std::optional<std::string_view> after_key(std::string_view line, std::string_view key) {
    const std::string lower = lowercase(line);
    for (std::size_t at = lower.find(key); at != std::string::npos; at = lower.find(key, at + 1)) {
        if (const std::string_view rest = trim(line.substr(at + key.size())); rest.starts_with('='))
            return trim(rest.substr(1));
    }
    return std::nullopt;
}

Coord header_number(const Lines& lines, std::string_view text) {
    text = trim(text);
    const auto number = to_integer(text.substr(0, text.find_first_of(", \t")));
    if (!number || *number > max_coordinate || *number < -max_coordinate)
        throw lines.error("{} is not a whole number that fits a world", in_quotes(text));
    return *number;
}

/// Returns any cells that follow on the same line, as they do when a paste has lost its line ends.
std::string_view read_rle_header(const Lines& lines, Document& document) {
    std::string_view last;
    for (const auto& [key, side] : {std::pair{"x", &document.frame.width}, {"y", &document.frame.height}}) {
        if (const auto value = after_key(lines.text(), key)) {
            *side = std::max<Coord>(0, header_number(lines, *value));
            last = *value;
        }
    }
    last = after_key(lines.text(), "rule").value_or(last);
    std::string_view cells = last;
    std::string_view value = take_word(cells);
    if (cells.find_first_of("$!") == std::string_view::npos) {
        value = last;
        cells = {};
    }
    if (after_key(lines.text(), "rule"))
        document.rule = value.substr(0, value.find_last_not_of(", ") + 1);
    return cells;
}

void read_rle_comment(const Lines& lines, Document& document) {
    const std::string_view line = lines.text();
    const char kind = line.size() > 1 ? line[1] : 'C';
    const std::string_view text = trim(line.substr(std::min<std::size_t>(2, line.size())));
    if (line.starts_with("#CXRLE")) {
        if (const auto position = after_key(line, "pos"))
            document.position = {header_number(lines, *position),
                                 header_number(lines, position->substr(position->find(',') + 1))};
        if (const auto generation = after_key(line, "gen"))
            document.generation = with_error_context(fmt::format("line {}", lines.number()), [&] {
                return parse_big_int(generation->substr(0, generation->find_first_of(", \t")), -max_generation,
                                     max_generation);
            });
    } else if (kind == 'r' && line.size() > 2 && is_space(line[2])) {
        document.rule = text;
    } else if (!read_hash_comment(document, line) && kind != 'P' && kind != 'R') { // those two give a position
        add_description(document, line.substr(1));
    }
}

bool has_rle_header(std::string_view text) {
    for (Lines lines(text); lines.next_content();) {
        if (is_rle_header(lines.text()) && !trim(lines.text().substr(lines.text().find('=') + 1)).starts_with('['))
            return lines.text().find('[') == std::string_view::npos || after_key(lines.text(), "y").has_value();
    }
    return false;
}

bool is_rle(std::string_view text) {
    if (has_rle_header(text))
        return true;
    Lines lines(text);
    if (!lines.next_content("#"))
        return false;
    const std::string_view runs = lines.text().substr(0, lines.text().find('!'));
    const auto made_of = [&](std::string_view marks) {
        return runs.find_first_not_of(marks) == std::string_view::npos;
    };
    const auto has = [&](std::string_view marks) {
        return lines.text().find_first_of(marks) != std::string_view::npos;
    };
    if (made_of("0123456789bo$ \t"))
        return !runs.empty() && has("bo$") && (has("b$!") || is_digit(runs.front()));
    return has("$!") && made_of("0123456789$.boxyzpqrstuvwABCDEFGHIJKLMNOPQRSTUVWX") &&
           (has("$") || is_digit(runs.front()));
}

/// Comments may also stand among the rows, and whatever follows the closing ! is one.
void read_later_comments(std::string_view body, Document& document) {
    bool closed = false;
    for (Lines lines(body); lines.next_content();) {
        const std::string_view line = lines.text();
        if (line.starts_with('#') && read_hash_comment(document, line))
            continue;
        const std::size_t end = closed || line.starts_with('#') ? std::string_view::npos : line.find('!');
        if (closed)
            add_description(document, line);
        else if (end != std::string_view::npos && end + 1 < line.size())
            add_description(document, line.substr(end + 1));
        closed = closed || end != std::string_view::npos;
    }
}

/// Under a rule with many states, B and O are states 2 and 15. A rule that is not known here is a rule file's.
bool may_have_state_15(std::string_view written) {
    try {
        const RulePtr rule = written.empty() ? default_rule() : read_notation(split_suffix(written).rule);
        return !rule || rule->cells().states() > 15;
    } catch (const InputError&) {
        return true;
    }
}

Document read_rle(std::string_view text) {
    Document document;
    // What stands before a header is a comment, or the prose of a forum post.
    const bool headed = has_rle_header(text);
    Lines body(text);
    std::string_view first_cells;
    while (body.next_content()) {
        if (body.text().starts_with('#')) {
            read_rle_comment(body, document);
        } else if (!headed || is_rle_header(body.text())) {
            first_cells = headed ? read_rle_header(body, document) : body.text();
            break;
        } else {
            document.lossy = true;
        }
    }
    std::string_view cells = first_cells.empty() ? text.substr(body.raw().data() + body.raw().size() - text.data())
                                                 : text.substr(first_cells.data() - text.data());
    const std::string_view after_header = cells;
    cells = cells.substr(0, cells.find('!'));
    const bool upper_case = cells.find('O') != std::string_view::npos &&
                            cells.find_first_not_of("0123456789BO$ \t\r\n") == std::string_view::npos &&
                            !may_have_state_15(document.rule);

    bool open = true;
    build_pattern(document, [&](auto emit) {
        RleDecoder decoder(upper_case ? RleDialect::upper_case : RleDialect::plain);
        Lines lines = body;
        open = decoder.feed(first_cells, lines, emit);
        while (open && lines.next_content("#"))
            open = decoder.feed(lines.text(), lines, emit);
        decoder.finish(lines, emit);
    });
    read_later_comments(after_header, document);
    if (const Coord rows = document.offset.y + document.cells.size().height; open && rows < document.frame.height)
        document.warnings.push_back(fmt::format("it may be cut short: it has no closing !, and {} of its {} rows", rows,
                                                document.frame.height));
    return document;
}

void write_rle(const WorldState& state, const Notes& notes, Output& output) {
    const Snapshot cells = in_golly_coordinates(state);
    const Rect box = cells.area();
    // Golly looks for this line only at the very top.
    output.write(fmt::format("#CXRLE Pos={},{}{}\n", box.x, box.y,
                             state.generation != 0 ? fmt::format(" Gen={}", state.generation) : ""));
    write_hash_comments(notes, output);
    output.write(fmt::format("x = {}, y = {}, rule = {}\n", box.width, box.height, rule_with_suffix(state)));
    RleEncoder encoder(output, cells.type().states() > 2);
    cells.moved_to({}).for_each_cell([&](Point cell, int value) { encoder.add(cell, value); });
    encoder.finish();
}

} // namespace

Format rle_format() {
    return {"RLE",         {".rle"}, is_rle,        read_rle,           write_rle,
            Holds::states, false,    Metadata::all, max_discrete_cells, Grows::with_population};
}

} // namespace betalife
