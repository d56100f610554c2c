#pragma once

#include "app/ui/panels/lab/map_page.hpp"
#include "app/ui/panels/lab/surprise_page.hpp"

namespace betalife::ui {

/// The β lab, whose pages study one parameter, map two, or look for surprises.
class LabPanel {
public:
    void draw(Context& context);

private:
    enum class Page : std::uint8_t { compare, map, surprise };

    Page page_ = Page::compare;
    /// The sweep's settings. Compare starts with the same parameter.
    SweepPlan plan_;
    MapPage map_page_;
    SurprisePage surprise_page_;
};

} // namespace betalife::ui
