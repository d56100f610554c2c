#include "engine/scene/file/library.hpp"

#include "engine/base/embedded.hpp"
#include "engine/base/lines.hpp"
#include "engine/formats/builtins.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/formats/patterns/apgcode.hpp"
#include "engine/formats/patterns/soup_name.hpp"
#include "engine/formats/registry.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/link.hpp"

#include <fstream>

namespace betalife {
namespace {

VideoSceneReader video_reader = nullptr;

/// MP4 and QuickTime, or WebM.
bool is_video(std::string_view head) {
    return video_reader != nullptr &&
           ((head.size() >= 8 && head.substr(4, 4) == "ftyp") || head.starts_with("\x1A\x45\xDF\xA3"));
}

/// Only a plain file can be looked at twice.
bool is_video_file(const std::string& path) {
    std::array<char, 8> head{};
    std::error_code unknown;
    return std::filesystem::is_regular_file(path, unknown) && std::ifstream(path).read(head.data(), head.size()) &&
           is_video({head.data(), head.size()});
}

/// A recording that was cut off has only its start inside, and its take in a file beside it.
std::string scene_of_video(const std::filesystem::path& path) {
    const std::filesystem::path take = std::filesystem::path(path).replace_extension(".toml");
    const std::string beside = path.stem().extension() == ".part" && !full_name(take).empty() ? read_bytes(take) : "";
    return is_scene_file(beside) && beside.find("\n[take]\n") != std::string::npos ? beside
                                                                                   : video_reader(path.string(), {});
}

std::vector<LibraryEntry> read_library() {
    std::vector<LibraryEntry> entries;
    for (const EmbeddedFile& file : assets_in("scenes")) {
        const Scene scene = read_scene(file.bytes, file.stem(), {}, {16, 9});
        const std::string rule = describe(*scene.run.rule);
        const std::string facts =
            (scene.run.rule->is_3d() && !rule.starts_with("3D") ? "scene, 3D, " : "scene, ") + rule;
        entries.push_back({std::string(file.stem()), scene.run.name, facts, scene.run.origin.description, "", true});
    }
    // A built-in pattern's first comment line holds its facts, such as "oscillator, period 3".
    for (const auto& [key, document] : builtin_patterns()) {
        const std::size_t end = document.description.find('\n');
        entries.push_back({std::string(key), document.name, document.description.substr(0, end),
                           document.description.substr(end + 1), document.author});
    }
    constexpr auto kinds = std::to_array<std::string_view>(
        {"scene", "gun", "spaceship", "puffer", "methuselah", "oscillator", "still life"});
    std::ranges::stable_sort(
        entries, {}, [&](const LibraryEntry& entry) { return std::ranges::find(kinds, entry.kind()) - kinds.begin(); });
    return entries;
}

} // namespace

void register_video_reader(VideoSceneReader reader) {
    video_reader = reader;
}

Source open_builtin(const std::string& name) {
    std::vector<std::string_view> keys;
    for (const EmbeddedFile& file : assets_in("scenes")) {
        if (name_key(file.stem()) == name_key(name))
            return SceneText{std::string(file.bytes), true};
        keys.push_back(file.stem());
    }
    return builtin_pattern(name, keys);
}

bool LibraryEntry::matches(std::string_view search) const {
    const std::string all = lowercase(fmt::format(
        "{} {} {} {} {}", key.substr(key.starts_with('/') ? key.rfind('/') : 0), name, facts, description, discoverer));
    while (!trim(search).empty()) {
        if (all.find(lowercase(take_word(search))) == std::string::npos)
            return false;
    }
    return true;
}

int LibraryEntry::rank(std::string_view search) const {
    const std::string wanted = name_key(search);
    const std::string own = name_key(name);
    if (wanted.empty() || own == wanted || name_key(key) == wanted)
        return 0;
    return own.starts_with(wanted) ? 1 : (own.find(wanted) != std::string::npos ? 2 : 3);
}

std::vector<const LibraryEntry*> matching_entries(std::span<const LibraryEntry> entries, std::string_view search) {
    std::array<std::vector<const LibraryEntry*>, 4> by_rank;
    for (const LibraryEntry& entry : entries) {
        if (entry.matches(search))
            by_rank.at(entry.rank(search)).push_back(&entry);
    }
    std::vector<const LibraryEntry*> found;
    for (const auto& equals : by_rank)
        found.insert(found.end(), equals.begin(), equals.end());
    return found;
}

std::span<const LibraryEntry> library() {
    static const std::vector<LibraryEntry> entries = read_library();
    return entries;
}

Source source_from(std::string_view bytes, std::string_view name, StillAs still) {
    if (std::string carried = still == StillAs::scene ? scene_in_png(bytes) : ""; !carried.empty())
        return SceneText{std::move(carried), true};
    if (is_link(bytes))
        return with_error_context(name, [&] { return source_of_link(bytes); });
    if (is_video(bytes))
        return with_error_context(name, [&] { return SceneText{video_reader("", bytes), true}; });
    if (std::optional<std::string> scene = unwrapped_scene(bytes))
        return SceneText{std::move(*scene)};
    return with_error_context(name, [&] { return read_document(bytes); });
}

std::string source_title(const std::string& name) {
    return name == "-" ? "standard input" : (is_link(name) ? "the link" : name);
}

Source open_source(const std::string& name, StillAs still) {
    const std::string context = source_title(name);
    if (is_link(name))
        return source_from(name, context);
    std::error_code unknown;
    if (name != "-" && (!std::filesystem::exists(name, unknown) || std::filesystem::is_directory(name, unknown))) {
        if (apgcode_format().recognises(name) || soup_name_format().recognises(name))
            return source_from(name, name);
        if (name.find_first_of("/.") == std::string::npos)
            return with_error_context(name, [&] { return open_builtin(name); });
    }
    if (name != "-" && is_video_file(name)) // a video is not read whole, since it may be far past the limit on input
        return with_error_context(name, [&] { return SceneText{scene_of_video(name), true}; });
    return source_from(with_error_context(context, [&] { return read_bytes(name); }), context, still);
}

std::shared_ptr<const Document> collection_of(const Source& source, std::string_view name) {
    const auto* document = std::get_if<Document>(&source);
    if (document == nullptr || document->entries.size() < 2)
        return nullptr;
    auto collection = std::make_shared<Document>(*document);
    collection->name = std::filesystem::path(name).filename().string();
    return collection;
}

LibraryEntry entry_of(const Document& entry) {
    return {entry.key, entry.name, entry.refusal.empty() ? entry.rule : "cannot be run",
            entry.refusal.empty() ? entry.description : entry.refusal, ""};
}

Scene scene_from(Source source, std::string_view name, SceneSpec spec, Size picture) {
    if (const auto* scene = std::get_if<SceneText>(&source)) {
        spec.self_contained = scene->self_contained;
        return read_scene(scene->text, name, spec, picture);
    }
    return document_scene(std::get<Document>(std::move(source)), name, spec, picture);
}

Scene open_scene(const std::string& name, const SceneSpec& spec, Size picture) {
    return scene_from(open_source(name, spec.still_as.value_or(StillAs::picture)), source_title(name), spec, picture);
}

Scene welcome_scene(const SceneSpec& spec, Size picture) {
    return scene_from(open_builtin("welcome"), "welcome", spec, picture);
}

} // namespace betalife
