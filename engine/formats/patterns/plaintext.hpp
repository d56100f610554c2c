#pragma once

#include "engine/base/lines.hpp"
#include "engine/formats/format.hpp"

#include <functional>

namespace betalife {

/// Calls emit(cell, 1, 1) for each live cell in the current line, a row of . and O that starts at `first`. A space is a
/// dead cell if `spaces_count`, and is otherwise skipped.
void decode_marks(const Lines& lines, Point first, bool spaces_count,
                  const std::function<void(Point, Coord, int)>& emit);

} // namespace betalife
