#pragma once

#include "engine/cells/image.hpp"
#include "engine/cells/quadtree/quadtree.hpp"
#include "engine/cells/quadtree/state_tints.hpp"

namespace betalife {

/// How full the blocks of a rectangle are, for a view from afar. It is kept as square tiles of blocks, and a tile that
/// occurs many times is counted only once. So the cost follows the number of blocks, and not the population.
class DensityMap {
public:
    static constexpr Coord tile_side = 32;

    /// `blocks` counts in squares of `side` cells, which is a power of two.
    DensityMap(const Quadtree& cells, Rect blocks, Coord side);

    /// The density that a typical block has, of those that are not empty. It changes smoothly as the blocks do.
    [[nodiscard]] double typical() const;
    /// How bright `part` of the blocks are, from 0 to 255; a shade is the square root of that share. A block of the
    /// `typical`
    /// density is nearly white, and any that is not empty can be seen.
    [[nodiscard]] Grid<std::uint8_t> light(Rect part, double typical) const;
    /// The same in alpha. The other channels are the square roots of that light times the mean colour of a block's
    /// cells.
    [[nodiscard]] Image coloured_light(Rect part, double typical, StateTints& tints) const;

private:
    /// The blocks of a tile that are not empty: each one's index in reading order, and the share of its cells that
    /// live.
    using Tile = std::vector<std::pair<std::uint16_t, float>>;

    static Tile tile_of(const QuadNode& node, int block_level);

    /// Lays out the tiles, each as paint(its index, an array of texels) fills it in.
    template <class Texel, class Paint>
    Grid<Texel> laid_out(Rect part, Paint paint) const;

    Rect blocks_;
    int block_level_;
    std::vector<Tile> tiles_;
    /// A copy of the node that each tile shows.
    std::vector<QuadNode> nodes_;
    /// Each tile's first block, and its index in tiles_.
    std::vector<std::pair<Point, std::size_t>> places_;
};

} // namespace betalife
