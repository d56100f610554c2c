#pragma once

#include "engine/cells/quadtree/quad_node.hpp"
#include "engine/os/pages.hpp"

#include <atomic>
#include <cstring>

namespace betalife::hashlife {

/// Names a node of a NodeStore. Equal squares have equal ids, and an empty square of any level is 0.
using NodeId = std::uint32_t;
using Children = std::array<NodeId, 4>;

/// Set in the ids of leaves.
constexpr NodeId leaf_flag = 1U << 31;
/// In place of a result that nobody has begun to compute, and of one that some thread is computing.
constexpr NodeId unknown_result = ~NodeId{0};
constexpr NodeId pending_result = unknown_result - 1;

/// Like ==, which would call memcmp.
constexpr bool same(const Children& a, const Children& b) {
    return std::bit_cast<__uint128_t>(a) == std::bit_cast<__uint128_t>(b);
}

constexpr bool is_leaf(NodeId id) {
    return (id & leaf_flag) != 0;
}

constexpr bool is_known(NodeId result) {
    return result < pending_result;
}

/// A node that is no leaf, or else a step (see step_key).
struct Branch {
    Children children;
    /// For a node of level k, its middle half after 2^(k-2) generations.
    std::atomic<NodeId> result;
};

/// A node's result for fewer generations is kept in a Branch of its own, which has this key in place of children.
constexpr Children step_key(NodeId node, Generation generations) {
    return {node, static_cast<NodeId>(generations), static_cast<NodeId>(generations >> 32),
            static_cast<NodeId>(generations >> 64) | leaf_flag >> 1};
}

constexpr bool is_step_key(const Children& key) {
    return key[3] >> 30 == 1;
}

/// HashLife's nodes, each stored once. Any number of threads may add and read nodes at once, without locks. The store
/// does not grow meanwhile: when it is nearly full they must stop, so that one of them can call grow().
class NodeStore {
public:
    /// The ids that one thread may use next.
    struct Allotment {
        NodeId branch = 0;
        NodeId leaf = 0;
    };

    NodeStore(int planes, int threads);

    [[nodiscard]] int planes() const { return planes_; }
    [[nodiscard]] Branch& branch(NodeId id) const { return *reinterpret_cast<Branch*>(branches_.at(id)); }
    /// An empty leaf may be asked for too.
    [[nodiscard]] const LeafPlane* leaf(NodeId id) const {
        return reinterpret_cast<LeafPlane*>(leaves_.at(id & ~leaf_flag));
    }

    /// Starts loading the part of the table in which add_branch() will look, and returns the hash to give it.
    [[nodiscard]] std::uint32_t prepare(const Children& children) const {
        const auto [a, b] = std::bit_cast<std::array<Word, 2>>(children);
        const auto hash =
            static_cast<std::uint32_t>(mix(a ^ 0x9E3779B97F4A7C15, b ^ 0xD1B54A32D192ED03) * 0x94D049BB133111EB >> 32);
        __builtin_prefetch(slots() + (hash >> shift_));
        return hash & ~1U;
    }
    /// Some time after prepare(), starts loading the branch that add_branch() will most likely find.
    void prepare_match(std::uint32_t hash) const {
        for (std::size_t index = hash >> shift_;; index = (index + 1) & (slot_count() - 1)) {
            const Word slot = slots()[index].load(std::memory_order_relaxed);
            if (slot == 0 || slot >> 32 == hash) {
                __builtin_prefetch(&branch(static_cast<NodeId>(slot)));
                return;
            }
        }
    }
    NodeId add_branch(const Children& children, std::uint32_t hash, Allotment& own) {
        if (same(children, {}))
            return 0;
        return add(
            hash, branches_, own.branch, 0, [&](NodeId id) { return same(branch(id).children, children); },
            [&](NodeId id) { new (&branch(id)) Branch{children, unknown_result}; });
    }
    NodeId add_branch(const Children& children, Allotment& own) { return add_branch(children, prepare(children), own); }
    NodeId add_leaf(const LeafPlane* planes, Allotment& own);

    /// Once this is true, each thread may add only a few more nodes.
    [[nodiscard]] bool nearly_full() const { return nearly_full_.load(std::memory_order_relaxed); }
    /// Makes room for more nodes. Returns false, with nothing changed, if it would then need over `most_bytes`.
    bool grow(std::size_t most_bytes = std::numeric_limits<std::size_t>::max());
    /// Frees the table by which nodes are found. After that they can only be read.
    void drop_table() { table_ = {}; }
    [[nodiscard]] std::size_t bytes() const { return bytes_for(branches_.used, leaves_.used, slot_count()); }
    /// Every branch has an id below this.
    [[nodiscard]] NodeId branch_ids() const { return branches_.used; }
    /// How many branches and leaves there are, at most.
    [[nodiscard]] std::size_t count() const { return std::size_t{branches_.used} + leaves_.used; }

private:
    /// Threads take ids in runs of this many.
    static constexpr NodeId run_length = 64;

    /// Items of one size, which never move.
    template <int ChunkBits>
    struct Pool {
        std::size_t item_bytes = 0;
        std::vector<Pages> chunks;
        /// The first run is never used, so item 0 stays all zeros.
        std::atomic<NodeId> used = run_length;
        /// The store is nearly full once more than this are used.
        NodeId allowed = 0;

        [[nodiscard]] std::byte* at(NodeId index) const {
            return chunks[index >> ChunkBits].template as<std::byte>() + (index & ((1U << ChunkBits) - 1)) * item_bytes;
        }
        void reserve(std::size_t items) {
            while (chunks.size() << ChunkBits < items)
                chunks.emplace_back(item_bytes << ChunkBits);
        }
    };

    static constexpr Word mix(Word a, Word b) {
        const __uint128_t product = __uint128_t{a} * b;
        return static_cast<Word>(product) ^ static_cast<Word>(product >> 64);
    }

    /// A slot holds a node's hash above its id, or 0. A leaf's hash is odd, and a branch's even.
    [[nodiscard]] std::atomic<Word>* slots() const { return table_.as<std::atomic<Word>>(); }
    [[nodiscard]] std::size_t slot_count() const { return std::size_t{1} << (32 - shift_); }
    [[nodiscard]] std::size_t bytes_for(std::size_t branches, std::size_t leaves, std::size_t slots) const {
        return branches * branches_.item_bytes + leaves * leaves_.item_bytes + slots * sizeof(Word);
    }
    void double_table();

    /// Finds the node that `matches`, by linear probing, or else has `write` make it.
    template <class AnyPool, class Matches, class Write>
    NodeId add(std::uint32_t hash, AnyPool& pool, NodeId& next, NodeId flag, Matches matches, Write write) {
        for (std::size_t index = hash >> shift_;; index = (index + 1) & (slot_count() - 1)) {
            Word slot = slots()[index].load(std::memory_order_acquire);
            if (slot == 0) {
                if (next % run_length == 0)
                    next = pool.used.fetch_add(run_length, std::memory_order_relaxed);
                if (next >= pool.allowed)
                    nearly_full_.store(true, std::memory_order_relaxed);
                write(next | flag);
                if (slots()[index].compare_exchange_strong(slot, Word{hash} << 32 | next | flag,
                                                           std::memory_order_acq_rel))
                    return next++ | flag;
            }
            if (slot >> 32 == hash && matches(static_cast<NodeId>(slot)))
                return static_cast<NodeId>(slot);
        }
    }

    int planes_;
    /// The nodes that threads may still add after the store is nearly full.
    NodeId slack_;
    Pages table_;
    int shift_ = 32;
    std::atomic<bool> nearly_full_ = false;
    Pool<19> branches_;
    Pool<14> leaves_;
};

} // namespace betalife::hashlife
