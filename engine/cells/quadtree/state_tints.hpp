#pragma once

#include "engine/cells/quadtree/quad_node.hpp"

namespace betalife {

/// Red, green and blue in linear light, each times a weight, and then that weight.
using Tint = std::array<float, 4>;

inline void add_to(Tint& sum, const Tint& more) {
    std::ranges::transform(sum, more, sum.begin(), std::plus());
}

/// Sums the colours of a quadtree's cells. It remembers each node's sum, since successive trees share most of their
/// nodes.
class StateTints {
public:
    StateTints() = default;
    explicit StateTints(std::vector<Tint> of_states) : of_states_(std::move(of_states)) {}

    [[nodiscard]] const std::vector<Tint>& of_states() const { return of_states_; }

    Tint sum_of(const QuadPtr& node) {
        if (const auto found = known_.find(node); found != known_.end())
            return found->second;
        Tint sum{};
        for_each_cell(*node, [&](Coord, Coord, const Tint& tint) { add_to(sum, tint); });
        for (const QuadPtr& quarter : node->quarters)
            add_to(sum, quarter ? sum_of(quarter) : Tint{});
        return known_[node] = sum;
    }

    /// Calls visit(x, y, tint) for each cell of a leaf that is not in state 0.
    template <class Visit>
    void for_each_cell(const QuadNode& leaf, Visit visit) const {
        for (Coord y = 0; y < leaf_side && !leaf.planes.empty(); ++y) {
            for (std::uint32_t bits = leaf.occupied(y); bits != 0; bits &= bits - 1)
                visit(std::countr_zero(bits), y, of_states_[leaf.state(std::countr_zero(bits), y)]);
        }
    }

    /// Call it between frames. What is remembered keeps its nodes alive, so it is dropped once it is mostly of the
    /// past.
    void forget_beyond(std::size_t nodes) {
        if (known_.size() > 2 * nodes + 20'000)
            known_.clear();
    }

private:
    std::vector<Tint> of_states_;
    std::unordered_map<QuadPtr, Tint> known_;
};

} // namespace betalife
