#include "app/ui/canvas.hpp"

#include <cmath>

namespace betalife::ui {

Spot Canvas::under_pointer(const Camera& camera) const {
    const Spot corner = corner_of(shown_.corner());
    return camera.to_world({pointer_.x + 0.5 - corner.x, pointer_.y + 0.5 - corner.y}, shown_.size());
}

void Canvas::press(Context& context, const input::ButtonChanged& change, bool free) {
    if (!change.down) {
        drag_ = change.button == button_ ? Drag::none : drag_;
        return;
    }
    if (!free || drag_ != Drag::none || !shown_.contains(cell_at(pointer_)))
        return;
    const Tool tool = context.state.tool;
    button_ = change.button;
    if (button_ == input::Button::middle || tool == Tool::hand)
        drag_ = Drag::pan;
    else
        drag_ = button_ == input::Button::right || tool == Tool::eraser ? Drag::erase : Drag::draw;
    held_ = under_pointer(context.scene.camera);
    drag(context);
}

void Canvas::drag(Context& context) {
    const Spot spot = under_pointer(context.scene.camera);
    if (drag_ == Drag::pan) {
        Camera camera = context.scene.camera;
        camera.centre = {camera.centre.x + held_.x - spot.x, camera.centre.y + held_.y - spot.y};
        context.state.camera_goal.reset();
        context.command(command::SetCamera{camera});
    } else if (drag_ != Drag::none) {
        // The eraser is as wide on the screen at any zoom, and one cell when cells are large.
        const double radius =
            drag_ == Drag::erase ? std::min(8 / context.scene.camera.pixels_per_cell(shown_.size()), 64.0) : 0;
        context.command(command::Stroke{std::exchange(held_, spot), spot, radius, drag_ == Drag::draw ? 1.0F : 0.0F});
    }
}

void Canvas::handle(Context& context, const input::Event& event, bool free) {
    if (const auto* moved = std::get_if<input::PointerMoved>(&event)) {
        pointer_ = moved->pixel;
        drag(context);
    } else if (const auto* change = std::get_if<input::ButtonChanged>(&event)) {
        press(context, *change, free);
    } else if (const auto* wheel = std::get_if<input::WheelTurned>(&event); wheel != nullptr && free) {
        const Camera goal = context.camera_goal();
        context.state.camera_goal = goal.zoomed(std::pow(1.25, wheel->notches), under_pointer(goal));
    }
}

void Canvas::glide(Context& context, Seconds elapsed) {
    if (!context.state.camera_goal)
        return;
    const Camera goal = *context.state.camera_goal;
    constexpr Seconds time_constant = 0.07;
    Camera camera = context.scene.camera.towards(goal, 1 - std::exp(-elapsed / time_constant));
    const double left = std::hypot(goal.centre.x - camera.centre.x, goal.centre.y - camera.centre.y) +
                        std::abs(goal.span - camera.span);
    if (left * camera.pixels_per_cell(context.picture) < 0.25) {
        camera = goal;
        context.state.camera_goal.reset();
    }
    context.command(command::SetCamera{camera});
}

} // namespace betalife::ui
