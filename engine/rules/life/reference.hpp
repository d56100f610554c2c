#pragma once

#include "engine/rules/life/melt.hpp"

// The reference engine's steps, written as plainly as the rules are defined. They share no code with the fast engine or
// the shaders, so that they cannot share their bugs.
namespace betalife::life {

/// Advances an m×n board of zeros and ones by one generation, in place and without allocating.
/// Throws InputError, with the board unchanged, if it is ragged or holds another number.
void step_board(std::vector<std::vector<int>>& board, const Transitions& rule = Transitions::conway(),
                Edges edges = Edges::all(Edge::dead));

/// Two-state rules step in place and allocate nothing.
void step_discrete(Grid<std::uint8_t>& cells, const Transitions& rule, Edges edges);

/// One cell's next value under the continuous rule. `shade` is the cell's in the β map.
double next_value(double cell, double neighbour_sum, Counts counts, const Melt& melt, double shade = 0);

void step_continuous(Grid<double>& cells, Counts counts, const Melt& melt, Edges edges);

} // namespace betalife::life
