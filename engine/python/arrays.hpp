#pragma once

#include "engine/cells/snapshot.hpp"

#include <pybind11/numpy.h>

// Cells to and from NumPy, as [y, x] or [z, y, x]. These need the GIL.
namespace betalife::python {

/// Takes uint8 states or float32 values in C order, as betalife/_inputs.py makes them.
Snapshot cells_of(const pybind11::array& array);
/// Gives uint8 states or float32 values.
pybind11::array array_of(const Snapshot& cells);

} // namespace betalife::python
