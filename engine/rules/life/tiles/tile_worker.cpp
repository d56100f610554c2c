#include "engine/rules/life/tiles/tile_worker.hpp"

#include <cstring>

namespace betalife::life {
namespace {

static_assert(TileGroup::rim % 8 == 0 && TileGroup::inside.width % 8 == 0, "tiles are copied as bytes, and share none");
constexpr std::size_t inside_bytes = TileGroup::inside.width / 8;

Rect with_rim(Point corner) {
    return Rect::at(corner, TileGroup::inside).grown(TileGroup::rim, TileGroup::rim);
}

bool within(Rect area, Size world) {
    return area.x >= 0 && area.y >= 0 && area.right() <= world.width && area.bottom() <= world.height;
}

/// A mask of bits [first, end). Either limit may lie outside the word.
Word columns(Coord first, Coord end) {
    const auto from = [](Coord bit) { return bit >= word_bits ? 0 : ~Word{0} << std::max<Coord>(bit, 0); };
    return from(first) & ~from(end);
}

/// Loads one tile into its lane. This is the slow, general case: the tile may reach past the world's sides, and a
/// narrow torus may repeat several times within it.
void load_tile(const BitGrid& world, int plane, const Topology& grid, Point corner, Word* lane) {
    const Rect area = with_rim(corner);
    for (Coord row = 0; row < TileGroup::rows; ++row)
        lane[row * TileGroup::lanes] = 0;
    grid.x().for_each_span(area.x, area.right(), [&](Coord at, Coord source, Coord) {
        const Coord x = area.x + source - at; // the column of the world that the word's bit 0 stands for
        // The wanted 64 cells lie in the eight bytes from `byte` and, if they are not byte-aligned, in a ninth.
        const Coord byte = std::clamp<Coord>(floor_div(x, 8), 0, world.words_per_row() * 8 - 8);
        const Coord shift = x - byte * 8;
        const bool ninth = shift > 0 && byte + 8 < world.words_per_row() * 8;
        const Coord left = std::max<Coord>(-shift, 0);
        const Coord right = std::max<Coord>(shift, 0);
        const Coord stride = world.words_per_row() * 8;
        grid.y().for_each_span(area.y, area.bottom(), [&](Coord top, Coord y, Coord rows) {
            const auto* bytes = reinterpret_cast<const unsigned char*>(world.row(y, plane).data()) + byte;
            for (Coord row = top - area.y; row < top - area.y + rows; ++row, bytes += stride) {
                Word cells = 0;
                std::memcpy(&cells, bytes, sizeof(cells));
                lane[row * TileGroup::lanes] |=
                    ninth ? cells >> right | Word{bytes[8]} << (word_bits - right) : cells >> right << left;
            }
        });
    });
}

void store_tile(const Word* lane, Point corner, BitGrid& world, int plane) {
    const Rect inside = Rect::at(corner, TileGroup::inside).clipped(Rect::of(world.size()));
    const Word kept = columns(0, inside.width); // wrapped cells must not get into a row's padding
    const Coord stride = world.words_per_row() * 8;
    char* first = reinterpret_cast<char*>(world.row(inside.y, plane).data()) + inside.x / 8;
    const auto copy_rows = [&](auto bytes) {
        for (Coord row = 0; row < inside.height; ++row) {
            const Word cells = lane[(TileGroup::rim + row) * TileGroup::lanes] >> TileGroup::rim & kept;
            std::memcpy(first + row * stride, &cells, bytes);
        }
    };
    if (inside.width == TileGroup::inside.width) // a constant length turns the copy into two moves
        copy_rows(std::integral_constant<std::size_t, inside_bytes>{});
    else
        copy_rows(static_cast<std::size_t>(ceil_div(inside.width, 8)));
}

/// The byte offset in a plane of each lane's tile, moved up and left by `rim`. Spare lanes repeat the last tile.
std::array<Coord, TileGroup::lanes> offsets_of(std::span<const Point> corners, Coord stride, Coord rim) {
    std::array<Coord, TileGroup::lanes> offsets{};
    for (std::size_t lane = 0; lane < offsets.size(); ++lane) {
        const Point corner = corners[std::min(lane, corners.size() - 1)];
        offsets[lane] = (corner.y - rim) * stride + (corner.x - rim) / 8;
    }
    return offsets;
}

/// True for eight whole tiles side by side, far enough from the world's left and right sides for whole-vector loads.
bool adjacent(std::span<const Point> corners, const BitGrid& world) {
    const Point first = corners.front();
    return corners.size() == TileGroup::lanes &&
           std::ranges::all_of(corners, [&](Point corner) { return corner.y == first.y; }) &&
           corners.back().x == first.x + (TileGroup::lanes - 1) * TileGroup::inside.width && first.x > 0 &&
           first.x + TileGroup::lanes * word_bits <= world.width() &&
           first.y + TileGroup::inside.height <= world.height();
}

void load_row_of_tiles(const BitGrid& world, int plane, const Topology& grid, Point corner, TileGroup::Plane& tiles) {
    const Rect area = with_rim(corner);
    Coord loaded = 0;
    grid.y().for_each_span(area.y, area.bottom(), [&](Coord top, Coord y, Coord rows) {
        std::fill(tiles.row(loaded), tiles.row(top - area.y), 0);
        loaded = top - area.y + rows;
        tile_kernels().load_adjacent(reinterpret_cast<const char*>(world.row(y, plane).data()) + area.x / 8,
                                     world.words_per_row() * 8, tiles, top - area.y, loaded);
    });
    std::fill(tiles.row(loaded), tiles.row(TileGroup::rows), 0);
}

void store_row_of_tiles(const TileGroup::Plane& tiles, Point corner, BitGrid& world, int plane) {
    char* row = reinterpret_cast<char*>(world.row(corner.y, plane).data());
    tile_kernels().store_adjacent(tiles, row + corner.x / 8, world.words_per_row() * 8);
}

// The next two functions serve tiles that lie wholly within the world. They copy a row of all eight tiles at a time,
// because neighbouring tiles share cache lines.

void load_inner_tiles(const BitGrid& world, int plane, std::span<const Point> corners, Coord first, Coord end,
                      TileGroup::Plane& tiles) {
    const Coord stride = world.words_per_row() * 8;
    const auto offsets = offsets_of(corners, stride, TileGroup::rim);
    const char* bytes = reinterpret_cast<const char*>(world.row(0, plane).data());

    for (Coord row = first; row < end; ++row) {
#pragma GCC unroll 8
        for (Coord lane = 0; lane < TileGroup::lanes; ++lane)
            std::memcpy(tiles.row(row) + lane, bytes + row * stride + offsets[lane], sizeof(Word));
    }
}

void store_inner_tiles(const TileGroup::Plane& tiles, std::span<const Point> corners, BitGrid& world, int plane) {
    const Coord stride = world.words_per_row() * 8;
    const auto offsets = offsets_of(corners, stride, 0);
    char* bytes = reinterpret_cast<char*>(world.row(0, plane).data());

    for (Coord row = 0; row < TileGroup::inside.height; ++row) {
        // A spare lane is a copy of the last tile, and writes the same again.
#pragma GCC unroll 8
        for (Coord lane = 0; lane < TileGroup::lanes; ++lane)
            std::memcpy(bytes + row * stride + offsets[lane],
                        reinterpret_cast<const char*>(tiles.row(TileGroup::rim + row) + lane) + TileGroup::rim / 8,
                        inside_bytes);
    }
}

/// The cells that one tile's changes can affect within the next pass.
Rect reach_of(const TilePass& pass, Point corner, const TileGroup::Changes& changes, std::size_t lane) {
    const Rect inside = Rect::at(corner, TileGroup::inside).clipped(Rect::of(pass.world.size()));
    const Word kept = columns(TileGroup::rim, TileGroup::rim + inside.width);
    const Word changed = changes.anywhere[lane] & kept;
    if (changed == 0)
        return {};
    // Bit b of the word is the cell at corner.x + b - rim, and a change spreads by up to a rim each way.
    const Coord left = corner.x + std::countr_zero(changed) - 2 * TileGroup::rim;
    const Coord right = corner.x + word_bits - std::countl_zero(changed);
    const bool short_tile = inside.height < TileGroup::inside.height;
    return Rect::between(
        {left, inside.y - ((changes.top[lane] & kept) != 0 ? TileGroup::rim : 0)},
        {right, inside.bottom() + (short_tile || (changes.bottom[lane] & kept) != 0 ? TileGroup::rim : 0)});
}

/// Marks the tiles that the next pass must step. The areas of adjacent tiles are merged first, which saves most of the
/// marking in a busy world.
void wake_neighbours(const TilePass& pass, std::span<const Point> corners, const TileGroup::Changes& changes) {
    Rect joined;
    for (std::size_t lane = 0; lane < corners.size(); ++lane) {
        const Rect reach = reach_of(pass, corners[lane], changes, lane);
        if (reach.y == joined.y && reach.height == joined.height && reach.x >= joined.x &&
            reach.x <= joined.right() + TileGroup::inside.width) {
            joined.width = std::max(joined.width, reach.right() - joined.x);
            continue;
        }
        pass.next_active.mark(std::exchange(joined, reach));
    }
    pass.next_active.mark(joined);
}

} // namespace

TileWorker::TileWorker(const TileRule& rule) : rule_(&rule) {
    const auto* circuit = std::get_if<GateProgram>(&rule);
    start_.resize(circuit != nullptr ? circuit->outputs.size() : 1);
    later_ = {start_, start_};
    if (circuit != nullptr) {
        slots_.resize(circuit->slots);
        slots_[Circuit::one].words.fill(~Word{0});
    }
}

void TileWorker::step(const Planes& cells, Planes& next, Coord first, Coord end) {
    const TileKernels& kernels = tile_kernels();
    if (const auto* circuit = std::get_if<GateProgram>(rule_))
        kernels.step_circuit(*circuit, cells.data(), next.data(), slots_.data(), first, end);
    else if (const auto* polynomial = std::get_if<CountPolynomial>(rule_))
        kernels.step_counting(*polynomial, cells[0], next[0], first, end);
    else
        kernels.step_conway(cells[0], next[0], first, end);
}

bool TileWorker::mark_inside_world(const TilePass& pass, std::span<const Point> corners) {
    const Rect world = pass.grid.with_extent_of(Edge::wrap, pass.grid.bounds.grown(word_bits, TileGroup::rows));
    if (std::ranges::all_of(corners, [&](Point corner) { return world.contains(with_rim(corner)); }))
        return false;
    for (std::size_t lane = 0; lane < corners.size(); ++lane) {
        const Rect open = world.moved(-with_rim(corners[lane]).corner());
        const Word across = columns(open.x, open.right());
        for (Coord row = 0; row < TileGroup::rows; ++row)
            inside_world_.row(row)[lane] = row >= open.y && row < open.bottom() ? across : 0;
    }
    return true;
}

void TileWorker::advance(const TilePass& pass, std::span<const Point> corners) {
    const bool inner =
        std::ranges::all_of(corners, [&](Point corner) { return within(with_rim(corner), pass.world.size()); });
    const bool in_a_row = adjacent(corners, pass.world);
    const bool masked = !inner && mark_inside_world(pass, corners);
    // Rows [first, end) are those that the inside still depends on. The range shrinks by a row at each end each
    // generation.
    Coord first = TileGroup::rim - pass.generations;
    Coord end = TileGroup::rows - first;
    for (int plane = 0; plane < pass.world.planes(); ++plane) {
        if (in_a_row)
            load_row_of_tiles(pass.world, plane, pass.grid, corners.front(), start_[plane]);
        else if (inner)
            load_inner_tiles(pass.world, plane, corners, first, end, start_[plane]);
        for (std::size_t lane = 0; lane < corners.size() && !inner && !in_a_row; ++lane)
            load_tile(pass.world, plane, pass.grid, corners[lane], start_[plane].row(0) + lane);
    }

    const Planes* cells = &start_;
    for (Coord generation = 0; generation < pass.generations; ++generation) {
        Planes& next = later_[generation % 2];
        step(*cells, next, ++first, --end);
        for (std::size_t plane = 0; plane < next.size() && masked; ++plane)
            tile_kernels().mask(next[plane], inside_world_);
        cells = &next;
    }

    TileGroup::Changes changes;
    for (int plane = 0; plane < pass.world.planes(); ++plane) {
        tile_kernels().compare(start_[plane], (*cells)[plane], changes);
        if (in_a_row)
            store_row_of_tiles((*cells)[plane], corners.front(), pass.next, plane);
        else if (inner)
            store_inner_tiles((*cells)[plane], corners, pass.next, plane);
        for (std::size_t lane = 0; lane < corners.size() && !inner && !in_a_row; ++lane)
            store_tile((*cells)[plane].row(0) + lane, corners[lane], pass.next, plane);
    }
    wake_neighbours(pass, corners, changes);
    for (const Word changed : std::span(changes.anywhere).first(corners.size()))
        changed_tiles_ += (changed & columns(TileGroup::rim, word_bits - TileGroup::rim)) != 0 ? 1 : 0;
}

} // namespace betalife::life
