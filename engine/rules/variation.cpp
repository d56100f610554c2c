#include "engine/rules/variation.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// The radius and the states are left alone: they decide what fits the world, and what its cells can hold.
std::vector<std::size_t> movable_parameters(const Rule& rule) {
    std::vector<std::size_t> movable;
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (parameter.numeric() && rule.uses(index) && rule.value(index) != infinity && parameter.name != "radius" &&
            parameter.name != "states")
            movable.push_back(index);
    }
    return movable;
}

RulePtr with_parameter_moved(const Rule& rule, std::size_t index, double distance, Random& random) {
    const Parameter& parameter = rule.parameters()[index];
    const double value = rule.value(index);
    const double way = (2 * random.fraction() - 1) * std::lerp(0.05, 0.4, distance);
    // The slider of a count covers far more than any one neighbourhood holds.
    if (parameter.whole) {
        const double count = value + std::copysign(std::ceil(std::abs(way) * value / 2 + 0.01), way);
        return rule.with(index, std::clamp(count, parameter.range.low, parameter.range.high));
    }
    const Range slider = parameter.slider_range();
    const double position = std::clamp(position_of(value, slider, parameter.scale) + way, 0.0, 1.0);
    const double moved = value_along(position, slider, parameter.scale);
    return rule.with(index, to_number(fmt::format("{:.3g}", moved)).value_or(moved));
}

/// Birth with no neighbours is never toggled, since it would fill empty space.
RulePtr with_count_toggled(const Rule& rule, CountEditor counts, Random& random) {
    const bool birth = random.between(0, 1) == 0;
    CountEditor::Counts& set = birth ? counts.birth : counts.survival;
    // Among the many counts of a volume, only those near the present ones make a difference.
    int highest = counts.neighbours;
    while (highest > 8 && !(counts.birth | counts.survival)[highest - 2] && !(counts.birth | counts.survival)[highest])
        --highest;
    set.flip(random.between(birth ? 1 : 0, highest));
    return with_parameters_of(counts.make_rule(counts.birth, counts.survival), rule);
}

RulePtr changed_once(const Rule& rule, double distance, Random& random) {
    const std::vector<std::size_t> movable = movable_parameters(rule);
    const std::optional<CountEditor> counts = rule.count_editor();
    if (counts && (movable.empty() || random.fraction() < 0.1))
        return with_count_toggled(rule, *counts, random);
    if (!movable.empty())
        return with_parameter_moved(rule, movable[random.between(0, std::ssize(movable) - 1)], distance, random);
    const RulePtr mutant = rule.mutant(random);
    return mutant ? mutant : rule.shared_from_this();
}

} // namespace

RulePtr variation(const Rule& rule, double distance, Random& random) {
    RulePtr changed = rule.shared_from_this();
    for (auto changes = random.between(1, 2 + std::lround(3 * distance)); changes > 0; --changes) {
        try {
            changed = changed_once(*changed, distance, random);
        } catch (const InputError&) {
            continue; // such as 0, at the end of a slider whose parameter must be above that
        }
    }
    return changed;
}

} // namespace betalife
