#include "engine/cells/quadtree/quadtree_builder.hpp"

namespace betalife {
namespace {

/// Nodes of one level, each with its coordinates in units of its own side.
using PlacedNodes = std::vector<std::pair<Point, QuadPtr>>;

Quadtree assemble(CellType type, PlacedNodes nodes, NodeMaker& maker) {
    const auto touches_origin = [](const auto& placed) { return Rect{-1, -1, 2, 2}.contains(placed.first); };
    int level = leaf_level;
    for (; !std::ranges::all_of(nodes, touches_origin); ++level) {
        std::unordered_map<Point, Quarters, ByteHash> parents;
        for (auto& [at, node] : nodes)
            parents[{at.x >> 1, at.y >> 1}][(at.y & 1) * 2 + (at.x & 1)] = std::move(node);
        nodes.clear();
        for (const auto& [at, quarters] : parents)
            nodes.emplace_back(at, maker.branch(quarters));
    }
    Quarters root;
    for (auto& [at, node] : nodes)
        root[(at.y + 1) * 2 + at.x + 1] = std::move(node);
    return {type, make_branch(root), level + 1, maker.count()};
}

} // namespace

void QuadtreeBuilder::fill(Point first, Coord length, int state) {
    constexpr Coord most_leaves = max_discrete_cells / (leaf_side * leaf_side);
    if (std::ssize(leaves_) + length / leaf_side > most_leaves)
        throw InputError("its live cells are spread over more than the limit of 2^32 cells; a macrocell (.mc) can hold "
                         "such a pattern");
    for (Coord x = first.x, end = first.x + length; x < end;) {
        const Point at{x >> leaf_level, first.y >> leaf_level};
        const Coord left = at.x * leaf_side;
        const Coord stop = std::min(end, left + leaf_side);
        set_cells(leaves_.try_emplace(at, type_.planes()).first->second, first.y - at.y * leaf_side,
                  column_mask(x - left, stop - left), state);
        x = stop;
    }
}

Quadtree QuadtreeBuilder::finish() const {
    NodeMaker maker;
    PlacedNodes nodes;
    nodes.reserve(leaves_.size());
    for (const auto& [at, planes] : leaves_)
        nodes.emplace_back(at, maker.leaf(planes));
    return assemble(type_, std::move(nodes), maker);
}

Quadtree quadtree_of(const BitGrid& cells, Point corner) {
    const Rect leaves = Rect::at(corner, cells.size()).in_blocks({leaf_side, leaf_side});
    NodeMaker maker;
    PlacedNodes nodes;
    LeafPlanes planes(cells.planes());
    for (Coord y = leaves.y; y < leaves.bottom(); ++y) {
        BitGrid band({leaves.width * leaf_side, leaf_side}, cells.type());
        band.paste(cells, corner - Point{leaves.x * leaf_side, y * leaf_side});
        for (Coord x = 0; x < leaves.width; ++x) {
            std::uint32_t any = 0;
            for (int plane = 0; plane < cells.planes(); ++plane) {
                for (Coord row = 0; row < leaf_side; ++row)
                    any |= planes[plane][row] =
                        static_cast<std::uint32_t>(band.row(row, plane)[x / 2] >> (x % 2 * leaf_side));
            }
            if (any != 0)
                nodes.emplace_back(Point{leaves.x + x, y}, maker.leaf(planes));
        }
    }
    return assemble(cells.type(), std::move(nodes), maker);
}

} // namespace betalife
