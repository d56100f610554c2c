#pragma once

#include "app/ui/shell/main_window.hpp"

namespace betalife {

/// What the canvas shows, as JSON: the state of the run, the messages, and where each control is. A canvas hides all
/// that from the browser, and so from whatever tests the page.
std::string report_of(const ui::MainWindow& window);

} // namespace betalife
