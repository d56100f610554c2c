#pragma once

#include "engine/worlds/hashlife/node_store.hpp"

namespace betalife::hashlife {

/// Collects garbage by copying what is worth keeping from one store into an empty one.
class Collector {
public:
    Collector(NodeStore& from, NodeStore& to) : from_(from), to_(to), copies_(from.branch_ids()) {}

    /// Copies a node with all that is below it, and returns its new id.
    NodeId keep(NodeId id);
    /// Copies the results of what has been kept, then the results of those, and so on while the new store is smaller
    /// than `most_bytes`. The results of `first` are copied in any case.
    void keep_results(std::span<const NodeId> first, std::size_t most_bytes);

private:
    void keep_result(NodeId id);

    NodeStore& from_;
    NodeStore& to_;
    NodeStore::Allotment own_;
    /// For each earlier branch, its new id; 0 until it is copied.
    std::vector<NodeId> copies_;
    /// The earlier ids of the branches that were copied, each after its children.
    std::vector<NodeId> kept_;
};

} // namespace betalife::hashlife
