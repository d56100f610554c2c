#pragma once

#include "engine/base/random.hpp"
#include "engine/formats/registry.hpp"
#include "engine/rules/life/life_rule.hpp"
#include "engine/run/live_mode.hpp"
#include "engine/scene/file/library.hpp"
#include "engine/worlds/grid/grid_world.hpp"

namespace betalife::test {

constexpr Size wide_picture{640, 360};

/// Rows of '.', 'o' and, for fading states, digits, with '/' between them.
Field cells_from(std::string_view rows, CellType type = CellType::discrete());
/// The inverse, for the box around the cells.
std::string picture_of(const Field& cells);
inline std::string picture_of(const Snapshot& cells) {
    return picture_of(cells.read());
}

inline std::unique_ptr<Simulation> on_cpu() {
    return make_cpu_simulation(1);
}

inline std::unique_ptr<World> cpu_world(const WorldState& state) {
    return std::make_unique<GridWorld>(on_cpu(), state);
}
using SimulationFactory = std::function<std::unique_ptr<Simulation>()>;

inline command::SetParameter setting(const Mode& mode, std::string_view name, double value) {
    return {parameter_named(*mode.run().spec().rule, name), value};
}

/// Moves the clock to `time`, and runs the generations that are due by then.
inline void advance_to(Mode& mode, Seconds time, Generation budget = no_limit) {
    mode.set_time(time);
    mode.catch_up(budget);
}

RulePtr melted(std::string_view rule, double beta, double dt = 1);
Field random_cells(Random& random, Size size, CellType type);
life::Counts random_counts(Random& random);
/// Sizes at and around the engines' words, texels and tiles come up often.
Size awkward_size(Random& random, Coord largest);
WorldState random_world(Random& random, const RulePtr& rule, Size size);

/// Of Lenia, SmoothLife or Larger than Life in turn, with random parameters.
RulePtr random_wide_rule(Random& random, int trial);
RulePtr random_larger_rule(Random& random);
/// Dead but for a square of this side in each corner, and one in the middle.
WorldState with_only_corners(WorldState state, Coord side);

/// The state as a file with this extension.
inline std::string written(const WorldState& state, std::string_view extension) {
    StringOutput output;
    write_state(state, format_for_extension(extension), output);
    return output.text;
}

/// A scene from a file's text, or from a built-in name.
Scene scene_of(std::string_view text, const SceneSpec& overrides = {});
Scene builtin_scene(const std::string& name, const SceneSpec& overrides = {});

/// Runs batches of random lengths, with an edit between some, and compares the engine with the reference after each.
void expect_agrees_with_reference(const SimulationFactory& make, const WorldState& start, Random& random,
                                  int batches = 4);

} // namespace betalife::test
