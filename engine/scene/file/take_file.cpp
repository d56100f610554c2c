
#include "engine/formats/rule_search.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/scene/file/beta_map_source.hpp"
#include "engine/scene/file/packed_cells.hpp"
#include "engine/scene/file/scene_file.hpp"

#include <fmt/format.h>

#include <cmath>

namespace betalife {
namespace {

/// In the order of Turn.
constexpr std::array<std::string_view, 4> turn_names = {"clockwise", "anticlockwise", "left-right", "top-bottom"};

/// Reads the values of one row, one after another.
class TakeRow {
public:
    explicit TakeRow(const TomlReader::Row& row) : rest_(row.values) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    const std::string& text() {
        if (done())
            throw InputError("a value is missing");
        return std::exchange(rest_, rest_.subspan(1)).front();
    }
    double number(double low, double high) { return parse_number(text(), low, high); }
    Coord integer(Coord low = -max_coordinate, Coord high = max_coordinate) { return parse_integer(text(), low, high); }
    Place place() { return {Ordinate::parse(text()), Ordinate::parse(text())}; }
    Point point() { return {integer(), integer()}; }
    Rect area() {
        const Rect read{integer(), integer(), integer(0), integer(0)};
        if (!within_reach(read))
            throw InputError("the area reaches past {}", reach_limit);
        return read;
    }

private:
    std::span<const std::string> rest_;
};

Command read_edit(std::string_view verb, TakeRow& row) {
    if (verb == "stroke") {
        const Point from = row.point();
        const Point to = row.point();

        return command::Stroke{Place::of(from), Place::of(to), row.number(0, 1000),
                               static_cast<float>(row.number(0, CellType::max_states - 1)), parse_truth(row.text())};
    }
    if (verb == "paste")
        return command::Paste{unpack_cells(row.text()),
                              row.done() ? PasteMode::either
                                         : static_cast<PasteMode>(parse_choice(row.text(), paste_mode_names))};
    if (verb == "fill")
        return command::Fill{
            row.area(),
            {row.number(0, 1), static_cast<std::uint64_t>(row.integer(0, std::numeric_limits<Coord>::max()))}};
    if (verb == "turn")
        return command::Transform{row.area(), static_cast<Turn>(parse_choice(row.text(), turn_names))};
    throw InputError("a take has no command {}", in_quotes(verb));
}

command::SetPointer read_pointer(TakeRow& row) {

    Pointer pointer{.selection = {row.integer(), row.integer(), row.integer(0), row.integer(0)}};
    if (!row.done())
        pointer.point = row.place();
    return {pointer};
}

Command read_beta_command(std::string_view verb, TakeRow& row) {
    if (verb == "paint_beta")
        return command::PaintBeta{row.point(), row.point(), row.number(0, 1000),
                                  default_rule()->parameters()[beta_end_index].parse(row.text())};
    const std::string& kind = row.text();
    if (kind == "none" || kind == "shades")
        return command::SetBetaMap{kind == "none" ? nullptr : unpack_shades(row.text())};
    return command::SetBetaMap{
        std::make_shared<const BetaMap>(static_cast<BetaMap::Gradient>(parse_choice(kind, BetaMap::gradient_names)))};
}

/// `rule` is kept up to date with the commands, since it decides which parameters there are.
Command read_command(TakeRow& row, RulePtr& rule) {
    const std::string& verb = row.text();
    if (verb == "set") {
        const ParameterId id = parameter_named(*rule, row.text());
        return command::SetParameter{id, declaration(*rule, id).parse(row.text())};
    }
    if (verb == "camera") {

        return command::SetCamera{{row.place(), row.number(Camera::min_span, Camera::max_span)}};
    }
    if (verb == "pointer")
        return read_pointer(row);
    if (verb == "beta_map" || verb == "paint_beta")
        return read_beta_command(verb, row);
    if (verb == "rule") {
        const std::string& notation = row.text();
        rule = row.done() ? parse_rule(notation) : rule_from_text(row.text());
        return command::SetRule{rule};
    }
    if (verb == "load") {
        const std::string& text = row.text();
        if (TomlReader table(text); !table.names_in("take").empty())
            throw InputError("a take cannot load another take");
        command::Load load{read_scene(text, "its scene", {.self_contained = true}, {16, 9})};
        rule = load.scene.run.rule;
        return load;
    }
    if (verb == "world") {
        Topology topology{row.area(), {parse_edge(row.text()), parse_edge(row.text())}};
        if (topology.bounds.empty())
            throw InputError("a world has at least one cell");
        if (!row.done())
            topology.edges = parse_suffix(row.text()).edges;
        return command::Reshape{with_fitting_join(topology)};
    }
    if (verb == "volume") {
        const Rect bounds = row.area();
        const Edge edge = parse_edge(row.text());
        if (bounds.empty())
            throw InputError("a world has at least one cell");
        return command::Reshape{{bounds, Edges::all(edge)}, std::nullopt, row.integer(1, max_volume_side)};
    }
    if (verb == "slice") {
        const Coord slice = row.integer(-max_volume_side, max_volume_side);
        return on_slice(slice, read_edit(row.text(), row));
    }
    if (verb != "lab")
        return read_edit(verb, row);
    Comparison comparison{.divergence = parse_truth(row.text()), .parameter = row.text()};
    while (!row.done() && comparison.compared.size() < Comparison::most_compared)
        comparison.compared.push_back(comparison.declared(*rule).parse(row.text()));
    return command::SetComparison{comparison};
}

/// Turns commands into rows. Places count from the origin of the scene that was last loaded, as in that scene's file.
struct CommandWriter {
    using Values = std::vector<std::string>;

    RulePtr rule;
    Point origin;

    static Values row(const auto&... values) { return {fmt::to_string(values)...}; }
    [[nodiscard]] Values row_with_area(std::string_view verb, Rect area, const auto&... values) const {
        return row(verb, area.x - origin.x, area.y - origin.y, area.width, area.height, values...);
    }

    Values operator()(const command::SetParameter& set) const {
        const Parameter& parameter = declaration(*rule, set.id);
        return row("set", parameter.name, parameter.text(set.value));
    }
    Values operator()(const command::SetBetaMap& set) const {
        if (set.map && !set.map->gradient())
            return row("beta_map", "shades", packed_shades(*set.map));
        return row("beta_map", set.map ? set.map->name() : "none");
    }
    Values operator()(const command::PaintBeta& paint) const {
        const Point from = paint.from - origin;
        const Point to = paint.to - origin;
        return row("paint_beta", from.x, from.y, to.x, to.y, paint.radius, paint.beta);
    }
    Values operator()(const command::SetCamera& set) const {
        const Place centre = set.camera.centre.moved(-origin);
        return row("camera", centre.x.text(), centre.y.text(), set.camera.span);
    }
    Values operator()(const command::SetPointer& set) const {
        const auto [point, selection] = set.pointer;

        return point ? row_with_area("pointer", selection, point->x.moved(-origin.x).text(),
                                     point->y.moved(-origin.y).text())
                     : row_with_area("pointer", selection);
    }
    Values operator()(const command::SetRule& set) {
        rule = set.rule;
        return rule->definition().empty() ? row("rule", rule->notation())
                                          : row("rule", rule->notation(), rule->definition());
    }
    Values operator()(const command::Load& load) {
        rule = load.scene.run.rule;
        origin = golly_origin(load.scene.run.topology);
        Scene scene{load.scene.run, load.scene.presentation};
        scene.run.origin.description.clear(); // or each rewind would repeat it
        return row("load", scene_text(scene));
    }
    Values operator()(const command::Reshape& reshape) const {
        const auto [bounds, edges] = reshape.topology;
        if (reshape.depth)
            return row_with_area("volume", bounds, edge_name(edges.x), *reshape.depth);
        Values values = row_with_area("world", bounds, edge_name(edges.x), edge_name(edges.y));
        if (edges.joined())
            values.push_back(suffix_of(reshape.topology));
        return values;
    }
    Values operator()(const command::SetComparison& set) const {
        const Parameter& parameter = set.comparison.declared(*rule);
        Values values = row("lab", set.comparison.divergence, parameter.name);
        for (const double value : set.comparison.compared)
            values.push_back(parameter.text(value));
        return values;
    }
    Values operator()(const command::Stroke& stroke) const {
        const Point from = cell_of(stroke.from) - origin;
        const Point to = cell_of(stroke.to) - origin;
        return row("stroke", from.x, from.y, to.x, to.y, stroke.radius, stroke.value, stroke.soft);
    }
    Values operator()(const command::Paste& paste) const {
        Values values = row("paste", packed_cells(relative_to(origin, paste.cells)));
        if (paste.mode != PasteMode::either)
            values.emplace_back(paste_mode_names.at(static_cast<std::size_t>(paste.mode)));
        return values;
    }
    Values operator()(const command::Fill& fill) const {
        return row_with_area("fill", fill.area, fill.soup.density, fill.soup.seed);
    }
    Values operator()(const command::Transform& transform) const {
        return row_with_area("turn", transform.area, turn_names.at(static_cast<std::size_t>(transform.turn)));
    }
    Values operator()(const command::OnSlice& sliced) const {
        Values values = row("slice", sliced.slice);
        std::ranges::move(std::visit([this](const auto& edit) { return (*this)(edit); }, sliced.edit),
                          std::back_inserter(values));
        return values;
    }
    /// A take holds the other commands as beats, or as a Load of the scene that they led to.
    Values operator()(const auto& /*other*/) const { throw std::logic_error("a take holds no such command"); }
};

template <class Read>
void read_rows(std::span<const TomlReader::Row> rows, const Read& read) {
    for (const TomlReader::Row& row : rows) {
        with_error_context(fmt::format("line {}", row.line), [&] {
            TakeRow reader(row);
            read(reader);
            if (!reader.done())
                throw InputError("{} is one value too many", in_quotes(reader.text()));
        });
    }
}

} // namespace

Take read_take(const SceneSpec& spec, RulePtr rule) {
    Take take{.fps = spec.take_fps.value_or(Take().fps)};
    read_rows(spec.take_beats, [&](TakeRow& row) {
        const Beat beat{row.number(0, longest_film), row.number(0, 1e15)};
        if (!take.beats.empty() &&
            (beat.time <= take.beats.back().time || beat.generations < std::floor(take.beats.back().generations)))
            throw InputError("a beat must come later than the one before");
        take.beats.push_back(beat);
    });
    read_rows(spec.take_commands, [&](TakeRow& row) {
        StampedCommand stamped{row.number(-1, longest_film), row.integer(0), read_command(row, rule)};
        if (const auto& earlier = take.commands.entries();
            !earlier.empty() &&
            (stamped.time < earlier.back()->time || stamped.generation < earlier.back()->generation))
            throw InputError("a command cannot come earlier than the one before");
        if (auto* load = std::get_if<command::Load>(&stamped.command); load != nullptr && !load->scene.run.engine)
            load->scene.run.engine = spec.engine;
        take.commands.add(std::move(stamped));
    });
    return take;
}

void add_take(SceneSpec& spec, const Take& take, const RunSpec& start) {
    spec.take_fps = take.fps;
    for (const Beat& beat : take.beats)
        spec.take_beats.push_back({CommandWriter::row(beat.time, beat.generations)});
    CommandWriter writer{start.rule, golly_origin(start.topology)};
    for (const auto& stamped : take.commands.entries()) {
        std::vector<std::string> values = CommandWriter::row(stamped->time, stamped->generation);
        std::ranges::move(std::visit(writer, stamped->command), std::back_inserter(values));
        spec.take_commands.push_back({std::move(values)});
    }
}

} // namespace betalife
