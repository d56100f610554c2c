#include "engine/analysis/sweep/phase_map.hpp"

#include "engine/base/ticks.hpp"
#include "engine/rules/registry.hpp"

#include <bit>

namespace betalife {
namespace {

/// The rule in a form that uses its parameters: melted, if β is one of the axes.
RulePtr mapped_rule(const Rule& rule, std::array<std::size_t, 2> places) {
    const bool of_beta = has_beta(rule) && (places[0] == beta_index || places[1] == beta_index);
    return of_beta ? with_beta(rule, 1) : rule.shared_from_this();
}

std::string describe_other_parameters(const Rule& rule, std::array<std::size_t, 2> places) {
    std::string text = rule.notation();
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (index != places[0] && index != places[1] && rule.value(index) != parameter.default_value &&
            !parameter.in_notation)
            text += fmt::format(" {}={}", parameter.name, parameter.text(rule.value(index)));
    }
    return rule.beta_map() ? fmt::format("{} beta_map={}", text, rule.beta_map()->name()) : text;
}

/// The plan's share of the points. Each point on a lattice of spacing 2ⁿ comes before those between.
std::vector<Point> points_in_order(Size size, const MapPlan& plan) {
    std::vector<Point> points;
    for (Coord index = plan.part.first - 1; index < size.area(); index += std::min(plan.part.second, size.area()))
        points.push_back({index % size.width, index / size.width});
    std::ranges::stable_sort(points, std::greater(),
                             [](Point point) { return std::countr_zero(static_cast<Word>(point.x | point.y)); });
    return points;
}

std::shared_ptr<const Grid<std::uint8_t>> picture_in_bytes(const World& world, Coord side) {
    const ValueGrid shades = small_picture(world.state().cells, {side, side});
    Grid<std::uint8_t> bytes(shades.size());
    std::ranges::transform(shades.values(), bytes.values().begin(),
                           [](float shade) { return static_cast<std::uint8_t>(255.9F * shade); });
    return std::make_shared<const Grid<std::uint8_t>>(std::move(bytes));
}

/// `picture_side` is 0 for no picture.
PhaseMap::Result run_point(const Trials& trials, const RulePtr& rule, Coord picture_side, const TaskControl& control) {
    std::array<int, behaviours.size()> counts{};
    std::array<std::shared_ptr<const Grid<std::uint8_t>>, behaviours.size()> pictures;
    const auto seeds = static_cast<double>(trials.starts.size());
    Outcome overall;
    for (const WorldState& start : trials.starts) {
        const std::unique_ptr<World> world = trials.make({start.topology, rule, start.generation, start.cells});
        const Outcome outcome = run_and_classify(*world, trials.generations, control);
        const auto kind = static_cast<std::size_t>(outcome.behaviour);
        if (counts.at(kind)++ == 0 && picture_side > 0)
            pictures.at(kind) = picture_in_bytes(*world, picture_side);
        overall.mean += outcome.mean / seeds;
        overall.activity += outcome.activity / seeds;
    }
    // A tie goes to the livelier.
    const auto kind =
        static_cast<std::size_t>(counts.rend() - std::ranges::max_element(counts.rbegin(), counts.rend()) - 1);
    overall.behaviour = static_cast<Behaviour>(kind);
    return {overall, counts.at(kind) / seeds, pictures.at(kind)};
}

} // namespace

double PhaseMap::Axis::position(double value) const {
    if (values.size() == 1)
        return 0.5;
    const auto above = std::clamp(std::ranges::lower_bound(values, value), values.begin() + 1, values.end() - 1);
    const auto scaled = [&](double number) { return scale == Scale::logarithmic ? std::log(number) : number; };
    const double between = (scaled(value) - scaled(above[-1])) / (scaled(*above) - scaled(above[-1]));
    return (static_cast<double>(above - values.begin()) - 0.5 + between) / static_cast<double>(values.size());
}

std::size_t PhaseMap::Axis::index_at(double position) const {
    const auto count = static_cast<double>(values.size());
    return static_cast<std::size_t>(std::clamp(position * count, 0.0, count - 1));
}

std::vector<double> PhaseMap::Axis::ticks(std::size_t most) const {
    std::vector<double> ticks = round_ticks({values.front(), values.back()}, scale, most);
    const auto fractional = [](double value) { return value != std::round(value); };
    if (values.size() > 2 && std::ranges::none_of(values, fractional))
        std::erase_if(ticks, fractional);
    return ticks;
}

std::int64_t PhaseMap::count_run() const {
    return std::ranges::count_if(points.values(), [](const auto& point) { return point.has_value(); });
}

bool PhaseMap::passes_through(const Rule& other) const {
    return rule == describe_other_parameters(
                       other, {parameter_index(other, axes[0].name), parameter_index(other, axes[1].name)});
}

void PhaseMap::merge(const PhaseMap& part) {
    const auto require_same = [](std::string_view what, const auto& own, const auto& other) {
        if (own != other)
            throw InputError("it is part of another map: its {} is {}, not {}", what, other, own);
    };
    require_same("rule", rule, part.rule);
    require_same("world", world, part.world);
    require_same("start", start, part.start);
    require_same("number of generations", generations, part.generations);
    if (checksum != part.checksum)
        throw InputError(
            "it is part of another map: it has other cells, another shape of soup, another β map or another table");
    if (axes != part.axes)
        throw InputError("it is part of another map: it has other parameters, or other values of them");
    for (std::size_t index = 0; index < points.values().size(); ++index) {
        if (part.points.values()[index])
            points.values()[index] = part.points.values()[index];
    }
}

PhaseMap blank_map(const Trials& trials, const MapPlan& plan) {
    const std::array places = {parameter_index(*trials.rule(), plan.axes[0].parameter),
                               parameter_index(*trials.rule(), plan.axes[1].parameter)};
    const RulePtr rule = mapped_rule(*trials.rule(), places);
    if (places[0] == places[1])
        throw InputError("a map needs two different parameters, and both are {}", rule->parameters()[places[0]].name);
    PhaseMap map{describe_other_parameters(*rule, places),
                 trials.world_name,
                 trials.start_name,
                 trials.checksum,
                 trials.generations,
                 static_cast<int>(trials.starts.size())};
    for (std::size_t side = 0; side < places.size(); ++side) {
        const Parameter& parameter = rule->parameters()[places.at(side)];
        const std::vector<double> values =
            sweep_values(*rule, places.at(side), {"", plan.axes.at(side).from, plan.axes.at(side).to, plan.steps});
        map.axes.at(side) = {std::string(parameter.name), std::string(parameter.label),
                             values.front() > 0 ? parameter.scale : Scale::linear, values};
    }
    map.points =
        Grid<std::optional<PhaseMap::Result>>({std::ssize(map.axes[0].values), std::ssize(map.axes[1].values)});
    return map;
}

RulePtr rule_at(const Rule& rule, const PhaseMap& map, Point point) {
    const auto& [across, up] = map.axes;
    return rule.with(parameter_index(rule, across.name), across.values.at(point.x))
        ->with(parameter_index(rule, up.name), up.values.at(point.y));
}

PhaseMap run_map(const Trials& trials, const MapPlan& plan, TaskControl& control, const PointListener& listener) {
    PhaseMap map = blank_map(trials, plan);
    const std::vector<Point> points = points_in_order(map.points.size(), plan);
    const Coord picture_side = plan.pictures ? std::clamp<Coord>(4096 / plan.steps, 16, 128) : 0;
    std::atomic<std::int64_t> done = 0;
    control.report(0);
    trials.for_each(std::ssize(points), control, [&](std::int64_t index) {
        const Point point = points[index];
        PhaseMap::Result result;
        try {
            result = run_point(trials, rule_at(*trials.rule(), map, point), picture_side, control);
        } catch (const InputError&) {
            result = {}; // such as a radius that is too large for its neighbourhood's shape
        }
        if (control.cancelled())
            return;
        if (listener)
            listener(point, result);
        map.points(point.x, point.y) = std::move(result);
        control.report(static_cast<double>(++done) / static_cast<double>(points.size()));
    });
    return map;
}

} // namespace betalife
