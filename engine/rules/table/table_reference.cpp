#include "engine/rules/table/reference.hpp"

#include <unordered_map>

namespace betalife::table {
namespace {

/// Tries one transition on one neighbourhood.
class Matcher {
public:
    Matcher(const Table& table, const Table::Transition& transition, const Inputs& cells)
        : table_(table), transition_(transition), cells_(cells), ring_(table.inputs.size() - 1) {}

    std::optional<State> result() {
        if (!accepts(0, cells_[0]) || !binds(transition_.bound.size()))
            return std::nullopt;
        return chosen_.back().value_or(table_.terms[transition_.terms.back()].states.front());
    }

private:
    [[nodiscard]] bool accepts(std::size_t place, State state) const {
        return chosen_[place] ? chosen_[place] == state : table_.terms[transition_.terms[place]].set[state];
    }

    /// Tries each value of the first `count` bound variables, with the last of them changing slowest.
    bool binds(std::size_t count) {
        if (!accepts(0, cells_[0]))
            return false;
        if (count == 0)
            return table_.permutes ? matches_in_any_order(1, 0) : matches_turned();
        const auto choose = [&](std::optional<State> value) {
            for (std::size_t place = 0; place <= ring_ + 1; ++place) {
                if (transition_.terms[place] == transition_.bound[count - 1])
                    chosen_[place <= ring_ ? place : chosen_.size() - 1] = value;
            }
        };
        for (const State value : table_.terms[transition_.bound[count - 1]].states) {
            if (std::ranges::count(cells_, value) == 0)
                continue;
            choose(value);
            if (binds(count - 1))
                return true;
        }
        choose(std::nullopt);
        return false;
    }

    [[nodiscard]] bool matches_turned() const {
        for (std::size_t turn = 0; turn < ring_; turn += ring_ / table_.rotations) {
            bool plain = true;
            bool mirrored = table_.reflects;
            for (std::size_t place = 0; place < ring_; ++place) {
                plain = plain && accepts(1 + place, cells_[1 + (turn + place) % ring_]);
                mirrored = mirrored && accepts(1 + place, cells_[1 + (turn + ring_ - place) % ring_]);
            }
            if (plain || mirrored)
                return true;
        }
        return false;
    }

    /// Whether the neighbours that are not `taken` can fill the places from `place` on.
    [[nodiscard]] bool matches_in_any_order(std::size_t place, unsigned taken) const {
        StateSet tried;
        for (std::size_t neighbour = 1; neighbour <= ring_ && place <= ring_; ++neighbour) {
            const State state = cells_[neighbour];
            if ((taken >> neighbour & 1) != 0 || tried[state] || !accepts(place, state))
                continue;
            tried.set(state);
            if (matches_in_any_order(place + 1, taken | 1U << neighbour))
                return true;
        }
        return place > ring_;
    }

    const Table& table_;
    const Table::Transition& transition_;
    const Inputs& cells_;
    std::size_t ring_;
    /// The values of bound variables, at each input and then at the output.
    std::array<std::optional<State>, 10> chosen_;
};

} // namespace

void step_each_cell(Grid<State>& cells, Edges edges, std::span<const Point> offsets,
                    const std::function<State(const Inputs&)>& next) {
    const Grid<State> before = cells;
    const auto [width, height] = cells.size();
    for (Coord y = 0; y < height; ++y) {
        for (Coord x = 0; x < width; ++x) {
            Inputs inputs{};
            std::ranges::transform(offsets, inputs.begin(), [&](Point offset) {
                const Point at{edges.wraps_x() ? (x + offset.x + width) % width : x + offset.x,
                               edges.wraps_y() ? (y + offset.y + height) % height : y + offset.y};
                return Rect::of(cells.size()).contains(at) ? before(at.x, at.y) : State{0};
            });
            cells(x, y) = next(inputs);
        }
    }
}

void step_reference(Grid<State>& cells, Edges edges, const Table& table) {
    const auto search = [&](const Inputs& inputs) {
        for (const Table::Transition& transition : table.transitions) {
            if (const std::optional<State> result = Matcher(table, transition, inputs).result())
                return *result;
        }
        return inputs[0];
    };
    // Searching the table is slow, and a world has few different neighbourhoods.
    std::unordered_map<std::string, State> known;
    step_each_cell(cells, edges, table.inputs, [&](const Inputs& inputs) {
        const auto [entry, added] = known.try_emplace(std::string(inputs.begin(), inputs.end()));
        if (added)
            entry->second = search(inputs);
        return entry->second;
    });
}

void step_reference(Grid<State>& cells, Edges edges, const Tree& tree) {
    step_each_cell(cells, edges, tree.inputs, [&](const Inputs& inputs) {
        std::size_t node = tree.levels.size() - 1;
        for (std::size_t input = 0; input < tree.inputs.size(); ++input)
            node = tree.children[node * tree.states + inputs[input]];
        return static_cast<State>(node);
    });
}

} // namespace betalife::table
