#pragma once

#include "engine/worlds/volume/volume_simulation.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

/// A world in three dimensions, which a VolumeSimulation steps. Its topology is that of each of its planes, and the top
/// and bottom have the same edges as the sides. The depth is that of the cells that were loaded.
///
/// A slice is a plane, counted from the middle one as x and y count from the centre. What the World interface says of
/// rectangles goes for slice 0, and a SliceWorld gives the same for any other.
class VolumeWorld final : public World {
public:
    VolumeWorld(std::unique_ptr<VolumeSimulation> simulation, const WorldState& state);

    [[nodiscard]] Engine engine() const override { return simulation_->engine(); }
    [[nodiscard]] VolumePtr volume() const override;
    [[nodiscard]] Coord depth() const override { return size_.depth; }
    [[nodiscard]] WorldState state() const override { return {topology_, rule_, generation_, cells()}; }
    [[nodiscard]] std::size_t bytes() const override { return rule_->cells().bytes_for(size_.plane()) * size_.depth; }
    void load(const WorldState& state) override;
    void set_rule(const RulePtr& rule) override;
    void advance(Generation generations, const TaskControl* control = nullptr) override;
    StepStats advance_measured() override;
    void finish() override { simulation_->finish(); }
    [[nodiscard]] Field read(Rect area) const override { return cells().read(area); }
    void write(const Patch& patch) override;
    [[nodiscard]] Rect written_since(std::uint64_t revision) const override {
        return written_at_ > revision ? topology_.bounds : Rect{};
    }
    [[nodiscard]] CellSummary summary() const override { return cells().summary(); }
    [[nodiscard]] CellSummary recent_summary() const override { return summary(); }
    [[nodiscard]] Coverage coverage(BlockArea /*blocks*/) const override {
        return {topology_.bounds.corner(), cells().read()};
    }

    /// Overwrites a whole slice, which must lie within the world.
    void write_slice(Coord slice, const Field& cells);

private:
    [[nodiscard]] Snapshot cells() const { return Snapshot(volume(), topology_.bounds.corner()); }
    void place(const WorldState& state);
    void note_change();

    std::unique_ptr<VolumeSimulation> simulation_;
    Size3 size_;
    /// The cells at this revision, once someone has asked for them.
    mutable VolumePtr present_;
    std::uint64_t written_at_ = 0;
};

} // namespace betalife
