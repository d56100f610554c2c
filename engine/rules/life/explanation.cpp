#include "engine/rules/life/explanation.hpp"

#include "engine/rules/life/life_rule.hpp"
#include "engine/rules/life/reference.hpp"

#include <bit>
#include <fmt/format.h>

namespace betalife::life {
namespace {

std::vector<int> listed(CountSet counts) {
    std::vector<int> all;
    for (int count = 0; count < std::ssize(counts); ++count) {
        if (counts[count])
            all.push_back(count);
    }
    return all;
}

/// Such as "if n is 2 or 3".
std::string condition(CountSet counts) {
    const std::vector<int> all = listed(counts);
    if (all.size() < 2)
        return all.empty() ? "never" : fmt::format("if n is {}", all.front());
    if (constexpr std::size_t many = 9; all.size() > many)
        return fmt::format("if n is one of {}", count_list(counts, ", ", " to "));
    return fmt::format("if n is {} or {}", fmt::join(all.begin(), all.end() - 1, ", "), all.back());
}

std::vector<RuleChart::Mark> count_marks(int neighbours) {
    std::vector<RuleChart::Mark> marks;
    for (int count = 0; count <= neighbours; count += neighbours > 12 ? 4 : 1)
        marks.push_back({1.0 * count / neighbours, std::to_string(count)});
    return marks;
}

RuleChart bells_chart(const MeltFormula& formula, int neighbours) {
    const double top = 1.1 * std::max({formula.birth.height, formula.survival.height, formula.melt.threshold, 0.01});
    const auto curve = [&](const Bell& bell) {
        return RuleChart::sampled([&](double x) { return bell.at(neighbours * x) / top; });
    };
    const double threshold = formula.melt.threshold / top;
    return {.heading = "bells of n:",
            .curves = {{"survival", curve(formula.survival)},
                       {"birth", curve(formula.birth)},
                       {"threshold", {{0, threshold}, {1, threshold}}}},
            .marks = count_marks(neighbours)};
}

RuleChart sigmoid_chart(const Melt& melt) {
    const double most = std::max(2 * melt.threshold, 0.1);
    const auto sigmoid = [&](double x) { return 1 / (1 + std::exp(-melt.beta * (x * most - melt.threshold))); };
    return {.heading = "next value against v:",
            .curves = {{"sigmoid", RuleChart::sampled(sigmoid)}},
            .marks = RuleChart::scale(most, 2)};
}

} // namespace

std::string count_list(CountSet counts, std::string_view separator, std::string_view through) {
    std::vector<std::string> runs;
    for (const auto& [low, high] : runs_of(counts)) {
        runs.push_back(high == low ? fmt::to_string(low)
                                   : fmt::format("{}{}{}", low, high == low + 1 ? separator : through, high));
    }
    return fmt::to_string(fmt::join(runs, separator));
}

RuleChart response_chart(Counts counts, const Melt& melt, int neighbours) {
    const auto curve = [&](double cell, CountSet wanted) {
        return RuleChart::sampled([&](double x) {
            if (melt.discrete())
                return wanted[std::lround(neighbours * x)] ? 1.0 : 0.0;
            return next_value(cell, neighbours * x, counts, melt);
        });
    };
    return {"Response",
            "A cell's next value, from 0 to 1, against the sum n of its neighbours",
            "next value of a",
            {{"live cell", curve(1, counts.survival)}, {"dead cell", curve(0, counts.birth)}},
            count_marks(neighbours)};
}

std::vector<FormulaLine> formula_lines(Counts counts, const Melt& melt, int neighbours, int states) {
    if (melt.discrete()) {
        std::vector<FormulaLine> lines = {{"n = the number of live neighbours"},
                                          {"birth " + condition(counts.birth)},
                                          {"survival " + condition(counts.survival)}};
        if (states > 2)
            lines.push_back({fmt::format("else it fades for {} more", states - 2)});
        return lines;
    }
    std::vector<FormulaLine> lines = {
        {fmt::format("n = the sum of the {} neighbours", neighbours)},
        {"v = c·survival(n) + (1−c)·birth(n)", bells_chart({counts, melt}, neighbours)},
        {fmt::format("next = 1 / (1 + exp(−β·(v − {:.3g})))", melt.threshold), sigmoid_chart(melt)}};
    if (melt.dt < 1)
        lines.push_back({fmt::format("c goes {:.2g} of the way to next", melt.dt)});
    return lines;
}

std::vector<RuleChart> LifeRule::charts() const {
    if (!why_discrete_only().empty())
        return {};
    return {response_chart(counts_, melt_, 8)};
}

std::vector<FormulaLine> LifeRule::formula() const {
    if (!totalistic_)
        return {{"Birth and survival depend on where the live neighbours are, and not only on their number."}};
    return formula_lines(counts_, melt_, 8, transitions_.states);
}

NeighbourSum LifeRule::neighbour_sum() const {
    NeighbourSum sum{Grid<double>({3, 3}), {0, 8}};
    for (std::size_t index = 0; index < neighbour_offsets.size(); ++index) {
        const Point at = neighbour_offsets.at(index) + Point{1, 1};
        sum.weights(at.x, at.y) = static_cast<unsigned>(transitions_.neighbourhood) >> index & 1U;
    }
    std::vector<int> counts;
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        if (transitions_.survival[mask])
            counts.push_back(std::popcount(mask & static_cast<unsigned>(transitions_.neighbourhood)));
    }
    if (counts.empty())
        return sum;
    const auto [low, high] = std::ranges::minmax(counts);
    sum.sustaining = {static_cast<double>(low), static_cast<double>(high)};
    if (!melt_.discrete()) { // a melted cell can die on either flank of the bell, so only its middle sustains
        const Bell bell = MeltFormula(counts_, melt_).survival;
        sum.sustaining = {bell.cores.front().low, bell.cores.back().high};
    }
    return sum;
}

} // namespace betalife::life
