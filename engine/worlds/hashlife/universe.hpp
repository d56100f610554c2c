#pragma once

#include "engine/base/thread_pool.hpp"
#include "engine/cells/quadtree/quadtree.hpp"
#include "engine/worlds/hashlife/evaluator.hpp"

#include <deque>

namespace betalife::hashlife {

/// Thrown if one generation's own nodes leave too little of the memory for stepping.
class OutOfNodes : public std::exception {};

/// A pattern on the plane under one rule, with HashLife's memory of all the squares that it has advanced.
class Universe : NonCopyable {
public:
    /// The nodes take at most about `memory` bytes. 0 threads means one for each core.
    Universe(const Rule& rule, std::size_t memory, int threads);

    void load(const Quadtree& cells);
    /// It shares nodes with the tree that the last call gave. Throws InputError if cells have left the reach.
    [[nodiscard]] Quadtree cells();
    /// Every cell lies within 2^(level - 1) of the origin.
    [[nodiscard]] int level() const { return level_; }

    /// Advances by all of `generations` or, if `control` is cancelled first, by none. The work so far is then kept for
    /// the next call. Throws OutOfNodes.
    bool advance(Generation generations, const TaskControl* control);

private:
    using Imports = std::unordered_map<const QuadNode*, NodeId>;
    using Exports = std::unordered_map<NodeId, QuadPtr>;

    NodeId import(const QuadPtr& node, Imports& known);
    QuadPtr exported(NodeId id, Exports& known);
    NodeId add_branch(const Children& children);
    /// The node of the next level that has this one in its middle.
    NodeId padded(NodeId node);
    void shrink_root();
    /// Has the evaluators work until one has the result, or they must stop.
    NodeId evaluate(NodeId node, int level, Generation generations, const TaskControl* control);
    void collect_garbage();

    CellType type_;
    std::size_t memory_;
    ThreadPool pool_;
    std::unique_ptr<NodeStore> store_;
    NodeStore::Allotment own_;
    std::atomic<bool> stop_ = false;
    std::deque<Evaluator> evaluators_;
    NodeId root_ = 0;
    int level_ = Quadtree::least_level;
    Exports exports_;
};

} // namespace betalife::hashlife
