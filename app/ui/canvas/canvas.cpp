#include "app/ui/canvas/canvas.hpp"

#include "app/ui/canvas/canvas_marks.hpp"
#include "engine/scene/panes.hpp"
#include "engine/views/flat_projection.hpp"

namespace betalife::ui {
namespace {

Snapshot landing(const Snapshot& floating, Place point) {
    return floating.moved_to(Rect::centred(floating.size()).corner() + cell_of(point));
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

Vec2 Canvas::in_pane() const {
    const Vec2 corner = corner_of(panes_[pane_].corner());
    return {pointer_.x + 0.5 - corner.x, pointer_.y + 0.5 - corner.y};
}

std::optional<Place> Canvas::under_pointer(const Context& context, double rise) const {
    return view_geometry(context.scene.presentation, context.status.topology, panes_[pane_].size(),
                         context.scene.run.depth)
        ->pick(in_pane(), rise);
}

Canvas::Drag Canvas::drag_for(const Context& context, input::Modifiers modifiers) const {
    const View& view = context.view();
    const Tool tool = view.traits().stacks_generations ? Tool::hand : context.toolbox.tool();
    if (button_ == input::Button::middle)
        return Drag::pan;
    if (tool == Tool::hand || (view.solid() && button_ == input::Button::right))
        return view.solid() && !modifiers.shift ? Drag::orbit : Drag::pan;
    if (tool == Tool::select)
        return Drag::select;
    return button_ == input::Button::right || tool == Tool::eraser ? Drag::erase : Drag::draw;
}

void Canvas::press(Context& context, const input::ButtonChanged& change, bool free) {
    if (!change.down) {
        drag_ = change.button == button_ ? Drag::none : drag_;
        return;
    }
    if (!free || drag_ != Drag::none || !over_picture())
        return;

    button_ = change.button;
    const std::optional<Snapshot>& floating = context.selection.floating();
    const std::optional<Place> point = under_pointer(context);
    if (floating && point && button_ != input::Button::middle) {
        if (button_ == input::Button::left)
            context.command(command::Paste{landing(*floating, *point)});
        if (button_ == input::Button::right || !change.modifiers.shift)
            context.selection.drop_floating();
        return;
    }
    drag_ = drag_for(context, change.modifiers);
    constexpr double most_cells_per_pixel = 128;
    if ((drag_ == Drag::draw || drag_ == Drag::erase) && !context.status.topology.edges.bounded() &&
        context.camera().pixels_per_cell(panes_[pane_].size()) * most_cells_per_pixel < 1) {
        context.toasts.show({Notice::Kind::news, "Zoom in to draw: from here, a cell is far smaller than a pixel."});
        drag_ = Drag::none;
    }
    held_ = drag_ == Drag::select ? point : std::nullopt;
    if (drag_ == Drag::select)
        context.selection.select({});
    if (drag_ == Drag::select || drag_ == Drag::draw || drag_ == Drag::erase) {
        // A camera that moved by itself would drag the world along under the pointer.
        stop_following(context);
        context.glide.cancel();
    }
    if (drag_ == Drag::draw || drag_ == Drag::erase)
        paint(context);
}

// In a solid view, the pointer draws at ground level but erases at the level of the cells' tops.
void Canvas::paint(Context& context) {
    const std::optional<Place> point = under_pointer(context, drag_ == Drag::erase ? 1 : 0);
    const Place from = std::exchange(held_, point).value_or(point.value_or(Place{}));
    if (!point)
        return;
    command::Stroke stroke = context.toolbox.stroke(context.rule(), drag_ == Drag::erase);
    const auto draw_line = [&](Place first, Place last) {
        stroke.from = first;
        stroke.to = last;
        context.command(stroke);
    };
    // On the torus the short way may cross the seam: the line then leaves at one side, and comes in at the other.

    const bool round_torus = context.view().traits().joins_sides && context.status.topology.edges.bounded();
    const Vec2 lap = round_torus ? context.status.topology.whole_laps(*point - from) : Vec2{};
    draw_line(from + lap, *point);
    if (lap != Vec2{})
        draw_line(from, *point - lap);
}

void Canvas::drag(Context& context, Vec2 moved) {
    const auto height = static_cast<double>(panes_[pane_].height);
    if (drag_ == Drag::pan) {
        stop_following(context);
        context.glide.cancel();
        context.command(command::SetCamera{panned(context.camera(), context, moved / -height)});
    } else if (drag_ == Drag::orbit) {
        orbit(context, moved / height);
    } else if (drag_ == Drag::select) {
        if (const std::optional<Place> point = under_pointer(context); point && held_)
            context.selection.select(context.status.topology.clip(
                Rect::at(cell_of(*held_), {1, 1}).joined(Rect::at(cell_of(*point), {1, 1}))));
    } else if (drag_ != Drag::none) {
        paint(context);
    }
}

void Canvas::handle(Context& context, const input::Event& event, bool free) {
    if (const auto* moved = std::get_if<input::PointerMoved>(&event)) {
        const Vec2 before = std::exchange(pointer_, moved->pixel);
        for (std::size_t index = 0; index < panes_.size() && drag_ == Drag::none; ++index)
            pane_ = panes_[index].contains(cell_at(pointer_)) ? index : pane_;
        if (before != pointer_)
            drag(context, pointer_ - before);
    } else if (const auto* change = std::get_if<input::ButtonChanged>(&event)) {
        press(context, *change, free);
    } else if (const auto* wheel = std::get_if<input::WheelTurned>(&event); wheel != nullptr && free) {
        const Camera goal = context.glide.goal(context);
        const Place anchor =
            context.view().solid()
                ? under_pointer(context).value_or(goal.centre)
                : FlatProjection({.camera = goal, .look = context.look()}, panes_[pane_].size()).to_world(in_pane());
        zoom(context, std::pow(1.25, wheel->notches), anchor);
    }
}

action::Watch Canvas::watched(const Context& context, bool free) const {
    const std::optional<Place> point = free && over_picture() ? under_pointer(context) : std::nullopt;
    return {point ? std::optional(cell_of(*point)) : std::nullopt, pane_};
}

Pointer Canvas::pointer(const Context& context, bool free) const {
    // A hundredth of a cell is finer than any pixel that shows single cells, and keeps the take's text short.
    const auto rounded = [](Ordinate along) {
        return std::abs(along.rounded()) < 1e12 ? Ordinate(std::round(along.rounded() * 100) / 100) : along;
    };
    const std::optional<Place> point = free && over_picture() ? under_pointer(context) : std::nullopt;
    return {point ? std::optional(Place{rounded(point->x), rounded(point->y)}) : std::nullopt,
            context.selection.area()};
}

void Canvas::draw_marks(const Context& context, bool free) const {
    const Tool tool = context.toolbox.tool();

    for (const Rect pane : panes_) {
        const CanvasMarks marks(context.scene, context.status.topology, pane);
        if (context.view().solid() && context.toolbox.works_on_slice(context))
            marks.slice(context.status.topology.bounds);
        marks.selection(context.selection.area());
    }
    const std::optional<Snapshot>& floating = context.selection.floating();
    const double rise = tool == Tool::eraser && !floating ? 1 : 0;
    const std::optional<Place> point = free && over_picture() ? under_pointer(context, rise) : std::nullopt;
    if (!point)
        return;
    const CanvasMarks marks(context.scene, context.status.topology, panes_[pane_]);
    if (floating)
        marks.ghost(landing(*floating, *point));
    else if (tool != Tool::hand && tool != Tool::select)
        marks.cursor(cell_of(*point), context.toolbox.stroke(context.rule(), tool == Tool::eraser).radius, rise);
}

} // namespace betalife::ui
