#include "app/ui/shell/file_commands.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/worlds/volume/slice_world.hpp"

#include <cmath>

namespace betalife::ui {
namespace {

void change_speed(Context& context, bool faster) {
    static constexpr auto speeds =
        std::to_array<double>({1, 2, 5, 10, 15, 30, 60, 120, 250, 500, 1000, 2500, 5000, 10000, infinity});
    const double speed = context.scene.presentation.speed;
    const auto next = faster ? std::ranges::upper_bound(speeds, speed) : std::ranges::lower_bound(speeds, speed);
    if (next != (faster ? speeds.end() : speeds.begin()))
        context.command(command::SetParameter{speed_id, faster ? *next : *(next - 1)});
}

void change_step(Context& context, int by) {
    context.command(
        command::SetParameter{step_power_id, static_cast<double>(context.scene.presentation.step_power + by)});
}

void zoom_view(Context& context, double factor) {
    zoom(context, factor, context.glide.goal(context).centre);
}

void pan_view(Context& context, double right, double down) {
    context.glide.start(context, panned(context.glide.goal(context), context, {right / 8, down / 8}));
}

void restart(Context& context) {
    context.command(command::Restart{});
    const Rect start = start_area(from_the_beginning(context.scene.run));
    if (!context.look().follow && !context.status.playhead && !start.empty() &&
        context.glide.goal(context).visible(context.picture).clipped(start).empty())
        context.glide.start(context, camera_for(start, context.scene.run.topology, context.picture));
}

void new_soup(Context& context) {
    context.command(context.world_panel.next_soup());

    if (!std::holds_alternative<Soup>(context.scene.run.start) &&
        !(context.status.playhead && context.scene.film.moves_camera()))
        context.glide.fit_when_replaced(context.status.scene_id);
}

void step_once(Context& context) {
    context.command(command::SetRunning{false});
    context.command(command::Step{});
}

void move_slice(Context& context, Coord by) {
    const Coord depth = context.scene.run.depth;
    context.set("slice", static_cast<double>(slice_within(slice_within(context.view().slice, depth) + by, depth)));
}

void undo_or_redo(Context& context, Action action) {
    // These two were about the world that is being left.
    context.glide.cancel();
    context.toasts.dismiss_earlier();
    context.emit(std::move(action));
}

void let_go(Context& context) {
    if (context.status.destination)
        context.command(command::SetRunning{false});
    else
        context.selection.let_go();
}

bool is_live(const Context& context) {
    return !context.status.playhead;
}

bool has_selection(const Context& context) {
    return !context.selection.area().empty();
}

bool has_many_states(const Context& context) {
    return context.rule().cells().states() > 2;
}

void copy_selection(Context& context) {
    context.emit(action::Copy{context.selection.area()});
}

void clear_selection(Context& context) {
    if (has_selection(context))
        context.command(command::Fill{context.selection.area(), {.density = 0}});
    else
        context.timeline.remove_selected(context);
}

void step_back(Context& context) {
    if (const std::optional<Seconds> playhead = context.status.playhead)
        context.emit(action::Scrub{*playhead - 1.0 / context.scene.film.settings.encoding.format.fps});
    else
        context.emit(action::Seek{context.status.heading_for - context.scene.presentation.step_size()});
}

template <View::Kind Kind>
constexpr MenuCommand view_command(MenuId id, Label label) {
    return {id, label, [](Context& c) { show_view(c, Kind); }, [](const Context& c) { return c.view().kind == Kind; }};
}

bool is_pasting(const Context& context) {
    return context.selection.floating().has_value();
}

bool holds_cells(const Context& context) {
    return has_selection(context) || is_pasting(context);
}

/// With any tool but Select, the arrow keys still pan.
template <Coord Right, Coord Down>
constexpr MenuCommand nudge_command(MenuId id, Label label) {
    return {id, label, [](Context& c) { c.selection.nudge(c, {Right, Down}); }, nullptr,
            [](const Context& c) { return is_pasting(c) || (has_selection(c) && c.toolbox.tool() == Tool::select); }};
}

void next_paste_mode(Context& context) {
    const std::size_t mode = (static_cast<std::size_t>(context.selection.mode()) + 1) % paste_mode_names.size();
    context.selection.set_mode(static_cast<PasteMode>(mode));
    if (!is_pasting(context))
        context.toasts.show(
            {Notice::Kind::news, fmt::format("The paste mode is now “{}”.", paste_mode_names.at(mode)), "paste mode"});
}

bool has_tabs(const Context& context) {
    return context.tabs.names.size() > 1;
}

template <Turn Which>
constexpr MenuCommand turn_command(MenuId id, Label label) {
    return {id, label, [](Context& c) { c.selection.turn(c, Which); }, nullptr, holds_cells};
}

template <Tool Chosen>
constexpr MenuCommand tool_command(MenuId id, Label label) {
    return {id, label, [](Context& c) { c.toolbox.choose(Chosen); },
            [](const Context& c) { return c.toolbox.tool() == Chosen; }};
}

void toggle(Context& context, std::string_view parameter) {
    context.set(parameter, 1 - context.value(parameter));
}

bool on_timeline(const Context& context) {
    return context.status.playhead.has_value();
}

bool can_record(const Context& /*context*/) {
    return video_abilities().recording;
}

constexpr MenuCommand item(MenuId id, Label label, void (*run)(Context&)) {
    return {id, label, run};
}

using Id = MenuId;
constexpr std::array commands = {
    // Run
    item(Id::run_or_pause, {"Run or pause", "Run or pause", "Space, Enter"},
         [](Context& c) { c.command(command::SetRunning{!c.status.running}); }),
    item(Id::step, {"Step", "Advance by one step, which is one generation unless you lengthen it", "."}, step_once),
    item(Id::step_back, {"Step back", "Go back by one step", ","}, step_back).enabled_if([](const Context& c) {
        return c.status.playhead ? *c.status.playhead > 0 : c.status.heading_for > c.status.earliest;
    }),
    item(Id::identify,
         {"Identify", "Find out what the selection is, or else the whole world: a ship, a gun, a methuselah…", "I"},
         [](Context& c) { c.emit(action::Identify{c.selection.area()}); }),
    item(Id::census,
         {"Take a census", "Count the objects that this world leaves, or that random soups leave", "Shift+I"},
         [](Context& c) { c.census_panel.show(c); })
        .only_in(Worlds::flat),
    item(Id::reset, {"Reset", "Go back to the start", "Ctrl+R"}, restart),
    item(Id::new_soup, {"New soup", "Fill the world at random, with the next seed", "N"}, new_soup),
    item(Id::faster, {"Faster", "Run faster", "+, ="}, [](Context& c) { change_speed(c, true); }),
    item(Id::slower, {"Slower", "Run slower", "-"}, [](Context& c) { change_speed(c, false); }),
    item(Id::go_to_generation, {"Go to generation…", "Run or rewind to any generation, however far", "G"},
         [](Context& c) { c.generation_dialog.show(); })
        .enabled_if(is_live),
    item(Id::longer_steps, {"Longer steps", "Double the generations in each step", "}"},
         [](Context& c) { change_step(c, 1); })
        .enabled_if(
            [](const Context& c) { return c.scene.presentation.step_power < Presentation::highest_step_power; }),
    item(Id::shorter_steps, {"Shorter steps", "Halve the generations in each step", "{"},
         [](Context& c) { change_step(c, -1); })
        .enabled_if([](const Context& c) { return c.scene.presentation.step_power > 0; }),
    item(Id::keep_doubling, {"Keep doubling the steps", "Run ever faster: the step doubles after every 16", "H"},
         [](Context& c) { c.command(command::SetDoubling{!c.status.doubling}); })
        .checked_if([](const Context& c) { return c.status.doubling; })
        .enabled_if(is_live),
    item(Id::check_with_the_cpu, {"Check with the CPU", "Check the run against the reference engine as it goes", "C"},
         [](Context& c) { c.emit(action::SetChecking{!c.status.check}); })
        .checked_if([](const Context& c) { return c.status.check.has_value(); }),
    // Edit
    tool_command<Tool::pencil>(Id::pencil,
                               {"Pencil", "Draw cells, or erase from a live one; Shift draws a straight line", "D"}),
    tool_command<Tool::brush>(Id::brush, {"Brush", "Paint a wide stroke, which is soft in a continuous world", "B"}),
    tool_command<Tool::beta_brush>(
        Id::beta_brush, {"β brush", "Paint β, so that parts of the world melt and others stay crisp", "Shift+B"})
        .enabled_if([](const Context& c) { return can_melt(c.rule()); }),
    tool_command<Tool::select>(Id::select,
                               {"Select", "Drag to select a rectangle, and drag that to move its cells", "S"}),
    tool_command<Tool::eraser>(Id::eraser, {"Eraser", "Erase cells", "E"}),
    tool_command<Tool::hand>(
        Id::move, {"Move", "Drag the view, or orbit a solid one; the middle button pans with any tool", "M"}),
    item(Id::previous_state, {"Draw the previous state", "Under a rule with more than two states", "9"},
         [](Context& c) { c.toolbox.change_state(c.rule(), -1); })
        .enabled_if(has_many_states),
    item(Id::next_state, {"Draw the next state", "Under a rule with more than two states", "0"},
         [](Context& c) { c.toolbox.change_state(c.rule(), 1); })
        .enabled_if(has_many_states),
    item(Id::keep_history,
         {"Keep history", "Convert between the plain rule and its History form, which keeps a trail, marks and walls",
          "J"},
         [](Context& c) { c.command(command::SetRule{c.rule().with_history(!c.rule().cells().has_marks())}); })
        .checked_if([](const Context& c) { return c.rule().cells().has_marks(); })
        .enabled_if([](const Context& c) { return c.rule().with_history(false) != nullptr; })
        .only_in(Worlds::flat),
    item(Id::undo, {"Undo", "Take back the run since the last change, or else that change", "Ctrl+Z"},
         [](Context& c) { undo_or_redo(c, action::Undo{}); })
        .enabled_if([](const Context& c) { return c.status.can_undo; }),
    item(Id::redo, {"Redo", "Make it again", "Ctrl+Y, Ctrl+Shift+Z"},
         [](Context& c) { undo_or_redo(c, action::Redo{}); })
        .enabled_if([](const Context& c) { return c.status.can_redo; }),
    item(Id::cut, {"Cut", "Copy the selection as RLE, and clear it", "Ctrl+X"},
         [](Context& c) {
             copy_selection(c);
             clear_selection(c);
         })
        .enabled_if(has_selection),
    item(Id::copy, {"Copy", "Copy the selection as RLE", "Ctrl+C"}, copy_selection).enabled_if(has_selection),
    item(Id::paste, {"Paste", "Place the clipboard's pattern with a click, or switch to its @RULE", "Ctrl+V"},
         [](Context& c) { c.selection.float_clipboard(c); }),
    item(Id::clear, {"Clear", "Kill the selected cells, or remove what is picked on the timeline", "Delete, Backspace"},
         clear_selection)
        .enabled_if([](const Context& c) { return has_selection(c) || c.timeline.has_selection(); }),
    item(Id::select_all, {"Select all", "Select all the cells", "Ctrl+A"},
         [](Context& c) { c.selection.select_all(c); }),
    item(Id::let_go, {"Let go", "Stop going to a generation, or drop the paste or the selection", "Esc"}, let_go),
    item(Id::random_fill, {"Random fill", "Fill the selection with a soup of the World panel's density", "Ctrl+F"},
         [](Context& c) { c.command(command::Fill{c.selection.area(), c.world_panel.next_soup().soup}); })
        .enabled_if(has_selection),
    item(Id::grow, {"Grow a picture…", "Find noise that turns into your words or your picture"},
         [](Context& c) { c.grow_panel.show(c); }),
    item(Id::stamp_text, {"Stamp text…", "Turn words into cells, to place with a click", "W"},
         [](Context& c) { c.text_dialog.show(); }),
    turn_command<Turn::clockwise>(Id::rotate_right, {"Rotate right", "Turn it clockwise", ">"}),
    turn_command<Turn::anticlockwise>(Id::rotate_left, {"Rotate left", "Turn it anticlockwise", "<"}),
    turn_command<Turn::left_right>(Id::flip_left_right, {"Flip left-right", "Swap its left and right", "X"}),
    turn_command<Turn::top_bottom>(Id::flip_top_bottom, {"Flip top-bottom", "Swap its top and bottom", "Y"}),
    // Build
    item(Id::advance_selection,
         {"Advance the selection", "Run one generation of just the selected cells, or of the paste", "Ctrl+Space"},
         [](Context& c) { c.selection.advance(c); })
        .enabled_if(holds_cells)
        .only_in(Worlds::flat),
    item(Id::advance_outside, {"Advance outside it", "Run one generation of all but the selected cells", "Shift+Space"},
         [](Context& c) { c.emit(action::AdvanceCells{c.selection.area(), true}); })
        .enabled_if(has_selection)
        .only_in(Worlds::flat),
    item(Id::shrink_selection, {"Shrink the selection", "Select just the box around its cells", "Shift+S"},
         [](Context& c) { c.emit(action::ShrinkSelection{c.selection.area()}); })
        .enabled_if(has_selection),
    item(Id::clear_outside, {"Clear outside it", "Kill all but the selected cells", "Shift+Delete"},
         [](Context& c) { c.emit(action::ClearOutside{c.selection.area()}); })
        .enabled_if(has_selection),
    item(Id::paste_mode,
         {"Next paste mode", "Or adds the paste's cells, copy replaces, xor flips, and keeps only those in both",
          "Shift+M"},
         next_paste_mode),
    item(Id::place, {"Place the paste", "Paste it where it is shown", "Enter"},
         [](Context& c) { c.selection.place(c, false); })
        .enabled_if(is_pasting),
    nudge_command<-1, 0>(Id::nudge_left, {"Nudge left", "Move the selected cells, or the paste", "Left"}),
    nudge_command<1, 0>(Id::nudge_right, {"Nudge right", "Move the selected cells, or the paste", "Right"}),
    nudge_command<0, -1>(Id::nudge_up, {"Nudge up", "Move the selected cells, or the paste", "Up"}),
    nudge_command<0, 1>(Id::nudge_down, {"Nudge down", "Move the selected cells, or the paste", "Down"}),
    nudge_command<-10, 0>(Id::leap_left, {"Ten cells left", "Move the selected cells, or the paste", "Shift+Left"}),
    nudge_command<10, 0>(Id::leap_right, {"Ten cells right", "Move the selected cells, or the paste", "Shift+Right"}),
    nudge_command<0, -10>(Id::leap_up, {"Ten cells up", "Move the selected cells, or the paste", "Shift+Up"}),
    nudge_command<0, 10>(Id::leap_down, {"Ten cells down", "Move the selected cells, or the paste", "Shift+Down"}),
    // View
    view_command<View::flat>(Id::flat, {"Flat", "The world from above, or one slice of a volume", "1"}),
    view_command<View::terrain>(Id::terrain, {"Terrain", "Each cell's value as its height", "2"}).only_in(Worlds::flat),
    view_command<View::spacetime>(Id::space_time,
                                  {"Space-time", "The latest generations, stacked with the present on top", "3"})
        .only_in(Worlds::flat),
    view_command<View::torus>(Id::torus, {"Torus", "The world wrapped round a doughnut", "4"}).only_in(Worlds::flat),
    view_command<View::volume>(Id::volume, {"Volume", "All the cells, in three dimensions", "5"})
        .only_in(Worlds::volumes),
    item(Id::slice_up, {"Slice up", "Show and draw on the plane above", "A"}, [](Context& c) { move_slice(c, 1); })
        .only_in(Worlds::volumes),
    item(Id::slice_down, {"Slice down", "Show and draw on the plane below", "Z"}, [](Context& c) { move_slice(c, -1); })
        .only_in(Worlds::volumes),
    item(Id::follow, {"Follow", "Keep the camera on the cells", "T"},
         [](Context& c) {
             c.glide.cancel();
             toggle(c, "follow");
         })
        .checked_if([](const Context& c) { return c.look().follow; })
        .enabled_if([](const Context& c) { return suits_dimensions(c.rule(), c.view(), "follow"); }),
    item(Id::zoom_in, {"Zoom in", "Zoom in; the wheel zooms at the pointer", "]"}, [](Context& c) { zoom_view(c, 2); }),
    item(Id::zoom_out, {"Zoom out", "Zoom out", "["}, [](Context& c) { zoom_view(c, 0.5); }),
    item(Id::fit, {"Fit", "Show all the cells", "F"}, fit),
    item(Id::pan_left, {"Pan left", "Look left", "Left"}, [](Context& c) { pan_view(c, -1, 0); }),
    item(Id::pan_right, {"Pan right", "Look right", "Right"}, [](Context& c) { pan_view(c, 1, 0); }),
    item(Id::pan_up, {"Pan up", "Look up", "Up"}, [](Context& c) { pan_view(c, 0, -1); }),
    item(Id::pan_down, {"Pan down", "Look down", "Down"}, [](Context& c) { pan_view(c, 0, 1); }),
    item(Id::grid_lines, {"Grid lines", "Show lines between the cells, with every tenth in bold", "L"},
         [](Context& c) { toggle(c, "grid_lines"); })
        .checked_if([](const Context& c) { return c.look().grid_lines; })
        .enabled_if([](const Context& c) { return suits_dimensions(c.rule(), c.view(), "grid_lines"); }),
    item(Id::side_panels, {"Side panels", "Show the panels beside the canvas, and a film's timeline", "P"},
         [](Context& c) {
             c.preferences.toggle_panels();
             c.timeline.set_hidden(!c.preferences.settings().show_panels);
         })
        .checked_if([](const Context& c) { return c.preferences.settings().show_panels; }),
    item(Id::full_screen, {"Full screen", "Fill the screen", "F11"},
         [](Context& c) { c.desktop.toggle_full_screen(); }),
    // Film
    item(Id::record, {"Record", "Start or stop recording the canvas, and what you do there", "R"},
         [](Context& c) { c.export_panel.toggle_recording(c); })
        .offered_if(can_record),
    item(Id::timeline, {"Timeline", "Make a film of this world, with keyframes and captions", "Ctrl+T"},
         [](Context& c) { c.emit(action::ShowTimeline{!c.status.playhead}); })
        .checked_if(on_timeline)
        .enabled_if([](const Context& c) { return !c.videos.recording(); }),
    item(Id::key_the_camera, {"Key the camera", "Give the camera a keyframe at the playhead", "K"},
         [](Context& c) { c.timeline.key_camera(c); })
        .enabled_if(on_timeline),
    item(Id::next_step, {"Next step", "Go on to the film's next caption, keyframe or slow generation", "PageDown"},
         [](Context& c) { c.emit(action::StepFilm{1}); })
        .enabled_if(on_timeline),
    item(Id::previous_step, {"Previous step", "Go back to the one before", "PageUp"},
         [](Context& c) { c.emit(action::StepFilm{-1}); })
        .enabled_if(on_timeline),
    item(Id::export_the_film,
         {"Export the film", "Render the timeline's film, or else one from the world as it is, while you go on",
          "Ctrl+E"},
         [](Context& c) { c.export_panel.start_export(c); })
        .enabled_if([](const Context& c) { return !c.tasks.status(TaskKind::exporting); }),
    item(Id::open_the_last_take,
         {"Open the last take", "Put the last recording on the timeline, to export it again at any size"},
         [](Context& c) { c.emit(action::OpenTake{}); })
        .enabled_if([](const Context& c) { return c.videos.has_take() && !c.videos.recording(); })
        .offered_if(can_record),
    // File
    item(Id::new_empty_world, {"New empty world", "Plain Life on the infinite plane, paused, to draw in", "Ctrl+N"},
         [](Context& c) { c.emit(action::NewWorld{}); }),
    item(Id::new_empty_volume, {"New empty volume", "Life in three dimensions, paused, to draw in slice by slice"},
         [](Context& c) { c.emit(action::NewWorld{true}); }),
    item(Id::new_tab, {"New tab", "An empty scratch world under this rule, beside the open one", "Ctrl+Shift+N"},
         [](Context& c) { c.tabs.request = {TabList::Request::add_scratch}; }),
    item(Id::duplicate_tab, {"Duplicate the tab", "A copy of this world to try things in", "Ctrl+D"},
         [](Context& c) { c.tabs.request = {TabList::Request::duplicate}; }),
    item(Id::next_tab, {"Next tab", "Show the tab to the right", "Ctrl+Tab, Ctrl+PageDown"},
         [](Context& c) { c.tabs.turn(1); })
        .enabled_if(has_tabs),
    item(Id::previous_tab, {"Previous tab", "Show the tab to the left", "Ctrl+PageUp, Ctrl+Shift+Tab"},
         [](Context& c) { c.tabs.turn(c.tabs.names.size() - 1); })
        .enabled_if(has_tabs),
    item(Id::close_tab, {"Close the tab", "Close this world, and show the one before", "Ctrl+W"},
         [](Context& c) { c.tabs.request = {TabList::Request::close, c.tabs.front}; })
        .enabled_if(has_tabs),
    item(Id::reopen_the_last_world, {"Reopen the last world", "Open the world that was here when betalife last closed"},
         [](Context& c) { c.emit(action::OpenText{c.last_world, "the last world", true}); })
        .enabled_if([](const Context& c) { return !c.last_world.empty(); }),
    item(Id::open,
         {"Open…", "Open a pattern, a rule file, a picture, a scene, or a video that betalife made", "Ctrl+O"},
         ask_what_to_open),
    item(Id::open_clipboard, {"Open clipboard", "Open the pattern or the link on the clipboard", "Ctrl+Shift+O"},
         [](Context& c) { c.emit(action::OpenText{c.desktop.clipboard(), "the clipboard"}); }),
    item(Id::save, {"Save", "Save the world as it is now, to its file", "Ctrl+S"}, save),
    item(Id::save_as, {"Save as…", "Save the world as it is now, under another name"}, save_as),
    item(Id::save_the_scene, {"Save the scene…", "Save the world with its rule, look, camera and film", "Ctrl+Shift+S"},
         [](Context& c) { ask_where_to_save(c, "Save the scene", ".toml"); }),
    item(Id::save_a_mesh,
         {"Save a mesh…", "For printing or for Blender: a volume's surface, or a flat world's space-time"}, save_mesh),
    item(Id::copy_link, {"Copy link", "Copy an address that opens this scene in a browser"},
         [](Context& c) { c.link_dialog.copy(c, false); }),
    item(Id::copy_embed_code,
         {"Copy embed code", "Copy the HTML that shows this world, play and β inside a page of yours"},
         [](Context& c) { c.link_dialog.copy(c, true); }),
    item(Id::notes, {"Name and comments…", "Read or edit what the pattern says about itself", "Ctrl+I"},
         [](Context& c) { c.notes_dialog.show(c.scene.run.notes()); }),
    item(Id::keys, {"Keys", "List the keys", "F1"}, [](Context& c) { c.keys_dialog.toggle(); })
        .checked_if([](const Context& c) { return c.keys_dialog.shown(); }),
    item(Id::quit, {"Quit", "Finish any recording, and leave", "Ctrl+Q"}, [](Context& c) { c.unsaved_dialog.quit(c); })
        .offered_if([](const Context& c) { return c.desktop.abilities().quitting; }),
    // Learn
    item(Id::neighbour_counts, {"Neighbour counts", "Write each cell's count or sum of neighbours in it"},
         [](Context& c) { toggle(c, "show_counts"); })
        .checked_if([](const Context& c) { return c.look().show_counts; })
        .only_in(Worlds::flat),
    item(Id::fates, {"Fates", "Mark the cells that will be born, and those that will die"},
         [](Context& c) { toggle(c, "show_fates"); })
        .checked_if([](const Context& c) { return c.look().show_fates; })
        .only_in(Worlds::flat),
    item(Id::show_the_rule, {"The rule's formula", "Show the formula and the response curve beside the world"},
         [](Context& c) { toggle(c, "show_rule"); })
        .checked_if([](const Context& c) { return c.look().show_rule; }),
    item(Id::this_board_in_place,
         {"Update this board in place", "Make a lesson of how these very cells are updated, one by one"},
         [](Context& c) { c.emit(action::OpenInPlaceLesson{}); })
        .only_in(Worlds::flat),
};

} // namespace

std::span<const MenuCommand> menu_commands() {
    return commands;
}

} // namespace betalife::ui
