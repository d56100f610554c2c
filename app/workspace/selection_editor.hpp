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
    /// Cells that are being moved, for as long as nothing else changes the world.
    struct Carried {
        Rect area;
        Snapshot cells;
        /// What was in the area before they came.
        Snapshot beneath;
        std::uint64_t revision = 0;
        double slice = 0;
    };

    [[nodiscard]] const World& world() const { return editor_.mode().run().world(); }
    void clear(Rect area) { editor_.handle(Command(command::Fill{area, {.density = 0}})); }
    void lay(const Snapshot& cells);
    void advance_inside(Rect area);
    void advance_outside(Rect area);

    Editor& editor_;
    EventQueue& events_;
    Carried carried_;
};

} // namespace betalife
