#pragma once

#include "app/platform/desktop.hpp"
#include "app/platform/input.hpp"
#include "app/ui/widgets/touch_gestures.hpp"
#include "engine/base/non_copyable.hpp"

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

struct ImFont;
struct ImGuiContext;

namespace betalife::ui {

/// What widgets keep between frames.
struct WidgetMemory {
    /// The pixels for each unit of the interface; 0 before the first frame.
    float scale = 0;
    /// Where each named control was last drawn, so that tests can find it.
    std::map<std::string, Rect, std::less<>> places;
    /// The names of the controls that are scrolled out of sight, wholly or in part.
    std::set<std::string, std::less<>> clipped;
    /// The names of the buttons whose captions are wider than they are.
    std::set<std::string, std::less<>> overflowing;
    /// The ImGui ID of the text field that is being typed in, or 0, and its text so far.
    unsigned edited = 0;
    std::string edited_text;
    /// Text that was typed into a field, and the value that the field had.
    struct Entry {
        unsigned field = 0;
        std::string text;
        std::string value;
    };
    /// What was entered in this frame, and the last entry that led to an error.
    Entry entered;
    Entry rejected;
    /// The name of the control under the pointer, and since when, for the tooltip's delay.
    std::string hovered;
    double hovered_since = 0;
    /// For ImGui's clipboard callbacks. ImGui takes pasted text by pointer, so `clipboard` keeps it alive.
    Desktop* desktop = nullptr;
    std::string clipboard;
};

WidgetMemory& widget_memory();

/// True if the key is down in this frame. It must be one that text fields use, not a letter or a function key.
bool key_held(input::Key key);
void push_font(ImFont* font);
float size_of(const ImFont* font);
/// Begins a child window with padding, as wide as the space left. End it with ImGui::EndChild().
void begin_padded_child(const std::string& name, float height);

/// Owns the ImGui context, and feeds it input. All code that depends on ImGui's version is in imgui_bridge.cpp.
class ImGuiBridge : NonCopyable {
public:
    explicit ImGuiBridge(Desktop& desktop);
    ~ImGuiBridge();

    /// A touch becomes the events that TouchGestures makes of it, or scrolls a list.
    void queue(input::Event event);
    /// True if another frame is needed, to deliver queued events or to release a key.
    [[nodiscard]] bool backlog() const { return !queue_.empty() || holding_keys_; }
    [[nodiscard]] const WidgetMemory& memory() const { return memory_; }

    /// True if the user has finished typing into a text field in this frame.
    [[nodiscard]] bool text_entered() const { return memory_.entered.field != 0; }
    /// Says whether that text was accepted. If not, its field keeps it.
    void judge_entry(bool accepted) { memory_.rejected = accepted ? WidgetMemory::Entry{} : memory_.entered; }

    /// Starts a frame, and returns the events that belong to it. ImGui samples its input once a frame, so an event that
    /// would overwrite an earlier one, such as a release after its press, waits for the next frame.
    std::vector<input::Event> begin_frame(Size window, float scale, Seconds elapsed);
    /// Ends the frame, and draws it into the bound framebuffer.
    static void end_frame();

private:
    std::vector<input::Event> feed_events();

    ImGuiContext* context_;
    WidgetMemory memory_;
    std::deque<input::Event> queue_;
    TouchGestures gestures_;

    bool holding_keys_ = false;
};

} // namespace betalife::ui
