#pragma once

#include "engine/scene/file/scene_file.hpp"

namespace betalife {

/// A pattern or scene, built in or in a folder.
struct LibraryEntry {
    /// The name by which open_builtin() knows it, or its file's full path.
    std::string key;
    std::string name;
    /// Such as "oscillator, period 3", or "scene".
    std::string facts;
    std::string description;
    std::string discoverer;

    bool is_scene = false;

    /// The first of its facts, such as "oscillator".
    [[nodiscard]] std::string_view kind() const { return std::string_view(facts).substr(0, facts.find(',')); }

    /// True if each word of the search is somewhere in the entry.
    [[nodiscard]] bool matches(std::string_view search) const;
    /// Lower for a better match: the very name, then a name that starts with the search, then one that holds it.
    [[nodiscard]] int rank(std::string_view search) const;
};

/// The entries that match a search, with the best first.
std::vector<const LibraryEntry*> matching_entries(std::span<const LibraryEntry> entries, std::string_view search);

/// Scenes first, then patterns by kind.
std::span<const LibraryEntry> library();

struct SceneText {
    std::string text;
    /// See SceneSpec::self_contained.
    bool self_contained = false;
};

/// A file that has been read but not yet made into a Scene: a pattern, board or picture, or else a scene.
using Source = std::variant<Document, SceneText>;

/// Gets the scene's text out of a video, or throws InputError. The video is the file at `path`, unless its `bytes` are
/// given.
using VideoSceneReader = std::string (*)(const std::string& path, std::string_view bytes);
/// Reading a video needs FFmpeg, which the engine does without, so the program registers a reader at start-up.
void register_video_reader(VideoSceneReader reader);

/// What messages call the source of this name.
std::string source_title(const std::string& name);
/// Reads a file, standard input for "-", an apgcode, a link or a built-in name.
Source open_source(const std::string& name, StillAs still = StillAs::picture);
Source open_builtin(const std::string& name);
Source source_from(std::string_view bytes, std::string_view name, StillAs still = StillAs::picture);

/// The source as a collection, named after its file; null unless it has several entries.
std::shared_ptr<const Document> collection_of(const Source& source, std::string_view name);
/// An entry of a collection, for a list.
LibraryEntry entry_of(const Document& entry);

Scene scene_from(Source source, std::string_view name, SceneSpec spec, Size picture);
Scene open_scene(const std::string& name, const SceneSpec& spec, Size picture);

/// What the window opens on, and `render` films, when nothing else is asked for.
Scene welcome_scene(const SceneSpec& spec, Size picture);

} // namespace betalife
