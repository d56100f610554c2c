#include "engine/rules/life/tile_worker.hpp"

#include <cstring>

namespace betalife::life {
namespace {

constexpr Coord tile_bits = Tile::words * word_bits;
using TileRow = std::array<Word, Tile::words>;
static_assert(Tile::rim % 8 == 0 && Tile::inside.width % 8 == 0, "tiles are copied as bytes, and share none");

const char* bytes_at(const Word* row, Coord bit) {
    return reinterpret_cast<const char*>(row) + bit / 8;
}

char* bytes_at(Word* row, Coord bit) {
    return reinterpret_cast<char*>(row) + bit / 8;
}

/// For a row that reaches past the world's sides; a narrow torus repeats within it.
void load_side_row(const Word* world_row, Coord width, bool wraps, Coord left, Word* row) {
    std::fill_n(row, Tile::words, 0);
    const Coord end = std::min(left + tile_bits, width + (wraps ? Tile::rim : 0));
    for (Coord x = wraps ? left : std::max<Coord>(left, 0); x < end;) {
        const Coord from = x >= 0 && x < width ? x : floor_mod(x, width);
        const Coord count = std::min(end - x, width - from);
        copy_bits(world_row, from, row, x - left, count);
        x += count;
    }
}

void load_plane(const BitGrid& world, int plane, Edges edges, Point corner, Coord first, Coord end, Tile::Plane& tile) {
    const bool at_side = corner.x < 0 || corner.x + tile_bits > world.width();
    for (Coord row = first; row < end; ++row) {
        Coord y = corner.y + row;
        if (y < 0 || y >= world.height()) {
            if (!edges.wraps_y()) {
                std::fill_n(tile.row(row), Tile::words, 0);
                continue;
            }
            y = floor_mod(y, world.height());
        }
        const Word* source = world.row(y, plane).data();
        if (at_side)
            load_side_row(source, world.width(), edges.wraps_x(), corner.x, tile.row(row));
        else
            std::memcpy(tile.row(row), bytes_at(source, corner.x), sizeof(TileRow));
    }
}

/// Kills all of the tile outside `keep`, which is in the tile's own coordinates.
void clear_outside(Rect keep, Tile::Plane& tile) {
    constexpr TileRow full = {~Word{0}, ~Word{0}, ~Word{0}, ~Word{0}};
    TileRow mask{};
    copy_bits(full.data(), 0, mask.data(), keep.x, keep.width);
    std::fill(tile.row(0), tile.row(keep.y), 0);
    std::fill(tile.row(keep.bottom()), tile.row(Tile::rows), 0);
    for (Coord y = keep.y; y < keep.bottom() && keep.width < tile_bits; ++y) {
        for (Coord word = 0; word < Tile::words; ++word)
            tile.row(y)[word] &= mask[word];
    }
}

bool store_plane(const Tile::Plane& tile, int plane, Rect inside, const BitGrid& world, BitGrid& next_world) {
    bool changed = false;
    const auto copy_rows = [&](auto bytes) {
        for (Coord y = inside.y; y < inside.bottom(); ++y) {
            const char* result = bytes_at(tile.row(y - inside.y + Tile::rim), Tile::rim);
            changed = changed || std::memcmp(result, bytes_at(world.row(y, plane).data(), inside.x), bytes) != 0;
            std::memcpy(bytes_at(next_world.row(y, plane).data(), inside.x), result, bytes);
        }
    };
    if (inside.width == Tile::inside.width) // a constant length turns the copies into a few moves
        copy_rows(std::integral_constant<std::size_t, Tile::inside.width / 8>{});
    else
        copy_rows(static_cast<std::size_t>(ceil_div(inside.width, 8)));
    return changed;
}

} // namespace

void TileWorker::prepare(const Circuit* circuit) {
    circuit_ = circuit;
    cells_.resize(circuit != nullptr ? circuit->outputs.size() : 1);
    next_.resize(cells_.size());
    if (circuit != nullptr) {
        wires_.resize(Circuit::first_gate + circuit->gates.size());
        wires_[Circuit::one].storage.fill(~Word{0});
    }
}

bool TileWorker::advance(const BitGrid& world, BitGrid& next_world, Edges edges, Rect inside, Coord generations) {
    const Point corner = inside.corner() - Point{Tile::rim, Tile::rim};
    Coord first = Tile::rim - generations;
    Coord end = Tile::rim + inside.height + generations;
    for (int plane = 0; plane < world.planes(); ++plane)
        load_plane(world, plane, edges, corner, first, end, cells_[plane]);

    constexpr Rect whole{0, 0, tile_bits, Tile::rows};
    const Rect habitable = Rect::of(world.size())
                               .moved(-corner)
                               .grown(edges.wraps_x() ? tile_bits : 0, edges.wraps_y() ? Tile::rows : 0)
                               .clipped(whole);
    for (Coord generation = 0; generation < generations; ++generation) {
        ++first;
        --end;
        if (circuit_ != nullptr)
            step_circuit_tile(*circuit_, cells_.data(), next_.data(), wires_.data(), first, end);
        else
            step_conway_tile(cells_[0], next_[0], first, end);
        std::swap(cells_, next_);
        for (int plane = 0; plane < world.planes() && habitable != whole; ++plane)
            clear_outside(habitable, cells_[plane]);
    }

    bool changed = false;
    for (int plane = 0; plane < world.planes(); ++plane) {
        if (inside.width % 8 != 0) // the last byte must not bring wrapped cells into the row's padding
            clear_outside(inside.moved(-corner), cells_[plane]);
        changed |= store_plane(cells_[plane], plane, inside, world, next_world);
    }
    return changed;
}

} // namespace betalife::life
