#pragma once

#include "app/workspace/actions.hpp"
#include "app/workspace/events.hpp"
#include "app/workspace/files/save_status.hpp"
#include "app/workspace/user_style.hpp"
#include "engine/film/film_mode.hpp"
#include "engine/run/live_mode.hpp"
#include "engine/scene/file/beta_map_source.hpp"

#include <map>

namespace betalife {

/// The open scene, in the live mode or the film mode. While the timeline is shown, the live run waits where it was.
class Editor {
public:
    Editor(const Scene& scene, WorldFactory make, RunObserver& observer, EventQueue& events);

    [[nodiscard]] Mode& mode() { return film_ ? static_cast<Mode&>(*film_) : live_; }
    [[nodiscard]] const Mode& mode() const { return film_ ? static_cast<const Mode&>(*film_) : live_; }
    [[nodiscard]] LiveMode& live() { return live_; }
    [[nodiscard]] const LiveMode& live() const { return live_; }
    /// Null unless the timeline is shown.
    [[nodiscard]] const FilmMode* film_mode() const { return film_.get(); }
    /// Counts the changes that are worth saving.
    [[nodiscard]] std::uint64_t changes() const {
        return live_.status().changes + (film_ ? film_->status().changes : 0) + status_changes_;
    }
    [[nodiscard]] std::uint64_t scene_id() const { return (film_ ? film_->start() : live_.run().spec()).origin.id; }
    [[nodiscard]] SaveStatus& save_status() { return save_statuses_[scene_id()]; }
    /// Notes that a scene has been saved as it was after this many SaveStatus::edits.
    void note_saved(std::uint64_t id, std::uint64_t edits, const std::filesystem::path& file);
    /// Notes that the open scene is unsaved work from this file of Recovery's, or from none.
    void note_recovered(const std::filesystem::path& recovery_file);
    [[nodiscard]] bool can_undo() const { return mode().status().can_undo || undo_leaves_film(); }
    [[nodiscard]] UserStyle& style() { return style_; }

    /// The mode's scene_to_save(). Tells the user of any keyframes that it leaves out.
    [[nodiscard]] Scene scene_to_save() const;
    /// The world's cells in an area or, of a volume, those of the slice that is shown.
    [[nodiscard]] Snapshot cells_in(Rect area) const;
    /// An empty, paused plane in the user's style, under the open rule if that can run there and else under Life.
    [[nodiscard]] Scene scratch_scene() const;

    /// The size at which the scene is being drawn, for which new worlds are framed.
    [[nodiscard]] Size picture() const { return picture_; }
    void set_picture(Size picture) { picture_ = picture; }

    /// Replaces the scene, as one step to undo. A scene that is a film opens on the timeline.
    void open(const Scene& scene);
    /// Melts the rule, and gives it the map with its range. One gradient takes over the range of another.
    void set_beta_map(const BetaMapSource& source);
    /// Stops after a failure, at a point from which the run will not just fail again.
    void halt();

    void handle(const Command& given);
    void handle(action::NewWorld world);
    void handle(const action::NewSoupUnder& soup);
    void handle(action::Undo);
    void handle(action::Redo) { undo_or_redo(&Mode::redo); }
    void handle(action::EndUndoStep) { mode().end_undo_step(); }
    void handle(action::Seek seek);
    void handle(action::GoTo go);
    void handle(action::Scrub scrub);
    void handle(action::StepFilm step);
    void handle(action::OpenInPlaceLesson);
    void handle(action::ShowTimeline show);

private:
    /// True if the last thing done was to open the film that is on the timeline.
    [[nodiscard]] bool undo_leaves_film() const;
    /// A new world in the user's style.
    [[nodiscard]] Scene styled(const Scene& made) const;
    [[nodiscard]] Scene empty_scene(RunSpec run) const;
    /// Runs or pauses a scene that has just been opened.
    void start(bool running);
    void apply_live(const Command& command);
    /// Bounds the infinite plane around what is in view, for a rule that needs that.
    void bound_plane(const Rule& rule);
    void restore_plane();
    void apply_to_film(const Command& command);
    void undo_or_redo(void (Mode::*step)());
    void note_edit();
    void open_timeline(bool reopened = false);
    void close_timeline();

    WorldFactory make_;
    RunObserver& observer_;
    EventQueue& events_;
    LiveMode live_;
    std::unique_ptr<FilmMode> film_;
    /// The timeline's undo steps, kept while it is closed.
    std::deque<Scene> film_history_;
    /// True if the timeline is shown because a film was opened over a live scene.
    bool film_replaced_live_scene_ = false;
    Size picture_{16, 9};
    UserStyle style_;
    std::map<std::uint64_t, SaveStatus> save_statuses_;
    std::uint64_t status_changes_ = 0;
};

} // namespace betalife
