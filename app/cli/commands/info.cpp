#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "engine/analysis/identify/identify.hpp"
#include "engine/analysis/identify/identity_report.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"

#include <cmath>

namespace betalife::cli {

/// The values that the rule uses, by the names that --set takes. Its notation, such as "lenia", may leave them out.
static Json parameters_of(const Rule& rule) {
    Json values = Json::object();
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        const double value = rule.value(index);
        if (rule.uses(index))
            values[std::string(parameter.name)] =
                parameter.numeric() && value != infinity ? Json(value) : Json(parameter.text(value));
    }
    return values;
}

Exit info(const Options& options) {
    const Scene scene = load_scene(options, options.picture);
    const WorldState start = start_state(scene.run);
    const CellSummary summary =
        (start.cells.type().has_marks() ? start.cells.converted(CellType::discrete()) : start.cells).summary();
    const Size size = scene.run.origin.kind == Origin::Kind::board ? start.cells.size() : summary.box.size();
    const VolumePtr& volume = start.cells.volume();
    const Coord depth =
        !volume || scene.run.origin.kind == Origin::Kind::board ? scene.run.depth : volume->summary().box.size.depth;
    const bool continuous = start.cells.type().continuous();
    const Identity identity = [&] {
        Progress progress("identifying");
        TaskControl control([&](double done) { progress.show(done); });
        return identify(start, control);
    }();
    if (options.json) {
        Json report = {{"format", scene.run.origin.format},
                       {"name", scene.run.name},
                       {"author", scene.run.origin.author},
                       {"description", scene.run.origin.description},
                       {"rule", scene.run.rule->notation()},
                       {"parameters", parameters_of(*scene.run.rule)},
                       {"world", describe(scene.run.topology, scene.run.depth)},
                       {"width", size.width},
                       {"height", size.height},
                       {"population", continuous ? Json(summary.population) : json_integer(summary.count())},
                       {"generation", json_integer(start.generation)}};
        report.update(identity_json(identity));
        if (volume)
            report.update({{"depth", depth}, {"dz", identity.shift.z}});
        print_json(report);
        return Exit::done;
    }
    const auto line = [](std::string_view key, std::string_view value) {
        if (!value.empty())
            print(fmt::format("{:12}{}\n", key, value));
    };
    const std::string_view preset = name_of(*scene.run.rule);
    line("format", scene.run.origin.format);
    line("name", scene.run.name);
    line("author", scene.run.origin.author);
    line("rule", describe(*scene.run.rule) + (preset.empty() ? "" : fmt::format(" ({})", preset)));
    line("world", describe(scene.run.topology, scene.run.depth));
    line("size", volume ? size_text(Size3::of(size, depth)) : size_text(size));
    line(start.cells.type().population_name(),
         continuous ? fmt::format("{:.10g}", summary.population) : fmt::format("{}", summary.count()));
    line("generation", start.generation != 0 ? fmt::format("{}", start.generation) : "");
    line("behaviour", describe(identity));
    for (const auto& [label, text] : details_of(identity))
        line(label, text);
    return Exit::done;
}

} // namespace betalife::cli
