#pragma once

#include "engine/cells/geometry.hpp"

#include <string>
#include <variant>

// Input events. They are queued in order, not sampled, so that none is lost between slow frames.
namespace betalife::input {

/// Keys that type nothing. A letter or a space comes as Typed, or as Key::letter when Ctrl is held.
enum class Key : std::uint8_t {
    letter,
    enter,
    escape,
    tab,
    backspace,
    erase,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    f1,
    f11,
};

enum class Button : std::uint8_t { left, right, middle };

struct Modifiers {
    bool ctrl = false;
    bool shift = false;

    friend bool operator==(Modifiers, Modifiers) = default;
};

/// Also sent while the key repeats.
struct KeyPressed {
    Key key = Key::letter;
    /// For Key::letter: the letter in lower case, according to the keyboard's layout.
    char letter = 0;
    Modifiers modifiers;
};

struct Typed {
    char32_t character = 0;
    bool shift = false;
};

/// In pixels from the window's top left corner.
struct PointerMoved {
    Vec2 pixel;
};

struct ButtonChanged {
    Button button = Button::left;
    bool down = false;
    Modifiers modifiers;
};

struct WheelTurned {
    double notches = 0;
};

struct FileDropped {
    std::string path;
};

struct CloseRequested {};
/// The window was resized or uncovered.
struct Exposed {};

using Event =
    std::variant<KeyPressed, Typed, PointerMoved, ButtonChanged, WheelTurned, FileDropped, CloseRequested, Exposed>;

} // namespace betalife::input
