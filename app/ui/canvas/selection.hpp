#pragma once

#include "engine/formats/document.hpp"
#include "engine/scene/commands.hpp"

#include <map>

namespace betalife::ui {

struct Context;

/// The selected rectangle, and the cells that float under the pointer until a click pastes them. The Edit menu acts on
/// these.
class Selection {
public:
    [[nodiscard]] Rect area() const { return area_; }
    /// They lie where they would be pasted.
    [[nodiscard]] const std::optional<Snapshot>& floating() const { return floating_; }
    [[nodiscard]] PasteMode mode() const { return mode_; }

    void select(Rect area) { area_ = area; }
    void select_all(Context& context);
    void drop_floating() { floating_.reset(); }
    /// Drops the floating cells, or else the selection.
    void let_go();
    /// Call it in each frame, so that recall() knows what was selected with this many steps to undo.
    void remember(std::size_t undo_depth) { earlier_[undo_depth] = area_; }
    /// For Undo and Redo.
    void recall(std::size_t undo_depth) { area_ = earlier_[undo_depth]; }

    // These three act on the floating cells, or else on the selected ones.
    void turn(Context& context, Turn turn);
    void nudge(Context& context, Point by);
    void advance(Context& context);

    void float_clipboard(Context& context);
    void float_pattern(Context& context, const Document& pattern);
    /// Moves the floating cells by as much as the pointer has moved, so a nudge is kept.
    void follow_pointer(Point cell);
    void set_mode(PasteMode mode) { mode_ = mode; }
    /// Pastes the floating cells, which then `stay` or are dropped.
    void place(Context& context, bool stay);

private:
    void start_floating(Context& context, const Snapshot& cells);

    Rect area_;
    std::map<std::size_t, Rect> earlier_;
    std::optional<Snapshot> floating_;
    /// The cell at which the pointer holds them.
    Point held_at_;
    PasteMode mode_ = PasteMode::either;
};

} // namespace betalife::ui
