#pragma once

#include "engine/cells/volume/geometry3.hpp"
#include "engine/rules/life/melt.hpp"
#include "engine/rules/volume/definition.hpp"

// The reference engine's steps in three dimensions, a cell and a neighbour at a time. They share no code with the fast
// engine or the shaders. Cell (x, y, z) is in row z·height + y of the grid.
namespace betalife::volume {

void step_discrete(Grid<std::uint8_t>& cells, Size3 size, const Definition& rule, Edge edge);
void step_continuous(Grid<double>& cells, Size3 size, const Definition& rule, const life::Melt& melt, Edge edge);

} // namespace betalife::volume
