#include "engine/worlds/hashlife/evaluator.hpp"

namespace betalife::hashlife {
namespace {

/// Smaller nodes are so quick that two threads seldom meet in one, and lose little if they do.
constexpr int least_shared_level = leaf_level + 4;
constexpr std::size_t most_planes = 8;

constexpr Generation whole_step(int level) {
    return power_of_two(level - 2);
}

} // namespace

NodeId Evaluator::run(NodeStore& store, NodeId node, int level, Generation generations, const TaskControl* control) {
    store_ = &store;
    control_ = control;
    unfinished_.clear();
    std::array nodes = {node};
    return advance_all(nodes, level, generations) ? nodes[0] : unknown_result;
}

bool Evaluator::must_stop() {
    if (control_ != nullptr && ++polls_ % 1024 == 0 && control_->cancelled())
        stop_ = true;
    return store_->nearly_full() || stop_.load(std::memory_order_relaxed);
}

NodeId Evaluator::advance_leaves(const Children& leaves, int generations) {
    const auto count = static_cast<std::size_t>(store_->planes());
    alignas(64) std::array<BlockStepper::Plane, most_planes> block;
    for (std::size_t half = 0; half < 2; ++half) {
        const LeafPlane* west = store_->leaf(leaves[2 * half]);
        const LeafPlane* east = store_->leaf(leaves[2 * half + 1]);
        for (std::size_t plane = 0; plane < count; ++plane) {
            for (std::size_t y = 0; y < leaf_side; ++y)
                block[plane][half * leaf_side + y] = west[plane][y] | Word{east[plane][y]} << leaf_side;
        }
    }
    if (generations > 0)
        stepper_->advance(std::span(block).first(count), generations);
    std::array<LeafPlane, most_planes> middle;
    for (std::size_t plane = 0; plane < count; ++plane) {
        for (std::size_t y = 0; y < leaf_side; ++y)
            middle[plane][y] = static_cast<std::uint32_t>(block[plane][y + leaf_side / 2] >> leaf_side / 2);
    }
    return store_->add_leaf(middle.data(), own_);
}

NodeId Evaluator::middle_of(const Children& children, int level) {
    if (same(children, {}))
        return 0;
    if (level == leaf_level + 1)
        return advance_leaves(children, 0);
    const auto inner = [&](std::size_t index) { return store_->branch(children[index]).children[3 - index]; };
    return store_->add_branch({inner(0), inner(1), inner(2), inner(3)}, own_);
}

template <std::size_t Count>
std::array<NodeId, Count> Evaluator::add_all(const std::array<Children, Count>& squares) {
    std::array<NodeId, Count> nodes;
    for (std::size_t index = 0; index < Count; ++index)
        nodes[index] = store_->prepare(squares[index]);
    for (const std::uint32_t hash : nodes)
        store_->prepare_match(hash);
    for (std::size_t index = 0; index < Count; ++index)
        nodes[index] = store_->add_branch(squares[index], nodes[index], own_);
    return nodes;
}

NodeId Evaluator::step_of(NodeId node, int level, Generation generations) {
    return node == 0 || generations == whole_step(level) ? node : store_->add_branch(step_key(node, generations), own_);
}

NodeId Evaluator::evaluate(NodeId step, NodeId node, int level, Generation generations) {
    std::atomic<NodeId>& stored = store_->branch(step).result;
    NodeId expected = unknown_result;
    const bool claimed = level >= least_shared_level && stored.compare_exchange_strong(expected, pending_result);
    const NodeId result = level == leaf_level + 1
                              ? advance_leaves(store_->branch(node).children, static_cast<int>(generations))
                              : compute(node, level, generations);
    if (is_known(result))
        stored.store(result, std::memory_order_release);
    else if (expected = pending_result; claimed)
        stored.compare_exchange_strong(expected, unknown_result);
    return result;
}

template <std::size_t Count>
bool Evaluator::advance_all(std::array<NodeId, Count>& nodes, int level, Generation generations) {
    std::array<NodeId, Count> steps;
    unsigned left = 0;
    for (std::size_t index = 0; index < Count; ++index) {
        steps[index] = step_of(nodes[index], level, generations);
        left |= nodes[index] != 0 ? 1U << index : 0;
    }
    for (const bool joining : {false, true}) {
        for (unsigned todo = left; todo != 0; todo &= todo - 1) {
            const int index = std::countr_zero(todo);
            NodeId result = store_->branch(steps[index]).result.load(std::memory_order_acquire);
            if (result == pending_result && !joining)
                continue;
            if (!is_known(result))
                result = must_stop() ? unknown_result : evaluate(steps[index], nodes[index], level, generations);
            if (!is_known(result)) {
                unfinished_.insert(unfinished_.end(), steps.begin(), steps.end());
                return false;
            }
            nodes[index] = result;
            left &= ~(1U << index);
        }
    }
    return true;
}

// The node's sixteen grandchildren make nine overlapping squares, whose results make four, whose results make the
// answer. Each of the two rounds advances by half a whole step. For fewer generations, the first round may only take
// the middles, and the second does the rest.
NodeId Evaluator::compute(NodeId node, int level, Generation generations) {
    const Children children = store_->branch(node).children;
    const Children nw = store_->branch(children[0]).children;
    const Children ne = store_->branch(children[1]).children;
    const Children sw = store_->branch(children[2]).children;
    const Children se = store_->branch(children[3]).children;
    const std::array<Children, 5> between = {{{nw[1], ne[0], nw[3], ne[2]},
                                              {nw[2], nw[3], sw[0], sw[1]},
                                              {nw[3], ne[2], sw[1], se[0]},
                                              {ne[2], ne[3], se[0], se[1]},
                                              {sw[1], se[0], sw[3], se[2]}}};
    const Generation half = whole_step(level - 1);
    std::array<NodeId, 9> nine;
    std::array<NodeId, 9> first_round{};
    if (generations > half) {
        const auto [north, west, middle, east, south] = add_all(between);
        first_round = nine = {children[0], north, children[1], west, middle, east, children[2], south, children[3]};
        if (!advance_all(nine, level - 1, half))
            return unknown_result;
        generations -= half;
    } else {
        const std::array squares = {nw, between[0], ne, between[1], between[2], between[3], sw, between[4], se};
        std::ranges::transform(squares, nine.begin(),
                               [&](const Children& square) { return middle_of(square, level - 1); });
    }
    const auto square_at = [&](std::size_t at) { return Children{nine[at], nine[at + 1], nine[at + 3], nine[at + 4]}; };
    if (!store_->nearly_full()) {
        Children four = add_all<4>({square_at(0), square_at(1), square_at(3), square_at(4)});
        if (advance_all(four, level - 1, generations) && !store_->nearly_full())
            return store_->add_branch(four, own_);
    }
    unfinished_.insert(unfinished_.end(), first_round.begin(), first_round.end());
    return unknown_result;
}

} // namespace betalife::hashlife
