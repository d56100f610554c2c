#include "engine/run/sculpture.hpp"

#include "engine/base/text.hpp"
#include "engine/scene/presentation/state_colours.hpp"
#include "engine/scene/presentation/volume_shades.hpp"

namespace betalife {

static std::array<float, 3> in_linear_light(Colour colour) {
    return {static_cast<float>(linear_light(colour.red)), static_cast<float>(linear_light(colour.green)),
            static_cast<float>(linear_light(colour.blue))};
}

void Sculpture::require_room(const RunSpec& run, Generation generations) {
    if (generations > max_volume_side)
        throw InputError("a sculpture of {} generations is past the limit of {}, the start included",
                         with_thousands(generations), max_volume_side);
    if (const CellType type = run.rule->cells(); type.continuous())
        with_error_context("the sculpture", [&] {
            require_volume_within_limit(Size3::of(run.topology.bounds.size(), saturated(generations)), type);
        });
}

void Sculpture::add(const World& world) {
    const CellType type = world.rule()->cells();
    const Rect area = type.continuous() ? world.topology().bounds : world.summary().box;
    with_error_context("the sculpture", [&] {
        require_volume_within_limit(Size3::of(area_.joined(area).size(), std::ssize(layers_) + 1), type);
    });
    area_ = area_.joined(area);
    layers_.emplace_back(world.read(area), area.corner());
    // If β crosses to or from the discrete rule on the way, the values must all be kept.
    if (!rule_ || !rule_->cells().continuous())
        rule_ = world.rule();
}

MeshSubject Sculpture::mesh(const Presentation& presentation) const {
    const CellType type = rule_->cells().has_marks() ? CellType::discrete() : rule_->cells();
    const Size3 size = Size3::of(area_.size(), std::ssize(layers_));
    require_volume_within_limit(size, type);
    const auto cells = std::make_shared<Volume>(size, type);
    for (Coord z = 0; z < size.depth; ++z)
        cells->paste(layers_[z].read(area_).converted(type), {0, 0, z});
    const auto colour = [cells, palette = presentation.look.palette(),
                         states = shown_states(presentation.look, *rule_)](Point3 cell) {
        const double height = static_cast<double>(cell.z + 1) / static_cast<double>(cells->size().depth);
        return in_linear_light(states.empty() ? palette.at(std::lerp(0.25, 1.0, height))
                                              : states.at(static_cast<std::size_t>(cells->get(cell))).colour);
    };
    return {cells, static_cast<float>(presentation.view.level), colour};
}

MeshSubject mesh_of_volume(const World& world, const Presentation& presentation) {
    const auto colour = [cells = world.volume(), palette = presentation.look.palette(),
                         radius = shading_radius(*world.volume()),
                         by_state = presentation.view.colour_by == View::by_state](Point3 cell) {
        return in_linear_light(palette.at(by_state ? shade_of_state(cells->get(cell), cells->type())
                                                   : shade_of_position(cell, cells->size(), radius)));
    };
    return {world.volume(), static_cast<float>(presentation.view.level), colour};
}

} // namespace betalife
