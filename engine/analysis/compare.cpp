#include "engine/analysis/compare.hpp"

#include "engine/base/text.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {

void CheckResult::include(const CheckResult& later) {
    max_error = std::max(max_error, later.max_error);
    if (!mismatch)
        mismatch = later.mismatch;
}

CheckResult compare(const WorldState& got, const WorldState& expected, double tolerance) {
    CheckResult result;
    if (got.cells == expected.cells)
        return result;
    if (const VolumePtr& volume = got.cells.volume()) {
        result = compare({.generation = got.generation, .cells = Snapshot(volume->stacked())},
                         {.cells = Snapshot(expected.cells.volume()->stacked())}, tolerance);
        if (const Size3 size = volume->size(); result.mismatch) {
            const Point stacked = result.mismatch->cell;
            result.mismatch->cell = Point{stacked.x, stacked.y % size.height} + got.cells.area().corner();
            result.mismatch->z = stacked.y / size.height - size.middle().z;
        }
        return result;
    }

    const Rect area = got.cells.area().joined(expected.cells.area());
    const Snapshot dense(got.cells.read(area), area.corner());
    for (Coord y = area.y; y < area.bottom(); ++y) {
        for (Coord x = area.x; x < area.right(); ++x) {
            const double ours = dense.at({x, y});
            const double theirs = expected.cells.at({x, y});
            const double error = std::isfinite(ours - theirs) ? std::abs(ours - theirs) : 1;
            result.max_error = std::max(result.max_error, error);
            if (error > tolerance && !result.mismatch)
                result.mismatch = {got.generation, {x, y}, ours, theirs};
        }
    }
    return result;
}

WorldState reference_future(const WorldState& before, Generation generations, const TaskControl* control) {
    const std::unique_ptr<World> reference = make_reference_world(before);
    reference->advance(generations, control);
    return reference->state();
}

bool matches_discrete(const World& continuous, const World& discrete) {
    if (const VolumePtr values = continuous.volume())
        return values->converted(CellType::discrete()) == *discrete.volume();
    const Rect bounds = continuous.topology().bounds;
    return continuous.read(bounds).converted(CellType::discrete()) == discrete.read(bounds);
}

std::string describe(const Mismatch& mismatch) {
    return fmt::format("generation {}, cell ({}, {}{}) is {:.7g} and should be {:.7g}",
                       with_thousands(mismatch.generation), mismatch.cell.x, mismatch.cell.y,
                       mismatch.z ? fmt::format(", {}", *mismatch.z) : "", mismatch.got, mismatch.expected);
}

} // namespace betalife
