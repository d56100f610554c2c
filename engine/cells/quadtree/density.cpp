#include "engine/cells/quadtree/density.hpp"

namespace betalife {
namespace {

constexpr int tile_level = 5;
constexpr Coord tile_side = DensityMap::tile_side;
using TileCounts = std::array<float, tile_side * tile_side>;

/// Adds the node's cells to the blocks that they lie in. `first` is the block at its corner.
void count_cells(const QuadNode& node, int level, Point first, int block_level, TileCounts& counts) {
    float* corner = &counts[first.y * tile_side + first.x];
    if (level == block_level) {
        // Converting 128 bits is slow.
        *corner = level < 32 ? static_cast<float>(static_cast<std::int64_t>(node.population))
                             : static_cast<float>(node.population);
        return;
    }
    for (Coord y = 0; y < leaf_side && level == leaf_level; ++y) {
        for (std::uint32_t bits = node.occupied(y); bits != 0; bits &= bits - 1)
            ++corner[(y >> block_level) * tile_side + (std::countr_zero(bits) >> block_level)];
    }
    const Coord half = Coord{1} << (level - 1 - block_level);
    for (Coord index = 0; index < 4; ++index) {
        if (const QuadPtr& quarter = node.quarters[index])
            count_cells(*quarter, level - 1, first + Point{index % 2 * half, index / 2 * half}, block_level, counts);
    }
}

} // namespace

DensityMap::Tile DensityMap::tile_of(const QuadNode& node, int block_level) {
    TileCounts counts{};
    count_cells(node, block_level + tile_level, {}, block_level, counts);
    const float per_cell = std::ldexp(1.0F, -2 * block_level);
    Tile tile;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] > 0)
            tile.emplace_back(index, counts[index] * per_cell);
    }
    return tile;
}

DensityMap::DensityMap(const Quadtree& cells, Rect blocks, Coord side) : blocks_(blocks) {
    const int block_level = std::countr_zero(static_cast<Word>(side));
    std::unordered_map<const QuadNode*, std::size_t> known;
    cells.for_each_node(
        block_level + tile_level, blocks.in_cells({side, side}), [&](const QuadNode& node, BigPoint corner) {
            const auto [entry, added] = known.try_emplace(&node, tiles_.size());
            if (added)
                tiles_.push_back(tile_of(node, block_level));
            places_.emplace_back(Point{saturated(corner.x >> block_level), saturated(corner.y >> block_level)},
                                 entry->second);
        });
}

// The mean is weighted by the root of the density, so that neither wide wisps nor a few dense spots decide it. A tile
// counts by how much of it is in view, so that nothing jumps as the view moves.
double DensityMap::typical() const {
    std::vector<double> shown(tiles_.size());
    for (const auto& [corner, index] : places_)
        shown[index] += static_cast<double>(Rect::at(corner, {tile_side, tile_side}).clipped(blocks_).size().area());
    double sum = 0;
    double weights = 0;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        for (const auto& [block, density] : tiles_[index]) {
            const double weight = shown[index] * std::sqrt(density);
            sum += weight * density;
            weights += weight;
        }
    }
    return weights > 0 ? sum / weights : 1;
}

Grid<std::uint8_t> DensityMap::light(Rect part, double typical) const {
    constexpr float faintest = 0.14F;
    const auto exposure = static_cast<float>(2.2 / typical);
    using TileLight = std::array<std::uint8_t, tile_side * tile_side>;
    std::vector<TileLight> lit(tiles_.size());
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        for (const auto& [block, density] : tiles_[index])
            lit[index][block] = static_cast<std::uint8_t>(255 * (1 - (1 - faintest) * std::exp(-exposure * density)));
    }
    Grid<std::uint8_t> all(part.size());
    for (const auto& [corner, index] : places_) {
        const Rect seen = Rect::at(corner, {tile_side, tile_side}).clipped(part);
        for (Coord y = seen.y; y < seen.bottom(); ++y)
            std::copy_n(&lit[index][(y - corner.y) * tile_side + seen.x - corner.x], seen.width,
                        &all(seen.x - part.x, y - part.y));
    }
    return all;
}

} // namespace betalife
