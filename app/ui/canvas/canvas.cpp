#include "app/ui/canvas/canvas.hpp"

#include "app/ui/canvas/canvas_marks.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/panes.hpp"
#include "engine/views/flat_projection.hpp"

namespace betalife::ui {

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
    const std::optional<Place> point = under_pointer(context);
    if (tool == Tool::select) {
        const bool on_selection = point && context.selection.area().contains(cell_of(*point));
        return on_selection && !modifiers.shift && button_ == input::Button::left ? Drag::move : Drag::select;
    }
    // As in Golly, the pencil erases if it starts on a cell that it would draw.
    const bool toggles =
        tool == Tool::pencil && !view.solid() && point && !modifiers.shift && !context.rule().cells().continuous() &&
        context.studies.value_at(cell_of(*point)) == context.toolbox.stroke(context.rule(), false).value;
    return button_ == input::Button::right || tool == Tool::eraser || toggles ? Drag::erase : Drag::draw;
}

void Canvas::start_drag(Context& context, input::Modifiers modifiers) {
    drag_ = drag_for(context, modifiers);
    constexpr double most_cells_per_pixel = 128;
    if ((drag_ == Drag::draw || drag_ == Drag::erase) && !context.status.topology.edges.bounded() &&
        context.camera().pixels_per_cell(panes_[pane_].size()) * most_cells_per_pixel < 1) {
        context.toasts.show({Notice::Kind::news, "Zoom in to draw: from here, a cell is far smaller than a pixel."});
        drag_ = Drag::none;
    }
    if (drag_ == Drag::none || drag_ == Drag::pan || drag_ == Drag::orbit)
        return;
    // A camera that moved by itself would drag the world along under the pointer.
    stop_following(context);
    context.glide.cancel();
    const bool strokes = drag_ == Drag::draw || drag_ == Drag::erase;
    straight_ = strokes && modifiers.shift;
    held_ = strokes && !straight_ ? std::nullopt : under_pointer(context, drag_ == Drag::erase ? 1 : 0);
    if (drag_ == Drag::move && held_)
        grip_ = cell_of(*held_) - context.selection.area().corner();
    if (drag_ == Drag::select)
        context.selection.select({});
    if (strokes && !straight_)
        paint(context);
}

void Canvas::release(Context& context) {
    if (straight_ && (drag_ == Drag::draw || drag_ == Drag::erase))
        paint(context);
    drag_ = Drag::none;
}

void Canvas::press(Context& context, const input::ButtonChanged& change, bool free) {
    if (!change.down && change.button == button_)
        release(context);
    if (!change.down || !free || drag_ != Drag::none || !over_picture())
        return;

    button_ = change.button;
    if (!context.selection.floating() || !under_pointer(context) || button_ == input::Button::middle) {
        start_drag(context, change.modifiers);
    } else if (button_ == input::Button::left) {
        follow_pointer(context, free);
        context.selection.place(context, change.modifiers.shift);
    } else {
        context.selection.drop_floating();
    }
}

void Canvas::follow_pointer(Context& context, bool free) const {
    if (const std::optional<Place> point =
            context.selection.floating() && free && over_picture() ? under_pointer(context) : std::nullopt)
        context.selection.follow_pointer(cell_of(*point));
}

// In a solid view, the pointer draws at ground level but erases at the level of the cells' tops.
void Canvas::paint(Context& context) {
    const std::optional<Place> point = under_pointer(context, drag_ == Drag::erase ? 1 : 0);
    const Place from = std::exchange(held_, point).value_or(point.value_or(Place{}));
    if (!point)
        return;
    command::Stroke stroke = context.toolbox.stroke(context.rule(), drag_ == Drag::erase);
    const auto draw_line = [&](Place first, Place last) {
        if (context.toolbox.tool() == Tool::beta_brush) {
            command::PaintBeta paint = context.toolbox.beta_stroke(context.rule(), drag_ == Drag::erase);
            paint.from = cell_of(first);
            paint.to = cell_of(last);
            context.command(paint);
            return;
        }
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
    } else if (drag_ == Drag::move) {
        if (const Rect area = context.selection.area();
            const std::optional<Place> point = area.empty() ? std::nullopt : under_pointer(context))
            context.emit(action::MoveCells{area, cell_of(*point) - grip_ - area.corner()});
    } else if (drag_ != Drag::none && !straight_) {
        paint(context);
    }
}

Place Canvas::zoom_anchor(const Context& context) const {
    const Camera goal = context.glide.goal(context);
    return context.view().solid()
               ? under_pointer(context).value_or(goal.centre)
               : FlatProjection({.camera = goal, .look = context.look()}, panes_[pane_].size()).to_world(in_pane());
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
        zoom(context, std::pow(1.25, wheel->notches), zoom_anchor(context));
    } else if (const auto* pinched = std::get_if<input::Pinched>(&event); pinched != nullptr && free) {
        pinch(context, pinched->factor, zoom_anchor(context),
              pinched->moved / -static_cast<double>(panes_[pane_].height));
    } else {
        follow_pointer(context, free); // before a key pastes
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
        if (const BetaMapPtr map = active_beta_map(context.rule()); map && tool == Tool::beta_brush)
            marks.contours(*map->shades(context.status.topology.bounds.size()),
                           context.status.topology.bounds.corner());
        marks.selection(context.selection.area());
        if (const std::optional<Snapshot>& floating = context.selection.floating())
            marks.ghost(*floating, context.selection.mode());
    }
    const bool erasing = tool == Tool::eraser || drag_ == Drag::erase;
    const double rise = erasing ? 1 : 0;
    const std::optional<Place> point = free && over_picture() ? under_pointer(context, rise) : std::nullopt;
    if (!point || context.selection.floating() || tool == Tool::hand || tool == Tool::select)
        return;
    const CanvasMarks marks(context.scene, context.status.topology, panes_[pane_]);
    if (straight_ && held_ && (drag_ == Drag::draw || drag_ == Drag::erase))
        marks.line(cell_of(*held_), cell_of(*point), erasing);
    marks.cursor(cell_of(*point), context.toolbox.stroke(context.rule(), erasing).radius, rise);
}

} // namespace betalife::ui
