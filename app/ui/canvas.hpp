#pragma once

#include "app/platform/input.hpp"
#include "app/ui/context.hpp"

namespace betalife::ui {

/// Turns the pointer's work on the picture into commands, and glides the camera.
class Canvas {
public:
    /// Where the picture is shown, in window pixels.
    void place(Rect shown) { shown_ = shown; }
    /// `free` says that no panel is under the pointer.
    void handle(Context& context, const input::Event& event, bool free);
    static void glide(Context& context, Seconds elapsed);

private:
    enum class Drag : std::uint8_t { none, draw, erase, pan };

    [[nodiscard]] Spot under_pointer(const Camera& camera) const;
    void press(Context& context, const input::ButtonChanged& change, bool free);
    void drag(Context& context);

    Rect shown_;
    Spot pointer_;
    Drag drag_ = Drag::none;
    input::Button button_ = input::Button::left;
    /// The spot that a pan holds under the pointer, or that a stroke has reached.
    Spot held_;
};

} // namespace betalife::ui
