#include "engine/worlds/hashlife/node_store.hpp"

namespace betalife::hashlife {

NodeStore::NodeStore(int planes, int threads) : planes_(planes), slack_(3 * run_length * static_cast<NodeId>(threads)) {
    branches_.item_bytes = sizeof(Branch);
    leaves_.item_bytes = planes * sizeof(LeafPlane);
    grow();
}

NodeId NodeStore::add_leaf(const LeafPlane* planes, Allotment& own) {
    Word any = 0;
    Word sum = 0;
    Word salt = 0;
    for (const LeafPlane& plane : std::span(planes, planes_)) {
        const auto words = std::bit_cast<std::array<Word, sizeof plane / sizeof(Word)>>(plane);
        for (std::size_t at = 0; at < words.size(); at += 2) {
            any |= words[at] | words[at + 1];
            salt += 0x9E3779B97F4A7C15;
            sum += mix(words[at] ^ salt, words[at + 1] ^ 0xD1B54A32D192ED03);
        }
    }
    if (any == 0)
        return 0;
    const std::size_t bytes = leaves_.item_bytes;
    return add(
        static_cast<std::uint32_t>(mix(sum, 0x94D049BB133111EB)) | 1U, leaves_, own.leaf, leaf_flag,
        [&](NodeId id) { return std::memcmp(leaf(id), planes, bytes) == 0; },
        [&](NodeId id) { std::memcpy(leaves_.at(id & ~leaf_flag), planes, bytes); });
}

// Slots are ordered by the top bits of their hashes, so both tables are passed through nearly in sequence.
void NodeStore::double_table() {
    const std::size_t earlier_count = slot_count();
    const Pages earlier = std::exchange(table_, Pages(2 * earlier_count * sizeof(Word)));
    --shift_;
    for (const std::atomic<Word>& filled :
         std::span(earlier.as<std::atomic<Word>>(), earlier.as<Word>() != nullptr ? earlier_count : 0)) {
        const Word slot = filled.load(std::memory_order_relaxed);
        if (slot == 0)
            continue;
        std::size_t index = slot >> 32 >> shift_;
        while (slots()[index].load(std::memory_order_relaxed) != 0)
            index = (index + 1) & (slot_count() - 1);
        slots()[index].store(slot, std::memory_order_relaxed);
    }
}

bool NodeStore::grow(std::size_t most_bytes) {
    const auto more = [&](NodeId used) { return std::size_t{used} + std::max<std::size_t>(used / 16, 4096); };
    const std::size_t branches = more(branches_.used);
    const std::size_t leaves = more(leaves_.used);
    const std::size_t wanted = std::bit_ceil((branches + leaves + 2 * std::size_t{slack_}) * 4 / 3);
    // While the table doubles, the earlier one is needed too.
    if (bytes_for(branches, leaves, wanted + (wanted > slot_count() ? slot_count() : 0)) > most_bytes ||
        branches + leaves >= leaf_flag >> 1)
        return false;
    branches_.reserve(branches + slack_);
    leaves_.reserve(leaves + slack_);
    if (table_.as<Word>() == nullptr)
        shift_ = 33 - std::countr_zero(wanted);
    while (slot_count() < wanted)
        double_table();
    branches_.allowed = static_cast<NodeId>(branches);
    leaves_.allowed = static_cast<NodeId>(leaves);
    nearly_full_ = false;
    return true;
}

} // namespace betalife::hashlife
