#pragma once

#include "app/workspace/actions.hpp"

#include <span>

namespace betalife::ui {

struct Context;

/// Asks before unsaved work is dropped, and before quitting or closing a tab stops long work. What the user asked for
/// waits meanwhile.
class UnsavedDialog {
public:
    [[nodiscard]] bool shown() const { return stage_ == Stage::asking; }
    /// True until the question has been answered, and any save is done.
    [[nodiscard]] bool busy() const { return stage_ == Stage::asking || stage_ == Stage::saving; }

    /// If one of the actions would drop unsaved work, takes that and all later ones out of `actions`, and asks.
    void hold_back(const Context& context, std::vector<Action>& actions);
    // These two set Context::quit_requested or close_requested, or ask first.
    void quit(Context& context) { leave(context, Purpose::quitting); }
    void close_tab(Context& context) { leave(context, Purpose::closing); }
    void draw(Context& context);

private:
    enum class Stage : std::uint8_t { idle, asking, saving, approved };
    enum class Purpose : std::uint8_t { replacing, closing, quitting };

    void leave(Context& context, Purpose purpose);
    void proceed(Context& context);

    Stage stage_ = Stage::idle;
    std::vector<Action> held_;
    Purpose purpose_ = Purpose::replacing;
};

} // namespace betalife::ui
