#include "engine/run/live_mode.hpp"

namespace betalife {

LiveMode::LiveMode(const Scene& scene, WorldFactory make, RunObserver* observer, std::size_t budget)
    : run_({scene.run}, std::move(make), observer), presentation_(scene.presentation), film_(scene.film),
      budget_(budget) {
    clock_.set_speed(presentation_.speed);
    clock_.restart();
    restart_log();
}

Mode::Status LiveMode::status() const {
    Status status = status_of(undo_, clock_.running(), target_.has_value());
    status.can_undo = status.can_undo && !unrecorded_change_;
    return status;
}

Scene LiveMode::scene_to_save() const {
    const bool untouched_film = film_.scripted() && !run_.start_edited() && log_.commands().entries().empty();
    return {untouched_film ? run_.spec() : run_.spec_from_here(), presentation_, film_};
}

Checkpoint LiveMode::checkpoint() const {
    return {{run_.world().generation(), 0}, std::make_shared<const RunSnapshot>(run_.snapshot())};
}

void LiveMode::restart_log() {
    log_ = too_large() ? RewindLog() : RewindLog(checkpoint(), {budget_});
}

void LiveMode::add_to_take(const Command& command) {
    if (take_)
        take_->add(command);
}

void LiveMode::apply(const Command& command) {
    if (changes_run(command)) {
        change_run(command);
    } else if (const auto* step = std::get_if<command::Step>(&command)) {
        target_.reset();
        run_for(step->generations);
        clock_.restart();
    } else if (const auto* set = std::get_if<command::SetRunning>(&command)) {
        target_.reset();
        clock_.set_running(set->running);
    } else if (const auto* edit = std::get_if<command::SetFilm>(&command)) {
        film_ = edit->film;
    } else {
        apply_to(presentation_, command);
        clock_.set_speed(presentation_.speed);
        add_to_take(command);
    }
}

void LiveMode::change_run(const Command& command) {
    const auto* load = std::get_if<command::Load>(&command);
    const bool reframes = is_any<command::NewSoup, command::Reshape>(command);
    const Restores restores =
        load != nullptr ? Restores::whole_scene : (reframes ? Restores::camera : Restores::only_run);
    std::optional<UndoStep> before = undo_.step_open() ? std::nullopt : undo_step(restores);

    run_.apply(command);
    if (!undo_.step_open() || load != nullptr)
        unrecorded_change_ = !before && load == nullptr;
    undo_.record(std::move(before));
    if (is_any<command::SetNotes>(command)) // notes belong to no generation, so they are not logged
        return;
    target_.reset();
    if (load != nullptr) {
        presentation_ = load->scene.presentation;
        film_ = load->scene.film;
    }

    const bool starts_over = is_any<command::Load, command::Restart, command::NewSoup>(command);
    if (starts_over)
        after_jump();
    else
        add_to_take(command);
    if (starts_over || log_.empty())
        restart_log();
    else
        log_.record(command, clock_.time());
}

// A take's generations never go back, so it records any jump as loading the world that the jump led to.
void LiveMode::after_jump() {
    clock_.set_speed(presentation_.speed);
    clock_.restart();
    if (take_)
        take_->add(command::Load{{run_.spec_from_here(), presentation_, film_}});
}

void LiveMode::run_for(Generation generations) {
    const RunPosition goal = log_.position_at(log_.position().generation + generations);
    const RunPosition last_checkpoint = log_.empty() ? goal : log_.checkpoint_before(goal);
    log_.play(run_, goal, no_limit, [this](const Command& command) { add_to_take(command); });
    if (too_large() && !log_.replaying())
        log_ = {};
    else if (!log_.empty() && log_.checkpoint_before(goal) != last_checkpoint)
        trim_undo();
}

void LiveMode::catch_up(Generation budget) {
    if (!target_) {
        const Generation generations = std::min(budget, clock_.backlog());
        run_for(generations);
        clock_.spend(generations);
        return;
    }
    // A long way is run in two parts, which leaves a checkpoint near its end for stepping further back.
    const Generation target = *target_;
    const Generation generations = std::min(budget, target - run_.world().generation());
    const Generation last_part = std::min(generations, log_.checkpoint_gap(run_));
    run_for(generations - last_part);
    run_for(last_part);
    clock_.restart();
    if (run_.world().generation() == target)
        target_.reset();
}

void LiveMode::drop_backlog() {
    if (clock_.backlog() > 0)
        clock_.restart();
}

void LiveMode::seek(Generation generation) {
    if (log_.empty())
        return;
    const RunPosition goal = log_.position_at(std::clamp(generation, log_.earliest(), log_.latest()));
    if (goal < log_.position() || log_.checkpoint_before(goal) > log_.position()) {
        const command::SetNotes notes{run_.spec().notes()};
        log_.rewind(run_, goal);
        run_.apply(notes);
        after_jump();
    }
    target_ = goal.generation;
    constexpr Coord quick_bytes = Coord{1} << 26; // about what can be stepped without a frame being missed
    catch_up(std::min(2 * log_.checkpoint_gap(run_), quick_bytes / static_cast<Coord>(run_.worlds().bytes())));
}

void LiveMode::replay_all_changes() {
    if (!log_.replaying())
        return;
    seek(log_.commands().entries().back()->generation);
    if (target_)
        catch_up(no_limit);
}

std::optional<LiveMode::UndoStep> LiveMode::undo_step(Restores restores) const {
    if (too_large())
        return std::nullopt;
    return UndoStep{checkpoint(), log_, presentation_, film_, restores, clock_.running()};
}

std::optional<LiveMode::UndoStep> LiveMode::swap_with(const UndoStep& step) {
    std::optional<UndoStep> present = undo_step(step.restores);
    run_.restore(*step.checkpoint.snapshot);
    log_ = step.log;
    if (step.restores != Restores::only_run && !step.running) // or a drawing would come back and run away at once
        clock_.set_running(false);
    if (step.restores == Restores::camera)
        presentation_.camera = step.presentation.camera;
    if (step.restores == Restores::whole_scene) {
        presentation_ = step.presentation;
        film_ = step.film;
    }
    target_.reset();
    after_jump();
    return present;
}

void LiveMode::undo() {
    if (unrecorded_change_)
        return;
    if (!undo_.undos().empty() && undo_.redos().empty())
        replay_all_changes(); // or Redo would come back to a point before the change
    undo_.undo([this](const UndoStep& step) { return swap_with(step); });
    trim_undo();
}

void LiveMode::redo() {
    undo_.redo([this](const UndoStep& step) { return swap_with(step); });
    trim_undo();
}

void LiveMode::end_undo_step() {
    if (undo_.step_open())
        trim_undo();
    undo_.end_undo_step();
}

std::size_t LiveMode::bytes() const {
    std::set<const void*> counted;
    std::size_t sum = log_.bytes(counted);
    for (const auto* steps : {&undo_.undos(), &undo_.redos()}) {
        for (const UndoStep& step : *steps)
            sum += step.checkpoint.snapshot->bytes + step.log.bytes(counted);
    }
    return sum;
}

// Old steps first give up their rewind logs, since a drawing is worth more than the run that led to it.
void LiveMode::trim_undo() {
    undo_.trim([this] { return bytes() > 2 * budget_; },
               [this](UndoStep& step) { step.log = RewindLog(step.checkpoint, {budget_}); });
}

} // namespace betalife
