#include "app/ui/shell/file_commands.hpp"

#include "app/ui/shell/context.hpp"
#include "engine/formats/meshes/mesh_file.hpp"
#include "engine/formats/registry.hpp"
#include "engine/scene/file/scene_file.hpp"

namespace betalife::ui {

void ask_what_to_open(Context& context) {
    context.file_browser.ask(
        {"Open", [](Context& c, const std::filesystem::path& path) { c.emit(action::Open{path.string()}); }});
}

static void save_to(Context& context, const std::filesystem::path& path) {
    if (names_scene_file(path))
        context.emit(action::SaveScene{path});
    else
        context.emit(action::Save{path});
}

static std::string suggested_name(const Context& context, std::string_view extension) {
    std::string name =
        (context.status.saving.file.empty() ? context.scene.run.name : context.status.saving.file.stem().string()) +
        std::string(extension);
    std::ranges::replace(name, '/', '-');
    return name;
}

void save_mesh(Context& context) {
    const auto chosen = [](Context& c, const std::filesystem::path& path) { c.emit(action::SaveMesh{path}); };
    context.file_browser.ask(
        {"Save a mesh", chosen, {mesh_extensions.begin(), mesh_extensions.end()}, suggested_name(context, ".stl")});
}

void ask_where_to_save(Context& context, std::string_view title, std::string_view extension) {
    std::vector<std::string_view> extensions = writable_extensions(context.rule().is_3d());
    extensions.insert(extension == ".toml" ? extensions.begin() : extensions.end(), ".toml");
    context.file_browser.ask({std::string(title), save_to, extensions, suggested_name(context, extension)});
}

void save_as(Context& context) {
    const std::string usual(
        compact_extension(context.rule().cells(), context.meters.summary().occupied_in_tree, context.rule().is_3d()));
    const bool enough = !context.status.playhead && keeps_work("a" + usual, context.scene, context.status.saving);
    ask_where_to_save(context, "Save the world", enough ? usual : ".toml");
}

void save(Context& context) {
    const SaveStatus& status = context.status.saving;
    if (!keeps_work(status.file, context.scene, status))
        save_as(context);
    else if (status.owns_file())
        save_to(context, status.file);
    else
        context.file_browser.ask_to_replace(status.file, save_to);
}

} // namespace betalife::ui
