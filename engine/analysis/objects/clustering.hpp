#pragma once

#include "engine/analysis/objects/cell_list.hpp"
#include "engine/worlds/world.hpp"

// A world's present cells, clustered by all the places that they come to in the next generations. So the far-flung
// pieces of a large oscillator are in one cluster, without its neighbours.
namespace betalife {

/// On the infinite plane.
std::vector<CellList> clusters_over_time(const WorldState& state, Coord generations, const TaskControl& control);

/// In any other world. A cluster that lies over a side is given in one piece, as if the world went on there.
std::vector<CellList> unwrapped_clusters(const WorldState& state);

} // namespace betalife
