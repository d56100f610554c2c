#pragma once

#include "app/workspace/files/save_status.hpp"
#include "engine/analysis/compare.hpp"
#include "engine/scene/commands.hpp"

namespace betalife {

/// What the bars and panels show of the run, beside its scene. It is only a copy: the Workspace fills it in again after
/// each action and each tick.
struct RunStatus {
    struct Check {
        Generation generations = 0;
        CheckResult result;
        bool too_large = false;
    };

    bool running = false;
    bool can_undo = false;
    bool can_redo = false;
    std::size_t undo_depth = 0;
    /// See Origin::id.
    std::uint64_t scene_id = 0;
    SaveStatus saving;
    /// True if unsaved work would be kept for File → Recover.
    bool recoverable = false;
    bool reducing_flashes = false;
    bool doubling = false;
    Engine engine = Engine::gpu;
    Generation generation = 0;
    /// The generation that the live run is on its way to, while a jump or a single step takes its time.
    std::optional<Generation> destination;
    /// Where that way began.
    Generation departure = 0;
    Topology topology;
    std::optional<Generation> diverged_at;
    /// Nothing while the CPU check is off.
    std::optional<Check> check;

    /// Nothing unless the timeline is shown.
    std::optional<Seconds> playhead;
    /// The generation at which the film starts.
    Generation film_start = 0;

    // The live run's range for rewinding, where a rewind is going, and the changes along the way.
    Generation earliest = 0;
    Generation latest = 0;
    Generation heading_for = 0;
    const CommandLog* changes = nullptr;
};

/// Figures that are brought up to date only a few times a second, since they could not be read any faster, and counting
/// cells costs a pass over them.
class Meters {
public:
    [[nodiscard]] const CellSummary& summary() const { return summary_; }
    [[nodiscard]] double frames_per_second() const { return shown_.frames / shown_.time; }
    [[nodiscard]] double generations_per_second() const {
        return static_cast<double>(shown_.generations) / shown_.time;
    }

    /// Notes one frame. In a `slow` run, every generation's cells are counted.
    void add_frame(const World& world, Seconds elapsed, Generation generations, bool slow) {
        counting_ = {counting_.time + elapsed, counting_.frames + 1, counting_.generations + generations};
        const bool due = counting_.time >= 0.4;
        if (due)
            shown_ = std::exchange(counting_, {});
        if ((due || slow) && counted_revision_ != world.revision()) {
            counted_revision_ = world.revision();
            summary_ = world.summary();
        }
    }

private:
    struct Interval {
        Seconds time = 0;
        int frames = 0;
        Generation generations = 0;
    };

    Interval counting_;
    Interval shown_{.time = 1};
    CellSummary summary_;
    std::uint64_t counted_revision_ = 0;
};

} // namespace betalife
