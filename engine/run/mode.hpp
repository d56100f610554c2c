#pragma once

#include "engine/run/frame.hpp"
#include "engine/run/undo_stack.hpp"

namespace betalife {

/// One way to play and edit a scene. The window has two, and reaches both through this interface:
///
/// - LiveMode runs without end, and a command changes the run from the present generation on.
/// - FilmMode (engine/film) shows a film at its playhead, and a command changes the film itself.
///
/// Each owns a Run (the cells), a Presentation (the picture), a RewindLog (checkpoints and commands, to go back in
/// time) and an UndoStack. They differ in what an undo step holds. In the live mode it is a snapshot of the run with a
/// copy of its rewind log, so Undo jumps back to the generation of the change; the presentation and the film are kept
/// too, for undoing an Open. In the film mode it is just the Scene, since playing that again gives every generation.
///
/// For each frame of the window, the owner calls set_time(), then catch_up() with as many generations as it has time
/// for, and then draws frame().
class Mode {
public:
    struct Status {
        bool running = false;
        /// True while catch_up() has yet to reach a generation or a frame that was jumped to.
        bool seeking = false;
        bool can_undo = false;
        bool can_redo = false;
        /// See UndoStack::changes.
        std::uint64_t changes = 0;
        /// See UndoStack::depth.
        std::size_t undo_depth = 0;
    };

    virtual ~Mode() = default;

    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual Frame frame() const = 0;
    [[nodiscard]] const Run& run() const { return frame().run; }
    /// The scene with its parameters as they are shown at this moment. The panels read this.
    [[nodiscard]] virtual Scene scene() const = 0;
    /// The scene to save or export: the film, or else one that starts from the world as it is now.
    [[nodiscard]] virtual Scene scene_to_save() const = 0;

    /// Throws InputError, with nothing changed, if the command cannot be carried out.
    virtual void apply(const Command& command) = 0;
    /// Replaces the presentation for a reason that is not the user's, such as a camera that follows the cells. This is
    /// neither undone nor recorded.
    virtual void adjust(const Presentation& presentation) = 0;
    /// Makes the next change a new step to undo.
    virtual void end_undo_step() = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

    /// Moves scene time on, which makes generations due.
    virtual void set_time(Seconds time) = 0;
    /// Runs at most `budget` of the generations that are due. See WorldSet::advance for `control`.
    void catch_up(Generation budget, const TaskControl* control = nullptr) { run_due(budget, control); }
    /// How many generations are due that follow from the present world by its rule alone, with no edit or keyframe
    /// among them. The CPU check samples these.
    [[nodiscard]] virtual Generation plain_backlog() const = 0;

protected:
    virtual void run_due(Generation budget, const TaskControl* control) = 0;

    template <class State>
    static Status status_of(const UndoStack<State>& undo, bool running, bool seeking) {
        return {running, seeking, !undo.undos().empty(), !undo.redos().empty(), undo.changes(), undo.depth()};
    }
};

} // namespace betalife
