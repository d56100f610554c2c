// Live cells of all phases that touch, or are parent and child, form an island. Taking islands away can change the
// future of the rest in only one way: a dead cell between them, which their cells kept dead together, is born. So the
// islands around each such cell are joined until none is.

#include "engine/analysis/objects/pseudo_objects.hpp"

#include "engine/base/disjoint_sets.hpp"

#include <set>

namespace betalife {
namespace {

/// A live cell, or later its island, and its bit in the Square of some cell beside it.
struct Contribution {
    std::size_t from = 0;
    SparseRule::Square bit = 0;

    friend auto operator<=>(const Contribution&, const Contribution&) = default;
};

/// A cell that stays dead, and the live cells around it.
struct DeadCell {
    /// Only whether it is even matters.
    Coord generation = 0;
    std::vector<Contribution> neighbours;

    // Written out, since libc++ 14 has no <=> for vectors.
    friend bool operator<(const DeadCell& a, const DeadCell& b) {
        return a.generation != b.generation ? a.generation < b.generation : a.neighbours < b.neighbours;
    }
};

/// The live cells of all phases, numbered in order.
class NumberedCells {
public:
    explicit NumberedCells(const Orbit& orbit) : orbit_(orbit) {
        for (const CellList& phase : orbit.phases)
            firsts_.push_back(firsts_.back() + phase.size());
    }

    [[nodiscard]] std::size_t size() const { return firsts_.back(); }
    [[nodiscard]] std::size_t first_of(Coord generation) const { return firsts_[generation % orbit_.period()]; }

    /// The cell must be alive then.
    [[nodiscard]] std::size_t number_of(Point cell, Coord generation) const {
        const CellList& phase = orbit_.phase_at(generation);
        const auto found = std::ranges::lower_bound(phase, cell - orbit_.shift_at(generation), reading_order);
        return first_of(generation) + (found - phase.begin());
    }

    /// The live cells that a Square of this generation shows, around `cell`.
    void list(SparseRule::Square square, Point cell, Coord generation, std::vector<Contribution>& found) const {
        found.clear();
        for (; square != 0; square &= square - 1) {
            const int place = std::countr_zero(square);
            found.push_back({number_of(cell + SparseRule::offset_of(place), generation), 1U << place});
        }
    }

private:
    const Orbit& orbit_;
    std::vector<std::size_t> firsts_{0};
};

/// Searches for the finest partition of the islands under which no dead cell is born.
class Partitioner {
public:
    Partitioner(const SparseRule& rule, const std::set<DeadCell>& dead_cells) : rule_(rule), dead_cells_(dead_cells) {}

    /// The label of each island's part.
    std::vector<std::size_t> finest(DisjointSets parts) {
        Conflict choice;
        for (bool joined = true; joined;) {
            joined = false;
            choice = {};
            for (const DeadCell& cell : dead_cells_) {
                Conflict conflict = conflict_at(cell, parts);
                if (conflict.others.size() == 1 || (!conflict.others.empty() && choices_left_ <= 0))
                    joined = parts.join(conflict.part, conflict.others.front()) || joined;
                else if (!conflict.others.empty())
                    choice = std::move(conflict);
            }
        }
        std::vector<std::size_t> best;
        for (const std::size_t other : choice.others) {
            --choices_left_;
            DisjointSets tried = parts;
            tried.join(choice.part, other);
            if (auto labels = finest(std::move(tried));
                best.empty() || std::ranges::max(labels) > std::ranges::max(best))
                best = std::move(labels);
        }
        return best.empty() ? parts.labels() : best;
    }

private:
    /// A part that alone would give birth to a cell, and the other parts around that cell.
    struct Conflict {
        std::size_t part = 0;
        std::vector<std::size_t> others;
    };

    /// It has no others if there is no conflict.
    Conflict conflict_at(const DeadCell& cell, DisjointSets& parts) const {
        for (const Contribution one : cell.neighbours) {
            Conflict conflict{parts.find(one.from), {}};
            SparseRule::Square alone = 0;
            for (const auto [island, bit] : cell.neighbours) {
                if (const std::size_t part = parts.find(island); part == conflict.part)
                    alone |= bit;
                else if (std::ranges::find(conflict.others, part) == conflict.others.end())
                    conflict.others.push_back(part);
            }
            if (rule_.lives(alone, cell.generation))
                return conflict;
        }
        return {};
    }

    const SparseRule& rule_;
    const std::set<DeadCell>& dead_cells_;
    /// After this many trials the first choice is taken, which is valid but may not be the finest.
    int choices_left_ = 200;
};

/// Calls visit(cell, generation, square) for each cell of each phase whose neighbourhood is not empty.
template <class Visit>
void for_each_neighbourhood(const Orbit& orbit, const SparseRule& rule, Visit visit) {
    for (Coord generation = 0; generation < orbit.period(); ++generation) {
        SparseRule::for_each_square(orbit.phases[generation], [&](Point cell, SparseRule::Square square) {
            if ((square & rule.neighbourhood()) != 0)
                visit(cell, generation, square & rule.neighbourhood());
        });
    }
}

std::vector<std::size_t> islands_of(const Orbit& orbit, const NumberedCells& cells, const SparseRule& rule) {
    DisjointSets islands(cells.size());
    std::vector<Contribution> around;
    for_each_neighbourhood(orbit, rule, [&](Point cell, Coord generation, SparseRule::Square square) {
        const bool lives = rule.lives(square, generation);
        if (!lives && (square & SparseRule::bit_for({0, 0})) == 0)
            return;
        cells.list(square, cell, generation, around);
        for (const Contribution one : around)
            islands.join(one.from, around.front().from);
        if (lives)
            islands.join(cells.number_of(cell, generation + 1), around.front().from);
    });
    return islands.labels();
}

std::set<DeadCell> cells_between_islands(const Orbit& orbit, const NumberedCells& cells,
                                         const std::vector<std::size_t>& island_of, const SparseRule& rule) {
    std::set<DeadCell> between;
    std::vector<Contribution> around;
    for_each_neighbourhood(orbit, rule, [&](Point cell, Coord generation, SparseRule::Square square) {
        bool part_gives_birth = false;
        for (SparseRule::Square part = (square - 1) & square; part != 0; part = (part - 1) & square)
            part_gives_birth = part_gives_birth || rule.lives(part, generation);
        if (!part_gives_birth || (square & SparseRule::bit_for({0, 0})) != 0)
            return;
        cells.list(square, cell, generation, around);
        for (Contribution& neighbour : around)
            neighbour.from = island_of[neighbour.from];
        if (std::ranges::any_of(around, [&](Contribution one) { return one.from != around.front().from; }))
            between.insert({generation % rule.stride(), around});
    });
    return between;
}

/// A part may repeat sooner than the whole.
Orbit with_shortest_period(Orbit orbit, Coord stride) {
    for (Coord period = stride; period < orbit.period(); period += stride) {
        if (same_shape(orbit.phases[period], orbit.phases.front())) {
            orbit.shift = orbit.phases[period].front() - orbit.phases.front().front();
            orbit.phases.resize(period);
        }
    }
    return orbit;
}

} // namespace

std::vector<Orbit> split_into_objects(const Orbit& orbit, const SparseRule& rule) {
    const NumberedCells cells(orbit);
    const std::vector<std::size_t> island_of = islands_of(orbit, cells, rule);
    if (std::ranges::max(island_of) == 0)
        return {orbit};
    const std::set<DeadCell> between_islands = cells_between_islands(orbit, cells, island_of, rule);
    const std::vector<std::size_t> part_of =
        Partitioner(rule, between_islands).finest(DisjointSets(std::ranges::max(island_of) + 1));

    std::vector<Orbit> parts(std::ranges::max(part_of) + 1, {std::vector<CellList>(orbit.period()), orbit.shift});
    for (Coord generation = 0; generation < orbit.period(); ++generation) {
        std::size_t number = cells.first_of(generation);
        for (const Point cell : orbit.phases[generation])
            parts[part_of[island_of[number++]]].phases[generation].push_back(cell);
    }
    for (Orbit& part : parts)
        part = with_shortest_period(std::move(part), rule.stride());
    return parts;
}

} // namespace betalife
