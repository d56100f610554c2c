#pragma once

#include "engine/rules/rule.hpp"

namespace betalife {

/// A preset: a well-known rule with its usual name.
struct NamedRule {
    std::string_view name;
    std::string_view notation;
    std::string_view description;
};

/// The presets of all families.
std::span<const NamedRule> named_rules();

/// The name of the preset that has this rule's notation; empty if there is none.
std::string_view name_of(const Rule& rule);

/// Reads a notation, or the name of a preset that has one. Null for any other text; throws InputError, naming the rule,
/// for a notation that is wrong.
RulePtr read_notation(std::string_view text);
/// A built-in rule file, or a rule by the name that the forums use. Null if there is none.
RulePtr builtin_rule(std::string_view name);
/// Either of those, or else it throws InputError. find_rule() in engine/formats also looks for rule files.
RulePtr parse_rule(std::string_view text);
/// " (did you mean X?)" when a built-in name is close to `text`, else nothing.
std::string rule_suggestion(std::string_view text);

/// The rule with the defaults of all parameters that are not in its notation.
RulePtr with_default_parameters(const Rule& rule);
/// True if the two differ at most in such parameters.
bool same_definition(const Rule& a, const Rule& b);

/// The rule that the live cells follow under a rule such as LifeHistory. Any other rule is returned as it is.
inline RulePtr without_marks(const Rule& rule) {
    return rule.cells().has_marks() ? rule.with_history(false) : rule.shared_from_this();
}

/// What to call a state, such as "electron head" or "fading 2".
std::string state_name(const Rule& rule, int state);

/// Conway's Life.
RulePtr default_rule();
/// 3D5..7/6, which is also the default of Golly's 3D script.
RulePtr default_volume_rule();

bool same_family(const Rule& a, const Rule& b);
/// Carries parameter values and any β map over from `earlier` to `rule`, if both are of one family. It skips values
/// that are part of the notation, and those that `rule` refuses.
RulePtr with_parameters_of(RulePtr rule, const Rule& earlier);

/// The index of the named parameter; an empty name means the first. Throws InputError, listing the rule's parameters,
/// if there is no such name.
std::size_t parameter_index(const Rule& rule, std::string_view name);
bool has_beta(const Rule& rule);
/// True if the rule has a β, and that can be finite.
bool can_melt(const Rule& rule);
/// True if the rule has a β, and that is finite.
bool is_melted(const Rule& rule);
/// A copy of the rule at this β. Throws InputError if it has no β, or if β is finite and it has no continuous form.
RulePtr with_beta(const Rule& rule, double beta);

/// The map that the rule's cells follow: null if it has none, or is discrete.
BetaMapPtr active_beta_map(const Rule& rule);
/// True if the rule has a map that was made for the world at its present size, and so is not a mere gradient.
inline bool has_drawn_beta_map(const Rule& rule) {
    return rule.beta_map() && !rule.beta_map()->gradient();
}
/// The β of an active map's shade 0, and that of its shade 1.
Range beta_range(const Rule& rule);
/// The β of one of the world's cells, if the rule has such a map.
std::optional<double> mapped_beta(const Rule& rule, Rect bounds, Point cell);
/// The β that over a quarter of the cells share, or else the main β; for a discrete rule, one that is as good as that.
double background_beta(const Rule& rule);
/// The rule for a copy of `part` of a world, as a grid of its own. It differs only if it has a β map, which is cropped.
RulePtr rule_for_part(const Rule& rule, Topology world, Rect part);

/// The notation, and each parameter that is not at its default.
std::string describe(const Rule& rule);

} // namespace betalife
