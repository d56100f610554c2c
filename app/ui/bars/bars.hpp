#pragma once

// The bars above and below the canvas, each in a file of its own.

#include "app/ui/shell/context.hpp"
#include "app/ui/shell/layout.hpp"

namespace betalife::ui {

void menu_bar(Context& context, Rect area);
/// The tabs, in what is left of the menu bar.
void tab_strip(Context& context, Rect bar);
void status_bar(Context& context, Rect area);
void transport_bar(Context& context, Rect area);
/// In place of all the bars, in a frame of another page: play and β.
void embedded_bar(Context& context, Rect area);
/// The hint, the background tasks and the toasts, which float over the canvas.
void messages(Context& context, const Layout& layout);

// Parts of the transport bar.
void beta_slider(Context& context, float width, float height);
void scrubber(Context& context, float width);

} // namespace betalife::ui
