#pragma once

#include "engine/base/random.hpp"
#include "engine/cells/bit_grid.hpp"
#include "engine/rules/life/circuit.hpp"

namespace betalife::growing {

/// A small part of each generation, and what its cells cost. A row is one word, with the leftmost cell in its lowest
/// bit. Its two outermost rings of cells never change:
///
///     c c c c c c     c  context, which is only read
///     c k k k k c     k  checked: a flip that would change one is refused
///     c k f f k c     f  free
struct Window {
    static constexpr int side = 64;
    /// A window of this side takes half a word for a row, and so tries twice as many flips at once.
    static constexpr int narrow_side = 32;
    static constexpr int rim = 2;
    using Rows = std::array<Word, side>;

    /// The population that each block of 4×4 cells should have. Blocks begin at every second row and column. Byte i of
    /// [j][k] is the block whose corner is at column 8i + 2k and row 2j.
    using BlockTargets = std::array<std::array<Word, 4>, side / 2 - 1>;

    /// The cost of a start is the sum of these, each times its weight.
    struct Weights {
        /// The squared errors of the blocks in the first and the last generation. A narrow window has no blocks.
        int start_blocks = 0;
        int end_blocks = 0;
        /// The cells in which the last generation differs from `wanted`.
        int wrong_cell = 0;
        /// The live cells of the start.
        int live_cell = 0;
    };

    bool narrow = false;
    /// The start, and each later generation.
    std::vector<Rows> history;
    Rows checked{};
    Rows free{};
    /// The free cells that may be alive in the start.
    Rows flippable{};

    Weights weights;
    BlockTargets start_targets{};
    BlockTargets end_targets{};
    /// Nothing if the last generation should equal the start.
    std::optional<Rows> wanted;

    /// In the units of the cost.
    double temperature = 0;
    /// Each batch of flips is tried in one of these rectangles, chosen at random.
    std::vector<Rect> sites;
    int batches = 0;
};

/// What the kernel works in, kept between windows.
struct Trials {
    /// One row of a window in each trial of a batch: 8 words, or 16 half words.
    struct alignas(64) Row {
        std::array<std::byte, 64> bytes;
    };
    /// How each trial's generations differ from the window's.
    std::vector<std::array<Row, Window::side>> differences;
};

/// Tries the window's batches of flips, and leaves those that it accepts in its history. `circuit` is null for
/// Conway's rule. Returns the work done, in rows of a batch. Every SIMD target gives the same result.
std::int64_t anneal_window(Window& window, const life::Circuit* circuit, Random& random, Trials& trials);

} // namespace betalife::growing
