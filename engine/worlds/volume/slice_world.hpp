#pragma once

#include "engine/worlds/world.hpp"

namespace betalife {

/// The nearest slice to `slice` that a volume of this depth has.
inline Coord slice_within(Coord slice, Coord depth) {
    return std::clamp(slice, -(depth / 2), depth - depth / 2 - 1);
}

/// A copy of one slice of a volume, as a flat world for what draws or edits those. It does not run by itself.
class SliceWorld final : public World {
public:
    SliceWorld(const World& volume, Coord slice) { follow(volume, slice); }

    /// Copies the slice again, unless nothing has changed. One past the top or the bottom means the last there is.
    void follow(const World& volume, Coord slice);
    [[nodiscard]] const Field& cells() const { return cells_; }

    [[nodiscard]] Engine engine() const override { return Engine::cpu; }
    [[nodiscard]] WorldState state() const override {
        return {topology_, rule_, generation_, Snapshot(cells_, topology_.bounds.corner())};
    }
    [[nodiscard]] std::size_t bytes() const override { return cells_.bytes(); }
    [[nodiscard]] Field read(Rect area) const override {
        return cells_.cropped(area.moved(-topology_.bounds.corner()));
    }
    void write(const Patch& patch) override;
    [[nodiscard]] Rect written_since(std::uint64_t revision) const override {
        return written_at_ > revision ? topology_.bounds : Rect{};
    }
    [[nodiscard]] CellSummary summary() const override { return cells_.summary().moved(topology_.bounds.corner()); }
    [[nodiscard]] CellSummary recent_summary() const override { return summary(); }
    [[nodiscard]] Coverage coverage(BlockArea /*blocks*/) const override { return {topology_.bounds.corner(), cells_}; }
    void finish() override {}

    void load(const WorldState& /*state*/) override { throw cannot_run(); }
    void set_rule(const RulePtr& /*rule*/) override { throw cannot_run(); }
    void advance(Generation /*generations*/, const TaskControl* /*control*/) override { throw cannot_run(); }
    StepStats advance_measured() override { throw cannot_run(); }

private:
    static std::logic_error cannot_run() { return std::logic_error("a slice runs only as part of its volume"); }

    Field cells_;
    Coord slice_ = 0;
    /// The volume's revision and load id when the slice was copied.
    std::uint64_t source_revision_ = 0;
    std::uint64_t source_load_id_ = 0;
    std::uint64_t written_at_ = 0;
};

} // namespace betalife
