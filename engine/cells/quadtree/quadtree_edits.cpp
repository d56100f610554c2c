#include "engine/cells/quadtree/quadtree_edits.hpp"

#include <map>

namespace betalife {
namespace {

using NodePair = std::array<const QuadNode*, 2>;

/// Returns the table's value for `key`, which compute() gives the first time.
template <class Table, class Compute>
Table::mapped_type remembered(Table& table, const typename Table::key_type& key, Compute compute) {
    if (const auto found = table.find(key); found != table.end())
        return found->second;
    return table.emplace(key, compute()).first->second;
}

template <class Quarter>
QuadPtr branch_of(NodeMaker& maker, Quarter quarter) {
    return maker.branch({quarter(0), quarter(1), quarter(2), quarter(3)});
}

/// Cuts out of four nodes the square of their own size that begins `offset` from their corner, modulo that size.
struct Shifter {
    NodeMaker& maker;
    BigPoint offset;
    std::unordered_map<QuarterKey, QuadPtr, ByteHash> known;

    QuadPtr cut(Quarters four, int level) {
        const BigPoint own{offset.x & (power_of_two(level) - 1), offset.y & (power_of_two(level) - 1)};
        if (own.x == 0)
            four[1] = four[3] = nullptr;
        if (own.y == 0)
            four[2] = four[3] = nullptr;
        if (four == Quarters{} || (own.x == 0 && own.y == 0))
            return four[0];
        return remembered(known, key_of(four), [&] {
            if (level == leaf_level)
                return cut_leaf(four, saturated(own.x), saturated(own.y));
            const auto part = [&](Coord x, Coord y) { return quarters_of(four[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2]; };
            return branch_of(maker, [&](Coord index) {
                const Coord x = saturated(own.x >> (level - 1)) + index % 2;
                const Coord y = saturated(own.y >> (level - 1)) + index / 2;
                return cut({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 1);
            });
        });
    }

    QuadPtr cut_leaf(const Quarters& four, Coord left, Coord top) {
        LeafPlanes planes((*std::ranges::max_element(four))->planes.size());
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            for (Coord y = top; y < top + leaf_side; ++y) {
                const auto half = [&](Coord x) -> Word {
                    const QuadPtr& leaf = four[y / leaf_side * 2 + x];
                    return leaf ? leaf->planes[plane][y % leaf_side] : 0;
                };
                planes[plane][y - top] = static_cast<std::uint32_t>((half(0) | half(1) << leaf_side) >> left);
            }
        }
        return maker.leaf(planes);
    }
};

/// Keeps the cells inside an area, or those outside it.
struct Masker {
    Rect area;
    bool keep_inside = true;
    NodeMaker maker;
    std::map<std::pair<const QuadNode*, std::array<BigInt, 4>>, QuadPtr> known;

    QuadPtr mask(const QuadPtr& node, int level, BigPoint corner) {
        const Rect part = corner.overlap(level, area);
        if (!node || part.empty())
            return keep_inside ? nullptr : node;
        if (std::min(part.width, part.height) == power_of_two(level))
            return keep_inside ? node : nullptr;
        const BigPoint first{part.x - corner.x, part.y - corner.y};
        return remembered(known, {node.get(), {first.x, first.y, part.width, part.height}}, [&] {
            if (level > leaf_level)
                return branch_of(maker, [&](std::size_t index) {
                    return mask(node->quarters[index], level - 1, corner.quarter(level, index));
                });
            const std::uint32_t columns = column_mask(saturated(first.x), saturated(first.x + part.width));
            LeafPlanes planes = node->planes;
            for (Coord y = 0; y < leaf_side; ++y) {
                const std::uint32_t inside = y >= first.y && y < first.y + part.height ? columns : 0;
                set_cells(planes, y, keep_inside ? ~inside : inside, 0);
            }
            return maker.leaf(planes);
        });
    }
};

Quadtree masked(const Quadtree& tree, Rect area, bool keep_inside) {
    Masker masker{area, keep_inside};
    const QuadPtr root = masker.mask(tree.root(), tree.level(), tree.corner());
    return {tree.type(), root, tree.level(), tree.nodes() + masker.maker.count()};
}

/// Moves each cell within its leaf, and each quarter within its parent, as place(point, side) says.
template <class Place>
Quadtree rearranged(const Quadtree& tree, CellType type, Place place) {
    NodeMaker maker;
    std::unordered_map<const QuadNode*, QuadPtr> known;
    const auto change = [&](const auto& self, const QuadPtr& node) -> QuadPtr {
        return !node ? nullptr : remembered(known, node.get(), [&] {
            if (node->planes.empty()) {
                Quarters quarters;
                for (Coord index = 0; index < 4; ++index) {
                    const Point to = place(Point{index % 2, index / 2}, 2);
                    quarters[2 * to.y + to.x] = self(self, node->quarters[index]);
                }
                return maker.branch(quarters);
            }
            LeafPlanes planes(type.planes());
            for (Coord y = 0; y < leaf_side; ++y) {
                for (std::uint32_t bits = node->occupied(y); bits != 0; bits &= bits - 1) {
                    const Coord x = std::countr_zero(bits);
                    const Point to = place(Point{x, y}, leaf_side);
                    set_cells(planes, to.y, 1U << to.x, tree.type().converted(node->state(x, y), type));
                }
            }
            return maker.leaf(planes);
        });
    };
    const QuadPtr root = change(change, tree.root());
    return {type, root, tree.level(), maker.count()};
}

/// Walks two trees together. at_end(a, b) gives the value wherever they are the same node, either is empty, or they are
/// leaves; join(values) gives it from those of four quarters.
template <class Value, class AtEnd, class Join>
Value zip(const Quadtree& first, const Quadtree& second, AtEnd at_end, Join join) {
    std::unordered_map<NodePair, Value, ByteHash> known;
    const auto walk = [&](const auto& self, const QuadPtr& a, const QuadPtr& b) -> Value {
        if (!a || !b || a == b || !a->planes.empty())
            return at_end(a, b);
        return remembered(known, {a.get(), b.get()}, [&] {
            std::array<Value, 4> values{};
            for (std::size_t index = 0; index < 4; ++index)
                values[index] = self(self, a->quarters[index], b->quarters[index]);
            return join(values);
        });
    };
    const int level = std::max(first.level(), second.level());
    return walk(walk, first.root_at(level), second.root_at(level));
}

} // namespace

Quadtree moved(const Quadtree& tree, BigPoint by) {
    if (by.x == 0 && by.y == 0)
        return tree;
    int level = tree.level() + 1;
    while (power_of_two(level - 2) <= std::max(magnitude(by.x), magnitude(by.y)))
        ++level;
    NodeMaker maker;
    Shifter shifter{maker, {power_of_two(level - 1) - by.x, power_of_two(level - 1) - by.y}};
    const QuadPtr root = shifter.cut(quarters_of(tree.root_at(level + 1)), level);
    return {tree.type(), root, level, std::max(tree.nodes(), maker.count())};
}

Quadtree cropped(const Quadtree& tree, Rect area) {
    return masked(tree, area, true);
}

Quadtree cleared(const Quadtree& tree, Rect area) {
    return masked(tree, area, false);
}

Quadtree overlaid(const Quadtree& under, const Quadtree& over) {
    NodeMaker maker;
    const auto at_end = [&](const QuadPtr& below, const QuadPtr& above) {
        if (!below || !above || below == above)
            return above ? above : below;
        LeafPlanes planes = above->planes;
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            for (Coord y = 0; y < leaf_side; ++y)
                planes[plane][y] |= below->planes[plane][y] & ~above->occupied(y);
        }
        return maker.leaf(planes);
    };
    const auto root =
        zip<QuadPtr>(under, over, at_end, [&](const Quarters& quarters) { return maker.branch(quarters); });
    return {under.type(), root, std::max(under.level(), over.level()), under.nodes() + over.nodes()};
}

Quadtree turned(const Quadtree& tree, Turn turn) {
    return rearranged(tree, tree.type(), [turn](Point cell, Coord side) { return turned(cell, {side, side}, turn); });
}

Quadtree converted(const Quadtree& tree, CellType type) {
    return type == tree.type() ? tree : rearranged(tree, type, [](Point cell, Coord) { return cell; });
}

BigInt count_only_in(const Quadtree& a, const Quadtree& b) {
    const auto live = [&](const QuadPtr& leaf, Coord y) {
        return a.type().has_marks() ? leaf->planes[0][y] : leaf->occupied(y);
    };
    const auto at_end = [&](const QuadPtr& in, const QuadPtr& out) -> BigInt {
        if (!in || !out || in == out)
            return in && !out ? a.population_of(*in) : 0;
        int count = 0;
        for (Coord y = 0; y < leaf_side; ++y)
            count += std::popcount(live(in, y) & ~live(out, y));
        return count;
    };
    return zip<BigInt>(a, b, at_end, [](const auto& counts) { return counts[0] + counts[1] + counts[2] + counts[3]; });
}

bool operator==(const Quadtree& a, const Quadtree& b) {
    const auto at_end = [](const QuadPtr& one, const QuadPtr& other) {
        return one == other || (one && other && one->planes == other->planes);
    };
    return a.type() == b.type() && a.box() == b.box() && a.population() == b.population() &&
           zip<bool>(a, b, at_end, [](const auto& same) { return std::ranges::count(same, false) == 0; });
}

} // namespace betalife
