#include "engine/rules/table/diagram.hpp"

namespace betalife::table {
namespace {

/// Makes the diagram of one transition, with its bound variables chosen, under all the table's symmetries.
///
/// It reads the neighbours in turn, and keeps the set of ways in which the transition can still match (the subset
/// construction). With permute, a way is the mask of the transition's places that are filled. Otherwise it is a turn of
/// the ring, plus the ring's length if that is mirrored.
class TransitionCompiler {
public:
    TransitionCompiler(const Table& table, DiagramBuilder& builder, const std::vector<StateSet>& sets, State output)
        : table_(table), builder_(builder), sets_(sets), ring_(table.inputs.size() - 1), output_(output),
          known_(ring_) {
        for (std::size_t place = 0; place < ring_; ++place) {
            for (int state = 0; state < table.states; ++state)
                places_for_[state] |= sets[1 + place][state] ? 1U << place : 0;
            for (std::size_t earlier = 0; earlier < place; ++earlier)
                earlier_equals_[place] |= sets[1 + earlier] == sets[1 + place] ? 1U << earlier : 0;
        }
    }

    Node root() {
        Ways all = 1;
        for (std::size_t way = 0; way < (table_.reflects ? 2 : 1) * ring_; way += ring_ / table_.rotations)
            all.set(way);
        const Node ring = node_for(0, table_.permutes ? Ways(1) : all);
        return builder_.branch([&](int state) { return sets_[0][state] ? ring : unmatched; });
    }

private:
    using Ways = std::bitset<256>;

    /// The ways that are left once the neighbour at `depth` has a state that suits these places.
    [[nodiscard]] Ways following(std::size_t depth, const Ways& ways, unsigned places) const {
        Ways next;
        for (unsigned way = 0; way < (table_.permutes ? 1U << ring_ : 2 * ring_); ++way) {
            if (!ways[way])
                continue;
            if (!table_.permutes) {
                next[way] = (places >> (way < ring_ ? way + depth : way - depth) % ring_ & 1) != 0;
                continue;
            }
            // Of equal places, only the first that is free need be tried.
            for (std::size_t place = 0; place < ring_; ++place) {
                if (((places & ~way) >> place & 1) != 0 && (earlier_equals_[place] & ~way) == 0)
                    next.set(way | 1U << place);
            }
        }
        return next;
    }

    Node node_for(std::size_t depth, const Ways& ways) {
        if (ways.none() || depth == ring_)
            return ways.none() ? unmatched : output_;
        if (const auto found = known_[depth].find(ways); found != known_[depth].end())
            return found->second;
        std::array<std::optional<Node>, 256> by_places;
        return known_[depth][ways] = builder_.branch([&](int state) {
            std::optional<Node>& child = by_places[places_for_[state]];
            if (!child) {
                builder_.charge(table_.permutes ? 600 : 60);
                child = node_for(depth + 1, following(depth, ways, places_for_[state]));
            }
            return child.value_or(unmatched);
        });
    }

    const Table& table_;
    DiagramBuilder& builder_;
    /// The states that each input may have.
    const std::vector<StateSet>& sets_;
    std::size_t ring_;
    State output_;
    /// As masks of the ring's places: those that accept each state, and those before each place that equal it.
    std::array<unsigned, 256> places_for_{};
    std::array<unsigned, 8> earlier_equals_{};
    std::vector<std::unordered_map<Ways, Node>> known_;
};

void add_transition(const Table& table, const Table::Transition& transition, DiagramBuilder& builder) {
    double choices = 1;
    for (const std::size_t variable : transition.bound)
        choices *= static_cast<double>(table.terms[variable].states.size());
    builder.charge(static_cast<std::int64_t>(std::min(choices * 1000, 1e18))); // so that a hopeless line fails at once

    std::vector<StateSet> sets(transition.terms.size());
    for (std::size_t choice = 0; choice < static_cast<std::size_t>(choices); ++choice) {
        std::ranges::transform(transition.terms, sets.begin(), [&](std::size_t term) { return table.terms[term].set; });
        State output = table.terms[transition.terms.back()].states.front();
        std::size_t digits = choice;
        for (const std::size_t variable : transition.bound) {
            const std::vector<State>& values = table.terms[variable].states;
            const State value = values[digits % values.size()];
            digits /= values.size();
            for (std::size_t place = 0; place < sets.size(); ++place)
                sets[place] = transition.terms[place] == variable ? StateSet().set(value) : sets[place];
            output = transition.terms.back() == variable ? value : output;
        }
        builder.add(TransitionCompiler(table, builder, sets, output).root());
    }
}

} // namespace

Diagram compile(const Table& table) {
    DiagramBuilder builder(table.states, table.inputs);
    std::int64_t line = 0;
    try {
        for (const Table::Transition& transition : table.transitions) {
            line = transition.line;
            add_transition(table, transition, builder);
        }
        return builder.finish();
    } catch (const InputError& error) {
        throw InputError("line {}: {}", line, error.what());
    }
}

Diagram compile(const Tree& tree) {
    DiagramBuilder builder(tree.states, tree.inputs);
    std::vector<Node> nodes;
    nodes.reserve(tree.levels.size());
    for (std::size_t index = 0; index < tree.levels.size(); ++index) {
        nodes.push_back(builder.branch([&](int state) {
            const std::uint32_t child = tree.children[index * tree.states + state];
            return tree.levels[index] == 1 ? child : nodes[child];
        }));
    }
    builder.add(nodes.back());
    return builder.finish();
}

} // namespace betalife::table
