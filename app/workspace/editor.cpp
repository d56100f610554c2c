#include "app/workspace/editor.hpp"

#include "engine/film/lessons.hpp"
#include "engine/rules/registry.hpp"
#include "engine/run/beta_brush.hpp"
#include "engine/run/edits.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"
#include "engine/worlds/volume/slice_world.hpp"

#include <fmt/ranges.h>

namespace betalife {
namespace {

/// What to tell the user if a change of rule leaves some named states with no meaning; else empty.
std::string states_dropped(const Rule& before, const Rule& after) {
    if (before.cells().has_marks() && !after.cells().has_marks())
        return "Only the live cells are kept. Undo brings back the trails, marks and walls.";
    if (after.cells().states() >= before.cells().states() ||
        (before.definition().empty() && after.definition().empty()))
        return "";
    return fmt::format("{} has only {} states, so any cells in higher ones are cleared. Undo brings them back.",
                       after.notation(), after.cells().states());
}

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

/// True if the log has edits that a restart would not keep. Those before the first generation become the start.
bool drawn_since_start(const RewindLog& log) {
    return std::ranges::any_of(log.commands().entries(), [&](const auto& entry) {
        return entry->generation > log.earliest() && edits_cells(entry->command);
    });
}

/// True if a command that has turned the scene `before` into `after` is work that the user would miss. In a scene with
/// a file, whatever that file stores counts too.
bool is_work(const Command& command, const Film& before, const Film& after, const std::filesystem::path& file) {
    using namespace command;
    if (edits_cells(command) || is_any<SetNotes, PaintBeta>(command) || before.tracks != after.tracks ||
        before.captions != after.captions)
        return true;
    return (!file.empty() && is_any<SetRule, Reshape>(command)) ||
           (names_scene_file(file) && is_any<SetParameter, SetComparison, SetFilm, SetBetaMap>(command));
}

std::string with_article(Topology topology) {
    return (topology.edges.bounded() ? "a " : "an ") + describe(topology);
}

constexpr std::string_view topology_topic = "topology";
constexpr Topology empty_plane{Rect::centred(default_soup_size), Edges::all(Edge::infinite)};

} // namespace

Editor::Editor(const Scene& scene, WorldFactory make, RunObserver& observer, EventQueue& events)
    : make_(std::move(make)), observer_(observer), events_(events), live_(scene, make_, &observer) {
    style_.adopt(scene);
    if (scene.film.scripted())
        events_.report_errors([this] { open_timeline(); });
    start(!scene.paused);
}

void Editor::start(bool running) {
    if (film_)
        film_->apply(command::SetRunning{running});
    else
        live_.start(running);
}

Scene Editor::scene_to_save() const {
    Scene scene = mode().scene_to_save();
    const Film film = mode().scene().film;
    std::vector<std::string_view> left_out;
    for (const Track& track : film.tracks) {
        if (scene.film.track(track.parameter) == nullptr)
            left_out.push_back(track.parameter);
    }
    if (!left_out.empty())
        events_.tell(
            fmt::format("This rule cannot take the keyframes of {}, so they are left out.", fmt::join(left_out, ", ")));
    return scene;
}

Snapshot Editor::cells_in(Rect area) const {
    const World& world = mode().run().world();
    area = area.clipped(world.topology().bounds);
    return world.depth() > 0 ? copy_of(SliceWorld(world, mode().frame().presentation.view.slice), area)
                             : copy_of(world, area);
}

void Editor::open(const Scene& scene) {
    if (scene.film.scripted() && live_.take_recorder() != nullptr)
        throw InputError("it is a film, so stop recording first");
    const bool was_live = !film_;
    close_timeline();
    if (was_live && scene.film.scripted()) // Undo then leads to that scene, and not to a film from before it
        film_history_.clear();
    live_.apply(command::Load{scene});
    live_.end_undo_step();
    style_.adopt(scene);
    events_.post(event::SceneOpened{});
    if (scene.film.scripted())
        open_timeline(true);
    film_replaced_live_scene_ = was_live && film_;
    if (scene.paused || scene.film.scripted())
        start(!scene.paused);
}

void Editor::halt() {
    handle(action::Scrub{0});
    mode().apply(command::SetRunning{false});
}

void Editor::note_edit() {
    ++save_status().edits;
    ++status_changes_;
}

void Editor::note_recovered(const std::filesystem::path& recovery_file) {
    save_status().recovery_file = recovery_file;
    ++save_status().edits;
}

void Editor::note_saved(std::uint64_t id, std::uint64_t edits, const std::filesystem::path& file) {
    std::error_code unknown;
    save_statuses_[id].file = file;
    save_statuses_[id].written = std::filesystem::last_write_time(file, unknown);
    save_statuses_[id].saved_edits = edits;
    ++status_changes_;
}

void Editor::undo_or_redo(void (Mode::*step)()) {
    const std::uint64_t id = scene_id();
    const std::uint64_t changes_before = changes();
    (mode().*step)();
    if (changes() != changes_before && scene_id() == id && save_status().edits > 0)
        note_edit();
}

bool Editor::undo_leaves_film() const {
    return film_replaced_live_scene_ && film_->status().changes == 0 && live_.status().can_undo;
}

void Editor::handle(action::Undo) {
    if (undo_leaves_film())
        close_timeline();
    undo_or_redo(&Mode::undo);
}

Scene Editor::styled(const Scene& made) const {
    Scene scene = style_.applied_to({made.run, {}, {.settings = mode().scene().film.settings}, made.paused});
    scene.presentation = styled_for(made, scene.presentation);
    if (Look& look = scene.presentation.look; look.cell_shape == Look::smooth && !made.run.rule->cells().continuous())
        look.cell_shape = Look::square; // single cells could not be drawn
    return scene;
}

Scene Editor::empty_scene(RunSpec run) const {
    run.start = Snapshot();
    return styled({run, {camera_for({}, run.topology, picture_)}, {}, true});
}

Scene Editor::scratch_scene() const {
    const RulePtr open = mode().run().spec().rule;
    const RulePtr discrete = (is_melted(*open) ? with_beta(*open, infinity) : open)->with_beta_map(nullptr);
    return empty_scene({.name = "scratch",
                        .topology = empty_plane,
                        .rule = discrete->needs_bounds() || discrete->is_3d() ? default_rule() : discrete});
}

void Editor::handle(action::NewWorld world) {
    RunSpec run{.name = "untitled", .topology = empty_plane, .rule = default_rule()};
    if (constexpr Coord side = 24; world.volume) {
        run.topology = {Rect::centred({side, side}), Edges::all(Edge::wrap)};
        run.depth = side;
        run.rule = parse_rule("4555");
    }
    open(empty_scene(run));
}

void Editor::handle(const action::NewSoupUnder& soup) {
    Scene made = soup_scene({.rule = soup.rule->notation(), .rule_in_use = soup.rule}, picture_);
    made.paused = !mode().status().running;
    open(styled(made));
}

void Editor::set_beta_map(const BetaMapSource& source) {
    const RunSpec before = mode().scene().run;
    if (source.world_size() && before.topology.edges.bounded())
        std::ignore = source.fitted_to(before.topology.bounds.size()); // so that a refusal changes nothing
    const BetaMapPtr earlier = active_beta_map(*before.rule);
    if (source.map && !(earlier && earlier->gradient() && source.map->gradient())) {
        handle(Command(command::SetParameter{{Group::rule, beta_index}, source.range.low}));
        handle(Command(command::SetParameter{{Group::rule, beta_end_index}, source.range.high}));
    }
    if (const std::optional<Size> size = source.world_size(); size && !before.topology.edges.bounded()) {
        const Topology bounded = mode().run().world().topology();
        const Rect bounds = Rect::centred(*size).moved(mode().run().world().summary().box.centre());
        handle(Command(command::Reshape{{bounds, bounded.edges}, before.topology.edges}));
    }
    handle(Command(command::SetBetaMap{source.fitted_to(mode().scene().run.topology.bounds.size())}));
    mode().end_undo_step();
}

void Editor::handle(const Command& given) {
    const auto* paint = std::get_if<command::PaintBeta>(&given);
    const bool keyed_range =
        paint != nullptr && film_ &&
        (film_->scene().film.track("beta") != nullptr || film_->scene().film.track("beta_end") != nullptr);
    if (paint != nullptr && !keyed_range && !is_melted(*mode().run().spec().rule)) {
        // At this β, the cells that are not painted go on as under the discrete rule.
        handle(Command(command::SetParameter{{Group::rule, beta_index}, BetaMap::usual_range.low}));
    }
    const Scene before = mode().scene();
    const Rule& rule = *before.run.rule;
    const Command command = keyed_range ? within_keyed_range(*paint, *mode().run().spec().rule, *film_->start().rule)
                                        : (rule.is_3d() ? on_slice(before.presentation.view.slice, given) : given);
    if (const auto* set = std::get_if<command::SetParameter>(&command))
        require_suits_dimensions(rule, declaration(rule, set->id).name, set->value);
    const SaveStatus status = save_status();
    // These two throw drawing away, though the scene goes on.
    const bool discards = is_any<command::NewSoup>(command)
                              ? film_ && before.film.scripted()
                              : is_any<command::Restart>(command) && !film_ && drawn_since_start(live_.log());
    if (film_) {
        apply_to_film(command);
    } else {
        apply_live(command);
        style_.note(command, before);
    }
    if (const std::string dropped = states_dropped(*before.run.rule, *mode().scene().run.rule); !dropped.empty())
        events_.tell(dropped);
    if (discards) // the recovery file keeps the drawing, and Save asks before it replaces the file that has it
        save_status() = {status.file, std::nullopt, {}, status.edits, status.saved_edits, status.notes_edited};
    save_status().notes_edited |= is_any<command::SetNotes>(command);
    if (discards || is_work(command, before.film, mode().scene().film, save_status().file))
        note_edit();
}

void Editor::apply_to_film(const Command& command) {
    const Edges before = film_->start().topology.edges;
    film_->apply(command);

    if (const Topology after = film_->start().topology; after.edges != before && !is_any<command::Reshape>(command))
        events_.tell(fmt::format("The film's world is now {}.", with_article(after)), topology_topic);
}

void Editor::bound_plane(const Rule& rule) {
    const World& world = live_.run().world();
    const Rect box = world.summary().box;
    Scene scene = live_.scene();
    const Rect view = scene.presentation.camera.visible(picture_);
    if (!world.scales() || box.size().area() <= rule.cells().comfortable_cells()) {
        live_.apply(command::Reshape{bounded(world.topology(), box, rule.cells(), view), world.topology().edges});
        events_.tell(fmt::format("The world is now a {}: {}.", describe(world.topology()), rule.traits().why_bounded),
                     topology_topic);
        return;
    }
    constexpr Size largest_part{2560, 1440};
    const Rect part = clipped_to_reach(view.grown(32, 32).clipped(Rect::centred(largest_part).moved(view.centre())));
    RunSpec& run = scene.run;
    run.plane = std::make_shared<const RunSpec>(live_.run().spec_from_here());
    run.start = Snapshot(world.read(part), part.corner());
    run.start_generation = world.generation();
    run.resumed.reset();
    run.topology = world.topology().closed(part);
    if (!part.contains(view))
        scene.presentation.camera = Camera::filling(part, picture_);
    live_.apply(command::Load{scene});
    events_.tell(fmt::format("The pattern is too large for this rule, so only the {} cells in view run. Go back to the "
                             "discrete rule to get the whole plane again.",
                             size_text(part.size())),
                 topology_topic);
}

void Editor::restore_plane() {
    Scene scene = live_.scene();
    const RunSpec part = std::exchange(scene.run, *live_.run().spec().plane);
    scene.run.name = part.name;
    scene.run.origin = part.origin;
    scene.run.rule = part.rule;
    live_.apply(command::Load{scene});
    events_.tell(
        fmt::format("The whole plane is back, as it was at generation {}.", with_thousands(scene.run.start_generation)),
        topology_topic);
}

void Editor::apply_live(const Command& command) {
    const World& world = live_.run().world();
    if (const RulePtr rule = rule_after(command, world.rule());
        rule && rule->needs_bounds() && !world.topology().edges.bounded() &&
        !(runs_inverted(*world.rule(), world.topology().edges) && runs_inverted(*rule, world.topology().edges)))
        bound_plane(*rule);
    const auto* reshape = std::get_if<command::Reshape>(&command);
    const CellSummary cells = reshape != nullptr ? world.summary() : CellSummary();
    live_.apply(command);
    const bool cuts_cells =
        reshape != nullptr && (!reshape->topology.contains(cells.box) ||
                               (reshape->depth && live_.run().world().summary().count() < cells.count()));
    // A drawn β map would not find its place again in the next bounded world, so it keeps this one.
    const bool may_unbound = changes_run(command) && !has_drawn_beta_map(*live_.run().spec().rule);
    if (const RunSpec& spec = live_.run().spec();
        spec.unbounded_edges && may_unbound && !most_demanding({spec})->needs_bounds()) {
        live_.apply(command::Reshape{{spec.topology.bounds, *spec.unbounded_edges}});
        events_.tell(fmt::format("The world is {} again.", with_article(spec.topology)), topology_topic);
    }
    if (const RunSpec& spec = live_.run().spec();
        spec.plane && may_unbound && hashlife_refusal(*most_demanding({spec}), Edges::all(Edge::infinite)).empty())
        restore_plane();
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

void Editor::handle(action::GoTo go) {
    if (film_)
        return;
    live_.apply(command::SetRunning{false});
    live_.go_to(go.generation);
}

void Editor::handle(action::Scrub scrub) {
    if (film_)
        film_->scrub(scrub.time);
}

void Editor::handle(action::StepFilm step) {
    if (film_)
        film_->scrub(next_step(film_->scene_to_save(), film_->playhead(), step.direction));
}

void Editor::handle(action::OpenInPlaceLesson) {
    const VideoFormat format = mode().scene().film.settings.encoding.format;
    const SceneSpec flags{
        .exports = {{"", "resolution", size_text(format.size)}, {"", "fps", frame_rate_text(format.fps)}}};
    open(in_place_lesson(mode().run().world().state(), flags, format.size));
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
    Scene scene = scene_to_save();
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
        film_replaced_live_scene_ = false;

        live_.start(status.running);
        if (status.changes > 0)
            live_.apply(command::Load{film_history_.back()});
    }
    live_.end_undo_step();
}

} // namespace betalife
