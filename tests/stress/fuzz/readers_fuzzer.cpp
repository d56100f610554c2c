#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/compare.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/formats/registry.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/grid/grid_world.hpp"

#include <cstdio>
#include <cstdlib>

namespace {

using namespace betalife;

void try_as_rule(std::string_view text) {
    const std::string notation = parse_rule(text.substr(0, 200))->notation();
    if (parse_rule(notation)->notation() != notation)
        std::abort();
}

void try_as_file(std::string_view bytes) {
    Document document = read_document(bytes);
    if (!document.entries.empty())
        document = Document(document.entries.front());
    if (document.cells.size().area() > 1 << 16 || document.cells.bytes() > 1 << 18)
        return;
    const SceneSpec small_soup{.grid = Size{12, 9}};
    const bool is_rule = document.role == Document::Role::rule;
    const WorldState state =
        start_state(document_scene(std::move(document), "input", is_rule ? small_soup : SceneSpec{}, {16, 9}).run);
    if (is_rule) { // a table must compile to what it says
        GridWorld world(make_cpu_simulation(1), state);
        world.advance(2);
        if (compare(world.state(), reference_future(state, 2), 0).mismatch)
            std::abort();
    }
    for (const char* extension : {state.rule->is_3d() ? ".rle3" : ".rle", ".mc"}) {
        StringOutput saved;
        if (write_state(state, format_for_extension(extension), saved).empty() &&
            read_document(saved.text).cells.summary().population != state.cells.summary().population)
            std::abort();
    }
}

void try_as_scene(std::string_view text) {
    if (!is_scene_file(text))
        return;
    const Scene scene = read_scene(text, "input", {}, {16, 9});
    if (scene.run.topology.bounds.size().area() > 1 << 16 || scene.run.depth > 32 ||
        start_area(scene.run).size().area() > 1 << 16)
        return;
    const std::string written = scene_text(scene);
    try {
        read_scene(written, "again", {}, {16, 9});
    } catch (const InputError& error) {
        std::puts(error.what()); // what was saved must open
        std::abort();
    }
}

void try_as_census(std::string_view text) {
    const Census census = read_census(text);
    std::ignore = census_table(census) + census_csv(census);
    if (read_census(census_json(census)).total() != census.total())
        std::abort();
}

void try_as_map(std::string_view text) {
    const PhaseMap map = read_map(text);
    std::ignore = describe(map) + csv_of(map);
    for (const PhaseMap::Axis& axis : map.axes)
        std::ignore = axis.ticks(10);
    if (read_map(json_of(map)).count_run() != map.count_run())
        std::abort();
}

} // namespace

// Any input may be refused with an InputError. Any other exception, or a crash, is a bug.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { // NOLINT(*-identifier-naming)
    for (const auto attempt : {try_as_rule, try_as_file, try_as_scene, try_as_census, try_as_map}) {
        try {
            attempt({reinterpret_cast<const char*>(data), size});
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
