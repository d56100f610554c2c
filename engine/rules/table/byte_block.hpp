#pragma once

#include "engine/rules/table/lookup.hpp"

namespace betalife::table {

/// Steps a square of 64×64 cells by a Lookup. It unpacks them to a byte each, and works on runs of eight, one to a
/// machine word. After the first generation it looks only at the runs beside a change, which in most tables' patterns
/// are few.
class ByteBlock {
public:
    static constexpr Coord side = BlockStepper::side;

    explicit ByteBlock(LookupPtr lookup);

    /// Only the cells in `wanted` are right afterwards; it must be at least `generations` from the square's sides.
    /// Those outside `world` lie past a dead edge.
    void advance(std::span<BlockStepper::Plane> planes, int generations, Rect wanted, Rect world);

private:
    /// A row has spare cells at each end, for the neighbours of its first and last.
    static constexpr Coord stride = 2 * side;

    static constexpr Coord index_of(Coord x, Coord y) { return y * stride + 8 + x; }
    void unpack(std::span<const BlockStepper::Plane> planes);
    void pack(std::span<BlockStepper::Plane> planes, Rect wanted) const;
    /// Lists the runs of `area` that lie beside a change, in due_.
    void list_due(Rect area);
    /// Puts the next states of the due runs' cells in found_.
    void look_up();
    void step(Rect area, const std::array<Word, 8>& in_world);

    LookupPtr lookup_;
    /// For each of the Lookup's stages, where its inputs lie in cells_, counted from the cell.
    std::vector<std::vector<Coord>> offsets_;
    std::array<State, side * stride> cells_{};
    /// For each row, and one more on either side, a bit for each run beside a change in the last generation. Bit 1 is
    /// the first run.
    std::array<unsigned, side + 2> changed_{};

    // One generation's work is done a phase at a time, since long, plain loops run far quicker than short, mixed ones.
    /// The runs to work out, each as 8 times its row plus its place in that.
    std::array<std::uint16_t, side * 8 + 8> due_{};
    std::size_t due_count_ = 0;
    /// For each cell of those runs: its number in the present stage, what the stage before gave, and its next state.
    std::array<std::uint16_t, side * side> numbers_{};
    std::array<std::uint32_t, side * side> places_{};
    std::array<State, side * side> found_{};
};

} // namespace betalife::table
