#pragma once

#include "engine/analysis/sweep/behaviour.hpp"
#include "engine/analysis/sweep/sweep.hpp"
#include "engine/analysis/sweep/trials.hpp"

namespace betalife {

struct MapPlan {
    struct Axis {
        /// As in SweepPlan.
        std::string parameter;
        std::optional<double> from;
        std::optional<double> to;
    };

    /// Across, and upwards.
    std::array<Axis, 2> axes;
    int steps = 32;
    /// Which of how many shares of the points to run, counted from 1.
    std::pair<std::int64_t, std::int64_t> part{1, 1};
    /// Whether to keep a picture of each point.
    bool pictures = false;
};

/// What a rule does at each pair of values of two parameters: a phase diagram.
struct PhaseMap {
    struct Axis {
        std::string name;
        std::string label;
        Scale scale = Scale::linear;
        /// Rising.
        std::vector<double> values;

        /// Where a value lies along the map, from 0 to 1, and the inverse. Each of `values` is in the middle of an
        /// equal share.
        [[nodiscard]] double position(double value) const;
        [[nodiscard]] std::size_t index_at(double position) const;
        /// Round values to label it with.
        [[nodiscard]] std::vector<double> ticks(std::size_t most) const;

        friend bool operator==(const Axis&, const Axis&) = default;
    };

    struct Result {
        /// The most common behaviour, and the means over all seeds. Nothing if the rule refuses this pair of values.
        std::optional<Outcome> outcome;
        /// The share of the seeds that behaved so.
        double agreement = 1;
        /// The last generation of one of those, from 0 to 255; or null.
        std::shared_ptr<const Grid<std::uint8_t>> picture;
    };

    /// The rule with its other parameters, the world, and the start, in words.
    std::string rule;
    std::string world;
    std::string start;
    /// See Trials::checksum.
    std::string checksum;
    Generation generations = 0;
    int seeds = 1;
    std::array<Axis, 2> axes;
    /// By the indices of the two values. Nothing where a point has not been run.
    Grid<std::optional<Result>> points;

    [[nodiscard]] std::int64_t count_run() const;
    /// True if a rule of the same family differs from the map's only in the two parameters.
    [[nodiscard]] bool passes_through(const Rule& other) const;
    /// Takes in the points of another part. Throws InputError, with the difference, if that is of another map.
    void merge(const PhaseMap& part);
};

/// The map with no point run yet. Throws InputError if the plan does not suit the rule.
PhaseMap blank_map(const Trials& trials, const MapPlan& plan);

/// The rule at a point of its map. Throws InputError if it refuses that pair of values.
RulePtr rule_at(const Rule& rule, const PhaseMap& map, Point point);

using PointListener = std::function<void(Point, const PhaseMap::Result&)>;

/// Runs the points, coarsely spaced ones first. `listener` hears of each, on the thread that ran it. If cancelled, the
/// map has the points that were whole. The result does not depend on the threads.
PhaseMap run_map(const Trials& trials, const MapPlan& plan, TaskControl& control, const PointListener& listener = {});

} // namespace betalife
