#pragma once

#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "engine/formats/registry.hpp"

namespace betalife::cli {

/// Call this before any output is written. It refuses two outputs that are one file. If an output would replace a file
/// that the scene was read from, it keeps a backup of that file and says so, unless that output is `next_state`.
void protect_inputs(const Options& options, const Scene& scene, const std::vector<std::string>& outputs,
                    std::string_view next_state = "");

/// Likewise keeps a backup of any report that is merged into a file of its own name.
void protect_reports(const std::vector<std::string>& reports, const std::vector<std::string>& outputs);

/// Saves the state, or prints it if `output` is "-", and says what the format does not keep, unless `quietly`. The
/// result of work that is not `whole` goes to a part file.
void write_cells(const WorldState& state, const Notes& notes, const Format& format, const std::string& output,
                 bool whole, bool quietly = false);

/// Exports a film that check_request() has passed, shows its progress, and says what was made.
void write_film(ExportRequest request, const Options& options, Engines& engines);

} // namespace betalife::cli
