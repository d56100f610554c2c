#pragma once

#include "engine/scene/scene.hpp"

namespace betalife {

/// The part of a picture that Look::show_rule keeps for itself: the right side, or the top of a tall picture.
inline Rect rule_area(Size picture) {
    if (picture.aspect() > 1.2)
        return Rect::between({picture.width * 5 / 8, 0}, {picture.width, picture.height});
    return Rect::of({picture.width, std::min(picture.height * 4 / 9, picture.width * 3 / 4)});
}

/// The part of a picture in which worlds are shown.
inline Rect world_area(const Look& look, Size picture) {
    const Rect rule = rule_area(picture);
    if (!look.show_rule)
        return Rect::of(picture);
    return rule.x > 0 ? Rect::of({rule.x, picture.height})
                      : Rect{0, rule.height, picture.width, picture.height - rule.height};
}

/// Where the main world, and then each compared one, is shown in a picture. All have the same size.
inline std::vector<Rect> pane_areas(const RunSpec& run, const Look& look, Size picture) {
    const Rect room = world_area(look, picture);
    const Coord count = 1 + std::ssize(run.comparison.compared);
    const Coord along = count == 4 ? 2 : std::min<Coord>(count, 3);
    const Coord columns = room.width >= room.height ? along : ceil_div(count, along);
    const Coord rows = ceil_div(count, columns);
    const Coord gap = std::max<Coord>(2, picture.height / 240);
    const Size pane{std::max<Coord>(1, (room.width + gap) / columns - gap),
                    std::max<Coord>(1, (room.height + gap) / rows - gap)};
    std::vector<Rect> areas;
    areas.reserve(count);
    for (Coord index = 0; index < count; ++index)
        areas.push_back(Rect::at(
            room.corner() + Point{index % columns * (pane.width + gap), index / columns * (pane.height + gap)}, pane));
    return areas;
}

inline std::vector<Rect> pane_areas(const Scene& scene, Size picture) {
    return pane_areas(scene.run, scene.presentation.look, picture);
}

/// Such as "β 24", or "discrete".
inline std::string value_caption(const Parameter& parameter, double value) {
    return value == infinity ? parameter.brief(value) : fmt::format("{} {}", parameter.label, parameter.brief(value));
}

} // namespace betalife
