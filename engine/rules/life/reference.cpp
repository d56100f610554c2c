#include "engine/rules/life/reference.hpp"

#include "engine/base/error.hpp"

#include <numbers>

namespace betalife::life {
namespace {

/// Calls visit(index, x, y) for each of a cell's eight neighbours that exists.
template <class Visit>
void for_each_neighbour(Point cell, Size size, Edges edges, Visit visit) {
    const auto wrapped = [](Coord at, Coord length) { return at < 0 ? length - 1 : (at == length ? 0 : at); };
    for (unsigned index = 0; index < neighbour_offsets.size(); ++index) {
        Point at = cell + neighbour_offsets[index];
        if (edges.wraps_x())
            at.x = wrapped(at.x, size.width);
        if (edges.wraps_y())
            at.y = wrapped(at.y, size.height);
        if (Rect::of(size).contains(at))
            visit(index, at.x, at.y);
    }
}

/// Steps in place, in O(1) extra space. The first pass marks each change as `dying` or `newborn`, from which the old
/// state can still be read, and the second turns the marks into 0 and 1.
template <class CellAt>
void step_with_markers(CellAt&& cell_at, Size size, const Transitions& rule, Edges edges) {
    constexpr int dead = 0;
    constexpr int alive = 1;
    constexpr int dying = 2;
    constexpr int newborn = 3;
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x) {
            unsigned neighbours = 0;
            for_each_neighbour({x, y}, size, edges, [&](unsigned index, Coord nx, Coord ny) {
                const bool was_alive = cell_at(nx, ny) == alive || cell_at(nx, ny) == dying;
                neighbours |= static_cast<unsigned>(was_alive) << index;
            });
            auto& cell = cell_at(x, y);
            if (cell == alive)
                cell = rule.survival[neighbours] ? alive : dying;
            else
                cell = rule.birth[neighbours] ? newborn : dead;
        }
    }
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x) {
            auto& cell = cell_at(x, y);
            cell = cell == alive || cell == newborn ? alive : dead;
        }
    }
}

void step_fading(Grid<std::uint8_t>& cells, const Transitions& rule, Edges edges) {
    const Grid<std::uint8_t> before = cells;
    for (Coord y = 0; y < cells.height(); ++y) {
        for (Coord x = 0; x < cells.width(); ++x) {
            unsigned neighbours = 0;
            for_each_neighbour({x, y}, cells.size(), edges, [&](unsigned index, Coord nx, Coord ny) {
                neighbours |= static_cast<unsigned>(before(nx, ny) == 1) << index;
            });
            if (before(x, y) == 0)
                cells(x, y) = rule.birth[neighbours] ? 1 : 0;
            else if (before(x, y) > 1 || !rule.survival[neighbours])
                cells(x, y) = static_cast<std::uint8_t>((before(x, y) + 1) % rule.states);
        }
    }
}

/// The distance from `sum` to the nearest core (see docs/rules.md). A lone count is its own core, and a run of counts
/// from low to high has the core [low + ½, high - ½].
double distance_to_core(double sum, CountSet counts) {
    const auto has = [&](int count) { return count >= 0 && count < std::ssize(counts) && counts[count]; };
    double nearest = infinity;
    for (int count = 0; (counts >> count).any(); ++count) {
        if (!has(count))
            continue;
        const double low = has(count - 1) ? count - 0.5 : (has(count + 1) ? count + 0.5 : count);
        const double high = has(count + 1) ? count + 0.5 : (has(count - 1) ? count - 0.5 : count);
        nearest = std::min(nearest, std::abs(sum - std::clamp(sum, low, high)));
    }
    return nearest;
}

double normal_density(double x, double width) {
    return std::exp(-x * x / (2 * width * width)) / (width * std::sqrt(2 * std::numbers::pi));
}

} // namespace

void step_board(std::vector<std::vector<int>>& board, const Transitions& rule, Edges edges) {
    if (rule.states != 2)
        throw InputError("a board of zeros and ones needs a two-state rule");
    for (const std::vector<int>& row : board) {
        if (row.size() != board.front().size())
            throw InputError("the rows of a board must all have the same length");
        if (std::ranges::any_of(row, [](int cell) { return cell != 0 && cell != 1; }))
            throw InputError("a board may hold only 0 and 1");
    }
    const Size size{board.empty() ? 0 : std::ssize(board.front()), std::ssize(board)};
    step_with_markers([&](Coord x, Coord y) -> int& { return board[y][x]; }, size, rule, edges);
}

void step_discrete(Grid<std::uint8_t>& cells, const Transitions& rule, Edges edges) {
    if (rule.states == 2)
        step_with_markers(cells, cells.size(), rule, edges);
    else
        step_fading(cells, rule, edges);
}

double next_value(double cell, double neighbour_sum, Counts counts, const Melt& melt, double shade) {
    const double survival =
        normal_density(distance_to_core(neighbour_sum - melt.survival_shift, counts.survival), melt.survival_width);
    const double birth =
        normal_density(distance_to_core(neighbour_sum - melt.birth_shift, counts.birth), melt.birth_width);
    const double response = cell * survival + (1 - cell) * birth;
    const Range ends = BetaMap::floored({melt.beta, melt.beta_end});
    const double beta = shade == 0 ? melt.beta : ends.low * std::pow(ends.high / ends.low, shade);
    const double target = 1 / (1 + std::exp(-beta * (response - melt.threshold)));
    return cell + melt.dt * (target - cell);
}

void step_continuous(Grid<double>& cells, Counts counts, const Melt& melt, Edges edges) {
    const Grid<double> before = cells;
    const std::shared_ptr<const ValueGrid> shades = melt.shades(cells.size());
    for (Coord y = 0; y < cells.height(); ++y) {
        for (Coord x = 0; x < cells.width(); ++x) {
            double sum = 0;
            for_each_neighbour({x, y}, cells.size(), edges,
                               [&](unsigned, Coord nx, Coord ny) { sum += before(nx, ny); });
            cells(x, y) = next_value(before(x, y), sum, counts, melt, shades ? (*shades)(x, y) : 0);
        }
    }
}

} // namespace betalife::life
