#pragma once

#include "engine/base/error.hpp"
#include "engine/base/task.hpp"
#include "engine/cells/snapshot.hpp"
#include "engine/cells/step_stats.hpp"
#include "engine/rules/rule.hpp"
#include "engine/worlds/engine.hpp"

// A World is a running automaton: cells, a rule, a topology and a generation count. Everything above this layer (runs,
// analysis, rendering) uses only the World interface, and so knows neither the engine nor how the cells are stored.
//
//   World               64-bit coordinates and any topology; advance, snapshot, edit, and coverage for drawing
//    +- GridWorld       one dense grid, which it moves and resizes to follow a pattern along an infinite axis
//    |   +- Simulation  that fixed grid on one engine: reference or fast CPU (grid/), or GPU (app/gpu/cells)
//    +- HashWorld       a quadtree on the infinite plane, which HashLife advances (hashlife/)
//    +- HybridWorld     either of those, whichever suits the cells and the work at the moment
//    +- VolumeWorld     a box of cells in three dimensions, which a VolumeSimulation steps (volume/)
//
// A WorldState is the portable form: state() on one world and load() on another moves a run between engines, and
// checkpoints and checks are built on that. Code that makes worlds but must not choose the engine takes a WorldFactory.
//
// Reading never changes a world's future, but it can be costly: on the GPU, state() and read() wait for all queued
// steps and download cells, while summary() downloads only sums and coverage() nothing. A world is not thread-safe,
// and a GPU world must stay on the thread that has its GL context.
namespace betalife {

/// A grid of cells on the GPU. The engine only passes it along; app/gpu/cells defines it.
class CellTexture;

/// The engines are quickest over multiples of this many generations.
constexpr Generation whole_passes = 8;

/// Everything that decides a world's future.
struct WorldState {
    Topology topology;
    RulePtr rule;
    Generation generation = 0;
    Snapshot cells;
    /// Which engine a WorldFactory should use, if it has a choice. Engines round continuous values differently.
    std::optional<Engine> engine;
};

/// The state on a bounded topology, with room for a continuous rule.
inline WorldState bounded(WorldState state) {
    state.topology = bounded(state.topology, state.cells.area(), CellType::real());
    return state;
}

/// True for a B0 rule on the infinite plane, whose cells are kept as Rule::inverted_cycle() describes.
inline bool runs_inverted(const Rule& rule, Edges edges) {
    return edges == Edges::all(Edge::infinite) && rule.needs_bounds() && !rule.inverted_cycle().empty();
}

/// Throws InputError, with the reason, if the rule cannot run in a world with these edges.
inline void require_compatible(const Rule& rule, Edges edges) {
    if (rule.is_3d() && edges != Edges::all(Edge::wrap) && edges != Edges::all(Edge::dead))
        throw InputError("the edges of a volume must wrap or be dead");
    if (!edges.bounded() && rule.needs_bounds() && !runs_inverted(rule, edges))
        throw InputError("the edges cannot be infinite: {}", rule.traits().why_bounded);
}

/// Thrown when a world reaches a limit of its size, its memory or its generation. The world keeps its last exact state.
class WorldFull : public RunError {
public:
    using RunError::RunError;
};

/// How many of `generations` can be run from `generation`. Throws WorldFull if none can.
inline Generation generations_left(Generation generation, Generation generations) {
    if (generation >= max_generation)
        throw WorldFull("stopped at generation 2^90, which is the limit");
    return std::min(generations, max_generation - generation);
}

/// A rectangle of blocks, each a square of `side` cells, which a view draws as one texel. Blocks are counted from the
/// origin, so they stay put when the stored part of an infinite world moves.
struct BlockArea {
    Rect area;
    Coord side = 1;

    [[nodiscard]] Rect cells() const { return area.in_cells({side, side}); }
    friend bool operator==(BlockArea, BlockArea) = default;
};

/// What a view needs to draw a BlockArea: a grid of cells that covers it, from which a shader averages each block.
struct Coverage {
    /// Where the grid's first cell lies in the world.
    Point corner;
    /// The world's own texture if it is on the GPU already, or else cells to upload.
    std::variant<const CellTexture*, Field> cells;
    /// True if those are not cells but shades, one for each block.
    bool shaded = false;
};

/// Cells that evolve under a rule. A call that throws InputError leaves the world as it was.
class World {
public:
    virtual ~World() = default;

    [[nodiscard]] const Topology& topology() const { return topology_; }
    [[nodiscard]] const RulePtr& rule() const { return rule_; }
    [[nodiscard]] Generation generation() const { return generation_; }
    /// A number that changes whenever the cells may have changed. No two worlds share one, so it can key a cache.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// The revision at the last load(). When it changes, anything remembered about earlier generations is stale.
    [[nodiscard]] std::uint64_t load_id() const { return load_id_; }

    /// The engine that has the cells at the moment.
    [[nodiscard]] virtual Engine engine() const = 0;
    /// True if HashLife can run this world. Then a pattern may be of any extent, and advance() may be asked for any
    /// number of generations, since it heeds its `control` within milliseconds.
    [[nodiscard]] virtual bool scales() const { return false; }

    /// How many planes a world in three dimensions has, and all its cells. They are 0 and null for a flat world.
    [[nodiscard]] virtual Coord depth() const { return 0; }
    [[nodiscard]] virtual VolumePtr volume() const { return nullptr; }
    /// How many cells are stored.
    [[nodiscard]] Coord cell_count() const { return topology_.bounds.size().area() * std::max<Coord>(1, depth()); }

    /// The present state. Its cells cover all of a bounded world, or the bounding box of an unbounded world's cells.
    [[nodiscard]] virtual WorldState state() const = 0;
    /// An estimate of the memory that state() would take.
    [[nodiscard]] virtual std::size_t bytes() const = 0;
    /// Replaces the whole state. The cells are converted to the rule's type, and clipped to the topology.
    virtual void load(const WorldState& state) = 0;
    /// Changes the rule and keeps the cells, converting them if the rule has another cell type.
    virtual void set_rule(const RulePtr& rule) = 0;

    /// Stops early, after a whole generation, if `control` is cancelled. Throws WorldFull.
    virtual void advance(Generation generations, const TaskControl* control = nullptr) = 0;
    /// Advances one generation, and returns its statistics.
    virtual StepStats advance_measured() = 0;
    /// Waits until the GPU has done all the work that was queued, so that it can be timed.
    virtual void finish() = 0;

    /// A copy of `area`. Cells outside the world are dead, even on a torus.
    [[nodiscard]] virtual Field read(Rect area) const = 0;
    /// Overwrites the patch's area, as far as it lies in the world.
    virtual void write(const Patch& patch) = 0;
    /// The bounding box of what has been written since an earlier revision(); perhaps more, if that was long ago.
    [[nodiscard]] virtual Rect written_since(std::uint64_t revision) const = 0;
    [[nodiscard]] virtual CellSummary summary() const = 0;
    /// The summary as it was at the previous call, if the present one would mean waiting for the GPU.
    [[nodiscard]] virtual CellSummary recent_summary() const = 0;
    [[nodiscard]] virtual Coverage coverage(BlockArea blocks) const = 0;
    /// Discrete cells as a quadtree.
    [[nodiscard]] virtual Quadtree tree() const { return state().cells.tree(); }

protected:
    static std::uint64_t fresh_revision() {
        static std::atomic<std::uint64_t> last = 0;
        return ++last;
    }

    Topology topology_;
    RulePtr rule_;
    Generation generation_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t load_id_ = 0;
};

/// Makes worlds on one engine.
using WorldFactory = std::function<std::unique_ptr<World>(const WorldState&)>;

} // namespace betalife
