#pragma once

#include "app/platform/desktop.hpp"
#include "app/ui/canvas/camera_moves.hpp"
#include "app/ui/canvas/selection.hpp"
#include "app/ui/canvas/toolbox.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/dialogs/file_browser.hpp"
#include "app/ui/dialogs/generation_dialog.hpp"
#include "app/ui/dialogs/link_dialog.hpp"
#include "app/ui/dialogs/notes_dialog.hpp"
#include "app/ui/dialogs/text_dialog.hpp"
#include "app/ui/dialogs/unsaved_dialog.hpp"
#include "app/ui/panels/census_panel.hpp"
#include "app/ui/panels/grow_panel.hpp"
#include "app/ui/panels/lab/lab_panel.hpp"
#include "app/ui/panels/library_panel.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/shell/startup.hpp"
#include "app/ui/shell/tab_list.hpp"
#include "app/ui/timeline/timeline.hpp"
#include "app/workspace/workspace.hpp"

namespace betalife::ui {

/// The parts of the interface's state that all tabs have in common.
struct Shared {
    Shared(Desktop& system, std::string gpu, const Startup& startup, SavedState& saved)
        : desktop(system), gpu_name(std::move(gpu)), last_world(std::move(saved.last_world)),
          preferences(std::move(saved.preferences)), toasts(std::move(saved.toasts)),
          export_panel(startup.video_folder.empty() ? with_home_expanded("~/Videos") : startup.video_folder) {}

    Desktop& desktop;
    const std::string gpu_name;
    const std::string last_world;
    Preferences preferences;
    Toasts toasts;
    TabList tabs;
    event::Copied copied;
    LibraryPanel library_panel;
    ExportPanel export_panel;
    FileBrowser file_browser;
};

/// What every panel is handed; each tab has one. Panels read the workspace through the const references here, and never
/// change it directly: they emit() actions, which the Tab carries out once the panels have been drawn. The interface's
/// own state, which no scene holds, belongs to the objects further down, each of which keeps its part private.
struct Context {
    Context(const Workspace& workspace, Shared& shared)
        : scene(workspace.scene()), status(workspace.status()), meters(workspace.meters()), files(workspace.files()),
          studies(workspace.studies()), census(workspace.census()), explorer(workspace.explorer()),
          grower(workspace.grower()), videos(workspace.videos()), tasks(workspace.tasks()),
          recovery(workspace.recovery()), sound(workspace.sound()), desktop(shared.desktop), gpu_name(shared.gpu_name),
          last_world(shared.last_world), preferences(shared.preferences), toasts(shared.toasts), tabs(shared.tabs),
          copied(shared.copied), library_panel(shared.library_panel), export_panel(shared.export_panel),
          file_browser(shared.file_browser) {}

    const Scene& scene;
    const RunStatus& status;
    const Meters& meters;
    const Files& files;
    const Studies& studies;
    const CensusTaker& census;
    const Explorer& explorer;
    const Grower& grower;
    const Videos& videos;
    const BackgroundTasks& tasks;
    const Recovery& recovery;
    const SoundPreview& sound;
    Desktop& desktop;
    const std::string& gpu_name;
    /// The text of the scene that was autosaved when betalife last closed; or empty.
    const std::string& last_world;
    Preferences& preferences;
    Toasts& toasts;
    TabList& tabs;
    /// What was last put on the clipboard.
    event::Copied& copied;
    LibraryPanel& library_panel;
    ExportPanel& export_panel;
    FileBrowser& file_browser;

    /// The size at which one pane of the scene is being drawn.
    Size picture{16, 9};
    Toolbox toolbox;
    Selection selection;
    CameraGlide glide;
    Timeline timeline;
    WorldPanel world_panel;
    CensusPanel census_panel;
    LabPanel lab_panel;
    GrowPanel grow_panel;
    KeysDialog keys_dialog;
    NotesDialog notes_dialog;
    TextDialog text_dialog;
    GenerationDialog generation_dialog;
    LinkDialog link_dialog;
    UnsavedDialog unsaved_dialog;

    // What the panels have asked for.
    std::vector<Action> actions;
    bool close_requested = false;
    bool quit_requested = false;

    [[nodiscard]] bool has_folders() const { return desktop.abilities().folders; }
    [[nodiscard]] const Rule& rule() const { return *scene.run.rule; }
    [[nodiscard]] const Camera& camera() const { return scene.presentation.camera; }
    [[nodiscard]] const View& view() const { return scene.presentation.view; }
    [[nodiscard]] const Look& look() const { return scene.presentation.look; }

    /// The name of the scene's file, or of the scene if it has none.
    [[nodiscard]] std::string document_name() const {
        return status.saving.file.empty() ? scene.run.name : status.saving.file.filename().string();
    }

    void emit(Action action) { actions.push_back(std::move(action)); }
    void command(Command command) { actions.emplace_back(std::move(command)); }
    [[nodiscard]] double value(std::string_view parameter) const {
        return get_parameter(scene, parameter_named(rule(), parameter));
    }
    void set(std::string_view parameter, double value) {
        command(command::SetParameter{parameter_named(rule(), parameter), value});
    }
    /// Calls edit(Film&) on a copy of the scene's film, and emits the result if it differs.
    template <class Edit>
    void edit_film(Edit edit) {
        report_errors([&] {
            Film film = scene.film;
            edit(film);
            if (film != scene.film)
                command(command::SetFilm{std::move(film)});
        });
    }
    void report_errors(const auto& work) { toasts.report_errors(work); }
};

} // namespace betalife::ui
