#pragma once

#include <cstdint>
#include <deque>
#include <optional>

namespace betalife {

/// The states that Undo and Redo go back to. Changes join into one step until end_undo_step() is called, so that a
/// whole drag is undone at once. A state is optional wherever it is handed over, since one may be too large to keep;
/// it is then left out.
template <class State>
class UndoStack {
public:
    /// `undos` are steps from earlier, oldest first.
    explicit UndoStack(std::deque<State> undos = {}) : undos_(std::move(undos)) {}

    [[nodiscard]] const std::deque<State>& undos() const { return undos_; }
    [[nodiscard]] const std::deque<State>& redos() const { return redos_; }
    /// How many steps lead to the present, with those that were dropped for lack of room.
    [[nodiscard]] std::size_t depth() const { return dropped_ + undos_.size(); }
    [[nodiscard]] bool step_open() const { return step_open_; }
    /// Counts every change, undo and redo, so that others can tell when something has happened.
    [[nodiscard]] std::uint64_t changes() const { return changes_; }

    /// Notes a change. `before` is needed only if no step is open.
    void record(std::optional<State> before) {
        redos_.clear();
        if (!step_open_)
            push(undos_, std::move(before));
        step_open_ = true;
        ++changes_;
    }
    /// Adds a step that is no change by the user, and so leaves the redos alone.
    void insert(State before) { push(undos_, std::move(before)); }
    void end_undo_step() { step_open_ = false; }

    // swap(state) must bring that state back, and return the one that it replaced.
    template <class Swap>
    void undo(Swap swap) {
        move_step(undos_, redos_, swap);
    }
    template <class Swap>
    void redo(Swap swap) {
        move_step(redos_, undos_, swap);
    }

    /// While too_large() is true, calls shrink(state) on the steps, oldest first; if that is not enough, drops them.
    template <class TooLarge, class Shrink>
    void trim(TooLarge too_large, Shrink shrink) {
        for (std::deque<State>* steps : {&undos_, &redos_}) {
            for (auto step = steps->begin(); step != steps->end() && too_large(); ++step)
                shrink(*step);
        }
        for (std::deque<State>* steps : {&undos_, &redos_}) {
            while (!steps->empty() && too_large())
                drop_oldest(*steps);
        }
    }

private:
    void drop_oldest(std::deque<State>& steps) {
        dropped_ += &steps == &undos_ ? 1 : 0;
        steps.pop_front();
    }

    void push(std::deque<State>& steps, std::optional<State> state) {
        constexpr std::size_t most_steps = 200;
        if (state)
            steps.push_back(std::move(*state));
        if (steps.size() > most_steps)
            drop_oldest(steps);
    }

    template <class Swap>
    void move_step(std::deque<State>& from, std::deque<State>& to, Swap swap) {
        if (from.empty())
            return;
        std::optional<State> left = swap(from.back());
        if (!left && &to == &redos_) // the later steps would follow a state that cannot be reached
            redos_.clear();
        push(to, std::move(left));
        from.pop_back();
        step_open_ = false;
        ++changes_;
    }

    std::deque<State> undos_;
    std::deque<State> redos_;
    std::size_t dropped_ = 0;
    bool step_open_ = false;
    std::uint64_t changes_ = 0;
};

} // namespace betalife
