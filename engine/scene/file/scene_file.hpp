#pragma once

// Scenes as TOML files. docs/scenes.md lists the keys, and scene_spec.hpp shows how they become a Scene.

#include "engine/base/text.hpp"
#include "engine/formats/document.hpp"
#include "engine/scene/file/scene_spec.hpp"

namespace betalife {

/// True if a line in the first 4 KiB begins with the version key. A pattern's comment may mention it.
bool is_scene_file(std::string_view bytes);

/// The scene in a file or a paste, without any gzip, UTF-16, or code fence and words around it. Nothing if there is
/// none.
std::optional<std::string> unwrapped_scene(std::string_view bytes);

/// True if a file that is saved under this name is a scene.
inline bool names_scene_file(const std::filesystem::path& path) {
    return lowercase(path.extension().string()) == ".toml";
}

/// `flags` override what the file says. `source` names the file, and a start's path counts from there. An InputError
/// names the file and the line, or the flag.
Scene read_scene(std::string_view text, std::string_view source, const SceneSpec& flags, Size picture);

inline std::string scene_text(const Scene& scene) {
    return spec_text(spec_of(scene));
}

/// A scene that starts from random cells. `picture` is the size that the camera frames it for.
Scene soup_scene(const SceneSpec& spec, Size picture, std::string_view source = "--rule",
                 const RulePlaces& places = {});
/// A scene that starts from a file's cells.
Scene document_scene(Document document, std::string_view source, const SceneSpec& spec, Size picture);
/// Sets the camera to `framing`, but for the parts of it that settings or keyframes decide.
void aim_camera(Scene& scene, const Camera& framing, const SceneSpec& spec);

/// The text to go inside a video or a still, which names no path. `with_sound` is true if that file has the sound
/// track.
inline std::string embedded_text(Scene scene, bool with_sound) {
    std::string& audio = scene.film.settings.audio;
    audio = with_sound && !audio.empty() ? ExportSettings::own_audio : "";
    return scene_text(scene);
}

} // namespace betalife
