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

/// A finger on a touch screen. ui::TouchGestures turns these into other events.
struct Touched {
    /// A touch is cancelled when the system takes it over, as a browser does to scroll the page.
    enum class Phase : std::uint8_t { down, moved, up, cancelled };

    int finger = 0;
    Phase phase = Phase::down;
    Vec2 pixel;
};

/// Two fingers have spread by this factor about the pointer, and moved together by so many pixels.
struct Pinched {
    double factor = 1;
    Vec2 moved;
};

struct FileDropped {
    std::string path;
};

/// The answer to Desktop::pick_file().
struct FilePicked {
    std::string path;
};

/// The user has followed a link to a scene, while the page was open.
struct LinkFollowed {
    std::string address;
};

/// Something that the user tried has failed before it reached the program, as when a file could not be read.
struct Failed {
    std::string reason;
};

struct CloseRequested {};
/// The window was resized or uncovered.
struct Exposed {};

using Event = std::variant<KeyPressed, Typed, PointerMoved, ButtonChanged, WheelTurned, Touched, Pinched, FileDropped,
                           FilePicked, LinkFollowed, Failed, CloseRequested, Exposed>;

} // namespace betalife::input
