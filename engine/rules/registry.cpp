#include "engine/rules/registry.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/rules/common_names.hpp"
#include "engine/rules/families.hpp"
#include "engine/rules/table/table_rule.hpp"

#include <fmt/format.h>

#include <ranges>

#include <map>

namespace betalife {
namespace {

/// In the order in which their parsers are tried. Life comes last because its notation accepts the most.
std::span<const RuleFamily> families() {
    static const std::array all = {volume_family(), lenia_family(),   smoothlife_family(), larger_family(),
                                   table_family(),  history_family(), life_family()};
    return all;
}

} // namespace

std::span<const NamedRule> named_rules() {
    static const std::vector<NamedRule> all = [] {
        std::vector<NamedRule> rules;
        for (const auto& family : std::views::reverse(families()))
            std::ranges::copy(family.presets, std::back_inserter(rules));
        return rules;
    }();
    return all;
}

std::string_view name_of(const Rule& rule) {
    const auto found = std::ranges::find(named_rules(), rule.notation(), &NamedRule::notation);
    return found == named_rules().end() ? "" : found->name;
}

RulePtr read_notation(std::string_view text) {
    const std::string key = name_key(text);
    std::string_view notation = trim(text);
    for (const NamedRule& named : named_rules()) {
        if (name_key(named.name) == key)
            notation = named.notation;
    }
    for (const RuleFamily& family : families()) {
        if (RulePtr rule = with_error_context("the rule " + in_quotes(text), [&] { return family.parse(notation); }))
            return rule;
    }
    return nullptr;
}

RulePtr builtin_rule(std::string_view name) {
    if (const std::optional<table::RuleFile> file = table::builtin_file(name))
        return table::make_rule(*file);
    const auto named =
        std::ranges::find(common_names, name_key(name), [](const auto& one) { return name_key(one.first); });
    return named != common_names.end() ? read_notation(named->second) : nullptr;
}

RulePtr parse_rule(std::string_view text) {
    if (RulePtr rule = read_notation(text))
        return rule;
    if (RulePtr rule = builtin_rule(text))
        return rule;
    throw InputError("the rule {} is not one that betalife runs{}; a rule looks like B3/S23", in_quotes(text),
                     rule_suggestion(text));
}

std::string rule_suggestion(std::string_view text) {
    std::vector<std::string_view> names = names_of(named_rules(), &NamedRule::name);
    for (const auto& [name, notation] : common_names)
        names.push_back(name);
    return suggestion(text, names);
}

RulePtr with_default_parameters(const Rule& rule) {
    return rule.definition().empty() ? parse_rule(rule.notation()) : rule.shared_from_this();
}

bool same_definition(const Rule& a, const Rule& b) {
    return a.notation() == b.notation() && a.definition() == b.definition();
}

std::string state_name(const Rule& rule, int state) {
    if (const StateStyles* styles = rule.state_styles()) {
        const std::string& name = styles->states.at(state).name;
        return name.empty() ? fmt::format("state {}", state) : name;
    }
    return state > 1 ? fmt::format("fading {}", state - 1) : (state == 1 ? "alive" : "dead");
}

RulePtr default_rule() {
    static const RulePtr conway = parse_rule("B3/S23");
    return conway;
}

RulePtr default_volume_rule() {
    return parse_rule("3D5..7/6");
}

bool same_family(const Rule& a, const Rule& b) {
    return a.traits().family == b.traits().family;
}

RulePtr with_parameters_of(RulePtr rule, const Rule& earlier) {
    for (std::size_t index = 0; index < earlier.parameters().size() && same_family(*rule, earlier); ++index) {
        try {
            rule = earlier.parameters()[index].in_notation ? rule : rule->with(index, earlier.value(index));
        } catch (const InputError&) {
            continue; // such as a β for a rule with no continuous form
        }
    }
    return same_family(*rule, earlier) ? rule->with_beta_map(earlier.beta_map()) : rule;
}

std::size_t parameter_index(const Rule& rule, std::string_view name) {
    const std::vector<std::string_view> names = names_of(rule.parameters(), &Parameter::name);
    const auto found = name.empty() ? names.begin() : std::ranges::find(names, name);
    if (found == names.end())
        throw InputError("{} has no parameter {}{}; it has {}", rule.notation(), in_quotes(name),
                         suggestion(name, names), fmt::join(names, ", "));
    return found - names.begin();
}

bool has_beta(const Rule& rule) {
    return rule.melting().has_value();
}

bool can_melt(const Rule& rule) {
    return has_beta(rule) && rule.uses(beta_index);
}

bool is_melted(const Rule& rule) {
    return has_beta(rule) && rule.value(beta_index) != infinity;
}

RulePtr with_beta(const Rule& rule, double beta) {
    if (!has_beta(rule))
        throw InputError("{} has no β", rule.notation());
    return rule.with(beta_index, beta);
}

BetaMapPtr active_beta_map(const Rule& rule) {
    return is_melted(rule) ? rule.beta_map() : nullptr;
}

Range beta_range(const Rule& rule) {
    return {rule.value(beta_index), rule.value(beta_end_index)};
}

std::optional<double> mapped_beta(const Rule& rule, Rect bounds, Point cell) {
    const BetaMapPtr map = active_beta_map(rule);
    if (!map || !bounds.contains(cell))
        return std::nullopt;
    return beta_of_shade((*map->shades(bounds.size()))(cell.x - bounds.x, cell.y - bounds.y), beta_range(rule));
}

double background_beta(const Rule& rule) {
    const BetaMapPtr map = active_beta_map(rule);
    if (!map || map->gradient())
        return is_melted(rule) ? rule.value(beta_index) : BetaMap::usual_range.low;
    constexpr Coord side = 32;
    const std::shared_ptr<const ValueGrid> shades = map->shades(map->size());
    std::map<float, Coord> counts;
    for (Coord index = 0; index < side * side; ++index)
        ++counts[(*shades)(index % side * shades->width() / side, index / side * shades->height() / side)];
    const auto [shade, count] = *std::ranges::max_element(counts, {}, &std::pair<const float, Coord>::second);
    return beta_of_shade(count > side * side / 4 ? shade : 0, beta_range(rule));
}

RulePtr rule_for_part(const Rule& rule, Topology world, Rect part) {
    const BetaMapPtr map = active_beta_map(rule);
    if (!map)
        return rule.shared_from_this();
    const std::shared_ptr<const ValueGrid> shades = map->shades(world.bounds.size());
    ValueGrid cropped(part.size());
    world.for_each_image(
        part, [&](Rect, Point shift) { cropped.paste(*shades, world.bounds.corner() + shift - part.corner()); });
    return rule.with_beta_map(std::make_shared<const BetaMap>(std::move(cropped)));
}

std::string describe(const Rule& rule) {
    std::string text = rule.notation();
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (rule.value(index) != parameter.default_value && !parameter.in_notation)
            text += fmt::format(" {}={}", parameter.name, parameter.text(rule.value(index)));
    }
    const BetaMapPtr map = active_beta_map(rule);
    return map ? fmt::format("{} beta_map={}", text, map->name()) : text;
}

} // namespace betalife
