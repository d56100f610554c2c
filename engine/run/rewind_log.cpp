#include "engine/run/rewind_log.hpp"

namespace betalife {

RewindLog::RewindLog(Checkpoint first, Limits limits, CommandLog commands, std::shared_ptr<const RuleSchedule> schedule)
    : limits_(limits), commands_(std::move(commands)), schedule_(std::move(schedule)), position_(first.position),
      latest_(position_.generation) {
    checkpoints_.add(std::move(first), limits_.budget, latest_);
}

// Small worlds replay quickly from far back, while large ones need checkpoints close together.
Generation RewindLog::checkpoint_gap(const Run& run) const {
    return std::clamp<Generation>((Coord{1} << 24) / static_cast<Coord>(run.worlds().bytes()), limits_.least_gap, 256);
}

std::size_t RewindLog::bytes(std::set<const void*>& counted) const {
    const auto& entries = commands_.entries();
    const bool uncounted = !entries.empty() && counted.insert(entries.front().get()).second;
    return entries.size() * sizeof(entries[0]) + (uncounted ? commands_.bytes() : 0) + checkpoints_.bytes(counted);
}

void RewindLog::record(const Command& command, Seconds time) {
    commands_.truncate(position_.commands);
    checkpoints_.keep(checkpoints_.all().front().position, position_);
    commands_.add({time, position_.generation, command});
    ++position_.commands;
    latest_ = position_.generation;

    // Commands cannot be thinned as checkpoints can, so when there are too many, the oldest part of the run goes.
    while (commands_.bytes() > limits_.budget / 4 && checkpoints_.all().size() > 1) {
        const RunPosition second = checkpoints_.all()[1].position;
        checkpoints_.keep(second, position_);
        commands_.keep(second.commands, position_.commands);
    }
}

bool RewindLog::advance(Run& run, Generation generations, const TaskControl* control) {
    while (generations > 0) {
        const Generation steady = schedule_ ? schedule_->steady_for(position_.generation) : no_limit;
        const Generation batch = std::min(generations, steady);
        const Generation offset = position_.generation - run.world().generation();
        Generation done = 0;
        try {
            done = run.advance(batch, control);
        } catch (const Error&) { // such as WorldFull, part of the way through the batch
            position_.generation = run.world().generation() + offset;
            latest_ = std::max(latest_, position_.generation);
            throw;
        }
        position_.generation += done;
        generations -= done;
        if (schedule_)
            schedule_->apply(run, position_.generation);
        if (done < batch)
            return false;
    }
    return true;
}

bool RewindLog::play(Run& run, RunPosition goal, Generation budget, const CommandListener& listener,
                     const TaskControl* control) {
    while (true) {
        const StampedCommand* next = position_.commands < goal.commands ? &commands_[position_.commands] : nullptr;
        const Generation wanted = (next != nullptr ? next->generation : goal.generation) - position_.generation;
        if (!advance(run, std::min(wanted, budget), control) || wanted > budget || next == nullptr)
            break;
        budget -= wanted;
        run.apply(next->command);
        ++position_.commands;
        if (schedule_ && is_any<command::Load>(next->command))
            schedule_->apply(run, position_.generation);
        if (listener)
            listener(next->command);
    }
    latest_ = std::max(latest_, position_.generation);

    const std::size_t quarter = limits_.budget / 4;
    if (run.worlds().bytes() <= quarter &&
        position_.generation - checkpoint_before(position_).generation >= checkpoint_gap(run))
        checkpoints_.add({position_, std::make_shared<const RunSnapshot>(run.snapshot())},
                         limits_.budget - std::min(commands_.bytes(), quarter), latest_);
    return position_ == goal;
}

void RewindLog::arrive_at(Run& run, const Checkpoint& checkpoint) {
    position_ = checkpoint.position;
    if (schedule_ && !checkpoint.snapshot->worlds) // a bare start has not had its first keyframes yet
        schedule_->apply(run, position_.generation);
}

void RewindLog::rewind(Run& run, RunPosition goal) {
    const Checkpoint& checkpoint = checkpoints_.before(goal);
    run.restore(*checkpoint.snapshot);
    arrive_at(run, checkpoint);
}

Generation RewindLog::replayable() const {
    for (std::size_t index = position_.commands; !empty() && index-- > checkpoints_.all().front().position.commands;) {
        if (is_any<command::Load>(commands_[index].command))
            return position_.generation - commands_[index].generation;
    }
    return position_.generation - earliest();
}

bool RewindLog::replays_quickly(const Run& run, Generation count) const {
    constexpr Generation longest_way = 1 << 14;
    const World& world = run.world();
    return !world.scales() ||
           (world.summary().box.size().area() <= Snapshot::most_flattened * 4 &&
            position_.generation - checkpoint_before(position_at(position_.generation - count)).generation <=
                longest_way);
}

void RewindLog::replay_copy(const Run& run, Generation count, const std::function<void(const Run&)>& visit) const {
    const Generation first = position_.generation - count;
    const Checkpoint& checkpoint = checkpoints_.before(position_at(first));
    Run scratch(*checkpoint.snapshot, run.worlds().factory());
    RewindLog log = *this;
    log.limits_.budget = 0; // so that it takes no checkpoints
    log.arrive_at(scratch, checkpoint);
    for (Generation generation = first; generation < position_.generation; ++generation) {
        log.play(scratch, position_at(generation));
        visit(scratch);
    }
}

} // namespace betalife
