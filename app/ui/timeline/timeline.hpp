#pragma once

#include "app/ui/widgets/text_preview.hpp"
#include "engine/scene/scene.hpp"

namespace betalife::ui {

struct Context;

/// One row of keyframes on the timeline. The flat camera's three parameters share a row.
struct Lane {
    std::string label;
    std::vector<std::string> parameters;
    std::vector<Keyframe> keys;
};

std::vector<Lane> lanes_of(const Scene& scene);
/// Each caption's row, from 0. Captions that overlap in time are in different rows.
std::vector<Coord> caption_rows(std::span<const Caption> captions);
/// How many rows the timeline needs under its ruler, to show all of the film.
Coord timeline_rows(const Scene& scene);

/// What is selected on the timeline: the keyframes of one lane at one time, or a caption.
struct TimelineSelection {
    /// Which part of it is being dragged.
    enum class Grip : std::uint8_t { none, whole, start, end };

    std::vector<std::string> parameters;
    Seconds time = 0;
    std::optional<std::size_t> caption;
    Grip grip = Grip::none;
    /// How long after its start a dragged caption was taken hold of.
    Seconds held_at = 0;
    /// False if the drag began with Shift held.
    bool snapping = true;
    /// True for a new caption, whose text field should get the keyboard.
    bool wants_focus = false;

    [[nodiscard]] bool anything() const { return caption || !parameters.empty(); }
};

/// The panel in which a film's keyframes and captions are edited.
class Timeline {
public:
    [[nodiscard]] bool has_selection() const { return selected_.anything(); }

    void draw(Context& context, Rect area, Seconds playhead);
    /// Adds keyframes for the flat camera, and in a solid view for its orbit too.
    void key_camera(Context& context);
    void remove_selected(Context& context);
    /// For when the timeline opens or closes.
    void reset() {
        selected_ = {};
        hidden_ = false;
    }
    /// A hidden timeline leaves the window to the film, which still plays and steps.
    [[nodiscard]] bool hidden() const { return hidden_; }
    void set_hidden(bool hidden) { hidden_ = hidden; }

private:
    void draw_tools(Context& context);
    void draw_lanes(Context& context, float height, Seconds playhead);
    /// Gives each parameter a keyframe at the playhead, with the value that it has now.
    void add_keyframes(Context& context, const std::vector<std::string>& parameters);
    void add_caption(Context& context);

    TimelineSelection selected_;
    bool hidden_ = false;
    TextPreview preview_;
    TextImages caption_images_;
};

} // namespace betalife::ui
