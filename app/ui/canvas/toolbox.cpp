#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/presentation/state_colours.hpp"
#include "engine/worlds/volume/slice_world.hpp"

namespace betalife::ui {
namespace {

/// On a narrower canvas the views' strip goes into the second row.
constexpr float roomy_width = 700;

/// A button without an icon shows its name.
using IconButton = std::pair<MenuId, std::string_view>;

void icon_buttons(Context& context, std::initializer_list<IconButton> buttons) {
    for (const auto& [id, glyph] : buttons) {
        if (!menu_command(id).shown(context))
            continue;
        const std::string_view caption = glyph.empty() ? menu_command(id).label.name : glyph;
        command_button(context, id, caption, {.size = {glyph.empty() ? 0 : px(30), px(30)}, .fill = 0});
        ImGui::SameLine(0, px(2));
    }
}

void button_strip(Context& context, const char* name, Point at, ImVec2 anchor,
                  std::initializer_list<IconButton> buttons) {
    const Pane pane(name, Rect::at(at, {}), {px(4), px(4)}, 0, anchor);
    icon_buttons(context, buttons);
}

void paste_strip(Context& context, Point at) {
    const Pane pane("floating", Rect::at(at, {}), {px(4), px(4)});
    icon_buttons(context, {{MenuId::rotate_right, icon::rotate},
                           {MenuId::flip_left_right, icon::flip_x},
                           {MenuId::flip_top_bottom, icon::flip_y},
                           {MenuId::advance_selection, icon::step}});
    const Label label = menu_command(MenuId::paste_mode).label;
    for (std::size_t index = 0; index < paste_mode_names.size(); ++index) {
        const auto mode = static_cast<PasteMode>(index);
        if (button({fmt::format("Paste by {}", paste_mode_names.at(index)), label.help, label.key},
                   paste_mode_names.at(index),
                   {.size = {0, px(30)}, .selected = mode == context.selection.mode(), .fill = 0}))
            context.selection.set_mode(mode);
        ImGui::SameLine(0, px(2));
    }
    icon_buttons(context, {{MenuId::let_go, icon::close}});
}

void selection_strip(Context& context, Point at) {
    button_strip(context, "selection", at, {0, 0},
                 {{MenuId::cut, icon::cut},
                  {MenuId::copy, icon::copy},
                  {MenuId::rotate_right, icon::rotate},
                  {MenuId::flip_left_right, icon::flip_x},
                  {MenuId::flip_top_bottom, icon::flip_y},
                  {MenuId::advance_selection, icon::step},
                  {MenuId::shrink_selection, icon::shrink},
                  {MenuId::clear_outside, icon::crop},
                  {MenuId::random_fill, icon::shuffle},
                  {MenuId::clear, icon::bin},
                  {MenuId::let_go, icon::close}});
}

void slice_strip(Context& context, Point bottom_left) {
    const ParameterId id = parameter_named(context.rule(), "slice");
    Parameter slices = declaration(context.rule(), id);
    const auto within = [&](double slice) {
        return static_cast<double>(slice_within(std::llround(slice), context.scene.run.depth));
    };
    slices.range = {within(slices.range.low), within(slices.range.high)};
    if (slices.range.low == slices.range.high)
        return;
    ImGui::SetNextWindowContentSize({px(300), 0});
    const Pane pane("slice", Rect::at(bottom_left, {}), {px(10), px(5)}, 0, {0, 1});
    if (const auto chosen = number_row(context, slices, within(context.view().slice)))
        context.command(command::SetParameter{id, *chosen});
}

} // namespace

bool Toolbox::works_on_slice(const Context& context) const {
    return context.rule().is_3d() && (!context.view().solid() || tool_ != Tool::hand || context.selection.floating());
}

command::Stroke Toolbox::stroke(const Rule& rule, bool erasing) const {
    const bool brush = tool_ == Tool::brush;
    if (tool_ == Tool::beta_brush)
        return {.radius = beta_brush_size_ / 2};
    if (erasing)
        return {.radius = tool_ == Tool::pencil ? 0 : (brush ? brush_size_ : eraser_size_) / 2, .value = 0};
    const auto value = static_cast<float>(brush && rule.cells().continuous() ? brush_value_ : state(rule));
    return {.radius = brush ? brush_size_ / 2 : 0, .value = value, .soft = brush};
}

command::PaintBeta Toolbox::beta_stroke(const Rule& rule, bool erasing) const {
    return {.radius = beta_brush_size_ / 2, .beta = erasing ? background_beta(rule) : brush_beta_};
}

void Toolbox::change_state(const Rule& rule, int by) {
    state_ = static_cast<int>(floor_mod(state(rule) - 1 + by, rule.cells().states() - 1)) + 1;
    tool_ = tool_ == Tool::brush ? tool_ : Tool::pencil;
}

bool Toolbox::picks_state(const Context& context) const {
    return context.rule().cells().states() > 2 && !context.view().traits().stacks_generations &&
           (tool_ == Tool::pencil || tool_ == Tool::brush);
}

Point Toolbox::state_picker(Context& context, Point at) {
    const Rule& rule = context.rule();
    const auto caption = [&](int which) {
        const std::string name = state_name(rule, which);
        const bool numbered = name == fmt::format("state {}", which);
        return fmt::format("       {}", numbered ? name : fmt::format("{}  {}", which, name)); // after the swatch
    };
    const auto swatch = [&](ImDrawList* list, ImVec2 corner, float height, int which) {
        const ImVec2 first = corner + ImVec2{px(7), height / 2 - px(8)};
        list->AddRectFilled(first, first + ImVec2{px(16), px(16)},
                            tint::of(colour_of_state(context.look(), rule, which)), px(4));
        list->AddRect(first, first + ImVec2{px(16), px(16)}, tint::faint, px(4));
    };
    const Pane pane("state", Rect::at(at, {}), {px(5), px(5)});
    ImDrawList* const closed = ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    if (begin_dropdown({"State", "What the pencil and the brush draw", "9, 0"}, caption(state(rule)), px(220))) {
        for (int which = 1; which < rule.cells().states(); ++which) {
            if (list_item({fmt::format("State {}", which)}, caption(which), which == state(rule)))
                state_ = which;
            if (ImGui::IsItemVisible())
                swatch(ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectSize().y, which);
        }
        ImGui::EndCombo();
    }
    swatch(closed, corner, height, state(rule));
    return at + (narrow_window() ? Point{0, std::lround(px(44))} : Point{std::lround(px(236)), 0});
}

void Toolbox::change_view(const View& from, const View& to) {
    if (!from.solid() && to.solid())
        flat_tool_ = std::exchange(tool_, Tool::hand);
    else if (from.solid() && !to.solid() && tool_ == Tool::hand)
        tool_ = flat_tool_;
}

void Toolbox::brush_options(Context& context, Point at) {
    static const Parameter size{"size", "Brush size", "Its width in cells", Scale::logarithmic, {1, 200}};
    static const Parameter value{"value", "Brush value", "What its middle paints"};
    static const Parameter beta{
        "beta",        "Brush β", "The β that it paints; the right button paints the background's", Scale::logarithmic,
        {0.01, 10000}, {1, 200}};

    const auto row = [&](const Parameter& parameter, double& shown) {
        ImGui::SetNextWindowContentSize({px(270), 0});
        const Pane pane(fmt::format("brush {}", parameter.name).c_str(), Rect::at(at, {}), {px(10), px(5)});
        shown = number_row(context, parameter, shown).value_or(shown);
        at = at + (narrow_window() ? Point{0, std::lround(px(44))} : Point{std::lround(px(296)), 0});
    };
    double& width = tool_ == Tool::brush ? brush_size_ : (tool_ == Tool::eraser ? eraser_size_ : beta_brush_size_);
    row(size, width);
    width = std::round(width);
    if (tool_ == Tool::brush && context.rule().cells().continuous())
        row(value, brush_value_);
    if (tool_ == Tool::beta_brush)
        row(beta, brush_beta_);
}

Coord Toolbox::rows(const Context& context, float canvas_width, bool narrow) const {
    const bool plain_tool = (tool_ == Tool::pencil || tool_ == Tool::hand) && !picks_state(context);
    return plain_tool && !context.selection.floating() && context.selection.area().empty() &&
                   (canvas_width >= roomy_width || narrow)
               ? 1
               : 2;
}

void Toolbox::draw(Context& context, Rect canvas) {
    if (tool_ == Tool::beta_brush && !can_melt(context.rule()))
        tool_ = Tool::brush;
    const Coord inset = std::lround(px(10));
    const Point corner = canvas.corner() + Point{inset, inset};
    button_strip(context, "tools", corner, {0, 0},
                 {{MenuId::pencil, icon::pencil},
                  {MenuId::brush, icon::brush},
                  {MenuId::beta_brush, "β"},
                  {MenuId::eraser, icon::eraser},
                  {MenuId::select, icon::select},
                  {MenuId::move, icon::hand}});
    const Point right{canvas.right() - inset, corner.y};
    if (narrow_window() || static_cast<float>(canvas.width) < px(400)) // fingers or the wheel zoom there
        button_strip(context, "view", right, {1, 0},
                     {{MenuId::undo, icon::undo}, {MenuId::redo, icon::redo}, {MenuId::fit, icon::fit}});
    else
        button_strip(context, "view", right, {1, 0},
                     {{MenuId::undo, icon::undo},
                      {MenuId::redo, icon::redo},
                      {MenuId::zoom_out, icon::zoom_out},
                      {MenuId::zoom_in, icon::zoom_in},
                      {MenuId::fit, icon::fit}});

    // On a narrow canvas it goes under the buttons on the right.
    const bool roomy = static_cast<float>(canvas.width) >= px(roomy_width);
    const Point below = corner + Point{0, std::lround(px(44))};
    const Point views = roomy ? Point{canvas.centre().x, corner.y} : Point{canvas.right() - inset, below.y};
    if (!narrow_window()) // which leaves them to the View menu
        button_strip(context, "views", views, {roomy ? 0.5F : 1, 0},
                     {{MenuId::flat, ""},
                      {MenuId::terrain, ""},
                      {MenuId::space_time, ""},
                      {MenuId::torus, ""},
                      {MenuId::volume, ""}});
    if (works_on_slice(context))
        slice_strip(context, {corner.x, canvas.bottom() - inset});

    if (context.selection.floating()) {
        paste_strip(context, below);
    } else if (tool_ == Tool::brush || tool_ == Tool::eraser || tool_ == Tool::beta_brush) {
        brush_options(context, picks_state(context) ? state_picker(context, below) : below);
    } else if (picks_state(context) && context.selection.area().empty()) {
        state_picker(context, below);
    } else if (!context.selection.area().empty()) {
        selection_strip(context, below);
    }
}

} // namespace betalife::ui
