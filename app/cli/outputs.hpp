#pragma once

#include "app/cli/options.hpp"

namespace betalife::cli {

/// Call this before any output is written. It refuses two outputs that are one file. If an output would replace a file
/// that the scene was read from, it keeps a backup of that file and says so, unless that output is `next_state`.
void protect_inputs(const Options& options, const Scene& scene, const std::vector<std::string>& outputs,
                    std::string_view next_state = "");

} // namespace betalife::cli
