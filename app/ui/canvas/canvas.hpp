#pragma once

#include "app/platform/input.hpp"
#include "app/ui/shell/context.hpp"

namespace betalife::ui {

/// Turns the pointer's work on the picture into commands.
class Canvas {
public:
    /// The picture, of size `drawn`, is shown at `shown`, in window pixels.
    void place(const Scene& scene, Size drawn, Rect shown);
    /// `free` is true if no panel is under the pointer.
    void handle(Context& context, const input::Event& event, bool free);
    /// Keeps any floating cells under the pointer, also when it is the camera that has moved.
    void follow_pointer(Context& context, bool free) const;
    /// Where the pointer is in the window.
    [[nodiscard]] Vec2 pixel() const { return pointer_; }
    /// For when its tab comes to the front, and has missed what the pointer did meanwhile.
    void resume(Vec2 pixel) {
        pointer_ = pixel;
        drag_ = Drag::none;
    }
    /// The cell under the pointer, and its pane.
    [[nodiscard]] action::Watch watched(const Context& context, bool free) const;
    /// For a take.
    [[nodiscard]] Pointer pointer(const Context& context, bool free) const;
    /// Draws the selection, the floating cells and the brush. They are not part of the picture, so no video has them.
    void draw_marks(const Context& context, bool free) const;

private:
    enum class Drag : std::uint8_t { none, draw, erase, select, move, pan, orbit };

    [[nodiscard]] bool over_picture() const { return panes_[pane_].contains(cell_at(pointer_)); }
    [[nodiscard]] Vec2 in_pane() const;
    /// See ViewGeometry::pick.
    [[nodiscard]] std::optional<Place> under_pointer(const Context& context, double rise = 0) const;
    [[nodiscard]] Drag drag_for(const Context& context, input::Modifiers modifiers) const;
    void press(Context& context, const input::ButtonChanged& change, bool free);
    /// The place that stays under the pointer as the view zooms.
    [[nodiscard]] Place zoom_anchor(const Context& context) const;
    void start_drag(Context& context, input::Modifiers modifiers);
    void release(Context& context);
    void drag(Context& context, Vec2 moved);
    void paint(Context& context);

    std::vector<Rect> panes_{{0, 0, 1, 1}};
    std::size_t pane_ = 0;
    Vec2 pointer_{-1, -1};
    Drag drag_ = Drag::none;
    input::Button button_ = input::Button::left;
    /// The point that a stroke has reached, or where a selection or a straight line began.
    std::optional<Place> held_;
    /// True if the stroke is a straight line, which is drawn only when the button is released.
    bool straight_ = false;
    /// The cell by which a selection is being moved, counted from its corner.
    Point grip_;
};

} // namespace betalife::ui
