#pragma once

#include <string>
#include <vector>

namespace betalife::cli {

/// Runs the program with these arguments, and returns its exit status.
int run(std::vector<std::string> arguments);

} // namespace betalife::cli
