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

using TileTints = std::array<Tint, tile_side * tile_side>;

/// Like count_cells(), for colours.
void tint_cells(const QuadNode& node, int level, Point first, int block_level, StateTints& tints, TileTints& sums) {
    tints.for_each_cell(node, [&](Coord x, Coord y, const Tint& tint) {
        add_to(sums[(first.y + (y >> block_level)) * tile_side + first.x + (x >> block_level)], tint);
    });
    const Coord half = Coord{1} << (level - 1 - block_level);
    for (Coord index = 0; index < 4; ++index) {
        const Point at = first + Point{index % 2 * half, index / 2 * half};
        if (const QuadPtr& quarter = node.quarters[index]; quarter && half == 1)
            sums[at.y * tile_side + at.x] = tints.sum_of(quarter);
        else if (quarter)
            tint_cells(*quarter, level - 1, at, block_level, tints, sums);
    }
}

float light_of(float density, double typical) {
    constexpr float faintest = 0.14F;
    return 1 - (1 - faintest) * std::exp(-static_cast<float>(2.2 / typical) * density);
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

DensityMap::DensityMap(const Quadtree& cells, Rect blocks, Coord side)
    : blocks_(blocks), block_level_(std::countr_zero(static_cast<Word>(side))) {
    const int block_level = block_level_;
    std::unordered_map<const QuadNode*, std::size_t> known;
    cells.for_each_node(
        block_level + tile_level, blocks.in_cells({side, side}), [&](const QuadNode& node, BigPoint corner) {
            const auto [entry, added] = known.try_emplace(&node, tiles_.size());
            if (added) {
                tiles_.push_back(tile_of(node, block_level));
                nodes_.push_back(node);
            }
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

template <class Texel, class Paint>
Grid<Texel> DensityMap::laid_out(Rect part, Paint paint) const {
    const auto nothing = std::bit_cast<Texel>(std::array<std::byte, sizeof(Texel)>{});
    std::vector<std::array<Texel, tile_side * tile_side>> lit(tiles_.size());
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        lit[index].fill(nothing);
        paint(index, lit[index]);
    }
    Grid<Texel> all(part.size(), nothing);
    for (const auto& [corner, index] : places_) {
        const Rect seen = Rect::at(corner, {tile_side, tile_side}).clipped(part);
        for (Coord y = seen.y; y < seen.bottom(); ++y)
            std::copy_n(&lit[index][(y - corner.y) * tile_side + seen.x - corner.x], seen.width,
                        &all(seen.x - part.x, y - part.y));
    }
    return all;
}

Grid<std::uint8_t> DensityMap::light(Rect part, double typical) const {
    return laid_out<std::uint8_t>(part, [&](std::size_t index, auto& texels) {
        for (const auto& [block, density] : tiles_[index])
            texels[block] = static_cast<std::uint8_t>(255 * light_of(density, typical));
    });
}

Image DensityMap::coloured_light(Rect part, double typical, StateTints& tints) const {
    return laid_out<Pixel>(part, [&](std::size_t index, auto& texels) {
        TileTints sums{};
        tint_cells(nodes_[index], block_level_ + tile_level, {}, block_level_, tints, sums);
        for (const auto& [block, density] : tiles_[index]) {
            const float light = light_of(density, typical);
            const auto channel = [&, sum = sums[block]](std::size_t which) {
                return static_cast<std::uint8_t>(255 * std::sqrt(std::min(light * sum[which] / sum[3], 1.0F)));
            };
            texels[block] = {channel(0), channel(1), channel(2), static_cast<std::uint8_t>(255 * light)};
        }
    });
}

} // namespace betalife
