#pragma once

#include "engine/cells/geometry.hpp"

#include <deque>

namespace betalife {

/// Remembers where a world's latest writes were, for World::written_since.
class WriteLog {
public:
    void add(std::uint64_t revision, Rect area) {
        constexpr std::size_t most_writes = 256;
        writes_.emplace_back(revision, area);
        if (writes_.size() > most_writes) {
            writes_[1].second = writes_[1].second.joined(writes_[0].second);
            writes_.pop_front();
        }
    }

    [[nodiscard]] Rect since(std::uint64_t revision) const {
        Rect box;
        for (auto write = writes_.rbegin(); write != writes_.rend() && write->first > revision; ++write)
            box = box.joined(write->second);
        return box;
    }

private:
    /// Each write, with the revision that it made.
    std::deque<std::pair<std::uint64_t, Rect>> writes_;
};

} // namespace betalife
