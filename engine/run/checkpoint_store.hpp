#pragma once

#include "engine/run/run.hpp"

#include <set>

namespace betalife {

/// A point of a run. Commands can fall between two generations, so it takes both numbers.
struct RunPosition {
    Generation generation = 0;
    /// The index in the CommandLog of the next command.
    std::size_t commands = 0;

    friend auto operator<=>(RunPosition, RunPosition) = default;
};

struct Checkpoint {
    RunPosition position;
    std::shared_ptr<const RunSnapshot> snapshot;
};

/// Snapshots along one run, in order. Copies of a store share their snapshots.
class CheckpointStore {
public:
    [[nodiscard]] const std::vector<Checkpoint>& all() const { return checkpoints_; }
    /// The last checkpoint at or before a position, or else the first. The store must not be empty.
    [[nodiscard]] const Checkpoint& before(RunPosition position) const {
        return *(std::ranges::upper_bound(checkpoints_.begin() + 1, checkpoints_.end(), position, {},
                                          &Checkpoint::position) -
                 1);
    }

    /// To stay within `budget` bytes, the other checkpoints are thinned, most where they are far from the new one. The
    /// first is always kept. `latest` is how far the run has ever come.
    void add(Checkpoint checkpoint, std::size_t budget, Generation latest) {
        constexpr std::size_t most_checkpoints = 256;
        const RunPosition present = checkpoint.position;
        checkpoints_.insert(std::ranges::upper_bound(checkpoints_, present, {}, &Checkpoint::position),
                            std::move(checkpoint));

        const auto generation = [&](std::size_t index) {
            return index < checkpoints_.size() ? checkpoints_[index].position.generation : latest;
        };
        // The gap that dropping a checkpoint would leave, against its distance from the present.
        const auto usefulness = [&](std::size_t index) {
            const auto distance = static_cast<double>(magnitude(generation(index) - present.generation));
            return distance == 0 ? infinity
                                 : static_cast<double>(generation(index + 1) - generation(index - 1)) / distance;
        };
        const auto too_large = [&] {
            std::set<const void*> counted;
            return checkpoints_.size() > most_checkpoints || bytes(counted) > budget;
        };
        while (checkpoints_.size() > 2 && too_large()) {
            std::size_t least = 1;
            for (std::size_t index = 2; index < checkpoints_.size(); ++index)
                least = usefulness(index) < usefulness(least) ? index : least;
            checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(least));
        }
    }

    /// Forgets all checkpoints but those from `first` to `last`.
    void keep(RunPosition first, RunPosition last) {
        std::erase_if(checkpoints_, [&](const Checkpoint& one) { return one.position < first || one.position > last; });
    }
    /// The memory of the snapshots that are not in `counted`, to which they are then added.
    [[nodiscard]] std::size_t bytes(std::set<const void*>& counted) const {
        std::size_t sum = 0;
        for (const Checkpoint& checkpoint : checkpoints_)
            sum += counted.insert(checkpoint.snapshot.get()).second ? checkpoint.snapshot->bytes : 0;
        return sum;
    }

private:
    std::vector<Checkpoint> checkpoints_;
};

} // namespace betalife
