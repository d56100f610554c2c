#pragma once

#include "app/platform/input.hpp"
#include "app/ui/context.hpp"

namespace betalife::ui {

/// Turns the pointer's work on the picture into commands, and glides the camera.
class Canvas {
public:
    /// The picture, of size `drawn`, is shown at `shown`, in window pixels.
    void place(const Scene& scene, Size drawn, Rect shown);
    /// `free` says that no panel is under the pointer.
    void handle(Context& context, const input::Event& event, bool free);
    /// The cell under the pointer, and its pane.
    [[nodiscard]] live::action::Watch watched(const Context& context, bool free) const;
    /// The selection, the floating cells and the brush. They are not part of the picture, so no film has them.
    void draw_marks(const Context& context, bool free) const;
    static void glide(Context& context, Seconds elapsed);

private:
    enum class Drag : std::uint8_t { none, draw, erase, select, pan };

    [[nodiscard]] bool over_picture() const { return panes_[pane_].contains(cell_at(pointer_)); }
    [[nodiscard]] Spot under_pointer(const Camera& camera) const;
    /// Where floating cells would be laid.
    [[nodiscard]] Rect landing(const Camera& camera, const Field& floating) const;
    void press(Context& context, const input::ButtonChanged& change, bool free);
    void drag(Context& context, bool moved);

    std::vector<Rect> panes_{{0, 0, 1, 1}};
    std::size_t pane_ = 0;
    Spot pointer_{-1, -1};
    Drag drag_ = Drag::none;
    input::Button button_ = input::Button::left;
    /// The spot that a pan holds under the pointer, that a stroke has reached, or where a selection began.
    Spot held_;
};

} // namespace betalife::ui
