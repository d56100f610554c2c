#pragma once

#include "engine/scene/commands.hpp"

namespace betalife::ui {

struct Context;

enum class Tool : std::uint8_t { pencil, brush, eraser, select, hand, beta_brush };

/// The drawing tools, and the strips of buttons that float over the canvas.
class Toolbox {
public:
    [[nodiscard]] Tool tool() const { return tool_; }
    /// True if a slice of a volume is shown by itself, or is about to be drawn on.
    [[nodiscard]] bool works_on_slice(const Context& context) const;
    /// A stroke with the present tool's size and value, without its ends.
    [[nodiscard]] command::Stroke stroke(const Rule& rule, bool erasing) const;

    /// The same for the β brush, which erases by painting the background's β.
    [[nodiscard]] command::PaintBeta beta_stroke(const Rule& rule, bool erasing) const;

    /// The state that the pencil and the brush draw, within those that the rule has.
    [[nodiscard]] int state(const Rule& rule) const { return std::min(state_, rule.cells().states() - 1); }
    /// Goes this many states on, and round.
    void change_state(const Rule& rule, int by);

    void choose(Tool tool) { tool_ = tool; }
    /// The first drag in a solid view should look around, not draw. The flat view gets its own tool back.
    void change_view(const View& from, const View& to);
    /// For the timeline and the live run: `look_around` chooses the hand, and otherwise the flat view's tool comes
    /// back.
    void reset(bool look_around) { tool_ = look_around ? Tool::hand : flat_tool_; }
    /// How many rows the strips need on a canvas of this width, in UI units. It does not change during a drag.
    [[nodiscard]] Coord rows(const Context& context, float canvas_width, bool narrow) const;
    void draw(Context& context, Rect canvas);

private:
    void brush_options(Context& context, Point at);
    /// Returns where the next strip may go.
    Point state_picker(Context& context, Point at);
    [[nodiscard]] bool picks_state(const Context& context) const;

    Tool tool_ = Tool::pencil;
    Tool flat_tool_ = Tool::pencil;
    int state_ = 1;
    /// The sizes are widths in cells.
    double brush_size_ = 9;
    double brush_value_ = 1;
    double eraser_size_ = 5;
    double beta_brush_size_ = 21;
    double brush_beta_ = BetaMap::usual_range.high;
};

} // namespace betalife::ui
