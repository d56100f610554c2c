#pragma once

#include <CLI/CLI.hpp>

#include <string_view>

namespace betalife::cli {

/// Of the command line as it is declared: "man" for a manual page, or "bash", "zsh" or "fish" for completions.
std::string manual_of(const CLI::App& program, std::string_view kind);

/// Each parameter that --set takes.
std::string parameter_help();

} // namespace betalife::cli
