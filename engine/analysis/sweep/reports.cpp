#include "engine/analysis/sweep/reports.hpp"

#include "engine/formats/json_report.hpp"

namespace betalife {
namespace {

constexpr int map_version = 1;

Json outcome_json(const std::optional<Outcome>& outcome) {
    return {{"mean", outcome ? Json(outcome->mean) : Json()},
            {"activity", outcome ? Json(outcome->activity) : Json()},
            {"behaviour", outcome ? Json(traits_of(outcome->behaviour).name) : Json()}};
}

PhaseMap::Axis axis_from(const Json& report) {
    PhaseMap::Axis axis{report.at("name"), report.at("label"),
                        report.at("scale") == "logarithmic" ? Scale::logarithmic : Scale::linear, report.at("values")};
    const std::vector<double>& values = axis.values;
    if (values.empty() || values.size() > SweepPlan::most_steps ||
        std::ranges::adjacent_find(values, [](double a, double b) { return b - a <= 1e-12 * std::abs(a) + 1e-100; }) !=
            values.end() ||
        values.front() <= (axis.scale == Scale::logarithmic ? 1e-100 : -1e10) || values.back() >= 1e10)
        throw InputError("the values of {} are not those of a sweep", in_quotes(axis.name));
    if (axis.label.size() > 100 ||
        !std::ranges::all_of(axis.name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; }))
        throw InputError("{} is not a parameter", in_quotes(axis.name));
    return axis;
}

Coord index_on(const PhaseMap::Axis& axis, const Json& run) {
    const double value = run.at(axis.name);
    const auto found = std::ranges::find(axis.values, value);
    if (found == axis.values.end())
        throw InputError("a run has {} {}, which is not among its values", axis.name, value);
    return found - axis.values.begin();
}

PhaseMap map_from(const Json& report) {
    require_report(report, "map", map_version);
    PhaseMap map{report.at("rule"),
                 report.at("world"),
                 report.at("start"),
                 report.at("checksum"),
                 whole_number(report, "generations", 1, max_coordinate),
                 static_cast<int>(whole_number(report, "seeds", 1, Trials::most_seeds)),
                 {axis_from(report.at("parameters").at(0)), axis_from(report.at("parameters").at(1))}};
    if (map.axes[0].name == map.axes[1].name)
        throw InputError("its two parameters are the same");
    map.points =
        Grid<std::optional<PhaseMap::Result>>({std::ssize(map.axes[0].values), std::ssize(map.axes[1].values)});
    for (const Json& run : report.at("runs")) {
        std::optional<PhaseMap::Result>& result = map.points(index_on(map.axes[0], run), index_on(map.axes[1], run));
        result = PhaseMap::Result{};
        if (run.at("behaviour").is_null())
            continue;
        const std::size_t kind =
            parse_choice(run.at("behaviour").get<std::string>(), names_of(behaviours, &BehaviourTraits::name));
        result = PhaseMap::Result{Outcome{static_cast<Behaviour>(kind), run.at("mean"), run.at("activity")},
                                  std::clamp(run.at("agreement").get<double>(), 0.0, 1.0)};
    }
    return map;
}

} // namespace

std::string json_of(const Sweep& sweep) {
    Json report = {{"parameter", sweep.parameter.name},
                   {"generations", json_integer(sweep.generations)},
                   {"threshold", nullptr},
                   {"runs", Json::array()}};
    if (sweep.threshold)
        report["threshold"] = {{"diverges_at", sweep.threshold->low}, {"follows_at", sweep.threshold->high}};
    for (const Sweep::Run& run : sweep.runs)
        report["runs"].push_back({{std::string(sweep.parameter.name), run.value},
                                  {"mean", run.mean},
                                  {"activity", run.activity},
                                  {"diverged_at", run.diverged_at ? Json(saturated(*run.diverged_at)) : Json()}});
    return json_text(report);
}

void for_each_result(const PhaseMap& map, const PointListener& visit) {
    for (Coord x = 0; x < map.points.width(); ++x) {
        for (Coord y = 0; y < map.points.height(); ++y) {
            if (const std::optional<PhaseMap::Result>& result = map.points(x, y))
                visit({x, y}, *result);
        }
    }
}

std::string csv_of(const PhaseMap& map) {
    std::string text = fmt::format("{},{},mean,activity,behaviour,agreement\n", map.axes[0].name, map.axes[1].name);
    for_each_result(map, [&](Point point, const PhaseMap::Result& result) {
        const double across = map.axes[0].values[point.x];
        const double up = map.axes[1].values[point.y];
        const std::optional<Outcome>& outcome = result.outcome;
        text += outcome ? fmt::format("{},{},{:.6g},{:.6g},{},{:.3g}\n", across, up, outcome->mean, outcome->activity,
                                      traits_of(outcome->behaviour).name, result.agreement)
                        : fmt::format("{},{},,,,\n", across, up);
    });
    return text;
}

std::string json_of(const PhaseMap& map) {
    Json report = {{"format", "betalife map"},
                   {"version", map_version},
                   {"rule", map.rule},
                   {"world", map.world},
                   {"start", map.start},
                   {"checksum", map.checksum},
                   {"generations", saturated(map.generations)},
                   {"seeds", map.seeds},
                   {"parameters", Json::array()},
                   {"runs", Json::array()}};
    for (const PhaseMap::Axis& axis : map.axes)
        report["parameters"].push_back({{"name", axis.name},
                                        {"label", axis.label},
                                        {"scale", axis.scale == Scale::logarithmic ? "logarithmic" : "linear"},
                                        {"values", axis.values}});
    for_each_result(map, [&](Point point, const PhaseMap::Result& result) {
        const double across = map.axes[0].values[point.x];
        const double up = map.axes[1].values[point.y];
        Json run = {{map.axes[0].name, across}, {map.axes[1].name, up}};
        run.update(outcome_json(result.outcome));
        run["agreement"] = result.outcome ? Json(result.agreement) : Json();
        report["runs"].push_back(std::move(run));
    });
    return json_text(report);
}

PhaseMap read_map(std::string_view json) {
    return read_report(json, "map", map_from);
}

std::string describe(const PhaseMap& map) {
    std::vector<std::pair<std::int64_t, std::string_view>> counts;
    std::ranges::transform(behaviours, std::back_inserter(counts),
                           [](const BehaviourTraits& kind) { return std::pair(0, kind.name); });
    counts.emplace_back(0, "not allowed");
    for_each_result(map, [&](Point, const PhaseMap::Result& result) {
        ++counts[result.outcome ? static_cast<std::size_t>(result.outcome->behaviour) : behaviours.size()].first;
    });
    std::ranges::sort(counts, std::greater());
    const std::int64_t all = map.points.size().area();
    std::string text = map.count_run() == all
                           ? with_thousands(all) + " points"
                           : fmt::format("{} of {} points", with_thousands(map.count_run()), with_thousands(all));
    for (const auto& [count, name] : counts) {
        if (count > 0)
            text += fmt::format("{} {} {}", name == counts.front().second ? ':' : ',', with_thousands(count), name);
    }
    return text;
}

std::string describe_method(const PhaseMap& map) {
    return fmt::format("{} · {} · {} generations", map.start, map.world, with_thousands(map.generations));
}

std::string csv_of(std::span<const Surprise> surprises) {
    std::string text = "number,mean,activity,behaviour,flags\n";
    for (std::size_t index = 0; index < surprises.size(); ++index) {
        const Outcome& outcome = surprises[index].outcome;
        text += fmt::format("{},{:.6g},{:.6g},{},\"{}\"\n", index + 1, outcome.mean, outcome.activity,
                            traits_of(outcome.behaviour).name, flags_for(*surprises[index].rule));
    }
    return text;
}

std::string json_of(std::span<const Surprise> surprises) {
    Json runs = Json::array();
    for (const Surprise& surprise : surprises) {
        runs.push_back({{"rule", surprise.rule->notation()}, {"flags", text_or_null(flags_for(*surprise.rule))}});
        runs.back().update(outcome_json(surprise.outcome));
    }
    return json_text({{"runs", runs}});
}

} // namespace betalife
