#pragma once

#include "app/ui/widgets/theme.hpp"
#include "engine/base/parameter.hpp"
#include "engine/cells/geometry.hpp"

#include <cmath>
#include <optional>
#include <string>

// The controls that panels are made of, on top of Dear ImGui. They are immediate-mode: call one in every frame with the
// present value, and it returns what the user did. The panel turns that into a command, so controls hold no state of
// the scene:
//
//     if (button({"Pause", "Stop the run", "Space"}, icon::pause))
//         ...
//
// Each control takes a Label. Its name is the control's ImGui ID, and is how tests find the control, so it should be
// unique among those on screen. After drawing an item with raw ImGui calls, call describe_item() to get the same.
//
// Text is always shown as it is, never as a format string, so names from files are safe. Only menu_item() passes its
// name to ImGui as a label, in which "##" is special.
//
// Lengths here are in pixels; write them as px(units), so that they follow the display's scale. theme.hpp has that
// function with the colours and fonts, icons.hpp the icons, plot.hpp small charts, and imgui_bridge.hpp the input.
namespace betalife::ui {

/// A control's name, which is also its identity, and its tooltip: the help text and the keyboard shortcut.
struct Label {
    std::string_view name;
    std::string_view help;
    std::string_view key;
};

/// True for a window of this size, in units, if it needs the layout of an upright phone.
constexpr bool is_narrow(float width, float height) {
    return width < 660 || (width < 780 && width < height);
}
/// The same for the present window.
bool narrow_window();

/// A Label's keys as they are pressed on this platform.
std::string keys_here(std::string_view keys);

/// Gives the item that was just drawn its tooltip, and records its place for tests.
void describe_item(const Label& label);

ImVec2 text_size(std::string_view text);
void text(std::string_view words, ImU32 colour = tint::text);
/// Small text that wraps at the window's edge.
void paragraph(std::string_view words, ImU32 colour = tint::quiet);
/// `anchor` says which part of the text lies at `at`: (0.5, 0.5) is its centre.
void draw_text(ImVec2 at, ImVec2 anchor, ImU32 colour, std::string_view words);
/// The text, shortened with an ellipsis if it is wider than `width`.
std::string fitted(std::string_view words, float width);

/// An error's words, with a capital and a full stop.
std::string as_sentence(std::string_view words);

/// An item that draws nothing; true when clicked.
bool hit_area(const Label& label, ImVec2 size);

struct ButtonStyle {
    /// In pixels. A width of 0 fits the caption, and a height of 0 is the usual one.
    ImVec2 size{0, 0};
    bool selected = false;
    ImU32 fill = tint::control;
    ImU32 ink = tint::text;
};

// These return true when clicked. The caller changes its own state.
bool button(const Label& label, std::string_view caption, ButtonStyle style = {});
bool checkbox(const Label& label, bool checked);
bool menu_item(const Label& label, bool checked = false, bool enabled = true);
bool list_item(const Label& label, std::string_view caption, bool selected = false);
bool section_heading(const Label& label, bool open);
/// A colour swatch with a picker. Returns the new colour, as 0xRRGGBB, when it changes.
std::optional<int> colour_field(const Label& label, int rgb);

/// Starts a row with its name on the left, and leaves the cursor where its control goes.
void row_label(std::string_view name);
float remaining_width();
/// The width of each of `count` items that share the rest of the row.
float shared_width(int count, float gap);

/// A text field that returns its new text once the user has finished typing. Escape discards the edit. Text that
/// leads to an error stays in the field, outlined in red, to be corrected.
std::optional<std::string> text_field(const Label& label, std::string_view value, float width,
                                      std::string_view hint = "");
/// Call it just after a text_field(): the text so far while the user is typing in that field, and otherwise nothing.
std::optional<std::string> text_being_typed(std::string_view value);
/// A text field that updates `value` with each key. Returns true when Enter is pressed.
bool live_field(const Label& label, std::string& value, float width, std::string_view hint = "");

/// A field of several lines, which updates `value` with each key.
void text_area(const Label& label, std::string& value, ImVec2 size);
/// The number with as many digits as a text field of this width can show.
std::string fitted_number(double value, float field_width);

/// A row of buttons of which one is selected. Returns the index of the one that is clicked.
std::optional<std::size_t> segmented(const Label& label, std::span<const std::string_view> captions,
                                     std::size_t current);
/// Whether the rest of the line has room for these captions on segmented()'s buttons.
bool segments_fit(std::span<const std::string_view> captions);
/// A drop-down list. If it returns true, the list is open: add list_item()s, and call ImGui::EndCombo().
bool begin_dropdown(const Label& label, std::string_view current, float width);
/// A drop-down list of `choices`. Returns the index of the one that the user has just chosen.
std::optional<std::size_t> dropdown(const Label& label, std::span<const Label> choices, std::string_view current,
                                    float width);
std::optional<std::size_t> dropdown(const Label& label, std::span<const std::string_view> names,
                                    std::string_view current, float width);

/// A bare slider. Returns the new position, from 0 to 1, while it is dragged.
std::optional<double> slider(const Label& label, double position, float width);

/// The value at a slider's position, rounded to about three significant figures.
double value_at(double position, Range range, Scale scale);

/// Greys out the controls of a scope.
class Disabled : NonCopyable {
public:
    explicit Disabled(bool disabled) { ImGui::BeginDisabled(disabled); }
    ~Disabled() { ImGui::EndDisabled(); }
};

/// An ImGui window for a scope, with no title bar, that the user cannot move. If `area` has no size, the pane floats
/// and fits its contents. `anchor` is the point of the pane, in fractions of its size, that lies at `area`'s corner.
class Pane : NonCopyable {
public:
    Pane(const char* name, Rect area, ImVec2 padding, ImGuiWindowFlags flags = 0, ImVec2 anchor = {0, 0});
    ~Pane() { ImGui::End(); }
};

ImVec2 to_vec(Point point);
ImTextureID to_image(unsigned gl_texture);
Point to_point(ImVec2 vec);

} // namespace betalife::ui
