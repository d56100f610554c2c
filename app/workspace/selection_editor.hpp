#pragma once

#include "app/workspace/editor.hpp"

namespace betalife {

/// Carries out the edits of a selection that must first read its cells. Each becomes plain fills and pastes, so rewind,
/// undo and takes need know nothing of them. An event::Selected says where the selection then is.
class SelectionEditor {
public:
    SelectionEditor(Editor& editor, EventQueue& events) : editor_(editor), events_(events) {}

    void handle(action::MoveCells move);
    void handle(action::AdvanceCells advance);
    void handle(action::ClearOutside clear_outside);
    void handle(action::ShrinkSelection shrink);

private:
    /// Where a move has left some cells.
    struct Carried {
        Rect area;
        Snapshot cells;
        /// What was in the area before they came, and what is there with them.
        Snapshot beneath;
        Snapshot together;
    };

    /// The cells to move from this area: all of them, unless it is just as a move left it.
    [[nodiscard]] Carried lifted(Rect area) const;
    [[nodiscard]] const World& world() const { return editor_.mode().run().world(); }
    void clear(Rect area) { editor_.handle(Command(command::Fill{area, {.density = 0}})); }
    void lay(const Snapshot& cells);
    void advance_inside(Rect area);
    void advance_outside(Rect area);

    Editor& editor_;
    EventQueue& events_;
    /// The latest moves, since Undo can go back to any of them.
    std::deque<Carried> moves_;
};

} // namespace betalife
