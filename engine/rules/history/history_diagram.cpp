#include "engine/rules/history/history_rule.hpp"

#include <map>

namespace betalife::history {
namespace {

using table::Node;
using table::StateSet;

StateSet set_of(std::initializer_list<int> states) {
    StateSet set;
    for (const int state : states)
        set.set(state);
    return set;
}

/// From `first` on, in steps of `step`.
StateSet states_from(int first, int step) {
    StateSet set;
    for (int state = first; state < super_states; state += step)
        set.set(state);
    return set;
}

/// One line of the rule: under these conditions, a cell goes to `next`.
struct Clause {
    enum Fate : std::uint8_t { either, lives, is_dead };

    StateSet cell;
    /// What the plain rule does with the cell.
    Fate fate = either;
    int next = 0;
    /// Some neighbour must have one of these states, unless there are none.
    StateSet beside;
    /// No neighbour may have one of these.
    StateSet without;
};

/// The first that matches counts, and a cell that none matches stays as it is.
std::vector<Clause> clauses() {
    const StateSet alive = states_from(1, 2);
    const StateSet wall = set_of({CellType::wall_state});
    const StateSet untrailed = states_from(13, 2);
    std::vector<Clause> all = {{wall, Clause::either, CellType::wall_state},
                               {set_of({7, 8}) | states_from(13, 1), Clause::either, 0, wall}};
    for (const auto& [cell, next] : {std::pair{1, 2}, {3, 4}, {5, 4}, {7, 8}, {9, 10}, {11, 12}}) {
        all.push_back({set_of({cell}), Clause::either, next, wall});
        all.push_back({set_of({cell}), Clause::is_dead, next});
    }
    all.push_back({untrailed | set_of({14}), Clause::is_dead, 0});

    // A newborn cell keeps a mark, or else takes the colour on which its parents agree.
    all.push_back({set_of({4}), Clause::lives, 3});
    all.push_back({set_of({8}), Clause::lives, 7});
    for (int colour = 9; colour < super_states; colour += 2)
        all.push_back(
            {~alive, Clause::lives, colour, set_of({colour}), alive & ~set_of({colour, colour < 13 ? 7 : 3})});
    all.push_back({~alive, Clause::lives, 13, untrailed | set_of({7}), set_of({1, 3, 5, 9, 11})});
    all.push_back({~alive, Clause::lives, 1});

    // Labels.
    all.push_back({set_of({16}), Clause::either, 14, alive | set_of({14})});
    all.push_back({set_of({24}), Clause::either, 18, alive | set_of({14, 18})});
    for (const auto& [cell, next] : {std::pair{18, 22}, {20, 18}, {22, 20}})
        all.push_back({set_of({cell}), Clause::either, next, set_of({next})});
    return all;
}

class ClauseCompiler {
public:
    /// `ring` lists the neighbours that count, by their bits in a mask.
    ClauseCompiler(const life::Transitions& rule, std::span<const unsigned> ring, const Clause& clause,
                   table::DiagramBuilder& builder)
        : rule_(rule), ring_(ring), clause_(clause), builder_(builder) {}

    Node root() {
        return builder_.branch([&](int state) {
            return clause_.cell[state] ? node_for({0, state % 2 == 1, 0, clause_.beside.none()}) : table::unmatched;
        });
    }

private:
    /// What is known after reading some of the neighbours.
    struct Progress {
        std::size_t read = 0;
        bool alive = false;
        unsigned live_mask = 0;
        bool is_beside = false;

        friend auto operator<=>(const Progress&, const Progress&) = default;
    };

    Node node_for(Progress so_far) {
        if (so_far.read == ring_.size()) {
            const bool lives = (so_far.alive ? rule_.survival : rule_.birth)[so_far.live_mask];
            return so_far.is_beside && clause_.fate != (lives ? Clause::is_dead : Clause::lives) ? clause_.next
                                                                                                 : table::unmatched;
        }
        if (const auto found = known_.find(so_far); found != known_.end())
            return found->second;
        return known_[so_far] = builder_.branch([&](int state) {
            const unsigned bit = state % 2 == 1 && clause_.fate != Clause::either ? ring_[so_far.read] : 0;
            return clause_.without[state] ? table::unmatched
                                          : node_for({so_far.read + 1, so_far.alive, so_far.live_mask | bit,
                                                      so_far.is_beside || clause_.beside[state]});
        });
    }

    const life::Transitions& rule_;
    std::span<const unsigned> ring_;
    const Clause& clause_;
    table::DiagramBuilder& builder_;
    std::map<Progress, Node> known_;
};

} // namespace

table::Diagram history_diagram(const life::Transitions& rule, int states) {
    std::vector<Point> inputs = {Point{}};
    std::vector<unsigned> ring;
    for (unsigned index = 0; index < life::neighbour_offsets.size(); ++index) {
        if ((static_cast<unsigned>(rule.neighbourhood) >> index & 1) != 0) {
            inputs.push_back(life::neighbour_offsets.at(index));
            ring.push_back(1U << index);
        }
    }
    table::DiagramBuilder builder(states, inputs);
    for (const Clause& clause : clauses()) {
        if (clause.next < states)
            builder.add(ClauseCompiler(rule, ring, clause, builder).root());
    }
    return builder.finish();
}

} // namespace betalife::history
