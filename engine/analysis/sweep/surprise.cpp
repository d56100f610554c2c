#include "engine/analysis/sweep/surprise.hpp"

#include "engine/analysis/sweep/sweep.hpp"
#include "engine/rules/registry.hpp"
#include "engine/rules/variation.hpp"

#include <numeric>
#include <set>

namespace betalife {
namespace {

/// A lively variation, and figures from 0 to about 1 that describe its look.
struct Contender {
    Surprise surprise;
    std::array<double, 5> looks{};
};

std::string changes_from(const Rule& original, const Rule& rule) {
    std::string text = rule.notation() != original.notation() ? rule.notation() : "";
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (rule.value(index) != original.value(index) && !parameter.in_notation)
            text +=
                fmt::format("{}{} {}", text.empty() ? "" : ", ", parameter.label, parameter.brief(rule.value(index)));
    }
    return text;
}

/// The mean difference between cells that are this far apart along a row.
double variation_at(const ValueGrid& shades, Coord distance) {
    double sum = 0;
    for (Coord y = 0; y < shades.height(); ++y) {
        for (Coord x = 0; x < shades.width(); ++x)
            sum += std::abs(shades(x, y) - shades((x + distance) % shades.width(), y));
    }
    return sum / static_cast<double>(shades.size().area());
}

/// Nothing if it has come to rest, flashes, is too faint to see, or is mere noise in which a cell forgets its past.
std::optional<Contender> try_rule(const Trials& trials, const RulePtr& rule, const TaskControl& control) {
    const WorldState& start = trials.starts.front();
    const std::unique_ptr<World> world = trials.make({start.topology, rule, start.generation, start.cells});
    const Outcome outcome = run_and_classify(*world, trials.generations, control);
    ValueGrid picture = small_picture(world->state().cells, {128, 128});
    const auto [darkest, lightest] = std::ranges::minmax(picture.values());
    const double contrast = variation_at(picture, picture.width() / 3);
    const bool moves = outcome.behaviour == Behaviour::chaotic || outcome.behaviour == Behaviour::travelling ||
                       (outcome.behaviour == Behaviour::periodic && outcome.activity > 0.02);
    // The outcome's activity is a mean, to which a world that has just come to rest still adds.
    const double last_activity = run_and_classify(*world, 1, control).activity;
    if (!moves || std::min(outcome.activity, last_activity) < 0.01 * contrast || lightest - darkest < 0.25F ||
        (outcome.activity > 0.3 && outcome.activity > 0.85 * contrast))
        return std::nullopt;
    const std::array looks = {std::sqrt(outcome.mean), std::sqrt(outcome.activity), std::sqrt(contrast),
                              variation_at(picture, 1) / (contrast + 1e-3) / 2,
                              outcome.behaviour == Behaviour::chaotic ? 0 : 0.2};
    return Contender{{rule, changes_from(*trials.rule(), *rule), outcome, std::move(picture)}, looks};
}

/// Farthest-point sampling: each next one is the least like any of those before.
std::vector<Surprise> most_unlike(std::vector<Contender> contenders, std::size_t count) {
    std::vector<Surprise> chosen;
    std::vector<double> nearest(contenders.size(), infinity);
    while (chosen.size() < count && !nearest.empty() && std::ranges::max(nearest) > 0) {
        const Contender& next = contenders[std::ranges::max_element(nearest) - nearest.begin()];
        chosen.push_back(next.surprise);
        for (std::size_t index = 0; index < contenders.size(); ++index)
            nearest[index] =
                std::min(nearest[index],
                         std::transform_reduce(next.looks.begin(), next.looks.end(), contenders[index].looks.begin(),
                                               0.0, std::plus(), [](double a, double b) { return (a - b) * (a - b); }));
    }
    return chosen;
}

} // namespace

std::vector<Surprise> find_surprises(const Trials& trials, std::uint64_t seed, TaskControl& control) {
    constexpr std::size_t shown = 9;
    constexpr int rounds = 10;
    constexpr std::size_t round_size = 40;
    std::vector<Contender> lively;
    std::set<std::string> seen = {describe(*trials.rule())};
    Random seeds(seed);
    control.report(0);
    for (int round = 0; round < rounds && lively.size() < 4 * shown && !control.cancelled(); ++round) {
        std::array<std::optional<Contender>, round_size> found;
        trials.for_each(round_size, control, [&, first = seeds.next()](std::int64_t index) {
            Random random(first + index);
            const double distance = random.fraction();
            found.at(index) = try_rule(trials, variation(*trials.rule(), distance, random), control);
        });
        for (std::optional<Contender>& contender : found) {
            if (contender && seen.insert(describe(*contender->surprise.rule)).second)
                lively.push_back(std::move(*contender));
        }
        control.report(
            std::max((round + 1.0) / rounds, std::min(1.0, static_cast<double>(lively.size()) / (4 * shown))));
    }
    return control.cancelled() ? std::vector<Surprise>() : most_unlike(std::move(lively), shown);
}

std::string flags_for(const Rule& rule) {
    const BetaMapPtr map = active_beta_map(rule);
    if (!rule.definition().empty() || (map && !map->gradient()))
        return "";
    std::string flags = "--rule " + rule.notation() + (map ? " --beta-map " + map->name() : "");
    const RulePtr plain = with_default_parameters(rule);
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (rule.value(index) != plain->value(index) && rule.uses(index))
            flags += fmt::format(" --set {}={}", parameter.name, parameter.text(rule.value(index)));
    }
    return flags;
}

} // namespace betalife
