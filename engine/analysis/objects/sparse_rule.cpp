#include "engine/analysis/objects/sparse_rule.hpp"

#include "engine/rules/registry.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {
namespace {

using Square = SparseRule::Square;
constexpr Square squares = 512;
constexpr Square middle_cell = SparseRule::bit_for({0, 0});

life::Transitions transitions_of(const std::array<bool, squares>& table) {
    life::Transitions rule;
    for (unsigned mask = 0; mask < life::neighbour_masks; ++mask) {
        Square square = 0;
        for (std::size_t index = 0; index < life::neighbour_offsets.size(); ++index)
            square |= (mask >> index & 1) * SparseRule::bit_for(life::neighbour_offsets[index]);
        rule.birth[mask] = table[square];
        rule.survival[mask] = table[square | middle_cell];
    }
    return rule;
}

} // namespace

std::string why_no_objects(const Rule& rule) {
    if (is_melted(rule))
        return "objects are counted under the discrete rule, and not at a finite β";
    if (rule.is_3d())
        return "objects are counted only in flat worlds";
    if (rule.cells().continuous() || rule.cells().states() > 2)
        return fmt::format("objects are counted only under rules of two states, which {} is not", rule.notation());
    if (rule.reach() > 1)
        return fmt::format("objects are counted only under rules of range 1, which {} is not", rule.notation());
    if (rule.needs_bounds() && rule.inverted_cycle().empty())
        return fmt::format("objects need empty space around them, but {}", rule.traits().why_bounded);
    return "";
}

// Any family's rule can be read off in one step, from a row of all Squares.
SparseRule::Table SparseRule::table_of(const Rule& rule) {
    BitGrid all({3 * squares, 3});
    for (Square square = 0; square < squares; ++square) {
        for (Coord x = -1; x <= 1; ++x) {
            for (Coord y = -1; y <= 1; ++y)
                all.set(3 * square + 1 + x, 1 + y, (square & bit_for({x, y})) != 0 ? 1 : 0);
        }
    }
    const Rect area = Rect::of(all.size());
    const auto world =
        make_single_thread_world({{area, Edges::all(Edge::dead)}, rule.shared_from_this(), 0, Snapshot(all)});
    world->advance(1);
    const Field next = world->read(area);
    Table table{};
    for (Square square = 0; square < squares; ++square)
        table[square] = next.get({3 * square + 1, 1}) != 0;
    return table;
}

SparseRule::SparseRule(const Rule& rule) {
    if (const std::string refusal = why_no_objects(rule); !refusal.empty())
        throw InputError("{}", refusal);
    for (const RulePtr& turn : rule.needs_bounds() ? rule.inverted_cycle() : RuleCycle{rule.shared_from_this()}) {
        const Table& table = tables_.emplace_back(table_of(*turn));
        cycle_.push_back(transitions_of(table));
        for (Square square = 0; square < squares; ++square) {
            for (Square bit = 1; bit < squares; bit *= 2)
                neighbourhood_ |= table[square] != table[square ^ bit] ? bit : 0;
        }
    }
    // Hexagons are sheared onto the square grid, so their turn by 60° is a shear too.
    constexpr LinearMap sixth_turn{{1, 1}, {-1, 0}};
    for (const LinearMap map : group_of({rule.traits().hexagonal ? sixth_turn : quarter_turn, diagonal_mirror})) {
        if (unchanged_by(map))
            symmetries_.push_back(map);
    }
}

bool SparseRule::unchanged_by(LinearMap map) const {
    for (Square square = 0; square < squares; ++square) {
        Square image = square & middle_cell;
        for (const Point offset : life::neighbour_offsets) {
            if ((square & neighbourhood_ & bit_for(offset)) == 0)
                continue;
            if (!Rect{-1, -1, 3, 3}.contains(map(offset)))
                return false;
            image |= bit_for(map(offset));
        }
        if (std::ranges::any_of(tables_, [&](const Table& table) { return table[square] != table[image]; }))
            return false;
    }
    return true;
}

CellList SparseRule::step(const CellList& cells, Coord generation) const {
    CellList next;
    next.reserve(cells.size() + 8);
    const Table& table = tables_[generation % stride()];
    for_each_square(cells, [&](Point cell, Square square) {
        if (table[square])
            next.push_back(cell);
    });
    return next;
}

} // namespace betalife
