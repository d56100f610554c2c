#pragma once

#include "app/workspace/actions.hpp"

#include <span>

namespace betalife::ui {

struct Context;

/// Asks before unsaved work is dropped, and before quitting stops an export. What the user asked for waits meanwhile.
class UnsavedDialog {
public:
    [[nodiscard]] bool shown() const { return stage_ == Stage::asking; }

    /// If one of the actions would drop unsaved work, takes that and all later ones out of `actions`, and asks.
    void hold_back(const Context& context, std::vector<Action>& actions);
    /// Quits, or asks first.
    void quit(Context& context);
    void draw(Context& context);

private:
    enum class Stage : std::uint8_t { idle, asking, saving, approved };

    void proceed(Context& context);

    Stage stage_ = Stage::idle;
    std::vector<Action> held_;
    bool quitting_ = false;
};

} // namespace betalife::ui
