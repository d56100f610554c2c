#pragma once

#include "app/render/overlays/cell_marks.hpp"
#include "app/render/overlays/sprite.hpp"
#include "engine/run/frame.hpp"

#include <deque>

namespace betalife {

/// The overlays that explain the rule: marks in the cells of each pane, their legend, and the rule's card.
class LessonOverlays {
public:
    explicit LessonOverlays(gl::Device& device) : device_(device) {}

    /// Marks change with the cells, and so can flash. They are drawn first, where flash reduction sees them.
    void mark_cells(const Frame& frame, const Tile& tile);
    /// Draws the card, and the legend of those marks. Returns the areas that are covered in the first pane.
    std::vector<Rect> draw_plates(const Frame& frame, const Tile& tile);

private:
    /// One pane's marks, which are worked out again only when their `key` changes.
    struct Marked {
        std::string key;
        CellMarks marks;
        std::size_t longest_number = 0;
        gl::Texture fills;
        gl::Texture numbers;
    };

    static void update(Marked& marked, const World& world, const Presentation& presentation, Size pane);
    void set_characters(Coord height);
    void draw_marks(const Marked& marked, const Camera& camera, Rect pane, const Tile& tile);
    void draw_rule(const Frame& frame, const Tile& tile);

    gl::Device& device_;
    std::deque<Marked> panes_;
    /// See u_characters in shaders/overlays/cell_marks.frag.
    gl::Texture characters_;
    Sprite legend_;
    Sprite note_;
    Sprite card_;
};

} // namespace betalife
