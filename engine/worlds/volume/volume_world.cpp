#include "engine/worlds/volume/volume_world.hpp"

namespace betalife {

VolumeWorld::VolumeWorld(std::unique_ptr<VolumeSimulation> simulation, const WorldState& state)
    : simulation_(std::move(simulation)) {
    load(state);
}

void VolumeWorld::note_change() {
    revision_ = fresh_revision();
    present_.reset();
}

void VolumeWorld::place(const WorldState& state) {
    if (!state.rule->is_3d() || !state.cells.volume())
        throw InputError("a volume runs only a rule in three dimensions, such as 3D4,5/5");
    require_compatible(*state.rule, state.topology.edges);
    const Size3 size = Size3::of(state.topology.bounds.size(), state.cells.volume()->size().depth);
    require_volume_within_limit(size, state.rule->cells());
    simulation_->reset(state.cells.cropped(state.topology.bounds).converted(state.rule->cells()).volume(),
                       state.topology.edges.x, state.rule);
    size_ = size;
    topology_ = state.topology;
    rule_ = state.rule;
    generation_ = state.generation;
    note_change();
}

void VolumeWorld::load(const WorldState& state) {
    place(state);
    load_id_ = revision_;
}

void VolumeWorld::set_rule(const RulePtr& rule) {
    if (!rule->is_3d() || rule->cells() != rule_->cells()) {
        place({topology_, rule, generation_, cells()});
        return;
    }
    simulation_->set_rule(rule);
    rule_ = rule;
}

void VolumeWorld::advance(Generation generations, const TaskControl* control) {
    // With a `control`, batches are limited to about this many cells, so that cancelling takes effect soon.
    constexpr Coord cells_between_checks = 1 << 22;
    while (generations > 0 && (control == nullptr || !control->cancelled())) {
        const Generation longest = control != nullptr ? ceil_div(cells_between_checks, size_.cells()) : generations;
        const Generation batch = generations_left(generation_, std::min(generations, longest));
        note_change();
        simulation_->advance(batch);
        generation_ += batch;
        generations -= batch;
    }
}

StepStats VolumeWorld::advance_measured() {
    const VolumePtr before = volume();
    advance(1);
    StepStats stats = stats_between(before->stacked(), volume()->stacked());
    stats.generation = generation_;
    return stats;
}

VolumePtr VolumeWorld::volume() const {
    if (!present_)
        present_ = simulation_->read();
    return present_;
}

void VolumeWorld::write(const Patch& patch) {
    Field slice = read(topology_.bounds);
    slice.paste(patch.cells.converted(rule_->cells()), patch.corner - topology_.bounds.corner());
    write_slice(0, slice);
}

void VolumeWorld::write_slice(Coord slice, const Field& cells) {
    simulation_->write_plane(slice + size_.middle().z, cells);
    note_change();
    written_at_ = revision_;
}

} // namespace betalife
