#pragma once

#include "engine/core/bit_grid.hpp"
#include "engine/rules/life/circuit.hpp"

namespace betalife::life {

/// A piece of the world small enough to stay in the first-level cache for several generations. Its rim is a copy of
/// the cells around it, and goes stale by one cell each generation; only the inside is kept.
struct Tile {
    static constexpr Coord words = 4;
    static constexpr Coord rim = 8;
    static constexpr Size inside{words * word_bits - 2 * rim, 64};
    static constexpr Coord rows = inside.height + 2 * rim;

    /// Rows lie end to end, so a cell's neighbours are the same word shifted, and the word before or after. At a
    /// row's ends those come from another row (or the spare one above and below), and only ever spoil the rim.
    struct alignas(64) Plane {
        std::array<Word, (rows + 2) * words> storage{};

        Word* row(Coord y) { return &storage[(y + 1) * words]; }
        [[nodiscard]] const Word* row(Coord y) const { return &storage[(y + 1) * words]; }
    };
};

// Each computes rows `first` up to `end` of the next generation.
void step_conway_tile(const Tile::Plane& cells, Tile::Plane& next, Coord first, Coord end);
/// `wires` is scratch space, with one plane for each wire of the circuit.
void step_circuit_tile(const Circuit& circuit, const Tile::Plane* cells, Tile::Plane* next, Tile::Plane* wires,
                       Coord first, Coord end);

} // namespace betalife::life
