#pragma once

#include "app/render/overlays/lessons.hpp"
#include "app/render/overlays/pointer_overlay.hpp"
#include "engine/run/frame.hpp"

#include <deque>

namespace betalife {

/// All that is drawn over the worlds: lessons, the panes' labels, counters at the bottom left, charts at the bottom
/// right, captions, and a take's pointer.
class Overlays {
public:
    explicit Overlays(gl::Device& device) : device_(device), lessons_(device), pointer_(device) {}

    /// Samples the population for the graph. Call it for each frame, whether that is drawn or not.
    void observe(const Frame& frame);
    /// See LessonOverlays::mark_cells. Call it before draw().
    void mark_cells(const Frame& frame, const Tile& tile) { lessons_.mark_cells(frame, tile); }
    void draw(const Frame& frame, const Tile& tile);

private:
    void label_panes(const Run& run, const Tile& tile, std::span<const Rect> panes);
    /// The figures describe the main world, and stand at the bottom of `room`. Returns the areas that they cover.
    std::vector<Rect> draw_figures(const Frame& frame, const Tile& tile, Rect room);
    void draw_captions(const Film& film, Seconds time, const Tile& tile, Rect room, std::vector<Rect> taken);

    gl::Device& device_;
    LessonOverlays lessons_;
    PointerOverlay pointer_;
    std::deque<Sprite> pane_labels_;
    Sprite generation_;
    Sprite population_;
    Sprite gauge_;
    Sprite graph_;
    std::deque<Sprite> captions_;
    /// The graph's points: x is the time, and y the population.
    std::deque<Vec2> samples_;
    std::uint64_t counted_revision_ = 0;
    std::uint64_t observations_ = 0;
};

} // namespace betalife
