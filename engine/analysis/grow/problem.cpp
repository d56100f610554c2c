#include "engine/analysis/grow/problem.hpp"

#include "engine/cells/shades.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/grid/grid_world.hpp"

namespace betalife::growing {
namespace {

/// Asks the reference engine about each of the 512 neighbourhoods, so that a rule of any family will do.
life::Transitions transitions_of(const Rule& rule) {
    life::Transitions transitions;
    for (const bool alive : {false, true}) {
        for (unsigned mask = 0; mask < life::neighbour_masks; ++mask) {
            Grid<std::uint8_t> cells({3, 3});
            cells(1, 1) = alive ? 1 : 0;
            for (std::size_t bit = 0; bit < life::neighbour_offsets.size(); ++bit)
                cells(1 + life::neighbour_offsets.at(bit).x, 1 + life::neighbour_offsets.at(bit).y) = mask >> bit & 1;
            PlainGrid grid = std::move(cells);
            rule.step_reference(grid, Edges::all(Edge::dead));
            (alive ? transitions.survival : transitions.birth)[mask] = std::get<Grid<std::uint8_t>>(grid)(1, 1) != 0;
        }
    }
    return transitions;
}

int generations_judged(const GrowPlan& plan) {
    return plan.goal == GrowGoal::still_life ? 1 : plan.generations;
}

/// The target's rectangle, with a margin along each infinite axis.
Rect with_margin(const GrowTarget& target, Coord margin) {
    return target.topology.with_extent_of(Edge::infinite, target.shades.area().grown(margin, margin));
}

/// A predecessor may be larger than its pattern, while a picture's noise keeps to its frame.
Coord start_margin(const GrowPlan& plan) {
    return plan.goal == GrowGoal::exact ? plan.generations + 1 : 0;
}

} // namespace

Coord population_of(const BitGrid& cells) {
    Coord count = 0;
    for (Coord y = 0; y < cells.height(); ++y) {
        for (const Word word : cells.row(y))
            count += std::popcount(word);
    }
    return count;
}

Rect Problem::searched_area(const GrowTarget& target, const GrowPlan& plan) {
    return with_margin(target, start_margin(plan) + generations_judged(plan));
}

Problem::Problem(const GrowTarget& target, const GrowPlan& plan)
    : target_(target), goal_(plan.goal), generations_(generations_judged(plan)), area_(searched_area(target, plan)),
      grid_{Rect::of(area_.size()), target.topology.edges},
      picture_area_(with_margin(target, 0).moved(-area_.corner())),
      start_area_(with_margin(target, start_margin(plan)).moved(-area_.corner())),
      shades_(std::move(target.shades.read(area_).converted(CellType::real()).values())),
      cells_(std::move(Field(shades_).converted(CellType::discrete()).bits())) {
    for (Edge* edge : {&grid_.edges.x, &grid_.edges.y})
        *edge = *edge == Edge::infinite ? Edge::dead : *edge;
    const Field picture =
        (goal_ == GrowGoal::exact ? Field(cells_).converted(CellType::real()) : Field(shades_)).cropped(picture_area_);
    blurred_picture_ = blurred(picture.values(), likeness_blur, grid_.edges);
    boldness_ = fit_between(picture.values(), blurred_picture_).likeness;
    if (const life::Transitions transitions = transitions_of(*target.rule); transitions != life::Transitions::conway())
        circuit_ = life::circuit_for(transitions);
}

bool Problem::too_small_for_windows() const {
    constexpr Coord least_side = 12;
    const auto [bounds, edges] = grid_;
    return ((edges.wraps_x() || edges.joined()) && bounds.width < least_side) ||
           ((edges.wraps_y() || edges.joined()) && bounds.height < least_side);
}

BitGrid Problem::wrong_cells(const BitGrid& start, const BitGrid& end) const {
    const BitGrid& wanted = goal_ == GrowGoal::exact ? cells_ : (goal_ == GrowGoal::still_life ? start : end);
    BitGrid wrong = end;
    for (Coord y = 0; y < wrong.height(); ++y)
        std::ranges::transform(end.row(y), wanted.row(y), wrong.row(y).begin(), std::bit_xor());
    return wrong;
}

Fit Problem::fit_of(const BitGrid& cells) const {
    const Field values = Field(cells).cropped(picture_area_).converted(CellType::real());
    return fit_between(blurred(values.values(), likeness_blur, grid_.edges), blurred_picture_);
}

Score Problem::score(const BitGrid& start, const BitGrid& end) const {
    return {fit_of(start), fit_of(end), population_of(wrong_cells(start, end)), population_of(start)};
}

WorldState Problem::in_world(const BitGrid& cells) const {
    const Snapshot placed(cells, area_.corner());
    return {target_.topology, target_.rule, 0, target_.topology.edges.bounded() ? placed : placed.trimmed()};
}

Growth Problem::growth(const BitGrid& start, const BitGrid& end, const Score& score) const {
    return {.start = in_world(start),
            .generations = goal_ == GrowGoal::still_life ? 0 : generations_,
            .end = Snapshot(end, area_.corner()),
            .likeness_at_start = score.start.likeness,
            .likeness_at_end = score.end.likeness,
            .boldness = boldness_,
            .wrong_cells = score.wrong_cells,
            .area = picture_area_.moved(area_.corner())};
}

Growth Problem::measured(const BitGrid& start) const {
    const std::unique_ptr<World> world = make_cpu_world(in_world(start));
    world->advance(generations_);
    const Field end = world->read(area_);
    return growth(start, end.bits(), score(start, end.bits()));
}

} // namespace betalife::growing
