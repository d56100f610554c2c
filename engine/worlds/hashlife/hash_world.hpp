#pragma once

#include "engine/worlds/world.hpp"
#include "engine/worlds/write_log.hpp"

namespace betalife {

namespace hashlife {
class Universe;
}

struct HashLifeLimits {
    static constexpr std::size_t least_memory = std::size_t{16} << 20;

    /// The bytes for nodes; 0 for half of the machine's memory.
    std::size_t memory = 0;
    /// 0 for one on each core.
    int threads = 0;
};

/// Why HashLife cannot run this rule with these edges. Empty if it can.
std::string hashlife_refusal(const Rule& rule, Edges edges);

/// The infinite plane on HashLife. Its topology's bounds are the box around its cells.
class HashWorld final : public World {
public:
    explicit HashWorld(const WorldState& state, HashLifeLimits limits = {});
    ~HashWorld() override;

    [[nodiscard]] Engine engine() const override { return Engine::hashlife; }
    [[nodiscard]] bool scales() const override { return true; }
    [[nodiscard]] WorldState state() const override { return {topology_, rule_, generation_, Snapshot(cells_)}; }
    [[nodiscard]] std::size_t bytes() const override { return cells_.bytes(); }
    void load(const WorldState& state) override;
    void set_rule(const RulePtr& rule) override;
    /// If it is cancelled in the middle of a step, the work on that step is kept for the next call.
    void advance(Generation generations, const TaskControl* control = nullptr) override;
    StepStats advance_measured() override;
    void finish() override {}
    [[nodiscard]] Field read(Rect area) const override { return cells_.read(area); }
    void write(const Patch& patch) override;
    [[nodiscard]] Rect written_since(std::uint64_t revision) const override { return writes_.since(revision); }
    [[nodiscard]] CellSummary summary() const override { return cells_.summary(); }
    [[nodiscard]] CellSummary recent_summary() const override { return summary(); }
    [[nodiscard]] Coverage coverage(BlockArea blocks) const override;
    [[nodiscard]] Quadtree tree() const override { return cells_; }

    /// The most generations that it tries at once. That doubles while steps are quick.
    [[nodiscard]] Generation longest_step() const { return longest_step_; }

private:
    /// Replaces the cells, and the rule that they are of.
    void replace(const RulePtr& rule, Quadtree cells);
    void show(Quadtree cells);
    /// Brings cells_ up to date with the universe.
    void fetch_cells();
    /// False if it was cancelled. A step that would take cells out of reach is not taken, and halves the next.
    bool step(Generation generations, const TaskControl* control);

    HashLifeLimits limits_;
    Quadtree cells_;
    /// Null until the first step under this rule.
    std::unique_ptr<hashlife::Universe> universe_;
    /// Which of cells_ and the universe has changed since they were the same.
    enum class Newer : std::uint8_t { neither, cells, universe } newer_ = Newer::cells;
    Generation longest_step_ = 0;
    /// The generations since the cells were replaced. Steps end at round numbers of these, where squares recur most.
    Generation age_ = 0;
    /// The time that has gone into the step that is under way.
    Seconds spent_ = 0;
    WriteLog writes_;
};

} // namespace betalife
