#include "engine/worlds/hashlife/universe.hpp"

#include "engine/worlds/hashlife/collector.hpp"

namespace betalife::hashlife {

Universe::Universe(const Rule& rule, std::size_t memory, int threads)
    : type_(rule.cells()), memory_(memory), pool_(threads),
      store_(std::make_unique<NodeStore>(type_.planes(), pool_.threads() + 1)) {
    for (int thread = 0; thread < pool_.threads(); ++thread)
        evaluators_.emplace_back(rule, stop_);
}

NodeId Universe::add_branch(const Children& children) {
    if (store_->nearly_full())
        store_->grow();
    return store_->add_branch(children, own_);
}

NodeId Universe::import(const QuadPtr& node, Imports& known) {
    if (!node)
        return 0;
    if (const auto found = known.find(node.get()); found != known.end())
        return found->second;
    Children children{};
    std::ranges::transform(node->quarters, children.begin(),
                           [&](const QuadPtr& quarter) { return import(quarter, known); });
    return known[node.get()] =
               node->planes.empty() ? add_branch(children) : store_->add_leaf(node->planes.data(), own_);
}

void Universe::load(const Quadtree& cells) {
    Imports known;
    root_ = import(cells.root(), known);
    level_ = cells.level();
    for (Evaluator& evaluator : evaluators_)
        evaluator.forget_ids();
}

QuadPtr Universe::exported(NodeId id, Exports& known) {
    if (id == 0)
        return nullptr;
    if (const auto found = known.find(id); found != known.end())
        return found->second;
    Quarters quarters;
    if (!is_leaf(id))
        std::ranges::transform(store_->branch(id).children, quarters.begin(),
                               [&](NodeId child) { return exported(child, known); });
    if (auto earlier = exports_.extract(id))
        return known.insert(std::move(earlier)).position->second;
    return known[id] = is_leaf(id) ? make_leaf({store_->leaf(id), store_->leaf(id) + type_.planes()})
                                   : make_branch(std::move(quarters));
}

Quadtree Universe::cells() {
    Exports known(exports_.size());
    const QuadPtr root = exported(root_, known);
    exports_ = std::move(known);
    return {type_, root, level_, exports_.size()};
}

NodeId Universe::padded(NodeId node) {
    const auto [nw, ne, sw, se] = store_->branch(node).children;
    return add_branch(
        {add_branch({0, 0, 0, nw}), add_branch({0, 0, ne, 0}), add_branch({0, sw, 0, 0}), add_branch({se, 0, 0, 0})});
}

void Universe::shrink_root() {
    for (; level_ > Quadtree::least_level; --level_) {
        Children middle{};
        for (std::size_t outer = 0; outer < 4; ++outer) {
            Children parts = store_->branch(store_->branch(root_).children[outer]).children;
            middle[outer] = std::exchange(parts[3 - outer], 0);
            if (parts != Children{})
                return;
        }
        root_ = add_branch(middle);
    }
}

NodeId Universe::evaluate(NodeId node, int level, Generation generations, const TaskControl* control) {
    constexpr std::size_t least_to_share = 20'000; // a small pattern would be done before the threads had woken
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<NodeId> result = unknown_result;
    stop_ = false;
    pool_.run(store_->count() < least_to_share ? 1 : pool_.threads(), [&](std::int64_t index) {
        const NodeId found = evaluators_[index].run(*store_, node, level, generations,
                                                    std::this_thread::get_id() == caller ? control : nullptr);
        if (is_known(found)) {
            result = found;
            stop_ = true;
        }
    });
    return result;
}

// The store may take three quarters of the memory, since the one that replaces it needs the rest.
void Universe::collect_garbage() {
    store_->drop_table();
    auto fresh = std::make_unique<NodeStore>(type_.planes(), pool_.threads() + 1);
    std::vector<NodeId> unfinished;
    for (Evaluator& evaluator : evaluators_) {
        unfinished.insert(unfinished.end(), evaluator.unfinished().begin(), evaluator.unfinished().end());
        evaluator.forget_ids();
    }
    Collector collector(*store_, *fresh);
    root_ = collector.keep(root_);
    collector.keep_results(unfinished, memory_ / 5);
    store_ = std::move(fresh);
    own_ = {};
    exports_ = {};
    if (store_->bytes() > memory_ / 2 || !store_->grow(memory_ / 4 * 3))
        throw OutOfNodes();
}

bool Universe::advance(Generation generations, const TaskControl* control) {
    while (true) {
        // The result is the middle half of the node, and must have room for all that can grow out of the root.
        NodeId node = padded(padded(root_));
        int level = level_ + 2;
        for (; power_of_two(level - 3) < generations; ++level)
            node = padded(node);
        if (const NodeId result = evaluate(node, level, generations, control); is_known(result)) {
            root_ = result;
            level_ = level - 1;
            shrink_root();
            return true;
        }
        if (store_->nearly_full() && !store_->grow(memory_ / 4 * 3))
            collect_garbage();
        if (control != nullptr && control->cancelled())
            return false;
    }
}

} // namespace betalife::hashlife
