#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/analysis/sweep/phase_map.hpp"

namespace betalife::ui {

struct Context;

/// A phase diagram to point at: a hover previews a point, a click runs it, and a dragged box refines the map.
class MapChart {
public:
    /// `rule` is the one that the map was made from.
    void draw(Context& context, const PhaseMap& map, const Rule& rule);

private:
    void preview(const Context& context, const PhaseMap& map, Point point);

    /// Where the mouse button went down.
    Point pressed_;
    gl::Texture picture_;
};

} // namespace betalife::ui
