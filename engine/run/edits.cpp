#include "engine/run/edits.hpp"

#include "engine/cells/line.hpp"
#include "engine/cells/quadtree/quadtree_edits.hpp"
#include "engine/worlds/volume/slice_world.hpp"
#include "engine/worlds/volume/volume_world.hpp"

namespace betalife {
namespace {

void dab(Patch& patch, Point centre, const command::Stroke& stroke) {
    const bool continuous = patch.cells.type().continuous();
    const float value = std::min(stroke.value, static_cast<float>(patch.cells.type().states() - 1));
    const auto reach = static_cast<Coord>(stroke.radius);
    const Rect area = Rect::at(centre, {1, 1}).grown(reach, reach).clipped(patch.area());
    for (Coord y = area.y; y < area.bottom(); ++y) {
        for (Coord x = area.x; x < area.right(); ++x) {
            const double distance = std::hypot(x - centre.x, y - centre.y);
            if (distance > stroke.radius)
                continue;
            const Point cell = Point{x, y} - patch.corner;
            if (!continuous || !stroke.soft) {
                patch.cells.set(cell, continuous ? value : std::ceil(value));
                continue;
            }
            // Going over a place again adds nothing, so the mark does not depend on how fast the hand moved.
            const auto strength = static_cast<float>(std::pow(1 - std::pow(distance / (stroke.radius + 1), 2), 2));
            patch.cells.set(cell,
                            std::clamp(patch.cells.get(cell), value * strength, std::lerp(1.0F, value, strength)));
        }
    }
}

/// True if an edit of this area is best made on the world's quadtree, where its cost does not follow the area.
bool edits_tree(const World& world, Rect area) {
    return world.scales() && area.size().area() > Snapshot::most_flattened &&
           (world.engine() == Engine::hashlife || area.size().area() > world.rule()->cells().comfortable_cells());
}

void load_tree(World& world, const Quadtree& cells) {
    world.load({world.topology(), world.rule(), world.generation(), Snapshot(cells)});
}

float combined(float pasted, float beneath, PasteMode mode, bool continuous) {
    if (mode == PasteMode::either)
        return continuous ? std::max(pasted, beneath) : pasted;
    if (mode == PasteMode::only_one)
        return continuous ? std::abs(pasted - beneath) : (pasted == beneath ? 0 : pasted);
    return continuous ? std::min(pasted, beneath) : (pasted == beneath ? pasted : 0);
}

void overlay(World& world, const Snapshot& cells, PasteMode mode = PasteMode::either) {
    const CellType type = world.rule()->cells();
    if (edits_tree(world, cells.area()) && mode <= PasteMode::copy) {
        const Quadtree beneath = mode == PasteMode::copy ? cleared(world.tree(), cells.area()) : world.tree();
        load_tree(world, overlaid(beneath, cells.converted(type).tree()));
        return;
    }
    const Rect area = world.topology().clip(cells.area());
    Patch patch{area.corner(), cells.read(area).converted(type)};
    if (mode != PasteMode::copy) {
        const Field beneath = world.read(area);
        Field result = mode == PasteMode::both ? Field(area.size(), type) : beneath;
        patch.cells.for_each_nonzero([&](Point cell, float value) {
            result.set(cell, combined(value, beneath.get(cell), mode, type.continuous()));
        });
        patch.cells = std::move(result);
    }
    world.write(patch);
}

void require_room(const World& world, Rect area) {
    if (!within_reach(area) || !within_reach(area.joined(world.topology().bounds)))
        throw InputError("the cells would reach past {}", reach_limit);
    if (!world.topology().contains(area))
        throw InputError("{} cells do not fit there in the {}", size_text(area.size()), describe(world.topology()));
    if (!world.scales())
        world.rule()->cells().require_within_limit(area.joined(world.summary().box).size());
}

} // namespace

void apply_edit(World& world, const command::Stroke& stroke) {
    if (const Vec2 way = stroke.to - stroke.from; std::max(std::abs(way.x), std::abs(way.y)) > 1 << 22)
        throw InputError("the stroke is millions of cells long; zoom in to draw");
    const std::vector<Point> line = line_of_cells(cell_of(stroke.from), cell_of(stroke.to));
    const auto reach = static_cast<Coord>(stroke.radius);
    // A piece at a time, so that a long diagonal does not copy all of its box.
    constexpr std::size_t piece_length = 256;
    for (std::size_t first = 0; first < line.size(); first += piece_length) {
        const auto piece = std::span(line).subspan(first, std::min(piece_length, line.size() - first));
        const Rect ends = Rect::at(piece.front(), {1, 1}).joined(Rect::at(piece.back(), {1, 1})).grown(reach, reach);
        const Rect area = stroke.value > 0 ? world.topology().clip(ends) : ends.clipped(world.topology().bounds);
        Patch patch{area.corner(), world.read(area)};
        for (const Point centre : piece)
            dab(patch, centre, stroke);
        world.write(patch);
    }
}

Snapshot copy_of(const World& world, Rect area) {
    return edits_tree(world, area) ? Snapshot(cropped(world.tree(), area)) : Snapshot(world.read(area), area.corner());
}

void apply_edit(World& world, const command::Paste& paste) {
    if (paste.cells.volume())
        throw InputError("a volume cannot be pasted into a flat world; open it instead");
    const Topology topology = world.topology();
    const Rect area = paste.cells.area();
    // On a torus, what hangs over one side comes in at the other, so only the size must fit.
    require_room(world, Rect::at(Topology{area, topology.edges}.with_extent_of(Edge::wrap, topology.bounds).corner(),
                                 area.size()));
    topology.for_each_image(
        area, [&](Rect, Point shift) { overlay(world, paste.cells.moved_to(area.corner() - shift), paste.mode); });
}

void apply_edit(World& world, const command::Fill& fill) {
    const Rect area =
        fill.soup.density > 0 ? world.topology().clip(fill.area) : fill.area.clipped(world.topology().bounds);
    if (fill.soup.density == 0 && edits_tree(world, area)) {
        load_tree(world, cleared(world.tree(), area));
        return;
    }
    require_room(world, area);
    world.rule()->cells().require_within_limit(area.size());
    world.write({area.corner(), world.rule()->soup(area.size(), fill.soup)});
}

void apply_edit(World& world, const command::Transform& transform) {
    const Rect target = turned(transform.area, transform.turn);
    require_room(world, target);
    const Snapshot cells = copy_of(world, transform.area).turned(transform.turn, transform.area);
    apply_edit(world, command::Fill{transform.area, {.density = 0}});
    overlay(world, cells);
}

void apply_edit(World& world, const command::OnSlice& sliced) {
    auto* volume = dynamic_cast<VolumeWorld*>(&world);
    if (volume == nullptr)
        throw InputError("a flat world has no slices");
    const auto edit_slice = [&](Coord z, const auto& edit) {
        SliceWorld slice(world, z);
        apply_edit(slice, edit);
        volume->write_slice(slice_within(z, world.depth()), slice.cells());
    };
    const auto* paste = std::get_if<command::Paste>(&sliced.edit);
    if (paste == nullptr || !paste->cells.volume()) {
        std::visit([&](const auto& edit) { edit_slice(sliced.slice, edit); }, sliced.edit);
        return;
    }
    const Volume& cells = *paste->cells.volume();
    const Axis planes{-(world.depth() / 2), world.depth(), world.topology().edges.x};
    const Coord lowest = slice_within(sliced.slice, world.depth()) - cells.size().middle().z;
    if (cells.size().depth > planes.length || !planes.resolve(lowest) ||
        !planes.resolve(lowest + cells.size().depth - 1))
        throw InputError("{} cells do not fit there in the volume", size_text(cells.size()));
    for (Coord z = 0; z < cells.size().depth; ++z)
        edit_slice(planes.resolve(lowest + z).value_or(0),
                   command::Paste{Snapshot(cells.plane(z), paste->cells.area().corner()), paste->mode});
}

} // namespace betalife
