#pragma once

#include "app/ui/shell/settings.hpp"
#include "app/ui/shell/toasts.hpp"
#include "app/workspace/workspace.hpp"
#include "engine/os/files.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/scene/framing.hpp"
#include "engine/worlds/grid/simulation.hpp"

namespace betalife::ui {

/// How the window was asked to start.
struct Startup {
    /// Without one, each scene runs on the engine that it was made with, or else on the GPU and HashLife.
    std::optional<Engine> engine;
    /// See HashLifeLimits::memory.
    std::size_t memory = 0;
    /// Where settings and the last world are kept; empty to keep none.
    std::filesystem::path config_folder;
    std::filesystem::path state_folder;
    /// Where a video goes unless its name says otherwise; empty for ~/Videos if there is one, or else the working
    /// folder.
    std::filesystem::path video_folder;
    /// What the scene was opened from.
    std::string source;
    /// True if the command line asked for no scene, so that the last world is shown if there is one.
    bool resume = false;
    /// Export flags, and settings, that override the saved ones.
    std::vector<SceneSpec::Setting> exports;
    std::optional<Settings> settings;
    /// The parameters that flags have set.
    std::vector<SceneSpec::Setting> parameters;
    /// What to tell the user as the window opens.
    std::vector<Notice> notices;
    /// True if the renderer is software, and nobody asked for that.
    bool mention_software = false;
    /// The collection that the source was an entry of; or null.
    std::shared_ptr<const Document> collection;
    /// True in a frame of another page, which shows only the canvas, play and β.
    bool embedded = false;

    [[nodiscard]] std::filesystem::path settings_path() const {
        return config_folder.empty() ? "" : config_folder / "settings.toml";
    }
};

/// What was saved when betalife last closed, merged with what was asked for now.
struct SavedState {
    /// A file that cannot be read is set aside, and leaves a toast.
    SavedState(const Startup& startup, Scene asked_for)
        : scene(std::move(asked_for)),
          setup{startup.engine, startup.state_folder, startup.source, startup.collection, startup.parameters},
          preferences(startup.settings_path()) {
        setup.memory = startup.memory;
        toasts.report_errors([&] { preferences.load(startup.settings); });
        if (const std::string file = full_name(startup.source); !file.empty())
            preferences.add_recent(file);

        toasts.report_errors([&] {
            read_kept_file(Autosave::last_world_in(startup.state_folder), [&](std::string_view text) {
                if (startup.resume)
                    scene = read_scene(text, "the last world", {}, {16, 9});
                last_world = text;
                if (startup.resume)
                    setup.recovery_file = Recovery(startup.state_folder).file_with(Recovery::Kind::unsaved, text);
                if (!startup.resume) // the next autosave will overwrite this file
                    Recovery(startup.state_folder)
                        .keep_closed(read_scene(text, "the last world", {}, {16, 9}).run.name, text);
            });
        });
        for (const Notice& notice : startup.notices)
            toasts.show(notice);
        if (startup.mention_software && !preferences.settings().told_of_software) {
            toasts.show({Notice::Kind::news, "No graphics card was found, so betalife draws with the processor. Large "
                                             "worlds and the 3D views will be slower."});
            preferences.note_told_of_software();
        }
        ExportSettings& exports = scene.film.settings;
        const Size composed_for = exports.encoding.format.size;
        if (!exports.format_stated || (!startup.resume && scene.run.origin.kind != Origin::Kind::scene))
            exports.encoding.format = preferences.settings().video;
        for (const SceneSpec::Setting& setting : startup.exports)
            exports.set(setting.name, setting.value);
        if (const Size size = exports.encoding.format.size; scene.film.scripted())
            scene = reframed(std::move(scene), composed_for, size);
    }

    /// The scene to open with.
    Scene scene;
    Workspace::Setup setup;
    std::string last_world;
    Preferences preferences;
    Toasts toasts;
};

} // namespace betalife::ui
