#pragma once

#include "engine/cells/bit_grid.hpp"
#include "engine/rules/life/tiles/gate_program.hpp"

// The CPU engine's layout for discrete 3×3 rules, when it skips the still parts of a world. It is bit-sliced: a word
// holds a row of 64 cells, and bitwise adders count the neighbours of all of them at once. The world is cut into tiles
// that are one word wide with their rim, the ghost zone of cells copied from around the tile. Eight tiles, from
// anywhere in the world, fill the SIMD lanes:
//
//              lane 0: one 64-bit word        lane 1          lane 7
//            |<-8->|<----- 48 ---->|<-8->|
//            +---------------------------+ +---------+     +---------+
//    8 rows  |            rim            | |         |     |         |
//            |     +---------------+     | |  +---+  |     |  +---+  |
//   64 rows  | rim |    inside     | rim | |  |   |  | ... |  |   |  |  <- Plane::row(y): a word of each tile
//            |     +---------------+     | |  +---+  |     |  +---+  |
//    8 rows  |            rim            | |         |     |         |
//            +---------------------------+ +---------+     +---------+
//
// A cell's neighbours are in its own word, shifted, and in the words above and below, so no bit crosses between lanes.
// Each generation spoils one more cell at the outside of the rim, so the inside stays exact for eight generations,
// which all run in the first-level cache (temporal blocking). Then only the inside is copied back.
//
// TileStepper chooses the tiles to step and shares them among threads, TileWorker copies them in and out, and
// tile_kernel.cpp has the SIMD loops, which Highway compiles once for each instruction set.
namespace betalife::life {

/// The dimensions and storage of eight tiles that are stepped together.
struct TileGroup {
    static constexpr Coord lanes = 8;
    static constexpr Coord rim = 8;
    static constexpr Size inside{word_bits - 2 * rim, 64};
    static constexpr Coord rows = inside.height + 2 * rim;

    /// One bit plane of all eight tiles, rims included.
    struct alignas(64) Plane {
        std::array<Word, rows * lanes> storage{};

        Word* row(Coord y) { return storage.data() + y * lanes; }
        [[nodiscard]] const Word* row(Coord y) const { return storage.data() + y * lanes; }
    };

    /// A few rows of a Plane. A GateProgram runs on these, since whole planes for its slots would not fit the cache.
    struct alignas(64) Strip {
        static constexpr Coord rows = 8;

        std::array<Word, rows * lanes> words{};
    };

    /// For each tile, masks of the columns that changed: in the top `rim` rows of its inside, in the bottom `rim` rows,
    /// and in any row. They decide which neighbouring tiles must be stepped next.
    struct alignas(64) Changes {
        std::array<Word, lanes> top{};
        std::array<Word, lanes> bottom{};
        std::array<Word, lanes> anywhere{};
    };
};

/// A two-state outer totalistic rule in algebraic normal form: the XOR of nine terms. Term i is the AND of the
/// neighbour count's binary digits that are set in i, and of factors[i], which depends only on the cell itself. One
/// branch-free kernel can thus run every such rule.
struct CountPolynomial {
    enum class Factor : std::uint8_t { never, alive, dead, always };

    std::array<Factor, 9> factors{};

    explicit CountPolynomial(Counts counts);
};

/// The SIMD loops, as compiled for one instruction set.
struct TileKernels {
    using Plane = TileGroup::Plane;

    // Each step computes rows [first, end) of the next generation. The number of rows must be even.
    void (*step_conway)(const Plane& cells, Plane& next, Coord first, Coord end);
    void (*step_counting)(const CountPolynomial& rule, const Plane& cells, Plane& next, Coord first, Coord end);
    /// `cells` and `next` have a plane for each bit of the state. `slots` is scratch space, with a strip for each.
    void (*step_circuit)(const GateProgram& program, const Plane* cells, Plane* next, TileGroup::Strip* slots,
                         Coord first, Coord end);

    /// Loads rows [first, end) of eight tiles that lie side by side in the world, whose rows are `stride` bytes apart.
    /// `corner` points at the first tile's left rim in row `first`. Up to 64 bytes of each row are read.
    void (*load_adjacent)(const char* corner, Coord stride, Plane& tiles, Coord first, Coord end);
    /// Stores the insides of eight such tiles. `corner` points at the first cell of the first tile's inside.
    void (*store_adjacent)(const Plane& tiles, char* corner, Coord stride);

    /// Clears each cell whose bit in `mask` is 0.
    void (*mask)(Plane& cells, const Plane& mask);
    /// Adds to `changes` the columns in which the rows of the insides differ.
    void (*compare)(const Plane& before, const Plane& after, TileGroup::Changes& changes);
};

/// The kernels for the best instruction set that this processor has.
const TileKernels& tile_kernels();

} // namespace betalife::life
