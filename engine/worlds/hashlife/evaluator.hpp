#pragma once

#include "engine/base/task.hpp"
#include "engine/rules/rule.hpp"
#include "engine/worlds/hashlife/node_store.hpp"

namespace betalife::hashlife {

/// One thread's part in HashLife's recursion.
///
/// All threads start from the same root and share their results through the store. Each marks a large node as pending
/// while it works on it. The others put such a node off until they have nothing else to do, and then join in below it.
/// So no queue of tasks is needed.
///
/// When the store is nearly full, or `stop` is set, the recursion unwinds. Finished results stay in the store, so the
/// next call soon gets back to where this one was.
class alignas(64) Evaluator {
public:
    Evaluator(const Rule& rule, std::atomic<bool>& stop) : stepper_(rule.block_stepper()), stop_(stop) {}

    /// The middle half of a node of `level` after at most 2^(level-2) generations; or unknown_result if it had to stop.
    /// It sets `stop` if `control`, which may be null, is cancelled.
    NodeId run(NodeStore& store, NodeId node, int level, Generation generations, const TaskControl* control);
    /// The nodes and steps that the last run() was working with when it stopped.
    [[nodiscard]] const std::vector<NodeId>& unfinished() const { return unfinished_; }
    /// Call it when the store has been replaced.
    void forget_ids() {
        own_ = {};
        unfinished_.clear();
    }

private:
    /// The Branch that holds this node's result for that many generations.
    NodeId step_of(NodeId node, int level, Generation generations);
    NodeId evaluate(NodeId step, NodeId node, int level, Generation generations);
    NodeId compute(NodeId node, int level, Generation generations);
    /// Replaces each node by its result. False if it had to stop.
    template <std::size_t Count>
    bool advance_all(std::array<NodeId, Count>& nodes, int level, Generation generations);
    /// Makes a node of each, overlapping the waits for memory.
    template <std::size_t Count>
    std::array<NodeId, Count> add_all(const std::array<Children, Count>& squares);
    NodeId middle_of(const Children& children, int level);
    /// The middle of four leaves, some generations later.
    NodeId advance_leaves(const Children& leaves, int generations);
    bool must_stop();

    std::unique_ptr<BlockStepper> stepper_;
    std::atomic<bool>& stop_;
    NodeStore* store_ = nullptr;
    const TaskControl* control_ = nullptr;
    NodeStore::Allotment own_;
    unsigned polls_ = 0;
    std::vector<NodeId> unfinished_;
};

} // namespace betalife::hashlife
