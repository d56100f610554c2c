#pragma once

#include "engine/base/random.hpp"
#include "engine/formats/rule_search.hpp"

#include <fmt/ranges.h>

namespace betalife::test {

/// A rule file named Trial, with this table.
inline std::string table_text(int states, std::string_view neighbourhood, std::string_view symmetries,
                              std::string_view lines) {
    return fmt::format("@RULE Trial\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n{}\n", states, neighbourhood,
                       symmetries, lines);
}

struct TableKind {
    std::string_view neighbourhood;
    int neighbours;
    std::string_view symmetries;
};

/// Every neighbourhood with each of its symmetries.
inline std::vector<TableKind> table_kinds() {
    std::vector<TableKind> kinds;
    for (const char* symmetries : {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"})
        kinds.insert(kinds.end(), {{"vonNeumann", 4, symmetries}, {"Moore", 8, symmetries}});
    for (const char* symmetries : {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"})
        kinds.push_back({"hexagonal", 6, symmetries});
    kinds.insert(kinds.end(), {{"Moore", 8, "rotate8"},
                               {"Moore", 8, "rotate8reflect"},
                               {"oneDimensional", 2, "none"},
                               {"oneDimensional", 2, "reflect"},
                               {"oneDimensional", 2, "permute"}});
    return kinds;
}

/// Empty space stays empty under it. Two of its variables are often bound, and list their states in opposite orders, so
/// that it matters which choice comes first.
inline std::string random_table_text(Random& random, TableKind kind, int states) {
    std::vector<int> live(std::min(states - 1, 5));
    std::ranges::generate(live, [&, state = 0]() mutable { return ++state == 5 ? states - 1 : state; });
    std::string lines = fmt::format("var up={{{}}}\nvar down={{{}}}\n", fmt::join(live, ","),
                                    fmt::join(live.rbegin(), live.rend(), ","));
    for (int place = 0; place <= kind.neighbours; ++place)
        lines += fmt::format("var any{}={{0,up}}\n", place);
    const auto any_state = [&] {
        return std::to_string(random.between(0, 3) == 0 ? 0 : live[random.between(0, std::ssize(live) - 1)]);
    };
    for (int line = 0; line < 12; ++line) {
        std::vector<std::string> inputs;
        for (int place = 0; place <= kind.neighbours; ++place) {
            const std::array<std::string, 4> choices = {"up", "down", any_state(), fmt::format("any{}", place)};
            inputs.push_back(choices.at(std::min<std::int64_t>(random.between(0, 2 + kind.neighbours), 3)));
        }
        inputs[random.between(0, kind.neighbours)] = "up";
        lines += fmt::format("{},{}\n", fmt::join(inputs, ","), random.between(0, 1) == 0 ? "up" : any_state());
    }
    return table_text(states, kind.neighbourhood, kind.symmetries, lines);
}

} // namespace betalife::test
