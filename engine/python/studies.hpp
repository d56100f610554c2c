#pragma once

#include "engine/analysis/census/soup_search.hpp"
#include "engine/analysis/sweep/phase_map.hpp"
#include "engine/film/grow_subject.hpp"
#include "engine/python/request.hpp"

// The engine's analyses, as the JSON that the command line prints. A result means nothing if `control` was cancelled.
namespace betalife::python {

std::string identify_json(const RunSpec& run, TaskControl& control);
std::string ash_json(const RunSpec& run, Generation generations, int threads, TaskControl& control);
std::string soups_json(const std::string& rule, const SoupSearch& search, TaskControl& control);

struct SweepRequest {
    /// One or two.
    std::vector<MapPlan::Axis> axes;
    std::optional<int> steps;
    std::optional<Coord> generations;
    int seeds = 1;
    std::pair<std::int64_t, std::int64_t> part{1, 1};
    int threads = 0;
    /// True if the caller chose the world's size.
    bool own_world = false;
};

std::string sweep_json(const RunSpec& run, const SweepRequest& request, TaskControl& control);

Growth grow_towards(const Request& target, const GrowPlan& plan, TaskControl& control);

} // namespace betalife::python
