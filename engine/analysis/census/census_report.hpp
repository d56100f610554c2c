#pragma once

#include "engine/analysis/census/census.hpp"

namespace betalife {

/// The report that programs read, and that read_census() takes back. docs/census.md lists its keys.
std::string census_json(const Census& census);
/// Throws InputError, with the cause, for anything but such a report.
Census read_census(std::string_view json);

/// A row for each kind of object.
std::string census_csv(const Census& census);
/// The same in columns, for people, under describe()'s sentence.
std::string census_table(const Census& census);
/// Such as "25 objects of 7 kinds".
std::string describe_totals(const Census& census);
/// The same, with the lifespan or the soups.
std::string describe(const Census& census);
/// Such as "8 × block, 6 × glider, 4 × beehive and 7 more".
std::string describe_objects(const Census& census);

/// The object's common name, or else its kind, such as "still life".
std::string object_label(std::string_view apgcode);

} // namespace betalife
