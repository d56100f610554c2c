#include "engine/rules/volume/count_cover.hpp"

#include <bit>

namespace betalife::volume {
namespace {

/// Bit i stands for the inputs i.
using InputSet = std::uint64_t;
constexpr unsigned input_combinations = 1U << rule_inputs;

InputSet inputs_of(Term term) {
    InputSet inputs = 0;
    for (unsigned combination = 0; combination < input_combinations; ++combination)
        inputs |= InputSet{term.holds(combination)} << combination;
    return inputs;
}

} // namespace

// Greedily: each term is the one that covers most of what is left. Counts that cannot occur may be covered or not.
std::vector<Term> count_cover(const Definition& rule) {
    InputSet wanted = 0;
    InputSet forbidden = 0;
    for (int count = 0; count <= rule.neighbours(); ++count) {
        const int own = rule.neighbourhood == Neighbourhood::moore ? 1 : 0;
        (rule.counts.birth[count] ? wanted : forbidden) |= InputSet{1} << count;
        (rule.counts.survival[count] ? wanted : forbidden) |= InputSet{1} << ((1 << count_digits) + count + own);
    }
    std::vector<std::pair<Term, InputSet>> allowed;
    for (unsigned mask = 0; mask < input_combinations; ++mask) {
        for (unsigned value = 0; value < input_combinations; ++value) {
            if (const Term term{mask, value}; (value & ~mask) == 0 && (inputs_of(term) & forbidden) == 0)
                allowed.emplace_back(term, inputs_of(term));
        }
    }
    std::vector<Term> terms;
    while (wanted != 0) {
        const auto& [term, inputs] =
            *std::ranges::max_element(allowed, {}, [&](const auto& one) { return std::popcount(one.second & wanted); });
        terms.push_back(term);
        wanted &= ~inputs;
    }
    return terms;
}

} // namespace betalife::volume
