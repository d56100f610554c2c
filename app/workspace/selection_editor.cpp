#include "app/workspace/selection_editor.hpp"

#include "engine/analysis/evolve.hpp"
#include "engine/run/edits.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {
namespace {

/// The nearest to `by` that keeps the area within the world's bounded axes.
Point within_world(Point by, Rect area, Topology topology) {
    const Rect room = topology.with_extent_of(Edge::infinite, area.moved(by)).joined(area);
    return {std::clamp(by.x, room.x - area.x, room.right() - area.right()),
            std::clamp(by.y, room.y - area.y, room.bottom() - area.bottom())};
}

/// Throws InputError, before anything has been cleared, if the cells could not be laid down there.
void require_space(const World& world, Rect area) {
    if (!within_reach(area))
        throw InputError("the cells would reach past {}", reach_limit);
    if (!world.scales())
        world.rule()->cells().require_within_limit(area.joined(world.topology().bounds).size());
}

} // namespace

void SelectionEditor::lay(const Snapshot& cells) {
    if (!cells.size().empty())
        editor_.handle(Command(command::Paste{cells}));
}

SelectionEditor::Carried SelectionEditor::lifted(Rect area) const {
    const Snapshot present = editor_.cells_in(area);
    // Snapshots of the plane differ in their empty margins, as its grid moves.
    const auto found = std::ranges::find_if(moves_, [&](const Carried& move) {
        return move.area == area &&
               move.together.cropped(visible_box(move.together)) == present.cropped(visible_box(present));
    });
    return found != moves_.end() ? *found : Carried{area, present, {}, {}};
}

void SelectionEditor::handle(action::MoveCells move) {
    const Point by = within_world(move.by, move.area, world().topology());
    if (by == Point{})
        return;
    const Rect target = move.area.moved(by);
    require_space(world(), target);
    const Carried from = lifted(move.area);
    clear(move.area);
    lay(from.beneath);
    Carried to{target, from.cells.moved_to(from.cells.area().corner() + by), editor_.cells_in(target), {}};
    lay(to.cells);
    to.together = editor_.cells_in(target);

    constexpr std::size_t most_moves = 1000;
    constexpr std::size_t most_bytes = std::size_t{64} << 20;
    const std::size_t kept = std::clamp<std::size_t>(most_bytes / (3 * to.together.bytes() + 1), 1, most_moves);
    moves_.push_front(std::move(to));
    moves_.resize(std::min(moves_.size(), kept));
    events_.post(event::Selected{target});
}

// The selection grows with its cells, so that a glider is never cut.
void SelectionEditor::advance_inside(Rect area) {
    const Snapshot whole = evolved_alone(editor_.cells_in(area), world().rule(), world().topology());
    const Topology topology = world().topology();
    const Edges edges = topology.edges;
    if (!topology.contains(whole.area()) && !whole.type().continuous() &&
        (edges.wraps_x() || edges.wraps_y() || edges.joined()))
        throw InputError(
            "the cells would cross a side of the world, which a selection cannot; move them away from it first");
    const Snapshot later = topology.contains(whole.area()) ? whole : whole.cropped(topology.clip(whole.area()));
    require_space(world(), later.area());
    clear(area);
    lay(later);
    events_.post(event::Selected{area.joined(later.area())});
}

void SelectionEditor::advance_outside(Rect area) {
    if (runs_inverted(*world().rule(), world().topology().edges))
        throw InputError("under a B0 rule empty space comes alive, so no cells can advance by themselves");
    const Snapshot inside = editor_.cells_in(area);
    const std::unique_ptr<World> outside = make_hybrid_world(world().state());
    const command::Fill hole{area, {.density = 0}};
    apply_edit(*outside, hole);
    outside->advance(1);
    apply_edit(*outside, hole);
    const Snapshot later = outside->state().cells;
    require_space(world(), later.area());
    clear(world().topology().bounds);
    lay(later);
    lay(inside);
}

void SelectionEditor::handle(action::AdvanceCells advance) {
    if (world().depth() > 0)
        throw InputError("only the cells of a flat world can advance by themselves");
    editor_.handle(Command(command::SetRunning{false}));
    if (advance.outside)
        advance_outside(advance.area);
    else
        advance_inside(advance.area);
}

void SelectionEditor::handle(action::ClearOutside clear_outside) {
    const Rect area = clear_outside.area;
    const Rect all = world().topology().bounds.joined(area);
    for (const Rect side : {Rect::between(all.corner(), {all.right(), area.y}),
                            Rect::between({all.x, area.bottom()}, {all.right(), all.bottom()}),
                            Rect::between({all.x, area.y}, {area.x, area.bottom()}),
                            Rect::between({area.right(), area.y}, {all.right(), area.bottom()})}) {
        if (!side.empty())
            clear(side);
    }
}

void SelectionEditor::handle(action::ShrinkSelection shrink) {
    const Rect box = visible_box(editor_.cells_in(shrink.area));
    if (box.empty())
        throw InputError("the selection has no cells to shrink to");
    events_.post(event::Selected{box});
}

} // namespace betalife
