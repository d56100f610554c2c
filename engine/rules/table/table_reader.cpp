#include "engine/rules/table/table.hpp"

#include <fmt/ranges.h>
#include <map>

namespace betalife::table {
namespace {

struct Symmetry {
    std::string_view name;
    std::size_t rotations = 1;
    bool reflects = false;
};

struct NamedNeighbourhood {
    std::string_view name;
    std::vector<Point> inputs;
    /// Beside none and permute, which all have.
    std::vector<Symmetry> symmetries;
};

std::span<const NamedNeighbourhood> neighbourhoods() {
    constexpr Point c{0, 0}, n{0, -1}, ne{1, -1}, e{1, 0}, se{1, 1}, s{0, 1}, sw{-1, 1}, w{-1, 0}, nw{-1, -1};
    constexpr Symmetry rotate4{"rotate4", 4}, rotate4reflect{"rotate4reflect", 4, true},
        horizontal{"reflect_horizontal", 1, true};
    static const std::vector<NamedNeighbourhood> all = {
        {"vonNeumann", {c, n, e, s, w}, {rotate4, rotate4reflect, horizontal}},
        {"Moore",
         {c, n, ne, e, se, s, sw, w, nw},
         {rotate4, {"rotate8", 8}, rotate4reflect, {"rotate8reflect", 8, true}, horizontal}},
        {"hexagonal",
         {c, n, e, se, s, w, nw},
         {{"rotate2", 2}, {"rotate3", 3}, {"rotate6", 6}, {"rotate6reflect", 6, true}}},
        {"oneDimensional", {c, w, e}, {{"reflect", 2}}}};
    return all;
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;
         at += words.back().size())
        words.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    return words;
}

class TableReader {
public:
    void read(std::string_view line, std::int64_t number) {
        const std::size_t colon = line.find(':');
        if (colon != std::string_view::npos && !line.starts_with("var") && line.find(',') > colon) {
            read_setting(trim(line.substr(0, colon)), trim(line.substr(colon + 1)));
            return;
        }
        require_settings();
        if (line.starts_with("var ") || line.starts_with("var\t"))
            read_variable(line.substr(4));
        else
            read_transition(line, number);
    }

    void require_settings() const {
        if (table_.states == 0 || !has_symmetry_)
            throw InputError("a table starts with n_states, neighborhood and symmetries; {} is missing",
                             table_.states == 0 ? "n_states"
                                                : (neighbourhood_ == nullptr ? "neighborhood" : "symmetries"));
    }

    Table take() {
        if (overlong_ > 0 && overlong_ == table_.transitions.size())
            throw InputError("line {}: each transition has more than the {} entries of the {} neighbourhood",
                             table_.transitions.front().line, table_.inputs.size() + 1, neighbourhood_->name);
        return std::move(table_);
    }

private:
    template <class Items>
    static const Items::value_type& named(const Items& items, std::string_view name, std::string_view what) {
        const auto found =
            std::ranges::find(items, lowercase(name), [](const auto& item) { return lowercase(item.name); });
        if (found == items.end())
            throw InputError("{} is not one of the {}: {}", in_quotes(name), what,
                             fmt::join(names_of(items, &Items::value_type::name), ", "));
        return *found;
    }

    void read_setting(std::string_view key, std::string_view value) {
        if (!table_.terms.empty())
            throw InputError("{} must come before the variables and transitions", in_quotes(key));
        if (key == "n_states") {
            table_.states = static_cast<int>(with_error_context(key, [&] { return parse_integer(value, 2, 256); }));
        } else if (key == "neighborhood") {
            neighbourhood_ = &named(neighbourhoods(), value, "neighbourhoods");
            table_.inputs = neighbourhood_->inputs;
            has_symmetry_ = false;
        } else if (key != "symmetries") {
            throw InputError("{} is not n_states, neighborhood or symmetries", in_quotes(key));
        } else if (neighbourhood_ == nullptr) {
            throw InputError("neighborhood must come before symmetries");
        } else {
            std::vector<Symmetry> all = {{"none"}, {"permute"}};
            all.insert(all.begin() + 1, neighbourhood_->symmetries.begin(), neighbourhood_->symmetries.end());
            const Symmetry symmetry = named(all, value, "symmetries of this neighbourhood");
            table_.rotations = symmetry.rotations;
            table_.reflects = symmetry.reflects;
            table_.permutes = symmetry.name == "permute";
            has_symmetry_ = true;
        }
    }

    /// The terms begin with one for each plain state.
    std::size_t term_of(std::string_view word) {
        for (auto state = std::ssize(table_.terms); state < table_.states; ++state)
            table_.terms.push_back({{static_cast<State>(state)}, StateSet().set(state)});
        if (const auto found = variables_.find(word); found != variables_.end())
            return found->second;
        const std::optional<std::int64_t> state = to_integer(word);
        if (!state)
            throw InputError("{} is neither a state nor a variable that has been declared", in_quotes(word));
        if (*state < 0 || *state >= table_.states)
            throw InputError("there is no state {}; they go from 0 to {}", *state, table_.states - 1);
        return *state;
    }

    void read_variable(std::string_view text) {
        const std::vector<std::string_view> words = split_at(text, "= \t{,}");
        if (words.size() < 2)
            throw InputError("a variable looks like var a={{1,2}}");
        Table::Term term;
        for (const std::string_view word : std::span(words).subspan(1)) {
            const std::size_t part = term_of(word);
            for (const State state : table_.terms[part].states) {
                if (!term.set[state])
                    term.states.push_back(state);
                term.set.set(state);
            }
        }
        variables_[words.front()] = table_.terms.size();
        table_.terms.push_back(std::move(term));
    }

    void read_transition(std::string_view line, std::int64_t number) {
        const std::size_t count = table_.inputs.size() + 1;
        std::vector<std::string_view> words = split_at(line, ", \t");
        if (const std::string_view digits = words.empty() ? "" : words.front();
            table_.states <= 10 && line.find(',') == std::string_view::npos && digits.size() >= count &&
            std::ranges::all_of(digits, is_digit)) {
            words.resize(count);
            for (std::size_t index = 0; index < count; ++index)
                words[index] = digits.substr(index, 1);
        }
        if (words.size() < count)
            throw InputError("a transition has {} entries in this neighbourhood, and this has {}", count, words.size());
        // Golly ignores the rest, and published tables have remarks there.
        overlong_ += words.size() > count && (variables_.contains(words[count]) || to_integer(words[count])) ? 1 : 0;
        words.resize(count);

        Table::Transition transition{.line = number};
        std::map<std::string_view, std::size_t> bound;
        for (const std::string_view word : words) {
            transition.terms.push_back(term_of(word));
            if (table_.terms[transition.terms.back()].states.size() > 1 && std::ranges::count(words, word) > 1)
                bound[word] = transition.terms.back();
        }
        if (table_.terms[transition.terms.back()].states.size() > 1 && !bound.contains(words.back()))
            throw InputError("the next state is the variable {}, so that must be among the inputs too",
                             in_quotes(words.back()));
        for (const auto& [name, term] : bound)
            transition.bound.push_back(term);
        table_.transitions.push_back(std::move(transition));
    }

    Table table_;
    const NamedNeighbourhood* neighbourhood_ = nullptr;
    bool has_symmetry_ = false;
    /// How many transitions go on with further states. If all do, the neighbourhood is the wrong one.
    std::size_t overlong_ = 0;
    std::map<std::string_view, std::size_t> variables_;
};

class TreeReader {
public:
    void read(std::string_view line, std::int64_t /*number*/) {
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
            read_setting(trim(line.substr(0, equals)), trim(line.substr(equals + 1)));
            return;
        }
        require_settings();
        const std::vector<std::string_view> words = split_at(line, " \t");
        if (std::ssize(words) != tree_.states + 1)
            throw InputError("a node is a level and {} children, and this has {} numbers", tree_.states, words.size());
        const std::int64_t level =
            with_error_context("its level", [&] { return parse_integer(words[0], 1, std::ssize(tree_.inputs)); });
        for (const std::string_view word : std::span(words).subspan(1)) {
            const std::int64_t child = to_integer(word).value_or(-1);
            if (level == 1 && (child < 0 || child >= tree_.states))
                throw InputError("there is no state {}; they go from 0 to {}", in_quotes(word), tree_.states - 1);
            if (level > 1 && (child < 0 || child >= std::ssize(tree_.levels) || tree_.levels[child] != level - 1))
                throw InputError("{} is not an earlier node of level {}", in_quotes(word), level - 1);
            tree_.children.push_back(static_cast<std::uint32_t>(child));
        }
        tree_.levels.push_back(static_cast<std::uint8_t>(level));
    }

    void require_settings() const {
        if (tree_.states == 0 || tree_.inputs.empty() || nodes_ == 0)
            throw InputError("a tree starts with num_states, num_neighbors and num_nodes");
    }

    Tree take() {
        if (std::ssize(tree_.levels) != nodes_)
            throw InputError("the tree has {} nodes, and num_nodes says {}", tree_.levels.size(), nodes_);
        if (tree_.levels.back() != tree_.inputs.size())
            throw InputError("the last node must be the root, of level {}", tree_.inputs.size());
        return std::move(tree_);
    }

private:
    void read_setting(std::string_view key, std::string_view value) {
        if (!tree_.levels.empty())
            throw InputError("{} must come before the nodes", in_quotes(key));
        const auto number = [&](std::int64_t low, std::int64_t high) {
            return with_error_context(key, [&] { return parse_integer(value, low, high); });
        };
        if (key == "num_states") {
            tree_.states = static_cast<int>(number(2, 256));
        } else if (key == "num_nodes") {
            nodes_ = number(1, 100'000'000);
        } else if (key == "num_neighbors" && (value == "4" || value == "8")) {
            tree_.inputs = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
            tree_.inputs.erase(tree_.inputs.begin(), tree_.inputs.begin() + (value == "4" ? 4 : 0));
        } else {
            throw InputError("a tree has num_states, num_nodes, and num_neighbors of 4 or 8");
        }
    }

    Tree tree_;
    std::int64_t nodes_ = 0;
};

template <class Reader>
auto read_lines(Lines lines) {
    Reader reader;
    try {
        while (lines.next()) {
            if (const std::string_view line = trim(lines.text().substr(0, lines.text().find('#'))); !line.empty())
                reader.read(line, lines.number());
        }
        reader.require_settings();
        return reader.take();
    } catch (const InputError& error) {
        throw lines.error("{}", error.what());
    }
}

} // namespace

Table read_table(Lines lines) {
    return read_lines<TableReader>(lines);
}

Tree read_tree(Lines lines) {
    return read_lines<TreeReader>(lines);
}

} // namespace betalife::table
