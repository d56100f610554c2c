#include "engine/scene/file/scene_file.hpp"

#include "engine/base/base64.hpp"
#include "engine/base/lines.hpp"
#include "engine/formats/builtins.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/unwrap.hpp"
#include "engine/os/files.hpp"
#include "engine/scene/framing.hpp"

namespace betalife {
namespace {

Document read_start_file(const std::filesystem::path& path) {
    return with_error_context(path.string(), [&] {
        if (std::error_code unknown; !std::filesystem::is_regular_file(path, unknown))
            throw InputError("there is no such file; the path counts from the scene's own folder");
        Document document = read_document(read_bytes(std::filesystem::absolute(path)));
        document.rule_places.folder = std::filesystem::absolute(path).parent_path();
        return document;
    });
}

/// The cells that the file starts from; nothing for a soup. If it names several starts, the last here counts.
std::optional<Document> start_of(const SceneSpec& spec, const std::filesystem::path& source) {
    std::optional<Document> start;
    const auto use = [&](std::string_view key, const auto& value, const auto& read) {
        if (value)
            with_error_context(spec.where(key), [&] { read(*value); });
    };
    use("start.file", spec.start_file, [&](const std::string& path) {
        if (spec.self_contained)
            throw InputError(
                "a scene from a video, a link or the clipboard may not read files; it must hold its start");
        start = read_start_file(source.parent_path() / path);
    });
    use("start.pattern", spec.start_pattern, [&](const std::string& name) { start = builtin_pattern(name); });
    use("start.cells", spec.start_cells, [&](const std::string& text) { start = read_document(text); });
    use("start.values", spec.start_values, [&](const std::string& text) { start = read_document(from_base64(text)); });
    use("start.generation", spec.start_generation, [&](Generation generation) {
        if (!start)
            throw InputError("a soup starts at generation 0");
        start->generation = generation;
    });
    return start;
}

/// Chat programs indent with no-break spaces, which TOML refuses.
std::string with_plain_spaces(std::string_view text) {
    std::string plain(text);
    for (std::size_t at = 0; (at = plain.find("\xC2\xA0", at)) != std::string::npos;)
        plain.replace(at, 2, "  ");
    return plain;
}

std::optional<Size> resolution_in(const SceneSpec& spec) {
    const auto found =
        std::ranges::find(spec.exports.rbegin(), spec.exports.rend(), "resolution", &SceneSpec::Setting::name);
    return found == spec.exports.rend() ? std::nullopt : std::optional(VideoFormat::named_size(found->value));
}

/// The full path of the sound track that a scene file names.
std::string audio_of(const std::string& named, const std::filesystem::path& source, bool self_contained) {
    if (named == ExportSettings::own_audio)
        return self_contained ? full_name(source) : "";
    if (self_contained)
        throw InputError("{}: export.audio: a scene from a video, a link or the clipboard may not read files",
                         source.string());
    return std::filesystem::absolute(source.parent_path() / named).lexically_normal().string();
}

std::shared_ptr<const Resumed> resumed_of(const SceneSpec& spec) {
    if (!spec.resumed_cells && !spec.resumed_density)
        return nullptr;
    const Soup soup{spec.resumed_density.value_or(0), spec.resumed_seed.value_or(Soup().seed)};
    return std::make_shared<const Resumed>(Resumed{spec.resumed_cells ? Start(*spec.resumed_cells) : soup,
                                                   spec.resumed_generation.value_or(0), spec.resumed_compared});
}

std::shared_ptr<const RunSpec> plane_of(const SceneSpec& spec) {
    if (!spec.plane_scene)
        return nullptr;
    return with_error_context(spec.where("plane.scene"), [&] {
        if (const TomlReader table(*spec.plane_scene);
            !table.names_in("plane").empty() || !table.names_in("take").empty())
            throw InputError("a plane cannot hold another, or a take");
        return std::make_shared<const RunSpec>(
            read_scene(*spec.plane_scene, "its scene", {.self_contained = true}, {16, 9}).run);
    });
}

} // namespace

bool is_scene_file(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 4096);
    for (Lines lines(head.substr(0, head.find('\0'))); lines.next_content("#!");) {
        if (lines.text().find(scene_version_key) != std::string_view::npos)
            return true;
    }
    return false;
}

std::optional<std::string> unwrapped_scene(std::string_view bytes) {
    // Only a scene's head is decoded, since most files here are patterns, and some are large.
    if (!is_scene_file(bytes)) {
        const std::optional<std::string> head = plain_text(bytes.substr(0, 4096));
        return head && is_scene_file(*head) ? plain_text(bytes) : std::nullopt;
    }
    // The scene is the fenced block that has the version key, if there is such a block.
    constexpr auto fences = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"```", "```"}, {"~~~", "~~~"}, {"[code]", "[/code]"}, {"[CODE]", "[/CODE]"}});
    for (Lines lines(bytes); lines.next_content("#") && !lines.text().starts_with(scene_version_key);) {
        for (const auto& [opening, closing] : fences) {
            const std::size_t mark = lines.raw().find(opening);
            if (mark == std::string_view::npos || lines.raw().find('=') < mark)
                continue;
            const std::string_view rest = bytes.substr(lines.raw().data() - bytes.data() + mark);
            // A Markdown fence takes the rest of its line, and is closed only at the start of one.
            const bool markdown = opening == closing;
            const std::size_t first = markdown ? std::min(rest.find('\n'), rest.size()) : opening.size();
            const std::string_view block =
                rest.substr(first, rest.find((markdown ? "\n" : "") + std::string(closing), first) - first);
            if (is_scene_file(block)) // blank lines stand for what came before, so that errors give the right line
                return std::string(lines.number() - 1, '\n') + with_plain_spaces(block);
        }
    }
    return std::string(bytes);
}

Scene read_scene(std::string_view text, std::string_view source, const SceneSpec& flags, Size picture) {
    const SceneSpec own = with_error_context(source, [&] { return read_spec(text, source); });
    const SceneSpec spec = merged(own, flags);
    // The file's own resolution frames its start, unless a flag gives another.
    const std::optional<Size> composed_for = resolution_in(own);
    if (!resolution_in(flags))
        picture = composed_for.value_or(picture);
    else if (spec.scripted()) // a film is shown in its own frame, whatever the window's shape
        picture = resolution_in(flags).value_or(picture);

    std::optional<Document> start = start_of(spec, source);
    if (start && !spec.file_rule.value_or("").empty())
        start->rule = spec.file_rule.value_or("");
    Scene scene = start ? document_scene(std::move(*start), source, spec, picture) : soup_scene(spec, picture, source);
    // A built-in pattern's notes are not the scene's, while those of its own cells are.
    const Origin of_start = spec.start_pattern ? Origin() : scene.run.origin;
    const std::string name = spec.name.value_or(of_start.named ? scene.run.name : "");
    scene.run.name = name.empty() ? std::filesystem::path(source).stem().string() : name;
    scene.run.origin = {.kind = Origin::Kind::scene,
                        .format = "scene",
                        .author = spec.author.value_or(of_start.author),
                        .description = spec.description.value_or(of_start.description),
                        .named = !name.empty(),
                        .rewritable = !spec.self_contained,
                        .start_file =
                            spec.start_file ? std::filesystem::path(source).parent_path() / *spec.start_file : "",
                        .beta_map_file = scene.run.origin.beta_map_file};
    if (spec.start_file)
        scene.run.origin.warnings = of_start.warnings;

    if (const std::vector<Edge>& edges = spec.unbounded_edges;
        edges.size() == 2 && !flags.grid && !flags.edges && most_demanding(scene)->needs_bounds())
        scene.run.unbounded_edges = {edges[0], edges[1]};
    if (std::string& audio = scene.film.settings.audio;
        !audio.empty() && std::ranges::count(flags.exports, "audio", &SceneSpec::Setting::name) == 0)
        audio = audio_of(audio, source, spec.self_contained);
    scene.run.resumed = resumed_of(spec);
    scene.run.plane = plane_of(spec);
    scene.paused = spec.paused.value_or(false);

    const Camera framed = scene.presentation.camera;
    if (!flags.grid) // with another grid, the file's camera would point at the wrong place
        aim_camera(scene,
                   {{spec.camera_x.value_or(framed.centre.x), spec.camera_y.value_or(framed.centre.y)},
                    spec.camera_span.value_or(framed.span)},
                   spec);
    if (spec.has_take()) {
        if (flags.sets("speed") || scene.film.track("speed") != nullptr)
            throw InputError("{}: it is a live take, which keeps its own speed", source);
        scene.film.take =
            std::make_shared<const Take>(with_error_context(source, [&] { return read_take(spec, scene.run.rule); }));
    }
    if (depends_on_engine(scene)) {
        scene.run.engine = spec.engine;
        scene.run.origin.renderer = spec.renderer.value_or("");
    }
    const bool file_zooms = !flags.moves("zoom") && !flags.grid && (own.camera_span || own.moves("zoom"));
    return file_zooms && resolution_in(flags)
               ? reframed(std::move(scene), composed_for.value_or(VideoFormat().size), picture)
               : scene;
}

} // namespace betalife
