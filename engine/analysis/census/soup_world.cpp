#include "engine/analysis/census/soup_world.hpp"

namespace betalife {
namespace {

constexpr Coord block_side = SquareStepper::block_side;
constexpr Word each_byte = 0x0101'0101'0101'0101;
/// Two patterns with this many empty blocks between them cannot meet in one pass, even at the speed of light.
constexpr Coord safe_blocks = 2;
constexpr Coord never_meets = std::numeric_limits<Coord>::max();

Point block_of(Point cell) {
    return {cell.x >> 3, cell.y >> 3};
}

Word or_of_bytes(Word bits) {
    bits |= bits >> 32;
    bits |= bits >> 16;
    return (bits | bits >> 8) & 0xFF;
}

/// The cells moved by up to eight each way. Those that leave the block are lost.
CellBlock shifted_block(CellBlock cells, Point by) {
    if (std::abs(by.x) >= block_side || std::abs(by.y) >= block_side)
        return 0;
    cells = by.y >= 0 ? cells << by.y * block_side : cells >> -by.y * block_side;
    return by.x >= 0 ? (cells & each_byte * (0xFF >> by.x)) << by.x : cells >> -by.x & each_byte * (0xFF >> -by.x);
}

CellList cells_of_block(CellBlock cells, Point corner) {
    CellList list;
    for (; cells != 0; cells &= cells - 1)
        list.push_back(corner + Point{std::countr_zero(cells) % block_side, std::countr_zero(cells) / block_side});
    return list;
}

constexpr std::array<Point, 4> two_by_two = {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

/// After how many passes two ships first come too near, given where the one is and how it moves as seen from the other.
Coord passes_until_near(Point apart, Point velocity) {
    constexpr Coord near = (safe_blocks + 1) * block_side;
    Coord first = 0;
    Coord last = never_meets;
    for (const auto axis : {&Point::x, &Point::y}) {
        const Coord speed = std::abs(velocity.*axis);
        const Coord ahead = velocity.*axis > 0 ? -(apart.*axis) : apart.*axis;
        if (speed == 0 && std::abs(ahead) > near)
            return never_meets;
        if (speed > 0) {
            first = std::max(first, ceil_div(ahead - near, speed));
            last = std::min(last, floor_div(ahead + near, speed));
        }
    }
    return first <= last ? first : never_meets;
}

} // namespace

void SoupWorld::load(const CellList& cells) {
    plane_.clear();
    ships_.clear();
    passes_ = work_ = 0;
    const Rect blocks = box_of(cells).in_blocks({block_side, block_side});
    Grid<CellBlock> packed(blocks.size());
    for (const Point cell : cells) {
        const Point at = block_of(cell) - blocks.corner();
        packed(at.x, at.y) |= CellBlock{1} << ((cell.y & 7) * block_side + (cell.x & 7));
    }
    for_each_occupied(packed,
                      [&](Coord x, Coord y, CellBlock block) { plane_.toggle(blocks.corner() + Point{x, y}, block); });
}

Rect SoupWorld::surroundings_of(const Ship& ship) {
    return Rect::at(block_of(ship.corner), {2, 2}).grown(safe_blocks, safe_blocks);
}

void SoupWorld::toggle(const Ship& ship) {
    for (const Point step : two_by_two) {
        const Point block = block_of(ship.corner) + step;
        plane_.toggle(block,
                      shifted_block(ship.shape, ship.corner - Point{block.x * block_side, block.y * block_side}));
    }
}

std::optional<Point> SoupWorld::velocity_of(CellBlock shape) {
    constexpr std::size_t most_known = 1 << 20;
    if (velocities_.size() > most_known)
        velocities_.clear();
    const auto [entry, is_new] = velocities_.try_emplace(shape);
    if (is_new) {
        const CellList start = cells_of_block(shape, {});
        CellList later = start;
        for (Coord generation = 0; generation < SquareStepper::generations; ++generation)
            later = rule_.step(later, generation);
        if (same_shape(start, later) && start != later)
            entry->second = later.front() - start.front();
    }
    return entry->second;
}

/// Looks at the 2×2 blocks from this one on.
void SoupWorld::lift_if_ship(Point first_block) {
    constexpr std::size_t most_ships = 1000;
    std::array<CellBlock, 4> blocks{};
    std::ranges::transform(two_by_two, blocks.begin(), [&](Point step) { return plane_.block(first_block + step); });
    const CellBlock left = blocks[0] | blocks[2];
    const CellBlock top = blocks[0] | blocks[1];
    if (left == 0 || top == 0 || ships_.size() == most_ships)
        return;
    const Point inset{std::countr_zero(or_of_bytes(left)), std::countr_zero(top) / block_side};
    Ship ship{0, Point{first_block.x * block_side, first_block.y * block_side} + inset, {}};
    int occupied = 0;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Point by = Point{two_by_two[index].x * block_side, two_by_two[index].y * block_side} - inset;
        const CellBlock part = shifted_block(blocks[index], by);
        if (shifted_block(part, -by) != blocks[index])
            return; // it is larger than one block
        ship.shape |= part;
        occupied += part != 0 ? 1 : 0;
    }
    if (plane_.occupied_in(surroundings_of(ship)) != occupied)
        return;
    const std::optional<Point> velocity = velocity_of(ship.shape);
    if (!velocity)
        return;
    ship.velocity = *velocity;
    const auto passes_until = [&](const Ship& other) {
        return passes_until_near(ship.corner - other.corner, ship.velocity - other.velocity);
    };
    if (std::ranges::any_of(ships_, [&](const Ship& other) { return passes_until(other) == 0; }))
        return;
    for (Ship& other : ships_) {
        if (const Coord passes = passes_until(other); passes != never_meets) {
            other.meets_at = std::min(other.meets_at, passes_ + passes);
            ship.meets_at = std::min(ship.meets_at, passes_ + passes);
        }
    }
    toggle(ship);
    ships_.push_back(ship);
}

void SoupWorld::advance() {
    const std::vector<BlockPlane::Stepped>& squares = plane_.advance();
    ++passes_;
    work_ += std::ssize(squares);
    for (auto ship = ships_.begin(); ship != ships_.end();) {
        ship->corner = ship->corner + ship->velocity;
        if (ship->meets_at == passes_ || plane_.occupied_in(surroundings_of(*ship)) > 0) {
            toggle(*ship);
            ship = ships_.erase(ship);
        } else {
            ++ship;
        }
    }
    for (const auto& [corner, result] : squares) {
        if ((result.occupied & result.changed) == 0)
            continue;
        const Point first{std::countr_zero(result.occupied) / SquareStepper::side,
                          std::countr_zero(or_of_bytes(result.occupied))};
        constexpr BlockMask small = 0x0303;
        if ((result.occupied >> (first.x * SquareStepper::side + first.y) & ~small) == 0)
            lift_if_ship(corner + first);
    }
}

bool SoupWorld::settled() const {
    const Rect ash = plane_.extent();
    return plane_.still() && std::ranges::all_of(ships_, [&](const Ship& ship) {
               const Rect near = surroundings_of(ship);
               return ship.meets_at == never_meets && ((near.x >= ash.right() && ship.velocity.x >= 0) ||
                                                       (near.right() <= ash.x && ship.velocity.x <= 0) ||
                                                       (near.y >= ash.bottom() && ship.velocity.y >= 0) ||
                                                       (near.bottom() <= ash.y && ship.velocity.y <= 0));
           });
}

Coord SoupWorld::population() const {
    Coord count = plane_.population();
    for (const Ship& ship : ships_)
        count += std::popcount(ship.shape);
    return count;
}

CellList SoupWorld::cells() const {
    CellList all = plane_.cells();
    const auto in_plane = std::ssize(all);
    for (const Ship& ship : ships_)
        std::ranges::copy(cells_of_block(ship.shape, ship.corner), std::back_inserter(all));
    std::sort(all.begin() + in_plane, all.end(), reading_order);
    std::ranges::inplace_merge(all, all.begin() + in_plane, reading_order);
    return all;
}

} // namespace betalife
