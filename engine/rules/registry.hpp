#pragma once

#include "engine/rules/rule.hpp"

namespace betalife {

struct NamedRule {
    std::string_view name;
    std::string_view notation;
    std::string_view description;
};

/// The presets of all families.
std::span<const NamedRule> named_rules();

/// The preset's name for this rule, or nothing.
std::string_view name_of(const Rule& rule);

/// Reads a notation or a preset's name. Throws InputError, naming the rule, if no family runs it.
RulePtr parse_rule(std::string_view text);

/// Conway's Life.
RulePtr default_rule();

/// `rule` with each parameter of `earlier` that it has too, and can take.
RulePtr with_parameters_of(RulePtr rule, const Rule& earlier);

/// Throws InputError if the rule has no such form.
RulePtr with_beta(const Rule& rule, double beta);
/// Infinity for a rule that has none.
double beta_of(const Rule& rule);

/// The notation, and each parameter that is not at its default.
std::string describe(const Rule& rule);

} // namespace betalife
