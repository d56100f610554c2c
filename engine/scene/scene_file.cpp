#include "engine/scene/scene_file.hpp"

#include "engine/core/limits.hpp"
#include "engine/core/text.hpp"
#include "engine/io/base64.hpp"
#include "engine/io/builtins.hpp"
#include "engine/io/lines.hpp"
#include "engine/io/registry.hpp"
#include "engine/io/toml_table.hpp"
#include "engine/io/unwrap.hpp"
#include "engine/io/world_suffix.hpp"
#include "engine/rules/registry.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

constexpr std::string_view version_key = "betalife_scene";

struct SceneFile {
    std::string name;
    std::string description;
    std::string rule;
    std::optional<Document> start;
    Overrides world;
    std::optional<double> x, y, span;
    bool paused = false;
    std::optional<Resumed> resumed;
};

/// Cells with their place, which is "X Y " and then a gzipped file in base64.
Patch unpack_patch(std::string_view text) {
    const auto coordinate = [&] { return parse_integer(take_word(text), -max_coordinate, max_coordinate); };
    const Point corner{coordinate(), coordinate()};
    return {corner, read_document(from_base64(text)).cells};
}

std::string packed_patch(const Patch& patch, Point origin) {
    const bool continuous = patch.cells.kind().continuous();
    const Patch kept = continuous ? patch : trimmed(patch);
    StringOutput file;
    write_state({{{}, Edges::all(Edge::infinite)}, default_rule(), 0, {{}, kept.cells}},
                format_to_write(continuous ? "-.npy" : "-.rle"), file);
    return fmt::format("'''{} {}\n{}'''", kept.corner.x - origin.x, kept.corner.y - origin.y,
                       to_base64(gzip(file.text)));
}

void read_resumed(TomlTable& table, SceneFile& file) {
    Resumed resumed;
    Soup soup;
    const bool from_soup =
        table.take("resumed.soup", [&](const std::string& text) { soup.density = parse_number(text, 0, 1); });
    table.take("resumed.seed", [&](const std::string& text) {
        soup.seed = parse_integer(text, 0, std::numeric_limits<std::int64_t>::max());
    });
    resumed.first = soup;
    const bool from_cells = table.take("resumed.cells", [&](const std::string& text) {
        resumed.first = std::make_shared<const Patch>(unpack_patch(text));
    });
    table.take("resumed.generation", [&](const std::string& text) {
        resumed.first_generation = parse_integer(text, -max_coordinate, max_coordinate);
    });
    table.take("resumed.compared", [&](const std::string& text) { resumed.compared.push_back(unpack_patch(text)); });
    if (from_soup || from_cells)
        file.resumed = std::move(resumed);
}

std::string resumed_text(const Player::Moment& moment) {
    const Scene first = from_the_beginning(moment.scene);
    if (moment.worlds.main.generation == first.start_generation)
        return "";
    const Point origin = golly_origin(moment.worlds.main.space);
    const auto* soup = std::get_if<Soup>(&first.start);
    std::string text = fmt::format("\n[resumed]\ngeneration = {}\n", first.start_generation);
    text += soup != nullptr ? fmt::format("soup = {}\nseed = \"{}\"\n", soup->density, soup->seed)
                            : fmt::format("cells = {}\n", packed_patch(*std::get<StartCells>(first.start), origin));
    text += "compared = [";
    for (const WorldState& state : moment.worlds.compared)
        text += packed_patch(state.patch, origin) + ", ";
    return text + "]\n";
}

void read_start(TomlTable& table, SceneFile& file) {
    table.take("start.soup", [&](const std::string& text) { file.world.density = parse_number(text, 0, 1); });
    table.take("start.seed", [&](const std::string& text) {
        file.world.seed = parse_integer(text, 0, std::numeric_limits<std::int64_t>::max());
    });
    table.take("start.pattern", [&](const std::string& text) { file.start = builtin_pattern(text); });
    table.take("start.cells", [&](const std::string& text) { file.start = read_document(text); });
    table.take("start.values", [&](const std::string& text) { file.start = read_document(from_base64(text)); });
    table.take("start.generation", [&](const std::string& text) {
        if (!file.start)
            throw InputError("a soup starts at generation 0");
        file.start->generation = parse_integer(text, -max_coordinate, max_coordinate);
    });
}

SceneFile parse_scene_file(std::string_view text, std::string_view source) {
    TomlTable table(text);
    table.require_version(version_key, scene_file_version);
    SceneFile file;
    table.take("name", [&](const std::string& value) { file.name = to_utf8(value); });
    table.take("description", [&](const std::string& value) { file.description = to_utf8(value); });
    table.take("rule", [&](const std::string& value) { file.rule = value; });
    table.take("grid", [&](const std::string& value) { file.world.grid = parse_size(value); });
    table.take("edges", [&](const std::string& value) { file.world.edges = parse_edge(value); });
    table.take("compare", [&](const std::string& value) { file.world.compare.push_back(value); });
    table.take("divergence", [&](const std::string& value) { file.world.divergence = parse_truth(value); });
    table.take("paused", [&](const std::string& value) { file.paused = parse_truth(value); });
    read_start(table, file);
    read_resumed(table, file);
    constexpr auto far = static_cast<double>(max_coordinate);
    table.take("camera.x", [&](const std::string& value) { file.x = parse_number(value, -far, far); });
    table.take("camera.y", [&](const std::string& value) { file.y = parse_number(value, -far, far); });
    table.take("camera.span",
               [&](const std::string& value) { file.span = parse_number(value, Camera::min_span, Camera::max_span); });
    table.take_section("set", [&](std::string name, std::string value, const std::string& line) {
        file.world.settings.push_back({fmt::format("{}: {}", source, line), std::move(name), std::move(value)});
    });
    table.require_all_taken();
    return file;
}

/// `flags` on top of what the file says.
Overrides layered(const Overrides& file, Overrides flags) {
    flags.settings.insert(flags.settings.begin(), file.settings.begin(), file.settings.end());
    flags.grid = flags.grid ? flags.grid : file.grid;
    flags.edges = flags.edges ? flags.edges : file.edges;
    flags.density = flags.density ? flags.density : file.density;
    flags.seed = flags.seed ? flags.seed : file.seed;
    flags.compare = flags.compare.empty() ? file.compare : flags.compare;
    flags.divergence = flags.divergence || file.divergence;
    return flags;
}

std::string start_text(const WorldState& state) {
    const bool continuous = state.patch.cells.kind().continuous();
    StringOutput cells;
    write_state(state, format_to_write(continuous ? "-.npy" : "-.rle"), cells);
    return fmt::format("generation = {}\n{} = '''\n{}'''\n", state.generation, continuous ? "values" : "cells",
                       continuous ? to_base64(gzip(cells.text)) : cells.text);
}

} // namespace

bool is_scene_file(std::string_view bytes) {
    return bytes.substr(0, 4096).find(version_key) != std::string_view::npos;
}

Scene read_scene(std::string_view text, std::string_view source, const Overrides& overrides, Size picture) {
    SceneFile file = blaming(source, [&] { return parse_scene_file(text, source); });
    const Overrides all = layered(file.world, overrides);
    if (file.start && !file.rule.empty())
        file.start->rule = file.rule;
    Scene scene = file.start ? document_scene(std::move(*file.start), source, all, picture)
                             : soup_scene(all, picture, file.rule, source);
    scene.name = file.name.empty() ? std::filesystem::path(source).stem().string() : file.name;
    scene.origin = {.format = "scene", .description = file.description};
    scene.pace.paused = file.paused;
    if (file.resumed)
        scene.resumed = std::make_shared<const Resumed>(std::move(*file.resumed));
    if (!overrides.grid) // the camera was set for the file's own world
        scene.camera = {{file.x.value_or(scene.camera.centre.x), file.y.value_or(scene.camera.centre.y)},
                        file.span.value_or(scene.camera.span)};
    return scene;
}

std::string scene_text(const Player::Moment& moment) {
    const Scene& scene = moment.scene;
    const WorldState& state = moment.worlds.main;
    const Spot shift = corner_of(golly_origin(state.space));
    std::string text = fmt::format("{} = {}\nname = {}\nrule = \"{}\"\ncompare = [{}]\ndivergence = {}\npaused = "
                                   "{}\n\n[camera]\nx = {}\ny = {}\nspan = {}\n\n[set]\n",
                                   version_key, scene_file_version, toml_string(scene.name), rule_with_suffix(state),
                                   fmt::join(scene.lab.compared, ", "), scene.lab.divergence, scene.pace.paused,
                                   scene.camera.centre.x - shift.x, scene.camera.centre.y - shift.y, scene.camera.span);
    for (const ParameterId id : parameter_ids(scene)) {
        const Parameter& parameter = declaration(scene, id);
        const bool worded = parameter.scale == Scale::choice || parameter.scale == Scale::colour;
        if (const double value = get_parameter(scene, id); value != parameter.fallback)
            text += fmt::format("{} = {}\n", parameter.name,
                                worded ? toml_string(parameter.text(value)) : parameter.text(value));
    }
    return text + "\n[start]\n" + start_text(state) + resumed_text(moment);
}

} // namespace betalife
