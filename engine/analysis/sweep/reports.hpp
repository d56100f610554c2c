#pragma once

#include "engine/analysis/sweep/phase_map.hpp"
#include "engine/analysis/sweep/surprise.hpp"

// The results of sweeps as text. docs/maps.md and docs/command-line.md list the columns and keys.
namespace betalife {

std::string json_of(const Sweep& sweep);

/// Calls visit(point, result) for each point that was run, in rising order of the first parameter.
void for_each_result(const PhaseMap& map, const PointListener& visit);

/// A row for each pair that was run.
std::string csv_of(const PhaseMap& map);
std::string json_of(const PhaseMap& map);
/// Reads that JSON back. Throws InputError, with the cause, for anything else.
PhaseMap read_map(std::string_view json);
/// Such as "1,024 points: 400 chaotic, 324 dead, 300 even".
std::string describe(const PhaseMap& map);
/// What was run at each point.
std::string describe_method(const PhaseMap& map);

std::string csv_of(std::span<const Surprise> surprises);
std::string json_of(std::span<const Surprise> surprises);

} // namespace betalife
