#include "engine/rules/registry.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/life/life_rule.hpp"

#include <array>

namespace betalife {
namespace {

struct Family {
    /// Null if the text is not in this family's notation; throws InputError if it is, and is wrong.
    RulePtr (*parse)(std::string_view);
    std::span<const NamedRule> (*presets)();
};

constexpr std::array families = {
    Family{life::parse, life::presets},
};

std::size_t beta_place(const Rule& rule) {
    const std::span<const Parameter> parameters = rule.parameters();
    return std::ranges::find(parameters, "beta", &Parameter::name) - parameters.begin();
}

} // namespace

std::span<const NamedRule> named_rules() {
    static const std::vector<NamedRule> all = [] {
        std::vector<NamedRule> rules;
        for (const Family& family : families)
            std::ranges::copy(family.presets(), std::back_inserter(rules));
        return rules;
    }();
    return all;
}

std::string_view name_of(const Rule& rule) {
    const auto found = std::ranges::find(named_rules(), rule.notation(), &NamedRule::notation);
    return found == named_rules().end() ? "" : found->name;
}

RulePtr parse_rule(std::string_view text) {
    const std::string key = name_key(text);
    std::string_view notation = trim(text);
    std::vector<std::string_view> names;
    for (const NamedRule& named : named_rules()) {
        names.push_back(named.name);
        if (name_key(named.name) == key)
            notation = named.notation;
    }
    for (const Family& family : families) {
        if (RulePtr rule = blaming("the rule " + in_quotes(text), [&] { return family.parse(notation); }))
            return rule;
    }
    throw InputError("the rule {} is not one that betalife runs{}; a rule looks like B3/S23", in_quotes(text),
                     suggestion(text, names));
}

RulePtr default_rule() {
    static const RulePtr conway = parse_rule("B3/S23");
    return conway;
}

RulePtr with_parameters_of(RulePtr rule, const Rule& earlier) {
    for (std::size_t from = 0; from < earlier.parameters().size(); ++from) {
        const std::span<const Parameter> parameters = rule->parameters();
        const auto to = std::ranges::find(parameters, earlier.parameters()[from].name, &Parameter::name);
        if (to == parameters.end())
            continue;
        try {
            rule = rule->with(to - parameters.begin(), earlier.value(from));
        } catch (const InputError&) {
            continue; // such as a β for a rule with no continuous form
        }
    }
    return rule;
}

RulePtr with_beta(const Rule& rule, double beta) {
    if (beta_place(rule) == rule.parameters().size())
        throw InputError("{} has no β", rule.notation());
    return rule.with(beta_place(rule), beta);
}

double beta_of(const Rule& rule) {
    return beta_place(rule) < rule.parameters().size() ? rule.value(beta_place(rule)) : infinity;
}

std::string describe(const Rule& rule) {
    std::string text = rule.notation();
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (rule.value(index) != parameter.fallback)
            text += fmt::format(" {}={}", parameter.name, parameter.text(rule.value(index)));
    }
    return text;
}

} // namespace betalife
