#include "app/cli/stepping/stats_writer.hpp"

#include "app/cli/console.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::cli {
namespace {

/// The names of the rule's parameters that have keyframes, or that the take sets.
std::vector<std::string> animated_parameters(const Scene& scene) {
    std::vector<std::string> names;
    const auto add = [&](std::string_view name) {
        if (std::ranges::count(names, name) == 0)
            names.emplace_back(name);
    };
    RulePtr rule = scene.run.rule;
    for (const Parameter& parameter : rule->parameters()) {
        if (scene.film.track(parameter.name) != nullptr)
            add(parameter.name);
    }
    if (!scene.film.take)
        return names;
    for (const auto& entry : scene.film.take->commands.entries()) {
        if (const auto* load = std::get_if<command::Load>(&entry->command))
            rule = load->scene.run.rule;
        if (const auto* set = std::get_if<command::SetRule>(&entry->command))
            rule = set->rule;
        if (const auto* set = std::get_if<command::SetParameter>(&entry->command);
            set != nullptr && set->id.group == Group::rule)
            add(declaration(*rule, set->id).name);
    }
    return names;
}

} // namespace

StatsWriter::StatsWriter(const std::string& path, const Scene& scene)
    : wanted_(!path.empty()), animated_(animated_parameters(scene)) {
    if (wanted_ && path != "-")
        file_.emplace(path);
}

void StatsWriter::begin(const World& world) {
    if (!wanted_)
        return;
    std::string header(trim(stats_csv_header));
    for (const std::string& name : animated_)
        header += ',' + name;
    write(header + '\n');
    latest_ = StepStats::at_start(world.generation(), world.summary());
    add_row(*world.rule());
}

void StatsWriter::add_row(const Rule& rule) {
    if (!wanted_)
        return;
    std::string row(trim(csv_row(latest_)));
    for (const std::string& name : animated_) {
        row += ',';
        if (const std::optional<ParameterId> id = find_parameter(rule, name); id && id->group == Group::rule) {
            const Parameter& parameter = declaration(rule, *id);
            row += parameter.numeric() ? fmt::format("{:.10g}", rule.value(id->index))
                                       : parameter.text(rule.value(id->index));
        }
    }
    write(row + '\n');
}

void StatsWriter::finish(bool whole) {
    if (file_ && !whole)
        note("the measurements so far are in " + file_->redirect_to_part().string());
    if (file_)
        file_->commit();
}

void StatsWriter::write(std::string_view text) {
    file_ ? file_->write(text) : print(text);
}

} // namespace betalife::cli
