#include "app/workspace/workspace.hpp"

#include "app/gpu/cells/gpu_simulation.hpp"
#include "engine/cells/shades.hpp"

namespace betalife {

Workspace::Workspace(gl::Device& device, Desktop& desktop, const Scene& scene, const Setup& setup)
    : viewport_(device), editor_(scene, world_factory(setup.engine, &device, setup.memory), *this, events_),
      videos_(editor_, setup.engine, setup.memory, device, desktop, tasks_, events_),
      autosave_(editor_, setup.state_folder) {
    files_.offer(setup.collection);
    files_.adopt_file(setup.source);
    if (!setup.recovery_file.empty() || setup.unsaved)
        editor_.note_recovered(setup.recovery_file);
    for (const SceneSpec::Setting& setting : setup.settings) {
        if (const std::optional<ParameterId> id = find_parameter(*scene.run.rule, setting.name))
            editor_.style().note(command::SetParameter{*id, get_parameter(scene, *id)}, scene);
    }
    meters_.add_frame(mode().run().world(), 0, 0, true);
    refresh_status();
}

bool Workspace::busy() const {
    const Mode::Status now = mode().status();
    return now.running || now.seeking || videos_.recording() != nullptr || viewport_.busy() || !tasks_.empty() ||
           autosave_.pending() || sound_.reading();
}

template <class OneAction>
void Workspace::dispatch(const OneAction& action) {
    // These two come with every frame, and change nothing in the picture.
    if (!std::is_same_v<OneAction, action::Watch> && !std::is_same_v<OneAction, action::EndUndoStep>)
        viewport_.invalidate();

    if constexpr (requires { editor_.handle(action); })
        editor_.handle(action);
    else if constexpr (requires { files_.handle(action); })
        files_.handle(action);
    else if constexpr (requires { studies_.handle(action); })
        studies_.handle(action);
    else if constexpr (requires { grower_.handle(action); })
        grower_.handle(action);
    else if constexpr (requires { selection_editor_.handle(action); })
        selection_editor_.handle(action);
    else if constexpr (requires { census_.handle(action); })
        census_.handle(action);
    else if constexpr (requires { explorer_.handle(action); })
        explorer_.handle(action);
    else if constexpr (requires { videos_.handle(action); })
        videos_.handle(action);
    else if constexpr (requires { tasks_.handle(action); })
        tasks_.handle(action);
    else
        stepper_.handle(action);
}

void Workspace::perform(const Action& action) {
    const auto* command = std::get_if<Command>(&action);
    const bool restarts = command != nullptr && is_any<command::Restart>(*command);
    if (std::holds_alternative<action::Seek>(action) ||
        (status_.saving.unsaved() && (restarts || replaces_scene(action, false))))
        events_.report_errors([&] { autosave_.save_now(); });
    events_.report_errors([&] { std::visit([this](const auto& one) { dispatch(one); }, action); });
    refresh_status();
}

void Workspace::finish() {
    videos_.finish();
    while (const BackgroundTasks::Finish rest = tasks_.take_remaining())
        events_.report_errors(rest);
    events_.report_errors([&] { autosave_.finish(); });
}

void Workspace::play(Seconds elapsed) {
    constexpr Seconds longest_step = 0.25; // so that the scene does not leap after a stall or an idle spell
    Mode& mode = editor_.mode();
    mode.set_time(mode.frame().time + std::min(elapsed, longest_step));
    if (mode.status().seeking)
        viewport_.invalidate();
    stepper_.step(mode, elapsed);
    editor_.live().drop_backlog();
}

void Workspace::record_frames(Recording& recording, Seconds elapsed) {
    constexpr Seconds longest_work = 0.012;
    LiveMode& live = editor_.live();
    recording.wait(elapsed);
    for (const Stopwatch stopwatch; recording.wants_frame() && stopwatch.elapsed() < longest_work;) {
        live.set_time(recording.next_time());
        stepper_.step(live, elapsed);
        if (live.step_left() > 0 || (live.clock().backlog() > 0 && live.frame().presentation.speed != infinity))
            return; // a frame of many generations is spread over several ticks
        viewport_.draw(live, editor_.picture(), View::best, Latency::none);
        recording.add(viewport_.renderer().cut_out());
    }
}

Size Workspace::picture_size(Size canvas) const {
    if (const Recording* recording = videos_.filming())
        return recording->format().size;
    if (editor_.film_mode() == nullptr)
        return canvas;
    const Size frame = scene_.film.settings.encoding.format.size;
    return canvas.holds(frame) ? frame : fitted_into(frame, canvas);
}

void Workspace::finish_tasks() {
    while (const BackgroundTasks::Finish rest = tasks_.take_finished())
        events_.report_errors(rest);
    studies_.forget_stale_results();
    census_.tick();
    explorer_.tick();
}

void Workspace::tick_hidden(Seconds elapsed) {
    if (!busy_hidden())
        return;
    finish_tasks();
    events_.report_errors([&] { autosave_.tick(elapsed); });
    refresh_status();
}

void Workspace::bring_to_front() {
    viewport_.invalidate();
    autosave_.renew();
}

void Workspace::tick(Seconds elapsed, Size canvas) {
    videos_.poll();
    editor_.set_picture(picture_size(canvas));
    finish_tasks();
    sound_.update(scene_.film.settings.audio, events_);

    viewport_.renderer().set_transparent(videos_.filming() != nullptr && videos_.filming()->transparent());
    const Generation before = mode().run().generations_run();
    const bool advanced = events_.report_errors([&] {
        if (Recording* recording = videos_.filming())
            record_frames(*recording, elapsed);
        else
            play(elapsed);
    });
    if (!advanced) {
        editor_.halt();
        videos_.poll(true);
    }
    events_.report_errors([&] { grower_.tick(); });
    if (videos_.filming() == nullptr)
        viewport_.update(editor_.mode(), editor_.picture(), elapsed, events_);
    events_.report_errors([&] { autosave_.tick(elapsed); });

    refresh_status();
    const bool slow = !status_.running || scene_.presentation.speed <= 10;
    events_.report_errors(
        [&] { meters_.add_frame(mode().run().world(), elapsed, mode().run().generations_run() - before, slow); });
}

void Workspace::warn_of_other_renderer() {
    if (const std::string warning = videos_.provenance_of(scene_).warning_for(scene_); !warning.empty())
        events_.tell(fmt::format("{}: {}.", scene_.run.name, warning));
}

void Workspace::refresh_status() {
    const Mode::Status now = mode().status();
    const World& world = mode().run().world();
    const RewindLog& log = editor_.live().log();
    scene_ = mode().scene();
    if (status_.scene_id != editor_.scene_id())
        warn_of_other_renderer();
    const RunStatus before = status_;
    status_ = {.running = now.running,
               .can_undo = editor_.can_undo(),
               .can_redo = now.can_redo,
               .undo_depth = now.undo_depth,
               .scene_id = editor_.scene_id(),
               .saving = editor_.save_status(),
               .recoverable = autosave_.covers_scene(),
               .reducing_flashes = viewport_.renderer().reducing_flashes(),
               .doubling = editor_.live().doubling(),
               .engine = world.engine(),
               .generation = world.generation(),
               .topology = world.topology(),
               .diverged_at = mode().run().worlds().diverged_at(),
               .earliest = log.empty() ? world.generation() : log.earliest(),
               .latest = log.empty() ? world.generation() : std::max(log.latest(), world.generation()),
               .heading_for = editor_.live().heading_for(),
               .changes = &log.commands()};
    if (now.seeking && editor_.film_mode() == nullptr)
        status_.destination = status_.heading_for + editor_.live().step_left();
    status_.departure = status_.destination == before.destination ? before.departure : status_.generation;
    if (const FilmMode* film = editor_.film_mode()) {
        status_.playhead = film->playhead();
        status_.film_start = film->start().start_generation;
    }
    if (BackgroundCheck* check = stepper_.check()) {
        const bool too_large = BackgroundCheck::cost_of(world) > BackgroundCheck::max_cells;
        if (!events_.report_errors(
                [&] { status_.check = {check->tally().generations, check->tally().result, too_large}; }))
            stepper_.handle({false});
    }
}

} // namespace betalife
