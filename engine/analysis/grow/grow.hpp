#pragma once

#include "engine/base/time.hpp"
#include "engine/worlds/world.hpp"

// Growing is the search for a start that turns into a given picture under a discrete rule. It works by simulated
// annealing: flip a few cells of the start, run the rule, and keep the flips if the result is better, or by chance if
// it is a little worse. That chance, the temperature, falls as the search goes on.
//
//   grow()        the schedule: shares out the cores, keeps the best start, and measures it on the ordinary engine
//   Problem       the target on a bounded grid, and how well a start meets it
//   Objective     what each goal costs, where it wants flips tried, and how hot it is
//   Annealer      one start and its generations. A round cuts the grid into windows, at a new offset each time
//   WindowMap     which cell of the grid each cell of a window is
//   Window        up to 64×64 cells of each generation, in which the SIMD kernel tries many flips at once
//
// A flip is refused if its effects would leave its window. So the windows of a round are independent, and any number
// of threads gives the same result.
namespace betalife {

enum class GrowGoal : std::uint8_t {
    /// The start looks like noise, and its density follows the picture after some generations.
    picture,
    /// Each cell matches the target after some generations.
    exact,
    /// The start never changes, and its density follows the picture.
    still_life,
};
constexpr std::array<std::string_view, 3> grow_goal_names = {"picture", "exact", "still"};

struct GrowTarget {
    RulePtr rule;
    Topology topology;
    /// From 0 to 1. The rest of the world is 0.
    Snapshot shades;
};

struct GrowPlan {
    static constexpr int most_generations = 128;
    static constexpr Coord most_cells = 1 << 20;
    static constexpr Coord least_picture_side = 12;
    static constexpr Seconds usual_time = 10;

    GrowGoal goal = GrowGoal::picture;
    /// A still life ignores this.
    int generations = 16;
    /// The longest that the search may take. With no effort either, it is usual_time.
    std::optional<Seconds> time;
    /// An amount of work, after which the search ends with the same start whatever the threads. 1 is about a second of
    /// one core.
    std::optional<double> effort;
    std::uint64_t seed = 1;
    /// 0 means one for each core.
    int threads = 0;
};

/// A start, and how near it comes to the target.
struct Growth {
    WorldState start;
    /// The generation at which it meets the target, which is 0 for a still life, and its cells then.
    int generations = 0;
    Snapshot end;
    /// The likeness of the start and of the end to the target; see likeness().
    double likeness_at_start = 0;
    double likeness_at_end = 0;
    /// How like itself the target is after that blur. If this is low, even a perfect likeness is hard to read.
    double boldness = 1;
    /// For the exact goal, the cells that differ from the target. For a still life, those that change.
    Coord wrong_cells = 0;
    /// The rectangle that holds the target: all of a bounded world.
    Rect area;
    /// False if the search was cancelled, or if its time ran out before its effort.
    bool whole = false;
};

/// Why nothing can be grown under this rule; empty if it can.
std::string grow_refusal(const Rule& rule);
/// Throws InputError if a grid of this size is too large to search.
void require_searchable(Size size);
/// Throws InputError if the target is empty or too large, or if the rule does not suit the goal.
void check_growable(const GrowTarget& target, const GrowPlan& plan);

/// Returns the best start that it found, also if cancelled. `improved` is called now and then with the best so far.
Growth grow(const GrowTarget& target, const GrowPlan& plan, TaskControl& control,
            const std::function<void(const Growth&)>& improved = {});

/// A few words on the result, such as "likeness 0.98 at generation 16, and 0.01 at the start".
std::string describe(const Growth& growth, GrowGoal goal);
/// What would make a poor result better; empty for a good one.
std::string_view advice_on(const Growth& growth, GrowGoal goal);

} // namespace betalife
