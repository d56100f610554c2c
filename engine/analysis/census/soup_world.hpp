#pragma once

#include "engine/analysis/census/block_plane.hpp"

#include <unordered_map>

namespace betalife {

/// The infinite plane, made for running very many small soups. It is exact.
///
/// A small ship with nothing near it is lifted out of the BlockPlane, and then only its position is moved on. It is put
/// back before anything can touch it. So escaping gliders cost neither time nor memory.
class SoupWorld {
public:
    explicit SoupWorld(const SparseRule& rule) : rule_(rule), plane_(rule) {}

    void load(const CellList& cells);
    /// Runs SquareStepper::generations.
    void advance();

    /// True if all that is left repeats in each pass, or is a ship that will meet nothing.
    [[nodiscard]] bool settled() const;
    [[nodiscard]] Coord population() const;
    [[nodiscard]] CellList cells() const;
    /// How many squares have been stepped since load().
    [[nodiscard]] Coord work() const { return work_; }
    /// In blocks, and without the lifted ships.
    [[nodiscard]] Rect extent() const { return plane_.extent(); }

private:
    struct Ship {
        /// Against its top and left sides.
        CellBlock shape = 0;
        Point corner;
        /// In cells a pass.
        Point velocity;
        /// The pass at which it comes near another lifted ship.
        Coord meets_at = std::numeric_limits<Coord>::max();
    };

    static Rect surroundings_of(const Ship& ship);
    /// Puts the ship into the plane, or takes it out.
    void toggle(const Ship& ship);
    /// How far the shape moves in a pass, if it is a ship whose period divides a pass.
    std::optional<Point> velocity_of(CellBlock shape);
    void lift_if_ship(Point first_block);

    const SparseRule& rule_;
    BlockPlane plane_;
    std::vector<Ship> ships_;
    std::unordered_map<CellBlock, std::optional<Point>> velocities_;
    Coord passes_ = 0;
    Coord work_ = 0;
};

} // namespace betalife
