#include "app/ui/bars/bars.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "engine/film/lessons.hpp"
#include "engine/scene/dimensions.hpp"

namespace betalife::ui {
namespace {

void recent_files_menu(Context& context) {
    if (!context.has_folders())
        return;
    if (!ImGui::BeginMenu("Open recent", !context.preferences.settings().recent_files.empty())) {
        describe_item({"Open recent"});
        return;
    }
    ImGui::Dummy({px(280), 0});
    for (const std::string& path : context.preferences.settings().recent_files) {
        if (list_item({path, path}, std::filesystem::path(path).filename().string()))
            context.emit(action::Open{path});
    }
    ImGui::EndMenu();
}

void recover_menu(Context& context) {
    if (!ImGui::BeginMenu("Recover")) {
        describe_item({"Recover", "Work that you did not save, and the worlds of earlier windows"});
        return;
    }
    ImGui::Dummy({px(340), 0});
    for (const auto& [kind, heading] :
         {std::pair{Recovery::Kind::unsaved, "Unsaved work"}, {Recovery::Kind::closed, "Earlier windows"}}) {
        const std::vector<std::filesystem::path> files = context.recovery.files(kind);
        paragraph(fmt::format("{}{}", heading, files.empty() ? ": none" : ""));
        for (const std::filesystem::path& file : files) {
            if (list_item({file.native()}, file.stem().string()))
                context.emit(action::Recover{file, kind == Recovery::Kind::unsaved});
        }
    }
    ImGui::EndMenu();
}

void gpu_menu(Context& context) {
    if (!context.desktop.abilities().choice_of_gpu)
        return;
    ImGui::Separator();
    if (!ImGui::BeginMenu("Graphics card")) {
        describe_item({"Graphics card", "Which GPU the window and its exports use"});
        return;
    }
    ImGui::Dummy({px(300), 0});
    const auto offer = [&](const std::string& name, std::string_view caption) {
        if (!list_item({caption}, caption, name == context.preferences.settings().gpu))
            return;
        context.preferences.set_gpu(name);
        context.toasts.show({Notice::Kind::news, "That takes effect when betalife next starts."});
    };
    offer("", "Automatic");
    for (const Gpu& gpu : context.desktop.gpus())
        offer(lasting_name(gpu), gpu.renderer);
    ImGui::EndMenu();
}

void paste_mode_menu(Context& context) {
    const Label label = menu_command(MenuId::paste_mode).label;
    if (!ImGui::BeginMenu("Paste mode")) {
        describe_item({"Paste mode", label.help, label.key});
        return;
    }
    for (std::size_t index = 0; index < paste_mode_names.size(); ++index) {
        if (const auto mode = static_cast<PasteMode>(index);
            menu_item({paste_mode_names.at(index)}, mode == context.selection.mode()))
            context.selection.set_mode(mode);
    }
    ImGui::EndMenu();
}

void lesson_items(Context& context) {
    ImGui::Dummy({px(280), 0});
    for (const LibraryEntry& lesson : lessons()) {
        if (list_item({"Learn " + lesson.key, lesson.description}, lesson.name))
            context.emit(action::OpenBuiltin{lesson.key});
    }
}

void quit_item(Context& context) {
    if (menu_command(MenuId::quit).shown(context))
        ImGui::Separator();
    command_menu_item(context, MenuId::quit);
}

void document_title(const Context& context, Rect bar) {
    const std::string title =
        fmt::format("{}{}  ·  {}", context.document_name(), context.status.saving.unsaved() ? " (unsaved)" : "",
                    describe(context.status.topology, context.scene.run.depth));
    const float room = remaining_width() - px(20);
    if (room < px(60))
        return;
    draw_text(to_vec({bar.right(), bar.centre().y}) - ImVec2{px(14), 0}, {1, 0.5F}, tint::quiet, fitted(title, room));
}

struct Separator {};
using Submenu = void (*)(Context&);
using MenuItem = std::variant<MenuId, Separator, Submenu>;

void menu(Context& context, const char* title, std::initializer_list<MenuItem> items) {
    if (!ImGui::BeginMenu(title)) {
        describe_item({title});
        return;
    }
    for (const MenuItem& item : items) {
        if (const auto* id = std::get_if<MenuId>(&item))
            command_menu_item(context, *id);
        else if (const auto* submenu = std::get_if<Submenu>(&item))
            (*submenu)(context);
        else
            ImGui::Separator();
    }
    ImGui::EndMenu();
}

void all_menus(Context& context) {
    using enum MenuId;
    constexpr Separator line;
    menu(context, "File",
         {new_empty_world,
          new_empty_volume,
          new_soup,
          MenuId::grow,
          open,
          recent_files_menu,
          open_clipboard,
          reopen_the_last_world,
          recover_menu,
          line,
          new_tab,
          duplicate_tab,
          next_tab,
          close_tab,
          line,
          MenuId::save,
          MenuId::save_as,
          save_the_scene,
          save_a_mesh,
          notes,
          line,
          copy_link,
          copy_embed_code,
          quit_item});
    menu(context, "Edit",
         {undo,
          redo,
          line,
          cut,
          copy,
          paste,
          paste_mode_menu,
          clear,
          line,
          select_all,
          shrink_selection,
          clear_outside,
          advance_selection,
          advance_outside,
          line,
          rotate_right,
          rotate_left,
          flip_left_right,
          flip_top_bottom,
          random_fill,
          stamp_text,
          line,
          previous_state,
          next_state,
          keep_history});
    menu(context, "Run",
         {run_or_pause, step, step_back, go_to_generation, reset, line, faster, slower, longer_steps, shorter_steps,
          keep_doubling, line, identify, MenuId::census, check_with_the_cpu});
    menu(context, "View",
         {flat, terrain, space_time, torus, MenuId::volume, slice_up, slice_down, line, zoom_in, zoom_out, fit, follow,
          line, grid_lines, side_panels, full_screen, gpu_menu});
    menu(context, "Film",
         {timeline, key_the_camera, next_step, previous_step, export_the_film, line, record, open_the_last_take});
    menu(context, "Learn", {lesson_items, this_board_in_place, line, neighbour_counts, fates, show_the_rule});
    menu(context, "Help", {keys});
}

} // namespace

void menu_bar(Context& context, Rect area) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {px(8), (static_cast<float>(area.height) - ImGui::GetFontSize()) / 2});
    const Pane pane("menus", area, {px(14), 0}, ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
    const bool shown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!shown)
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(narrow_window() ? 10 : 14), px(9)});
    all_menus(context);
    ImGui::PopStyleVar();
    if (context.tabs.names.size() > 1)
        tab_strip(context, area);
    else
        document_title(context, area);
    ImGui::EndMenuBar();
}

} // namespace betalife::ui
