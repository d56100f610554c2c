#pragma once

#include "app/render/text/text_cells.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/widgets/text_preview.hpp"

namespace betalife::ui {

struct Context;

/// Turns words into cells, which then float under the pointer until a click stamps them.
class TextDialog {
public:
    void show() { shown_ = true; }
    void draw(Context& context);

private:
    TextStamp stamp_{.height = 16};
    TextPreview preview_;
    Refusal refusal_;
    bool shown_ = false;
};

} // namespace betalife::ui
