#pragma once

#include "app/cli/engines.hpp"

namespace betalife::cli {

/// One thing that `bench` measures.
struct Workload {
    std::string name;
    std::string work;
    std::string_view unit;
    std::function<double(Engines&)> measure;
    /// It takes too long, or too much memory, to be run unasked.
    bool only_by_name = false;
};

std::vector<Workload> workloads();

} // namespace betalife::cli
