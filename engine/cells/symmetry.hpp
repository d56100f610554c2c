#pragma once

#include "engine/cells/geometry.hpp"

#include <vector>

namespace betalife {

/// A rotation or reflection about the origin, given by where it takes one step right and one step down.
struct LinearMap {
    Point right{1, 0};
    Point down{0, 1};

    constexpr Point operator()(Point cell) const {
        return {right.x * cell.x + down.x * cell.y, right.y * cell.x + down.y * cell.y};
    }
    friend bool operator==(LinearMap, LinearMap) = default;
};

constexpr LinearMap quarter_turn{{0, 1}, {-1, 0}};
constexpr LinearMap half_turn{{-1, 0}, {0, -1}};
constexpr LinearMap top_bottom_mirror{{1, 0}, {0, -1}};
constexpr LinearMap diagonal_mirror{{0, 1}, {1, 0}};

/// Every map that these make together, with the identity first.
inline std::vector<LinearMap> group_of(const std::vector<LinearMap>& generators) {
    std::vector<LinearMap> group(1);
    for (std::size_t index = 0; index < group.size(); ++index) {
        for (const LinearMap generator : generators) {
            const LinearMap product{generator(group[index].right), generator(group[index].down)};
            if (std::ranges::find(group, product) == group.end())
                group.push_back(product);
        }
    }
    return group;
}

} // namespace betalife
