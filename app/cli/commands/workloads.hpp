#pragma once

#include "app/cli/engines.hpp"

namespace betalife::cli {

/// One thing that `bench` measures.
struct Workload {
    std::string name;
    std::string work;
    std::string_view unit;
    std::function<double(Engines&)> measure;
    /// True if the workload takes too much time or memory to run unless it is named.
    bool only_by_name = false;
};

std::vector<Workload> workloads();

} // namespace betalife::cli
