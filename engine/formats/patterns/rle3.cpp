#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/formats/patterns/rle_runs.hpp"

namespace betalife {
namespace {

/// The side of the cube in Golly's script, if a file does not say.
constexpr Coord usual_rle3_side = 100;

/// What follows "key=" in a line of such pairs, up to the next space.
std::optional<std::string_view> rle3_value(std::string_view line, std::string_view key) {
    while (!line.empty()) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos)
            break;
        const std::string_view before = trim(line.substr(0, equals));
        line.remove_prefix(equals + 1);
        std::string_view value = take_word(line);
        value.remove_suffix(value.ends_with(',') ? 1 : 0);
        if (lowercase(before.substr(before.find_last_of(" \t") + 1)) == key)
            return value;
    }
    return std::nullopt;
}

bool is_rle3_title(std::string_view line) {
    return take_word(line) == "3D" && (line.empty() || line.find('=') != std::string_view::npos);
}

bool is_rle3_header(std::string_view line) {
    return to_lower(line.front()) == 'x' && rle3_value(line, "x") && rle3_value(line, "z");
}

bool is_rle3(std::string_view text) {
    Lines lines(text);
    return lines.next_content("#") && (is_rle3_title(lines.text()) || is_rle3_header(lines.text()));
}

/// What the first line says of the world.
struct Rle3Title {
    std::optional<Size3> size;
    std::optional<Point3> corner;
};

Rle3Title read_rle3_title(std::string_view line, Document& document) {
    Rle3Title title;
    const auto read = [&](std::string_view key, const auto& use) {
        if (const auto value = rle3_value(line, key))
            with_error_context(key, [&] { use(*value); });
    };
    read("version", [](std::string_view text) {
        if (text != "1")
            throw InputError("it is {}, and betalife reads only version 1 of RLE3", in_quotes(text));
    });
    read("size", [&](std::string_view text) { title.size = Size3::cube(parse_integer(text, 1, max_volume_side)); });
    read("grid", [&](std::string_view text) { title.size = parse_size3(text); });
    read("gen",
         [&](std::string_view text) { document.generation = parse_big_int(text, -max_generation, max_generation); });
    read("edges", [&](std::string_view text) {
        document.volume_edge = static_cast<Edge>(parse_choice(text, std::span(edge_names).first(2)));
    });
    read("pos", [&](std::string_view text) {
        const auto next = [&] {
            const std::string_view number = text.substr(0, text.find(','));
            text.remove_prefix(std::min(number.size() + 1, text.size()));
            return parse_integer(number, 0, max_volume_side - 1);
        };
        title.corner = {next(), next(), next()};
    });
    return title;
}

/// Calls emit(run, state) for each run of cells that are not dead. False if there is no closing !.
template <class Emit>
bool decode_rle3(Lines lines, Emit emit) {
    RleDecoder decoder(RleDialect::with_planes);
    const auto emit_run = [&](Point first, Coord length, int state) {
        if (state != 0 && std::max({first.x + length - 1, first.y, decoder.plane()}) >= max_volume_side)
            throw lines.error("the pattern is past the limit of {} cells a side", max_volume_side);
        if (state != 0)
            emit(Box3{{first.x, first.y, decoder.plane()}, {length, 1, 1}}, state);
    };
    bool open = true;
    while (open && lines.next_content("#"))
        open = decoder.feed(lines.text(), lines, emit_run);
    decoder.finish(lines, emit_run);
    return !open;
}

Document read_rle3(std::string_view text) {
    Document document{.volume_edge = Edge::wrap};
    Rle3Title title;
    Lines body(text);
    while (body.next_content() && !is_rle3_header(body.text())) {
        if (is_rle3_title(body.text()))
            title = with_error_context(fmt::format("line {}", body.number()),
                                       [&] { return read_rle3_title(body.text(), document); });
        else if (!body.text().starts_with('#'))
            throw body.error("{} should be a header such as x=4 y=2 z=3 rule=3D4,5/5", in_quotes(body.text()));
        else if (!read_hash_comment(document, body.text()))
            add_description(document, body.text().substr(1));
    }
    document.rule = rle3_value(body.text(), "rule").value_or("");

    Box3 reach{{}, Size3::cube(1)};
    int states = 2;
    const bool closed = decode_rle3(body, [&](Box3 run, int state) {
        reach = reach.joined(run);
        states = std::max(states, state + 1);
    });
    if (!closed)
        document.warnings.emplace_back("it may be cut short: it has no closing !");
    // As in Golly, the cube grows if the pattern needs that.
    Size3 size = title.size.value_or(Size3::cube(std::max(usual_rle3_side, reach.size.longest())));
    const Point3 corner = title.corner.value_or(title.size ? Point3{} : size.middle() - reach.size.middle());
    if (const Box3 all = Box3{{}, size}.joined(reach.moved(corner)); all.size != size)
        size = Size3::cube(all.size.longest());
    require_volume_within_limit(size, CellType::discrete(states));
    Volume cells(size, CellType::discrete(states));
    decode_rle3(body, [&](Box3 run, int state) {
        const Point3 first = run.corner + corner;
        cells.stacked().bits().fill({first.x, cells.row(first.y, first.z)}, run.size.width, state);
    });
    document.cells = Snapshot(std::move(cells));
    return document;
}

void write_rle3(const WorldState& state, const Notes& notes, Output& output) {
    const Volume& cells = *state.cells.volume();
    const Size3 size = cells.size();
    const Box3 box = cells.summary().box;
    // Golly passes over the keys that it does not know.
    output.write(fmt::format("3D version=1 size={} pos={},{},{}{}{}{}\n", size.longest(), box.corner.x, box.corner.y,
                             box.corner.z, state.generation != 0 ? fmt::format(" gen={}", state.generation) : "",
                             size != Size3::cube(size.width) ? " grid=" + size_text(size) : "",
                             state.topology.edges.wraps_x() ? "" : " edges=dead"));
    write_hash_comments(notes, output);
    output.write(fmt::format("x={} y={} z={} rule={}\n", box.size.width, box.size.height, box.size.depth,
                             state.rule->notation()));
    RleEncoder encoder(output, cells.type().states() > 2);
    cells.for_each_nonzero([&](Point3 cell, float value) {
        const Point3 at = cell - box.corner;
        encoder.go_to_plane(at.z);
        encoder.add({at.x, at.y}, static_cast<int>(value));
    });
    encoder.finish();
}

} // namespace

/// The format of Golly's 3D script: RLE in which / starts the next plane. The document has the whole volume.
Format rle3_format() {
    return {.name = "RLE3",
            .extensions = {".rle3"},
            .recognises = is_rle3,
            .read = read_rle3,
            .write = write_rle3,
            .holds = Holds::states,
            .metadata = Metadata::all,
            .grows = Grows::with_population,
            .worlds = Worlds::volumes};
}

} // namespace betalife
