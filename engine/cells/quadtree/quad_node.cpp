#include "engine/cells/quadtree/quad_node.hpp"

namespace betalife {

QuadPtr make_leaf(LeafPlanes planes) {
    QuadNode node{.planes = std::move(planes)};
    for (Coord y = 0; y < leaf_side; ++y) {
        node.population += std::popcount(node.occupied(y));
        node.odd_population += std::popcount(node.planes[0][y]);
    }
    return node.population == 0 ? nullptr : std::make_shared<const QuadNode>(std::move(node));
}

QuadPtr make_branch(Quarters quarters) {
    if (quarters == Quarters{})
        return nullptr;
    QuadNode node{.quarters = std::move(quarters)};
    for (const QuadPtr& quarter : node.quarters) {
        node.population += quarter ? quarter->population : 0;
        node.odd_population += quarter ? quarter->odd_population : 0;
    }
    return std::make_shared<const QuadNode>(std::move(node));
}

QuadPtr NodeMaker::leaf(const LeafPlanes& planes) {
    const auto [entry, added] = leaves_.try_emplace(planes);
    if (added)
        entry->second = make_leaf(planes);
    return entry->second;
}

QuadPtr NodeMaker::branch(const Quarters& quarters) {
    const auto [entry, added] = branches_.try_emplace(key_of(quarters));
    if (added)
        entry->second = make_branch(quarters);
    return entry->second;
}

} // namespace betalife
