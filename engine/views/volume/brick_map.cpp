#include "engine/views/volume/brick_map.hpp"

namespace betalife {
namespace {

/// Fills one row of bricks from the sixteen rows of voxels that pass through it.
void pack_bricks(const Volume& voxels, Coord brick_y, Coord brick_z, std::span<BrickMap::Brick> bricks) {
    constexpr Coord side = BrickMap::side;
    const BitGrid& bits = voxels.stacked().bits();
    for (Coord row = 0; row < side * side; ++row) {
        const Point3 first{0, brick_y * side + row % side, brick_z * side + row / side};
        for (Coord word = 0; word < bits.words_per_row() && voxels.box().contains(first); ++word) {
            Coord x = word * word_bits / side;
            for (Word rest = bits.occupied(word, voxels.row(first.y, first.z)); rest != 0; rest >>= side)
                bricks[x++].voxels |= (rest & low_bits(side)) << (side * row);
        }
    }
}

/// Each round takes the minimum over a 3×3×3 cube, an axis at a time. Rows run on into each other, which can only
/// lower a distance.
void spread_distances(std::vector<std::uint8_t>& distances, Size3 size, int rounds) {
    const Coord count = std::ssize(distances);
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::uint8_t> nearest = distances;
        for (const Coord stride : {Coord{1}, size.width, size.plane().area()}) {
            const std::vector<std::uint8_t> before = nearest;
            if (stride >= count)
                continue;
            std::transform(nearest.begin() + stride, nearest.end(), before.begin(), nearest.begin() + stride,
                           std::ranges::min);
            std::transform(before.begin() + stride, before.end(), nearest.begin(), nearest.begin(), std::ranges::min);
        }
        std::ranges::transform(distances, nearest, distances.begin(), [](std::uint8_t own, std::uint8_t other) {
            return std::min<std::uint8_t>(own, other + 1);
        });
    }
}

} // namespace

BrickMap::BrickMap(const Volume& voxels)
    : size{round_up(ceil_div(voxels.size().width, side), 4), ceil_div(voxels.size().height, side),
           ceil_div(voxels.size().depth, side)},
      bricks(size.cells()) {
    constexpr std::uint8_t furthest = 8;
    std::vector<std::uint8_t> distances(bricks.size(), furthest);
    for (Coord row = 0; row < size.height * size.depth; ++row) {
        const std::span<Brick> own = std::span(bricks).subspan(row * size.width, size.width);
        pack_bricks(voxels, row % size.height, row / size.height, own);
        Coord first = size.width;
        Coord end = 0;
        for (Coord x = 0; x < size.width; ++x) {
            if (own[x].voxels == 0)
                continue;
            distances[row * size.width + x] = 0;
            first = std::min(first, x);
            end = x + 1;
        }
        box = box.joined(
            {{first * side, row % size.height * side, row / size.height * side}, {(end - first) * side, side, side}});
    }
    box = box.clipped(voxels.box());
    spread_distances(distances, size, furthest - 1);
    for (std::size_t index = 0; index < bricks.size(); ++index)
        bricks[index].distance = distances[index];
}

std::vector<std::uint8_t> BrickMap::densities() const {
    std::vector<std::uint8_t> shares(bricks.size());
    std::ranges::transform(bricks, shares.begin(), [](const Brick& brick) {
        return static_cast<std::uint8_t>(std::popcount(brick.voxels) * 255 / 64);
    });
    return shares;
}

} // namespace betalife
