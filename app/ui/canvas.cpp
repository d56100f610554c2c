#include "app/ui/canvas.hpp"

#include "app/ui/canvas_marks.hpp"
#include "engine/scene/panes.hpp"

#include <cmath>

namespace betalife::ui {
namespace {

command::Stroke stroke_of(const UiState& state, bool erasing) {
    if (erasing)
        return {.radius = state.tool == Tool::pencil
                              ? 0
                              : (state.tool == Tool::brush ? state.brush_size : state.eraser_size) / 2,
                .value = 0};
    if (state.tool == Tool::brush)
        return {.radius = state.brush_size / 2, .value = static_cast<float>(state.brush_value), .soft = true};
    return {};
}

} // namespace

void Canvas::place(const Scene& scene, Size drawn, Rect shown) {
    panes_ = pane_areas(scene, drawn);
    const auto scaled = [&](Coord length) { return length * shown.height / drawn.height; };
    for (Rect& pane : panes_)
        pane = {shown.x + scaled(pane.x), shown.y + scaled(pane.y), std::max<Coord>(1, scaled(pane.width)),
                std::max<Coord>(1, scaled(pane.height))};
    pane_ = std::min(pane_, panes_.size() - 1);
}

Spot Canvas::under_pointer(const Camera& camera) const {
    const Spot corner = corner_of(panes_[pane_].corner());
    return camera.to_world({pointer_.x + 0.5 - corner.x, pointer_.y + 0.5 - corner.y}, panes_[pane_].size());
}

Rect Canvas::landing(const Camera& camera, const Field& floating) const {
    return Rect::centred(floating.size()).moved(cell_at(under_pointer(camera)));
}

void Canvas::press(Context& context, const input::ButtonChanged& change, bool free) {
    if (!change.down) {
        drag_ = change.button == button_ ? Drag::none : drag_;
        return;
    }
    if (!free || drag_ != Drag::none || !over_picture())
        return;
    UiState& state = context.state;
    button_ = change.button;
    if (state.floating && button_ != input::Button::middle) {
        if (button_ == input::Button::left)
            context.command(command::Paste{std::make_shared<const Patch>(
                Patch{landing(context.scene.camera, *state.floating).corner(), *state.floating})});
        if (button_ == input::Button::right || !change.modifiers.shift)
            state.floating.reset();
        return;
    }
    if (button_ == input::Button::middle || state.tool == Tool::hand)
        drag_ = Drag::pan;
    else if (state.tool == Tool::select)
        drag_ = Drag::select;
    else
        drag_ = button_ == input::Button::right || state.tool == Tool::eraser ? Drag::erase : Drag::draw;
    held_ = under_pointer(context.scene.camera);
    drag(context, false);
}

void Canvas::drag(Context& context, bool moved) {
    const Spot spot = under_pointer(context.scene.camera);
    if (drag_ == Drag::pan) {
        Camera camera = context.scene.camera;
        camera.centre = {camera.centre.x + held_.x - spot.x, camera.centre.y + held_.y - spot.y};
        context.stop_following();
        context.state.camera_goal.reset();
        context.command(command::SetCamera{camera});
    } else if (drag_ == Drag::select) {
        const Rect between = Rect::at(cell_at(held_), {1, 1}).joined(Rect::at(cell_at(spot), {1, 1}));
        context.state.selection = moved ? context.readout.space.clip(between) : Rect{};
    } else if (drag_ != Drag::none) {
        command::Stroke stroke = stroke_of(context.state, drag_ == Drag::erase);
        stroke.from = std::exchange(held_, spot);
        stroke.to = spot;
        context.command(stroke);
    }
}

void Canvas::handle(Context& context, const input::Event& event, bool free) {
    if (const auto* moved = std::get_if<input::PointerMoved>(&event)) {
        const bool went = std::exchange(pointer_, moved->pixel) != moved->pixel;
        for (std::size_t index = 0; index < panes_.size() && drag_ == Drag::none; ++index)
            pane_ = panes_[index].contains(cell_at(pointer_)) ? index : pane_;
        if (went)
            drag(context, true);
    } else if (const auto* change = std::get_if<input::ButtonChanged>(&event)) {
        press(context, *change, free);
    } else if (const auto* wheel = std::get_if<input::WheelTurned>(&event); wheel != nullptr && free) {
        const Camera goal = context.camera_goal();
        context.glide_to(goal.zoomed(std::pow(1.25, wheel->notches), under_pointer(goal)));
    }
}

live::action::Watch Canvas::watched(const Context& context, bool free) const {
    if (!free || !over_picture())
        return {};
    return {cell_at(under_pointer(context.scene.camera)), pane_};
}

void Canvas::draw_marks(const Context& context, bool free) const {
    const UiState& state = context.state;
    const Camera& camera = context.scene.camera;
    for (const Rect pane : panes_)
        CanvasMarks(camera, pane).selection(state.selection);
    if (!free || !over_picture())
        return;
    const CanvasMarks marks(camera, panes_[pane_]);
    if (state.floating)
        marks.ghost(*state.floating, landing(camera, *state.floating));
    else if (state.tool != Tool::hand && state.tool != Tool::select)
        marks.cursor(cell_at(under_pointer(camera)), stroke_of(state, state.tool == Tool::eraser).radius);
}

void Canvas::glide(Context& context, Seconds elapsed) {
    if (!context.state.camera_goal)
        return;
    const Camera goal = *context.state.camera_goal;
    constexpr Seconds time_constant = 0.07;
    Camera camera = context.scene.camera.towards(goal, 1 - std::exp(-elapsed / time_constant));
    const double left = std::hypot(goal.centre.x - camera.centre.x, goal.centre.y - camera.centre.y) +
                        std::abs(goal.span - camera.span);
    if (left * camera.pixels_per_cell(context.picture) < 0.25 || (elapsed > 0 && camera == context.scene.camera)) {
        camera = goal;
        context.state.camera_goal.reset();
    }
    context.command(command::SetCamera{camera});
}

} // namespace betalife::ui
