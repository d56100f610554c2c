#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace betalife {

/// Union-find over the numbers from 0. A set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::size_t find(std::size_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    /// False if the two were in one set already.
    bool join(std::size_t a, std::size_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    /// For each member, the index of its set among all sets, which are in the order of their lowest members.
    [[nodiscard]] std::vector<std::size_t> labels() const {
        std::vector<std::size_t> labels(parents_.size());
        std::size_t count = 0;
        for (std::size_t member = 0; member < labels.size(); ++member) // a parent comes before its child
            labels[member] = parents_[member] == member ? count++ : labels[parents_[member]];
        return labels;
    }

    /// Sorts one item for each member into the sets, and keeps their order.
    template <class Item>
    [[nodiscard]] std::vector<std::vector<Item>> collect(const std::vector<Item>& items) const {
        const std::vector<std::size_t> set_of = labels();
        std::vector<std::size_t> sizes(set_of.empty() ? 0 : std::ranges::max(set_of) + 1);
        for (const std::size_t set : set_of)
            ++sizes[set];
        std::vector<std::vector<Item>> sets(sizes.size());
        for (std::size_t set = 0; set < sets.size(); ++set)
            sets[set].reserve(sizes[set]);
        for (std::size_t member = 0; member < items.size(); ++member)
            sets[set_of[member]].push_back(items[member]);
        return sets;
    }

private:
    std::vector<std::size_t> parents_;
};

} // namespace betalife
