#pragma once

#include "engine/cells/field.hpp"
#include "engine/cells/quadtree/quad_node.hpp"

#include <functional>

namespace betalife {

/// A position that may lie outside the range of a Point, as the corners of a large tree do.
struct BigPoint {
    BigInt x = 0;
    BigInt y = 0;

    /// Taking this as the corner of a node of `level`, the corner of one of its quarters.
    [[nodiscard]] constexpr BigPoint quarter(int level, std::size_t index) const {
        const BigInt half = power_of_two(level - 1);
        return {x + (index % 2 == 1 ? half : 0), y + (index >= 2 ? half : 0)};
    }
    /// Likewise, the part of `area` that lies in that node.
    [[nodiscard]] constexpr Rect overlap(int level, Rect area) const {
        const BigInt side = power_of_two(level);
        return Rect::between(
            {std::max(saturated(x), area.x), std::max(saturated(y), area.y)},
            {std::min(saturated(x + side), area.right()), std::min(saturated(y + side), area.bottom())});
    }
};

/// Discrete cells anywhere on the plane, as an immutable tree of squares in which equal squares are mostly one shared
/// node. Its memory follows the variety of the pattern, and not its size or population. Copies are cheap, and any
/// thread may read one. The root is centred on the origin.
class Quadtree {
public:
    static constexpr int least_level = leaf_level + 2;
    /// A root of this level holds every cell that is within reach.
    static constexpr int highest_level = 64;

    explicit Quadtree(CellType type = {}) : type_(type) {}
    /// `root` is no leaf, and `nodes` is about how many different nodes there are. Throws InputError unless the cells
    /// are within reach.
    Quadtree(CellType type, QuadPtr root, int level, std::size_t nodes);

    [[nodiscard]] CellType type() const { return type_; }
    [[nodiscard]] const QuadPtr& root() const { return root_; }
    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] BigPoint corner() const { return {-power_of_two(level_ - 1), -power_of_two(level_ - 1)}; }
    /// The root with empty space around it, as a node of a level that is no lower than its own.
    [[nodiscard]] QuadPtr root_at(int level) const;

    [[nodiscard]] Rect box() const { return box_; }
    [[nodiscard]] BigInt population() const { return root_ ? population_of(*root_) : 0; }
    [[nodiscard]] BigInt population_of(const QuadNode& node) const {
        return static_cast<BigInt>(type_.has_marks() ? node.odd_population : node.population);
    }
    [[nodiscard]] CellSummary summary() const {
        return {static_cast<double>(population()), box_, population(),
                root_ ? static_cast<double>(root_->population) : 0};
    }
    [[nodiscard]] std::size_t nodes() const { return nodes_; }
    [[nodiscard]] std::size_t bytes() const {
        return (nodes_ + 1) * (sizeof(QuadNode) + type_.planes() * sizeof(LeafPlane) / 2);
    }

    /// A dense copy of a rectangle. Throws InputError if that would be past the limit of a grid.
    [[nodiscard]] Field read(Rect area) const;
    /// Calls visit(node, corner) for each node of `level` that overlaps `area`.
    void for_each_node(int level, Rect area, const std::function<void(const QuadNode&, BigPoint)>& visit) const;
    /// Calls visit(cell, state) for each cell that is not dead, in reading order.
    void for_each_cell(const std::function<void(Point, int)>& visit) const;

private:
    CellType type_;
    QuadPtr root_;
    int level_ = least_level;
    Rect box_;
    std::size_t nodes_ = 0;
};

} // namespace betalife
