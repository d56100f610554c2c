#include "app/workspace/editor.hpp"

#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// The rule that a command would put in force; null if the command leaves the rule alone.
RulePtr rule_after(const Command& command, const RulePtr& rule) {
    if (const auto* set = std::get_if<command::SetRule>(&command))
        return with_parameters_of(set->rule, *rule);
    if (const auto* set = std::get_if<command::SetParameter>(&command); set != nullptr && set->id.group == Group::rule)
        return rule->with(set->id.index, set->value);
    if (const auto* set = std::get_if<command::SetComparison>(&command))
        return most_demanding({{.rule = rule, .comparison = set->comparison}});
    return nullptr;
}

} // namespace

Editor::Editor(const Scene& scene, WorldFactory make, RunObserver& observer, EventQueue& events)
    : make_(std::move(make)), observer_(observer), events_(events), live_(scene, make_, &observer) {
    if (scene.film.scripted())
        events_.report_errors([this] { open_timeline(); });
    mode().apply(command::SetRunning{!scene.paused});
}

void Editor::open(const Scene& scene) {
    if (scene.film.scripted() && live_.take_recorder() != nullptr)
        throw InputError("it is a film, so stop recording first");
    close_timeline();
    live_.apply(command::Load{scene});
    live_.end_undo_step();
    events_.post(event::SceneOpened{});
    if (scene.film.scripted())
        open_timeline(true);
    if (scene.paused || scene.film.scripted())
        mode().apply(command::SetRunning{!scene.paused});
}

void Editor::halt() {
    handle(action::Scrub{0});
    mode().apply(command::SetRunning{false});
}

void Editor::handle(const Command& command) {
    if (!film_) {
        apply_live(command);
        return;
    }
    const Edges before = film_->scene_to_save().run.topology.edges;
    film_->apply(command);
    if (const Topology after = film_->scene_to_save().run.topology;
        after.edges != before && !is_any<command::Reshape>(command))
        events_.tell(fmt::format("The film's world is now a {}.", describe(after)));
}

void Editor::apply_live(const Command& command) {
    const World& world = live_.run().world();
    // Melting a pattern on the infinite plane bounds the plane first, around what is in view.
    if (const RulePtr rule = rule_after(command, world.rule());
        rule && rule->needs_bounds() && !world.topology().edges.bounded()) {
        const Rect view = live_.frame().presentation.camera.visible(picture_);
        live_.apply(command::Reshape{bounded(world.topology(), world.summary().box, rule->cells(), view)});
        events_.tell(fmt::format("The world is now a {}: {}.", describe(world.topology()), rule->traits().why_bounded));
    }
    const auto* reshape = std::get_if<command::Reshape>(&command);
    const bool cuts_cells = reshape != nullptr && !reshape->topology.contains(world.summary().box);
    live_.apply(command);
    if (cuts_cells)
        events_.tell(fmt::format("The cells outside the new world were cut off{}",
                                 live_.status().can_undo ? "; Undo brings them back." : "."));
}

void Editor::handle(action::Seek seek) {
    if (film_)
        return;
    live_.apply(command::SetRunning{false});
    live_.seek(seek.generation);
}

void Editor::handle(action::Scrub scrub) {
    if (film_)
        film_->scrub(scrub.time);
}

void Editor::handle(action::ShowTimeline show) {
    if (show.shown && live_.take_recorder() != nullptr)
        throw InputError("stop recording first");
    if (!show.shown)
        close_timeline();
    else if (!film_)
        open_timeline();
}

void Editor::open_timeline(bool reopened) {
    Scene scene = live_.scene_to_save();
    if (scene.presentation.speed == infinity) {
        scene.presentation.speed = Presentation().speed;
        events_.tell(
            fmt::format("A film needs a fixed speed, so it has {} generations a second.", scene.presentation.speed));
    }
    if (scene.film.scripted() && scene.run.start != live_.run().spec().start)
        events_.tell("The world has changed, so the film now starts from it. Undo brings back the earlier start.");
    live_.end_undo_step();
    live_.apply(command::SetRunning{false});
    film_ = std::make_unique<FilmMode>(scene, make_, &observer_, live_.clock().time(), film_history_, reopened);
}

// An edited film becomes the live scene, as one step to undo there. An untouched one leaves the live run as it was.
void Editor::close_timeline() {
    if (film_) {
        const Mode::Status status = film_->status();
        film_history_ = film_->history();
        live_.set_time(film_->frame().time);
        film_.reset();

        live_.apply(command::SetRunning{status.running});
        if (status.changes > 0)
            live_.apply(command::Load{film_history_.back()});
    }
    live_.end_undo_step();
}

} // namespace betalife
