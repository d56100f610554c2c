#pragma once

#include "engine/cells/cell_type.hpp"

#include <array>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

namespace betalife {

/// A node of level k is a square of 2^k cells a side. The leaves are of this level.
constexpr int leaf_level = 5;
constexpr Coord leaf_side = 1 << leaf_level;

/// One bit of the state of each of a leaf's cells: a word for each row, with the leftmost cell in its lowest bit.
using LeafPlane = std::array<std::uint32_t, leaf_side>;
using LeafPlanes = std::vector<LeafPlane>;

struct QuadNode;
/// Null stands for an empty square, of any level. A node does not store its level; its parent knows that.
using QuadPtr = std::shared_ptr<const QuadNode>;
/// North-west, north-east, south-west and south-east.
using Quarters = std::array<QuadPtr, 4>;

/// An immutable square of discrete cells, at least one of which is not dead.
struct QuadNode {
    /// Unsigned, so that a file's absurd count wraps around until its size has been checked.
    __uint128_t population = 0;
    /// How many of those cells have an odd state, which is how cells with marks are alive.
    __uint128_t odd_population = 0;
    Quarters quarters;
    /// Empty unless this is a leaf.
    LeafPlanes planes;

    /// A mask of the cells in a leaf's row that are not dead.
    [[nodiscard]] std::uint32_t occupied(Coord y) const {
        std::uint32_t bits = 0;
        for (const LeafPlane& plane : planes)
            bits |= plane[y];
        return bits;
    }
    [[nodiscard]] int state(Coord x, Coord y) const {
        unsigned state = 0;
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            state |= (planes[plane][y] >> x & 1U) << plane;
        return static_cast<int>(state);
    }
};

/// Sets the cells of a leaf's row that are in `mask`.
inline void set_cells(LeafPlanes& planes, Coord y, std::uint32_t mask, int state) {
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        planes[plane][y] = (planes[plane][y] & ~mask) | ((state >> plane & 1) != 0 ? mask : 0);
}

/// The columns of a leaf from `first` up to `end`.
constexpr std::uint32_t column_mask(Coord first, Coord end) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << end) - (std::uint64_t{1} << first));
}

inline const Quarters& quarters_of(const QuadPtr& node) {
    static const Quarters none;
    return node ? node->quarters : none;
}

// These two return null if there is no live cell.
QuadPtr make_leaf(LeafPlanes planes);
QuadPtr make_branch(Quarters quarters);

/// Hashes plain values by their bytes.
struct ByteHash {
    template <class Value>
    std::size_t operator()(const Value& value) const {
        return std::hash<std::string_view>{}({reinterpret_cast<const char*>(&value), sizeof value});
    }
    std::size_t operator()(const LeafPlanes& planes) const {
        return std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(planes.data()), std::span(planes).size_bytes()});
    }
};

/// Four nodes by their addresses, as the key of a table.
using QuarterKey = std::array<const QuadNode*, 4>;

inline QuarterKey key_of(const Quarters& quarters) {
    return {quarters[0].get(), quarters[1].get(), quarters[2].get(), quarters[3].get()};
}

/// Makes nodes, and gives the same one whenever the same is asked for again.
class NodeMaker {
public:
    QuadPtr leaf(const LeafPlanes& planes);
    QuadPtr branch(const Quarters& quarters);
    [[nodiscard]] std::size_t count() const { return leaves_.size() + branches_.size(); }

private:
    std::unordered_map<LeafPlanes, QuadPtr, ByteHash> leaves_;
    std::unordered_map<QuarterKey, QuadPtr, ByteHash> branches_;
};

} // namespace betalife
