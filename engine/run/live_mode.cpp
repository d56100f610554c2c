#include "engine/run/live_mode.hpp"

#include "engine/base/text.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/scene_parameters.hpp"

namespace betalife {

static TaskControl for_a_moment() {
    constexpr Seconds longest_wait = 0.05;
    return TaskControl::until([stopwatch = Stopwatch()] { return stopwatch.elapsed() > longest_wait; });
}

LiveMode::LiveMode(const Scene& scene, WorldFactory make, RunObserver* observer, std::size_t budget)
    : run_({scene.run}, std::move(make), observer), presentation_(scene.presentation), film_(scene.film),
      budget_(budget) {
    clock_.set_speed(presentation_.speed);
    clock_.restart();
    restart_log();
}

Mode::Status LiveMode::status() const {
    Status status = status_of(undo_, clock_.running(), target_.has_value() || (step_left_ > 0 && !clock_.running()));
    status.can_undo = (status.can_undo || has_run()) && !unrecorded_change_;
    status.undo_depth += has_run() || (before_run_ && target_) ? 1 : 0;
    return status;
}

Scene LiveMode::scene_to_save() const {
    const bool untouched_film = film_.scripted() && !run_.start_edited() && log_.commands().entries().empty();
    Scene scene{untouched_film ? run_.spec() : run_.spec_from_here(), presentation_, film_};
    scene.film.tracks = usable_tracks(scene);
    return scene;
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
    } else if (const auto* asked = std::get_if<command::Step>(&command)) {
        note_start_of_run();
        step(asked->steps);
    } else if (const auto* growth = std::get_if<command::SetDoubling>(&command)) {
        doubling_ = growth->doubling;
    } else if (const auto* set = std::get_if<command::SetRunning>(&command)) {
        stop_seeking();
        if (set->running && !clock_.running())
            note_start_of_run();
        clock_.set_running(set->running);
    } else if (const auto* edit = std::get_if<command::SetFilm>(&command)) {
        film_ = edit->film;
    } else {
        apply_to(presentation_, command);
        clock_.set_speed(presentation_.speed);
        add_to_take(command);
    }
}

bool LiveMode::has_run() const {
    return before_run_ && run_.world().generation() > before_run_->checkpoint.position.generation;
}

void LiveMode::note_start_of_run() {
    if (has_run() || undo_.step_open())
        return;
    before_run_ = undo_step(Restores::paused_run);
    trim_undo();
}

void LiveMode::close_run(bool ran) {
    if (before_run_ && ran)
        undo_.insert(std::move(*before_run_));
    before_run_.reset();
}

void LiveMode::change_run(const Command& command) {
    const auto* load = std::get_if<command::Load>(&command);
    const bool reframes = is_any<command::NewSoup, command::Reshape>(command);
    const Restores restores =
        load != nullptr ? Restores::whole_scene : (reframes ? Restores::camera : Restores::only_run);
    std::optional<UndoStep> before = undo_.step_open() ? std::nullopt : undo_step(restores);

    const std::shared_ptr<const RunSpec> plane = run_.spec().plane;
    const bool ran = has_run();
    run_.apply(command);
    close_run(ran);
    if (!plane && run_.spec().plane)
        plane_log_ = {run_.spec().plane, log_};
    if (!undo_.step_open() || load != nullptr)
        unrecorded_change_ = !before && load == nullptr;
    undo_.record(std::move(before));
    if (is_any<command::SetNotes>(command)) // notes belong to no generation, so they are not logged
        return;
    stop_seeking();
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
    if (load != nullptr && plane && plane == plane_log_.first && run_.spec().start == plane->start &&
        same_definition(*run_.spec().rule, *plane->rule))
        log_ = plane_log_.second;
}

// A take's generations never go back, so it records any jump as loading the world that the jump led to.
void LiveMode::after_jump() {
    clock_.set_speed(presentation_.speed);
    clock_.restart();
    if (take_)
        take_->add(command::Load{{run_.spec_from_here(), presentation_, film_}});
}

// A step that takes long is finished by catch_up().
void LiveMode::step(Generation steps) {
    stop_seeking();
    const TaskControl briefly = for_a_moment();
    const Generation generations = steps * presentation_.step_size();
    step_left_ = generations - run_for(run_.worlds().interruptible() ? generations : steps, &briefly);
    clock_.restart();
}

void LiveMode::begin_steps() {
    constexpr Generation steps_between_doublings = 16;
    const Generation steps =
        std::min(clock_.backlog(), presentation_.speed == infinity ? 1 : max_generation >> presentation_.step_power);
    clock_.spend(steps);
    step_left_ = steps * presentation_.step_size();
    steps_at_this_size_ = doubling_ ? steps_at_this_size_ + steps : 0;
    if (steps_at_this_size_ >= steps_between_doublings) {
        steps_at_this_size_ = 0;
        presentation_.step_power = std::min(presentation_.step_power + 1, Presentation::highest_step_power);
    }
}

Generation LiveMode::run_for(Generation generations, const TaskControl* control) {
    const Generation first = log_.position().generation;
    const RunPosition goal = log_.position_at(first + generations);
    const RunPosition last_checkpoint = log_.empty() ? goal : log_.checkpoint_before(goal);
    log_.play(run_, goal, no_limit, [this](const Command& command) { add_to_take(command); }, control);
    const Generation done = log_.position().generation - first;
    if (too_large() && !log_.replaying())
        log_ = {};
    else if (!log_.empty() && log_.checkpoint_before(goal) != last_checkpoint)
        trim_undo();
    return done;
}

void LiveMode::run_due(Generation budget, const TaskControl* control) {
    if (!target_ && !takes_long_steps()) {
        clock_.spend(run_for(std::min(budget, clock_.backlog()), control));
        return;
    }
    if (!target_) {
        if (step_left_ == 0)
            begin_steps();
        step_left_ -= run_for(std::min(budget, step_left_), control);
        return;
    }
    // A long way is run in two parts, which leaves a checkpoint near its end for stepping further back.
    const Generation target = *target_;
    const Generation generations = std::min(budget, target - run_.world().generation());
    const Generation last_part = std::min(generations, log_.checkpoint_gap(run_));
    if (run_for(generations - last_part, control) == generations - last_part)
        run_for(last_part, control);
    clock_.restart();
    if (run_.world().generation() == target)
        stop_seeking();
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
    step_left_ = 0;
    target_ = goal.generation;
    constexpr Coord quick_bytes = Coord{1} << 26; // about what can be stepped without a frame being missed
    const TaskControl briefly = for_a_moment();
    catch_up(
        std::min<Generation>(2 * log_.checkpoint_gap(run_), quick_bytes / static_cast<Coord>(run_.worlds().bytes())),
        &briefly);
}

void LiveMode::go_to(Generation generation) {
    const Generation earliest = log_.empty() ? run_.world().generation() : log_.earliest();
    if (generation < earliest)
        throw InputError("the run can go back only to generation {}; Reset goes to where it first began",
                         with_thousands(earliest));
    if (generation > run_.world().generation())
        note_start_of_run();
    seek(generation);
    step_left_ = 0;
    target_ = generation > run_.world().generation() ? std::optional(generation) : std::nullopt;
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
    return UndoStep{checkpoint(), log_,     presentation_,
                    film_,        restores, clock_.running() && restores != Restores::paused_run};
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
    stop_seeking();
    after_jump();
    return present;
}

void LiveMode::undo() {
    if (unrecorded_change_)
        return;
    const bool ran = has_run();
    close_run(ran);
    if (!ran && !undo_.undos().empty() && undo_.redos().empty())
        replay_all_changes(); // or Redo would come back to a point before the change
    undo_.undo([this](const UndoStep& step) { return swap_with(step); });
    trim_undo();
}

void LiveMode::redo() {
    if (undo_.redos().empty())
        return;
    close_run(has_run());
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
    if (before_run_)
        sum += before_run_->checkpoint.snapshot->bytes + before_run_->log.bytes(counted);
    for (const auto* steps : {&undo_.undos(), &undo_.redos()}) {
        for (const UndoStep& step : *steps)
            sum += step.checkpoint.snapshot->bytes + step.log.bytes(counted);
    }
    return sum;
}

// Old steps first give up their rewind logs, since a drawing is worth more than the run that led to it.
void LiveMode::trim_undo() {
    if (before_run_ && bytes() > 2 * budget_)
        before_run_->log = RewindLog(before_run_->checkpoint, {budget_});
    undo_.trim([this] { return bytes() > 2 * budget_; },
               [this](UndoStep& step) { step.log = RewindLog(step.checkpoint, {budget_}); });
}

} // namespace betalife
