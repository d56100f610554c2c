#include "engine/python/request.hpp"

#include "engine/rules/registry.hpp"
#include "engine/scene/file/beta_map_source.hpp"

namespace betalife::python {

static void set_option(SceneSpec& spec, const std::string& name, const std::string& value) {
    constexpr auto of_start = std::to_array<std::string_view>({"soup", "seed", "ball", "symmetry", "entry"});
    if (name == "rule")
        spec.rule = value;
    else if (name == "invert")
        spec.invert = parse_truth(value);
    else if (name == "beta_map")
        spec.given_beta_map = std::make_shared<const BetaMapSource>(BetaMapSource::named(value));
    else if (name == "grid" || name == "edges")
        spec.set(name, value);
    else if (std::ranges::count(of_start, name) > 0)
        spec.set("start." + name, value);
    else
        spec.settings.push_back({"--set", name, value});
}

SceneSpec Request::spec() const {
    SceneSpec made{.swept = swept};
    for (const auto& option : options)
        with_error_context(option.first, [&] { set_option(made, option.first, option.second); });
    if (betas)
        made.given_beta_map = with_error_context("beta_map", [&] {
            return std::make_shared<const BetaMapSource>(BetaMapSource::of_betas(betas->read().values()));
        });
    return made;
}

std::string Request::name() const {
    const auto* text = std::get_if<std::string>(&source);
    return text == nullptr ? "the array" : (is_contents ? "the text" : *text);
}

Source Request::open() const {
    if (const auto* cells = std::get_if<Snapshot>(&source))
        return Document{.role = Document::Role::board, .cells = *cells, .frame = cells->size(), .format = "NumPy"};
    const auto& text = std::get<std::string>(source);
    return is_contents ? source_from(text, name()) : open_source(text);
}

Scene Request::scene() const {
    const SceneSpec given = spec();
    Scene scene =
        headless_copy(std::holds_alternative<std::monostate>(source) ? soup_scene(given, framed_for)
                                                                     : scene_from(open(), name(), given, framed_for));
    const RulePtr rule = most_demanding(scene);
    for (const SceneSpec::Setting& setting : given.settings) {
        if (const ParameterId id = parameter_named(*rule, setting.name);
            id.group == Group::rule && id.index > 0 && !rule->uses(id.index))
            scene.run.origin.warnings.push_back(
                fmt::format("{} does nothing {}", setting.name,
                            can_melt(*rule) ? (is_melted(*rule) ? "without beta_map" : "without beta")
                                            : "under " + rule->notation()));
    }
    return scene;
}

} // namespace betalife::python
