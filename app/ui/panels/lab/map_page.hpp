#pragma once

#include "app/ui/panels/lab/map_chart.hpp"
#include "app/workspace/actions.hpp"

namespace betalife::ui {

/// The settings of a map of two parameters, and the map.
class MapPage {
public:
    void draw(Context& context);

private:
    void axis_rows(Context& context, std::size_t side, std::span<const Parameter* const> offered);
    void effort_rows(Context& context);

    action::StartMap wanted_;
    /// True if a map was asked for in the last frame, so that it is now to be scrolled into sight.
    bool asked_ = false;
    MapChart chart_;
};

} // namespace betalife::ui
