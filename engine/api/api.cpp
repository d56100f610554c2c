#include "betalife/board.hpp"
#include "betalife/universe.hpp"
#include "engine/film/playback.hpp"
#include "engine/formats/registry.hpp"
#include "engine/rules/life/life_rule.hpp"
#include "engine/rules/life/reference.hpp"
#include "engine/scene/file/library.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"

namespace betalife {
namespace {

constexpr Size any_picture{16, 9};

/// The engine's own errors are not part of what is installed.
template <class Work>
auto with_standard_errors(const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw std::invalid_argument(error.what());
    }
}

Edges edges_of(BoardEdges edges) {
    return Edges::all(edges == BoardEdges::wrap ? Edge::wrap : Edge::dead);
}

} // namespace

void step_board(std::vector<std::vector<int>>& board, BoardEdges edges) {
    with_standard_errors([&] { life::step_board(board, life::Transitions::conway(), edges_of(edges)); });
}

void step_board(std::vector<std::vector<int>>& board, std::string_view rule, BoardEdges edges) {
    with_standard_errors([&] {
        const RulePtr named = parse_rule(rule);
        const auto parsed = std::dynamic_pointer_cast<const life::LifeRule>(
            named->cells().has_marks() ? named->with_history(false) : named);
        if (!parsed || parsed->cells().states() != 2)
            throw InputError("{} is not a two-state rule on the 3×3 neighbourhood; a Universe runs it", rule);
        life::step_board(board, parsed->transitions(), edges_of(edges));
    });
}

struct [[gnu::visibility("hidden")]] Universe::State {
    explicit State(const Scene& scene) : playback(scene, make_hybrid_world) {}

    Playback playback;
};

Universe::Universe(std::unique_ptr<State> state) : state_(std::move(state)) {}
Universe::Universe(Universe&& other) noexcept = default;
Universe& Universe::operator=(Universe&& other) noexcept = default;
Universe::~Universe() = default;

Universe Universe::open(const std::string& source) {
    return with_standard_errors(
        [&] { return Universe(std::make_unique<State>(headless_copy(open_scene(source, {}, any_picture)))); });
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is installed
Universe Universe::parse(std::string text) {
    return with_standard_errors([&] {
        return Universe(std::make_unique<State>(
            headless_copy(scene_from(source_from(text, "the text"), "the text", {}, any_picture))));
    });
}

void Universe::advance(std::int64_t generations) {
    if (generations < 0 || generations > max_coordinate)
        throw std::invalid_argument("a world advances by 0 to 2^62 generations");
    with_standard_errors([&] { state_->playback.step(generations); });
}

std::int64_t Universe::generation() const {
    return saturated(state_->playback.run().world().generation());
}

double Universe::population() const {
    return state_->playback.run().world().summary().population;
}

float Universe::cell(std::int64_t x, std::int64_t y) const {
    const World& world = state_->playback.run().world();
    return world.topology().bounds.contains(Point{x, y}) ? world.read({x, y, 1, 1}).get({}) : 0;
}

std::string Universe::save_as(const std::string& extension) const {
    return with_standard_errors([&] {
        StringOutput output;
        const Run& run = state_->playback.run();
        const Format& format = format_to_write("universe" + extension);
        write_state_file(run.world().state(), format, output, run.spec().notes());
        return std::move(output.text);
    });
}

} // namespace betalife
