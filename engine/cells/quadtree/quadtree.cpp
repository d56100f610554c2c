#include "engine/cells/quadtree/quadtree.hpp"

namespace betalife {
namespace {

/// The empty rows or columns between one side of a node and its nearest live cell.
BigInt margin_of(const QuadNode& root, int level, bool columns, bool from_end) {
    const std::size_t bit = columns ? 1 : 2;
    BigInt margin = 0;
    std::vector<const QuadNode*> nearest = {&root};
    for (; level > leaf_level; --level) {
        std::array<std::vector<const QuadNode*>, 2> halves; // the nearer, then the further
        for (const QuadNode* node : nearest) {
            for (std::size_t index = 0; index < 4; ++index) {
                if (node->quarters[index])
                    halves[((index & bit) != 0) == from_end ? 0 : 1].push_back(node->quarters[index].get());
            }
        }
        margin += halves[0].empty() ? power_of_two(level - 1) : 0;
        nearest = std::move(halves[halves[0].empty() ? 1 : 0]);
        std::ranges::sort(nearest);
        nearest.erase(std::ranges::unique(nearest).begin(), nearest.end());
    }
    std::uint32_t lines = 0;
    for (const QuadNode* leaf : nearest) {
        for (Coord y = 0; y < leaf_side; ++y)
            lines |= columns ? leaf->occupied(y) : (leaf->occupied(y) != 0 ? 1U << y : 0);
    }
    return margin + (from_end ? std::countl_zero(lines) : std::countr_zero(lines));
}

/// The middle of a node, if all the rest of it is empty.
std::optional<QuadPtr> lone_middle(const QuadNode& node) {
    Quarters middle;
    for (std::size_t outer = 0; outer < 4; ++outer) {
        Quarters parts = quarters_of(node.quarters[outer]);
        middle[outer] = std::exchange(parts[3 - outer], nullptr);
        if (parts != Quarters{})
            return std::nullopt;
    }
    return make_branch(middle);
}

using NodeVisitor = std::function<void(const QuadNode&, BigPoint)>;

void visit_nodes(const QuadPtr& node, int level, BigPoint corner, int wanted, Rect area, const NodeVisitor& visit) {
    if (!node || corner.overlap(level, area).empty())
        return;
    if (level == wanted) {
        visit(*node, corner);
        return;
    }
    for (std::size_t index = 0; index < 4; ++index)
        visit_nodes(node->quarters[index], level - 1, corner.quarter(level, index), wanted, area, visit);
}

/// Nodes that lie side by side, from left to right, each with its left edge.
using NodeRow = std::vector<std::pair<BigInt, const QuadNode*>>;

void visit_cells(const NodeRow& row, int level, BigInt top, const std::function<void(Point, int)>& visit) {
    for (Coord y = 0; y < leaf_side && level == leaf_level; ++y) {
        for (const auto& [left, leaf] : row) {
            for (std::uint32_t bits = leaf->occupied(y); bits != 0; bits &= bits - 1) {
                const Coord x = std::countr_zero(bits);
                visit({saturated(left + x), saturated(top + y)}, leaf->state(x, y));
            }
        }
    }
    for (std::size_t first = 0; first < 4 && level > leaf_level; first += 2) {
        NodeRow half;
        for (const auto& [left, node] : row) {
            for (const std::size_t index : {first, first + 1}) {
                if (node->quarters[index])
                    half.emplace_back(BigPoint{left}.quarter(level, index).x, node->quarters[index].get());
            }
        }
        if (!half.empty())
            visit_cells(half, level - 1, BigPoint{0, top}.quarter(level, first).y, visit);
    }
}

} // namespace

Quadtree::Quadtree(CellType type, QuadPtr root, int level, std::size_t nodes)
    : type_(type), root_(std::move(root)), level_(level), nodes_(nodes) {
    if (!root_) {
        level_ = least_level;
        return;
    }
    if (level_ < least_level)
        root_ = root_at(least_level);
    for (level_ = std::max(level_, least_level); level_ > least_level; --level_) {
        const std::optional<QuadPtr> middle = lone_middle(*root_);
        if (!middle)
            break;
        root_ = *middle;
    }
    const auto edge = [&](bool columns, bool from_end) {
        return saturated((from_end ? 1 : -1) *
                         (power_of_two(level_ - 1) - margin_of(*root_, level_, columns, from_end)));
    };
    box_ = Rect::between({edge(true, false), edge(false, false)}, {edge(true, true), edge(false, true)});
    // One row more is allowed, since a macrocell lies that much higher than its cells.
    if (box_.empty() || (!within_reach(box_) && !within_reach(box_.moved({0, box_.y < 0 ? 1 : 0}))))
        throw InputError("the pattern reaches past {}", reach_limit);
}

QuadPtr Quadtree::root_at(int level) const {
    QuadPtr node = root_;
    for (int own = level_; own < level; ++own) {
        Quarters wider;
        for (std::size_t outer = 0; outer < 4; ++outer) {
            Quarters parts;
            parts[3 - outer] = quarters_of(node)[outer];
            wider[outer] = make_branch(parts);
        }
        node = make_branch(wider);
    }
    return node;
}

void Quadtree::for_each_node(int level, Rect area, const NodeVisitor& visit) const {
    // Only the nodes below a root lie on the lattice of their own size.
    const int top = std::max(level_, level + 1);
    visit_nodes(root_at(top), top, {-power_of_two(top - 1), -power_of_two(top - 1)}, level, area, visit);
}

void Quadtree::for_each_cell(const std::function<void(Point, int)>& visit) const {
    if (root_)
        visit_cells({{corner().x, root_.get()}}, level_, corner().y, visit);
}

Field Quadtree::read(Rect area) const {
    type_.require_within_limit(area.size());
    Field field(area.size(), type_);
    for_each_node(leaf_level, area, [&](const QuadNode& leaf, BigPoint corner) {
        const Rect part = corner.overlap(leaf_level, area);
        const Point first{saturated(part.x - corner.x), saturated(part.y - corner.y)};
        for (int plane = 0; plane < type_.planes(); ++plane) {
            for (Coord y = 0; y < part.height; ++y) {
                if (const Word row = leaf.planes[plane][first.y + y]; row != 0)
                    copy_bits(&row, first.x, field.bits().row(part.y - area.y + y, plane).data(), part.x - area.x,
                              part.width);
            }
        }
    });
    return field;
}

} // namespace betalife
