#include "engine/scene/scene_parameters.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

const ParameterTable<Pace>& pace_parameters() {
    static const ParameterTable<Pace> table{
        {&Pace::speed,
         {.name = "speed",
          .label = "Speed",
          .help = "Generations a second",
          .scale = Scale::logarithmic,
          .range = {0, 1e9},
          .slider = {1, 10000},
          .infinite = "unlimited"}},
    };
    return table;
}

/// Calls visit(table, settings) for a group that is a plain struct of the scene.
template <class AnyScene, class Visit>
decltype(auto) with_table(AnyScene& scene, Group group, Visit visit) {
    if (group == Group::pace)
        return visit(pace_parameters(), scene.pace);
    if (group == Group::view)
        return visit(view_parameters(), scene.view);
    return visit(look_parameters(), scene.look);
}

std::span<const Parameter> parameters_in(const Scene& scene, Group group) {
    if (group == Group::rule)
        return scene.rule->parameters();
    return with_table(scene, group, [](const auto& table, const auto&) { return table.parameters(); });
}

} // namespace

std::vector<ParameterId> parameter_ids(const Scene& scene) {
    std::vector<ParameterId> ids;
    for (const Group group : {Group::rule, Group::pace, Group::look, Group::view}) {
        for (std::size_t index = 0; index < parameters_in(scene, group).size(); ++index)
            ids.push_back({group, index});
    }
    return ids;
}

const Parameter& declaration(const Scene& scene, ParameterId id) {
    return parameters_in(scene, id.group)[id.index];
}

std::optional<ParameterId> find_parameter(const Scene& scene, std::string_view name) {
    for (const ParameterId id : parameter_ids(scene)) {
        if (declaration(scene, id).name == name)
            return id;
    }
    return std::nullopt;
}

ParameterId parameter_named(const Scene& scene, std::string_view name) {
    if (const auto id = find_parameter(scene, name))
        return *id;
    std::vector<std::string_view> names;
    for (const ParameterId id : parameter_ids(scene))
        names.push_back(declaration(scene, id).name);
    throw InputError("there is no parameter {}{}; there are {}", in_quotes(name), suggestion(name, names),
                     fmt::join(names, ", "));
}

double get_parameter(const Scene& scene, ParameterId id) {
    if (id.group == Group::rule)
        return scene.rule->value(id.index);
    return with_table(scene, id.group,
                      [&](const auto& table, const auto& settings) { return table.get(settings, id.index); });
}

void set_parameter(Scene& scene, ParameterId id, double value) {
    if (const Parameter& parameter = declaration(scene, id); !parameter.allows(value))
        throw InputError("{} must be {}, not {}", parameter.name, parameter.expectation(), value);
    if (id.group == Group::rule)
        scene.rule = scene.rule->with(id.index, value);
    else
        with_table(scene, id.group, [&](const auto& table, auto& settings) { table.set(settings, id.index, value); });
}

void set_parameter(Scene& scene, std::string_view name, std::string_view value) {
    const ParameterId id = parameter_named(scene, name);
    set_parameter(scene, id, declaration(scene, id).parse(value));
}

} // namespace betalife
