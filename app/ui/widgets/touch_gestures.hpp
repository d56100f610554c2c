#pragma once

#include "app/platform/input.hpp"

#include <functional>
#include <map>
#include <vector>

namespace betalife::ui {

/// Turns touches into the events of a mouse. A tap is a click, and one finger drags with the left button. Two fingers
/// pinch. The button goes down only once the finger has moved, so that the start of a pinch draws nothing.
class TouchGestures {
public:
    /// What a touch has come to.
    struct Outcome {
        std::vector<input::Event> events;
        /// How many pixels a finger has pulled the list under `start` down.
        double scrolled = 0;
        Vec2 start;
    };

    /// `scale` is the pixels for each unit of the interface. `scrolls` says whether a list under a pixel can scroll; if
    /// so, an upright drag from there does that.
    Outcome take(const input::Touched& touch, float scale, const std::function<bool(Vec2)>& scrolls);

private:
    enum class Gesture : std::uint8_t { undecided, dragging, scrolling, pinching };

    void press(const input::Touched& touch, Outcome& outcome);
    void move(const input::Touched& touch, Outcome& outcome);
    void lift(const input::Touched& touch, Outcome& outcome);

    /// Where each finger that is down is.
    std::map<int, Vec2> fingers_;
    Gesture gesture_ = Gesture::undecided;
    Vec2 start_;
};

} // namespace betalife::ui
