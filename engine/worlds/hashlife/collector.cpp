#include "engine/worlds/hashlife/collector.hpp"

namespace betalife::hashlife {

NodeId Collector::keep(NodeId id) {
    if (to_.nearly_full())
        to_.grow();
    if (id == 0 || is_leaf(id))
        return id == 0 ? 0 : to_.add_leaf(from_.leaf(id), own_);

    if (copies_[id] == 0) {
        Children children = from_.branch(id).children;
        for (NodeId& child : std::span(children).first(is_step_key(children) ? 1 : 4))
            child = keep(child);
        copies_[id] = to_.add_branch(children, own_);
        kept_.push_back(id);
    }
    return copies_[id];
}

void Collector::keep_result(NodeId id) {
    if (const NodeId result = from_.branch(id).result; id != 0 && is_known(result))
        to_.branch(keep(id)).result = keep(result);
}

void Collector::keep_results(std::span<const NodeId> first, std::size_t most_bytes) {
    for (const NodeId id : first) {
        keep(id);
        keep_result(id);
    }
    for (std::size_t index = 0; index < kept_.size() && to_.bytes() < most_bytes; ++index)
        keep_result(kept_[index]);
}

} // namespace betalife::hashlife
