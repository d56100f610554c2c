#include "engine/analysis/identify/cycle.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/analysis/objects/settle.hpp"
#include "engine/worlds/cpu_worlds.hpp"

#include <unordered_map>

namespace betalife {
namespace {

constexpr double max_bytes_read = 3e8;
constexpr double value_tolerance = 1e-3;

/// One generation, and its `shape`: its cells made discrete and cropped to their bounding box.
struct Phase {
    WorldState state;
    Snapshot shape;
    /// Where the shape lies.
    Box3 box;

    explicit Phase(const World& world) : state(world.state()) {
        const CellType type = state.cells.type();
        const Snapshot discrete = state.cells.converted(type.continuous() ? CellType::discrete() : type);
        if (const VolumePtr& volume = discrete.volume()) {
            box = volume->summary().box;
            shape = Snapshot(volume->cropped(box).stacked());
        } else {
            shape = discrete.trimmed();
            box = {{shape.area().x, shape.area().y, 0}, Size3::of(shape.size(), 1)};
            shape = shape.moved_to({});
        }
    }

    /// A hash that does not depend on the shape's position. For continuous cells it includes the rounded mass.
    [[nodiscard]] std::uint64_t fingerprint() const {
        const Field cells = shape.read();
        const BitGrid& bits = cells.bits();
        std::uint64_t hash = bits.width();
        if (state.cells.type().continuous())
            hash += std::llround(state.cells.summary().population / value_tolerance) << 20;
        for (int plane = 0; plane < bits.planes(); ++plane) {
            for (Coord y = 0; y < bits.height(); ++y) {
                const std::span<const Word> row = bits.row(y, plane);
                hash = hash * 0x100000001B3 +
                       std::hash<std::string_view>{}({reinterpret_cast<const char*>(row.data()), row.size_bytes()});
            }
        }
        return hash;
    }

    /// The continuous values to compare, moved to the origin: those around the shape if it is moving, or else all.
    [[nodiscard]] WorldState surroundings(bool moving) const {
        if (const VolumePtr& volume = state.cells.volume())
            return {.cells = Snapshot(volume->cropped(moving ? box.grown(1) : volume->box()))};
        const Rect area = moving ? box.area().grown(1, 1) : state.cells.area();
        return {.cells = Snapshot(state.cells.read(area))};
    }

    [[nodiscard]] bool repeats(const Phase& earlier) const {
        if (box.size != earlier.box.size || shape != earlier.shape)
            return false;
        const bool moving = box.corner != earlier.box.corner;
        return !compare(surroundings(moving), earlier.surroundings(moving), value_tolerance).mismatch;
    }
};

/// Equal hashes only suggest a cycle. This runs on from `phase` to find the shortest true period up to `longest`.
Identity confirm(const Phase& phase, Generation longest, const TaskControl& control) {
    const std::unique_ptr<World> world = make_single_thread_world(phase.state);
    // Cells that are kept inverted in odd generations repeat only after an even number.
    const Generation stride = runs_inverted(*phase.state.rule, phase.state.topology.edges)
                                  ? std::ssize(phase.state.rule->inverted_cycle())
                                  : 1;
    for (Generation period = stride; period <= stride * longest && !control.cancelled(); period += stride) {
        world->advance(stride);
        if (const Phase later(*world); later.repeats(phase)) {
            using enum Identity::Kind;
            const Point3 shift = later.box.corner - phase.box.corner;
            const bool nothing = phase.shape.summary().population == 0 && period == stride;
            return {nothing ? empty : (shift != Point3{} ? spaceship : (period == 1 ? still_life : oscillator)), period,
                    shift};
        }
    }
    return {};
}

} // namespace

Identity find_cycle(const WorldState& state, TaskControl& control, Generation generations) {
    if (const CellType type = state.cells.type();
        !type.within_limit(state.cells.size()) ||
        static_cast<double>(state.cells.volume() ? state.cells.bytes() : type.bytes_for(state.cells.size())) >
            max_bytes_read / 4)
        return {};
    WorldState start = without_mere_marks(state);
    if (state.topology.edges == Edges::all(Edge::infinite)) // so that a ship at the edge of the plane has room
        start.cells = start.cells.moved_to({});
    const std::unique_ptr<World> world = make_cpu_world(start);
    std::unordered_map<std::uint64_t, Generation> seen;
    double bytes_read = 0;
    Generation done = 0;
    try {
        for (; done < generations && bytes_read < max_bytes_read && !control.cancelled(); ++done) {
            const Phase phase(*world);
            const auto [entry, first_time] = seen.try_emplace(phase.fingerprint(), done);
            const Generation gap = done - entry->second;
            if (Identity identity = first_time ? Identity{} : confirm(phase, gap, control); identity.period > 0) {
                identity.after = entry->second;
                return identity;
            }
            entry->second = done;
            bytes_read += static_cast<double>(phase.state.cells.bytes()) * static_cast<double>(1 + gap);
            control.report(std::min(1.0, std::max(static_cast<double>(done) / static_cast<double>(generations),
                                                  bytes_read / max_bytes_read)));
            world->advance(1);
        }
    } catch (const WorldFull&) {
        return {.after = done};
    }
    return {.after = done};
}

} // namespace betalife
