#pragma once

#include "app/ui/context.hpp"

// Each of these has a file of its own under panels/.
namespace betalife::ui {

// Sections of the side bar.
void rule_panel(Context& context);
void world_panel(Context& context);
void library_panel(Context& context);
void look_panel(Context& context);
void export_panel(Context& context);

void menu_bar(Context& context, Rect area);
void transport_bar(Context& context, Rect area);
void status_bar(Context& context, Rect area);
void beta_slider(Context& context, float width, float height);
/// What floats over the canvas: tools, the hint and messages.
void canvas_overlays(Context& context, Rect canvas);
void keys_dialog(Context& context);

} // namespace betalife::ui
