#pragma once

#include "engine/cells/field.hpp"
#include "engine/cells/volume/geometry3.hpp"
#include "engine/os/files.hpp"

// NumPy's format, for arrays that are not one board.
namespace betalife {

bool is_npy(std::string_view bytes);

/// An array of rows and columns with any numbers in it. Throws InputError for anything else.
ValueGrid read_npy_table(std::string_view bytes);

/// [y, x], or [z, y, x] if there is a depth.
std::vector<Coord> array_shape(Size3 size);
/// What comes before an array of such cells. It has the same length for any shape.
std::string npy_header(std::span<const Coord> shape, CellType type);
/// The cells as uint8 or float32, row by row.
void write_npy_cells(const Field& cells, Output& output);

} // namespace betalife
