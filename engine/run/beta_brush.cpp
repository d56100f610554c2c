#include "engine/run/beta_brush.hpp"

#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// The range with whichever end is nearer moved out to `beta`, if that lies outside it.
Range widened(Range ends, double beta) {
    if (ends.low == ends.high)
        return {ends.low, beta};
    const double shade = shade_of_beta(beta, ends);
    return {shade < 0 ? beta : ends.low, shade > 1 ? beta : ends.high};
}

double distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const Vec2 at = point - from;
    const double along = (at.x * way.x + at.y * way.y) / std::max(way.x * way.x + way.y * way.y, 1.0);
    const Vec2 off = at - way * std::clamp(along, 0.0, 1.0);
    return std::hypot(off.x, off.y);
}

/// `stroke` counts from the corner of `shades`. The outer third of the brush fades.
void paint_shade(ValueGrid& shades, const command::PaintBeta& stroke, Rect area, float shade) {
    const double rim = stroke.radius + 0.5;
    for (Coord y = area.y; y < area.bottom(); ++y) {
        for (Coord x = area.x; x < area.right(); ++x) {
            const double distance = distance_to_line(corner_of({x, y}), corner_of(stroke.from), corner_of(stroke.to));
            const auto strength = static_cast<float>(std::clamp(3 * (1 - distance / rim), 0.0, 1.0));
            // Going over a place again adds nothing, so the mark does not depend on how fast the hand moved.
            shades(x, y) = std::clamp(shades(x, y), shade * strength, std::lerp(1.0F, shade, strength));
        }
    }
}

} // namespace

RulePtr with_beta_painted(const Rule& rule, Topology world, const command::PaintBeta& stroke) {
    if (!is_melted(rule))
        throw InputError("β can be painted only under a melted rule, and {} is not one", rule.notation());
    const Size size = world.bounds.size();
    const BetaMapPtr earlier = rule.beta_map();
    ValueGrid shades = earlier ? *earlier->shades(size) : ValueGrid(size);
    const Range before = earlier ? beta_range(rule) : Range{rule.value(beta_index), rule.value(beta_index)};
    const Range ends = widened(before, stroke.beta);
    if (const double first = shade_of_beta(before.low, ends), last = shade_of_beta(before.high, ends);
        first != 0 || last != 1) {
        for (float& shade : shades.values())
            shade = static_cast<float>(std::lerp(first, last, shade));
    }
    const auto reach = static_cast<Coord>(stroke.radius) + 1;
    const Rect area = Rect::at(stroke.from, {1, 1}).joined(Rect::at(stroke.to, {1, 1})).grown(reach, reach);
    const Point corner = world.bounds.corner();
    if (const Rect inside = area.clipped(world.bounds); !inside.empty())
        paint_shade(shades, {stroke.from - corner, stroke.to - corner, stroke.radius}, inside.moved(-corner),
                    static_cast<float>(std::clamp(shade_of_beta(stroke.beta, ends), 0.0, 1.0)));
    return rule.with_beta_map(std::make_shared<const BetaMap>(std::move(shades)))
        ->with(beta_index, ends.low)
        ->with(beta_end_index, ends.high);
}

command::PaintBeta within_keyed_range(command::PaintBeta stroke, const Rule& shown, const Rule& start) {
    if (!active_beta_map(shown) || !active_beta_map(start))
        throw InputError("β has keyframes in this film, so it can be painted only if the film starts melted and has a "
                         "β map. Remove those keyframes, or close the timeline");
    const Range ends = beta_range(start);
    const auto [least, most] = std::minmax({ends.low, ends.high});
    stroke.beta = std::clamp(beta_of_shade(shade_of_beta(stroke.beta, beta_range(shown)), ends), least, most);
    return stroke;
}

} // namespace betalife
