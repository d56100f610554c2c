#include "app/ui/widgets/touch_gestures.hpp"

#include <cmath>

namespace betalife::ui {
namespace {

using Phase = input::Touched::Phase;

input::ButtonChanged left_button(bool down) {
    return {input::Button::left, down};
}

double length_of(Vec2 way) {
    return std::hypot(way.x, way.y);
}

} // namespace

void TouchGestures::press(const input::Touched& touch, Outcome& outcome) {
    if (!fingers_.emplace(touch.finger, touch.pixel).second)
        return;
    if (fingers_.size() == 1) {
        gesture_ = Gesture::undecided;
        start_ = touch.pixel;
        outcome.events.emplace_back(input::PointerMoved{touch.pixel});
    } else if (std::exchange(gesture_, Gesture::pinching) == Gesture::dragging) {
        outcome.events.emplace_back(left_button(false));
    }
}

void TouchGestures::move(const input::Touched& touch, Outcome& outcome) {
    const Vec2 before = std::exchange(fingers_.at(touch.finger), touch.pixel);
    if (gesture_ == Gesture::dragging) {
        outcome.events.emplace_back(input::PointerMoved{touch.pixel});
    } else if (gesture_ == Gesture::scrolling) {
        outcome.scrolled = touch.pixel.y - before.y;
    } else if (gesture_ == Gesture::pinching && fingers_.size() == 2) {
        const Vec2 other = (fingers_.begin()->first == touch.finger ? *fingers_.rbegin() : *fingers_.begin()).second;
        const double factor = std::max(length_of(touch.pixel - other), 1.0) / std::max(length_of(before - other), 1.0);
        outcome.events.emplace_back(input::PointerMoved{(before + other) / 2});
        outcome.events.emplace_back(input::Pinched{factor, (touch.pixel - before) / 2});
    }
}

void TouchGestures::lift(const input::Touched& touch, Outcome& outcome) {
    fingers_.erase(touch.finger);
    if (!fingers_.empty())
        return;
    const bool tapped = gesture_ == Gesture::undecided && touch.phase == Phase::up;
    if (tapped)
        outcome.events.emplace_back(left_button(true));
    if (tapped || gesture_ == Gesture::dragging)
        outcome.events.emplace_back(left_button(false));
    constexpr Vec2 nowhere{-1e4, -1e4}; // so that no tooltip or cursor stays behind
    outcome.events.emplace_back(input::PointerMoved{nowhere});
}

TouchGestures::Outcome TouchGestures::take(const input::Touched& touch, float scale,
                                           const std::function<bool(Vec2)>& scrolls) {
    Outcome outcome{.start = start_};
    if (touch.phase == Phase::down) {
        press(touch, outcome);
    } else if (!fingers_.contains(touch.finger)) {
        return outcome;
    } else if (touch.phase != Phase::moved) {
        lift(touch, outcome);
    } else {
        constexpr double tremble = 8;
        if (const Vec2 way = touch.pixel - start_; gesture_ == Gesture::undecided && length_of(way) > tremble * scale) {
            gesture_ = std::abs(way.y) > std::abs(way.x) && scrolls(start_) ? Gesture::scrolling : Gesture::dragging;
            if (gesture_ == Gesture::dragging)
                outcome.events.emplace_back(left_button(true));
        }
        move(touch, outcome);
    }
    return outcome;
}

} // namespace betalife::ui
