#pragma once

#include "engine/base/error.hpp"
#include "engine/cells/geometry.hpp"

#include <array>
#include <bit>
#include <cstddef>

namespace betalife {

constexpr Coord max_discrete_cells = Coord{1} << 32;
constexpr Coord max_continuous_cells = Coord{1} << 26;
/// How far from the origin a cell can be, and how far from another. That leaves room in a Coord for margins.
constexpr Coord max_coordinate = Coord{1} << 62;
constexpr Generation max_generation = power_of_two(90);
constexpr std::string_view reach_limit = "the limit of 2^62 cells from the origin, and from side to side";

/// The part of `area` in which cells can be. A world stops before it leaves that, so whatever is saved can be read
/// again.
constexpr Rect clipped_to_reach(Rect area) {
    return Rect::between({std::max(area.x, -max_coordinate), std::max(area.y, -max_coordinate)},
                         {std::min(saturated(BigInt{area.x} + area.width), max_coordinate + 1),
                          std::min(saturated(BigInt{area.y} + area.height), max_coordinate + 1)});
}

constexpr bool within_reach(Rect area) {
    return area.empty() || (clipped_to_reach(area) == area && Size{max_coordinate, max_coordinate}.holds(area.size()));
}

/// What one cell can hold: a discrete state (0 is dead, 1 is alive, and the rule gives higher ones their meaning), or
/// a real value from 0 to 1. Both travel as a float wherever a single cell is read or written.
class CellType {
public:
    static constexpr int max_states = 256;
    /// Of the states with marks, the one that kills its neighbours. No other changes which cells live.
    static constexpr int wall_state = 6;

    static constexpr CellType discrete(int states = 2) { return {Storage::bit_planes, states}; }
    static constexpr CellType real() { return {Storage::floats, 2}; }
    /// The states of LifeHistory and LifeSuper: odd ones are alive, and even ones are dead but may carry a mark.
    static constexpr CellType marked(int states) { return {Storage::bit_planes, states, true}; }
    constexpr CellType() = default;

    [[nodiscard]] constexpr bool continuous() const { return storage_ == Storage::floats; }
    [[nodiscard]] constexpr bool has_marks() const { return marks_; }
    /// How many discrete states a cell can take. For a real cell they are 0 and 1.
    [[nodiscard]] constexpr int states() const { return states_; }
    /// How many bits a state takes; 0 for a real cell.
    [[nodiscard]] constexpr int planes() const {
        return continuous() ? 0 : static_cast<int>(std::bit_width(static_cast<unsigned>(states_ - 1)));
    }
    /// True if this type has a state or value for each that `other` has.
    [[nodiscard]] constexpr bool holds(CellType other) const {
        return other.states_ <= states_ && (continuous() || !other.continuous());
    }

    /// What a discrete state of this type becomes in type `to`. A state that `to` lacks is dead, except that a cell
    /// with a mark stays as alive or dead as it was.
    [[nodiscard]] constexpr int converted(int state, CellType to) const {
        if (!marks_)
            return state < to.states_ ? state : 0;
        if (!to.marks_)
            return state % 2;
        if (state < to.states_)
            return state;
        return state <= 8 ? state - 4 : (state <= 12 ? 2 - state % 2 : state % 2); // as Golly's toHistory script does
    }

    /// What the sum of all cells is called: "population" or "mass".
    [[nodiscard]] std::string_view population_name() const { return facts().population_name; }
    /// The usual file format that keeps such cells exactly: ".rle" or ".npy".
    [[nodiscard]] std::string_view lossless_extension() const { return facts().lossless_extension; }
    /// The decimal places worth showing of a cell's value.
    [[nodiscard]] int decimals() const { return facts().decimals; }
    /// About the most cells that step at a comfortable speed.
    [[nodiscard]] Coord comfortable_cells() const { return facts().comfortable_cells; }
    /// Where on a palette, from 0 to 1, a cell with this value is drawn.
    [[nodiscard]] float shade(float value) const {
        return value <= 1 ? value : 0.75F * (1 - (value - 1) / static_cast<float>(states_));
    }

    /// The memory that a dense grid of such cells takes.
    [[nodiscard]] std::size_t bytes_for(Size size) const {
        return round_up(size.width, facts().row_unit) * size.height * (continuous() ? 32 : planes()) / 8;
    }
    [[nodiscard]] bool within_limit(Size size) const {
        return size.empty() || std::max(size.width, facts().row_unit) <= facts().max_cells / size.height;
    }
    /// Throws an InputError that states the limit. Call it before allocating a grid.
    void require_within_limit(Size size) const {
        if (!within_limit(size))
            throw InputError("a grid of {} cells is past the limit of {}", size_text(size), facts().limit);
    }

    friend bool operator==(CellType, CellType) = default;

private:
    enum class Storage : std::uint8_t { bit_planes, floats };
    /// The constants that differ between discrete and continuous cells.
    struct Facts {
        std::string_view population_name;
        std::string_view lossless_extension;
        /// A row's storage is rounded up to this many cells, which matters to the memory of a very narrow world.
        Coord row_unit;
        Coord max_cells;
        std::string_view limit;
        Coord comfortable_cells;
        int decimals;
    };

    constexpr CellType(Storage storage, int states, bool marks = false)
        : storage_(storage), marks_(marks), states_(states) {}
    [[nodiscard]] const Facts& facts() const {
        static constexpr std::array<Facts, 2> all = {{
            {"population", ".rle", 64, max_discrete_cells, "2^32 cells (65536x65536, and at most 2^26 rows)", 1 << 26,
             0},
            {"mass", ".npy", 1, max_continuous_cells, "2^26 cells (8192x8192) for a continuous rule", 1 << 22, 3},
        }};
        return all.at(static_cast<std::size_t>(storage_));
    }

    Storage storage_ = Storage::bit_planes;
    bool marks_ = false;
    int states_ = 2;
};

} // namespace betalife
