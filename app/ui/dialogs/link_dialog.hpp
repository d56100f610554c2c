#pragma once

#include "app/ui/dialogs/dialog.hpp"

#include <string>

namespace betalife::ui {

struct Context;

/// Copies a link to the open scene. Outside a browser, it first asks for the address of the site that is to open it.
class LinkDialog {
public:
    /// With `embedded`, the clipboard gets the HTML for a frame.
    void copy(Context& context, bool embedded);
    void draw(Context& context);

private:
    bool shown_ = false;
    bool embedded_ = false;
    std::string site_;
    Refusal refusal_;
};

} // namespace betalife::ui
