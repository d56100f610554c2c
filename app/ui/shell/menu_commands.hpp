#pragma once

#include "app/platform/input.hpp"
#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/formats/format.hpp"

namespace betalife::ui {

enum class MenuId : std::uint8_t {
    // clang-format off
    run_or_pause, step, step_back, identify, reset, new_soup, faster, slower, check_with_the_cpu, pencil, brush, beta_brush, select,
    eraser, move, undo, redo, cut, copy, paste, clear, select_all, let_go, random_fill, stamp_text, rotate_right, rotate_left,
    flip_left_right, flip_top_bottom, flat, terrain, space_time, torus, follow, zoom_in, zoom_out, fit, pan_left,
    pan_right, pan_up, pan_down, grid_lines, side_panels, record, timeline, key_the_camera, next_step,
    previous_step, export_the_film,
    open_the_last_take, new_empty_world, reopen_the_last_world, open, open_clipboard, save, save_as, save_the_scene, notes, full_screen, keys, quit,
    neighbour_counts, fates, show_the_rule, this_board_in_place,
    go_to_generation, longer_steps, shorter_steps, keep_doubling, previous_state, next_state, keep_history,
    grow, volume, slice_up, slice_down, new_empty_volume, save_a_mesh,
    place, paste_mode, nudge_left, nudge_right, nudge_up, nudge_down, leap_left, leap_right, leap_up, leap_down,
    advance_selection, advance_outside, shrink_selection, clear_outside, census,
    new_tab, duplicate_tab, next_tab, previous_tab, close_tab, copy_link, copy_embed_code,
    // clang-format on
};

/// Something that the user can do by a key, a menu item or a button. All three, and the list of keys, come from one
/// line of menu_command_table.cpp.
struct MenuCommand {
    MenuId id;
    /// The key is as key_name() spells it, with ", " between several.
    Label label;
    void (*run)(Context&) = nullptr;
    /// Whether a switch is on; null for any other command.
    bool (*checked)(const Context&) = nullptr;
    bool (*enabled)(const Context&) = nullptr;
    /// In any other kind of world it is hidden.
    Worlds worlds = Worlds::both;
    /// Whether this platform can do it at all; if not, it is hidden.
    bool (*offered)(const Context&) = nullptr;

    /// A copy with one member changed.
    template <class Value>
    [[nodiscard]] constexpr MenuCommand with(Value MenuCommand::* member, Value value) const {
        MenuCommand changed = *this;
        changed.*member = value;
        return changed;
    }
    using Test = bool (*)(const Context&);
    [[nodiscard]] constexpr MenuCommand checked_if(Test test) const { return with(&MenuCommand::checked, test); }
    [[nodiscard]] constexpr MenuCommand enabled_if(Test test) const { return with(&MenuCommand::enabled, test); }
    [[nodiscard]] constexpr MenuCommand offered_if(Test test) const { return with(&MenuCommand::offered, test); }
    [[nodiscard]] constexpr MenuCommand only_in(Worlds kind) const { return with(&MenuCommand::worlds, kind); }
    [[nodiscard]] bool exists(const Context& context) const { return offered == nullptr || offered(context); }
    [[nodiscard]] bool shown(const Context& context) const {
        return exists(context) && worlds != (context.rule().is_3d() ? Worlds::flat : Worlds::volumes);
    }
    [[nodiscard]] bool available(const Context& context) const {
        return shown(context) && (enabled == nullptr || enabled(context));
    }
};

std::span<const MenuCommand> menu_commands();
const MenuCommand& menu_command(MenuId id);

/// Such as "Ctrl+R", "Space" or "]"; empty if the event is no key.
std::string key_name(const input::Event& event);
/// Runs the command that has this key, if one does. Of two, one that is enabled only at times comes first. Shift is
/// ignored with a key that has no command for it.
void press_key(Context& context, std::string_view key);

/// A second button for one command needs a `name` of its own.
void command_button(Context& context, MenuId id, std::string_view caption, ButtonStyle style = {},
                    std::string_view name = "");
void command_checkbox(Context& context, MenuId id);
void command_menu_item(Context& context, MenuId id);

} // namespace betalife::ui
