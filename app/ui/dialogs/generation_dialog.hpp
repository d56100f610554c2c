#pragma once

#include "app/ui/dialogs/dialog.hpp"
#include "engine/cells/geometry.hpp"

namespace betalife::ui {

struct Context;

/// Reads a generation such as 1e9 or 2^40, or one counted from `present`, such as +500 or -1. Throws InputError.
Generation parse_destination(std::string_view text, Generation present);

/// Asks which generation to go to.
class GenerationDialog {
public:
    void show() {
        *this = {};
        shown_ = true;
    }
    void draw(Context& context);

private:
    std::string typed_;
    Refusal refusal_;
    bool shown_ = false;
};

} // namespace betalife::ui
