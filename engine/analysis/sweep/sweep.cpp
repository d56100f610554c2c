#include "engine/analysis/sweep/sweep.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/analysis/sweep/behaviour.hpp"
#include "engine/base/text.hpp"
#include "engine/cells/shades.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

class Sweeper {
public:
    Sweeper(const WorldState& start, std::size_t parameter, double first, Generation generations,
            const WorldFactory& make, TaskControl& control)
        : start_(start), parameter_(parameter), generations_(generations), control_(control), swept_(make(at(first))) {
        if (has_beta(*start.rule) && parameter == beta_index)
            discrete_ = make(at(infinity));
    }

    /// Says which of `count` equal parts of the work comes next, so that progress is reported within it too.
    void begin_part(std::size_t index, std::size_t count) {
        share_ = {static_cast<double>(index) / static_cast<double>(count),
                  static_cast<double>(index + 1) / static_cast<double>(count)};
        control_.report(share_.low);
    }

    /// Loads the start at this value and, in a sweep of β, steps it beside the discrete rule until they differ.
    std::optional<Generation> first_divergence(double value) {
        swept_->load(at(value));
        if (!discrete_)
            return std::nullopt;
        World& discrete = *discrete_;
        discrete.load(at(infinity));
        for (Generation done = 1; done <= generations_ && !control_.cancelled(); ++done) {
            swept_->advance(1);
            discrete.advance(1);
            report();
            if (!matches_discrete(*swept_, discrete))
                return done;
        }
        return std::nullopt;
    }

    Sweep::Run run(double value) {
        Sweep::Run run{.value = value, .diverged_at = first_divergence(value)};
        const Generation measured = std::min<Generation>(16, generations_);
        const auto until_measuring = [&] { return start_.generation + generations_ - measured - swept_->generation(); };
        // The search for a divergence may have run past the generations to be measured.
        if (until_measuring() < 0)
            swept_->load(at(value));
        while (until_measuring() > 0 && !control_.cancelled()) {
            swept_->advance(std::min<Generation>(until_measuring(), generations_ / 6400 * 64 + 64), &control_);
            report();
        }
        const auto samples = static_cast<double>(measured * swept_->cell_count());
        for (Generation done = 0; done < measured && !control_.cancelled(); ++done) {
            const StepStats stats = swept_->advance_measured();
            run.mean += stats.population / samples;
            run.activity += stats.change / samples;
        }
        run.picture = small_picture(swept_->state().cells, {512, 512});
        return run;
    }

private:
    void report() {
        control_.report(std::lerp(share_.low, share_.high,
                                  static_cast<double>(swept_->generation() - start_.generation) /
                                      static_cast<double>(generations_)));
    }

    [[nodiscard]] WorldState at(double value) const {
        return {start_.topology, start_.rule->with(parameter_, value), start_.generation, start_.cells};
    }

    const WorldState& start_;
    std::size_t parameter_;
    Generation generations_;
    TaskControl& control_;
    Range share_;
    std::unique_ptr<World> swept_;
    std::unique_ptr<World> discrete_;
};

} // namespace

ValueGrid small_picture(const Snapshot& cells, Size largest) {
    Field shown = cells.read();
    for (Coord z = 0; cells.volume() && z < cells.volume()->size().depth; ++z) {
        if (Field plane = cells.volume()->plane(z); plane.summary().population > shown.summary().population)
            shown = std::move(plane);
    }
    ValueGrid shades = shades_of_cells(std::move(shown));
    return largest.holds(shades.size()) ? shades : resampled(shades, fitted_into(shades.size(), largest));
}

std::vector<double> sweep_values(const Rule& rule, std::size_t place, const SweepPlan& plan) {
    const Parameter& parameter = rule.parameters()[place];
    if (can_melt(rule) && !is_melted(rule) && place != beta_index)
        throw InputError("{} does nothing under the discrete rule; give --beta too", parameter.name)
            .in_window(fmt::format("{} does nothing under the discrete rule; lower β first", parameter.label));
    if (!parameter.numeric() || (place > 0 && !rule.uses(place)))
        throw InputError("{} {}", parameter.name,
                         parameter.numeric() ? "does nothing under " + describe(rule)
                                             : "is not a number, and so cannot be swept");
    const Range range{plan.from.value_or(parameter.slider_range().low),
                      plan.to.value_or(parameter.slider_range().high)};
    if (!parameter.allows(range.low) || !parameter.allows(range.high) || range.low >= range.high)
        throw InputError("a sweep from {} to {} must rise, and {} must be {}", range.low, range.high, parameter.name,
                         parameter.expectation());
    std::vector<double> values;
    for (int step = 0; step < plan.steps; ++step) {
        const double value = parameter.snapped(value_along(step / std::max(plan.steps - 1.0, 1.0), range,
                                                           range.low > 0 ? parameter.scale : Scale::linear));
        values.push_back(std::clamp(to_number(parameter.brief(value)).value_or(value), range.low, range.high));
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

Sweep sweep(const WorldState& start, const SweepPlan& plan, const WorldFactory& make, TaskControl& control) {
    const std::size_t place = parameter_index(*start.rule, plan.parameter);
    const std::vector<double> values = sweep_values(*start.rule, place, plan);
    Sweeper sweeper(start, place, values.front(), plan.generations, make, control);
    Sweep result{.parameter = start.rule->parameters()[place],
                 .of_beta = has_beta(*start.rule) && place == beta_index,
                 .generations = plan.generations};
    const std::size_t halvings = result.of_beta ? 8 : 0;
    for (std::size_t step = 0; step < values.size() && !control.cancelled(); ++step) {
        sweeper.begin_part(step, values.size() + halvings);
        if (Sweep::Run run = sweeper.run(values[step]); !control.cancelled())
            result.runs.push_back(std::move(run));
    }
    const auto last_diverged = std::ranges::find_if(result.runs.rbegin(), result.runs.rend(),
                                                    [](const Sweep::Run& run) { return run.diverged_at.has_value(); });
    if (last_diverged == result.runs.rend() || last_diverged == result.runs.rbegin())
        return result;
    Range between{last_diverged->value, (last_diverged - 1)->value};
    for (std::size_t halving = 0; halving < halvings; ++halving) {
        sweeper.begin_part(values.size() + halving, values.size() + halvings);
        const double middle = std::round((between.low + between.high) * 50) / 100; // so that it can be typed in again
        if (middle > between.low && middle < between.high)
            between = sweeper.first_divergence(middle) ? Range{middle, between.high} : Range{between.low, middle};
    }
    if (!control.cancelled())
        result.threshold = between;
    return result;
}

std::string describe(const Sweep& sweep) {
    const std::string span = fmt::format("for {} generations", with_thousands(sweep.generations));
    if (!sweep.of_beta)
        return fmt::format("{} from {:g} to {:g}, each {}", sweep.parameter.label, sweep.runs.front().value,
                           sweep.runs.back().value, span);
    if (sweep.threshold)
        return fmt::format("It follows the discrete rule {} at β {:g}, but not at {:g}", span, sweep.threshold->high,
                           sweep.threshold->low);
    if (sweep.runs.back().diverged_at)
        return fmt::format("It does not follow the discrete rule {} even at β {:g}", span, sweep.runs.back().value);
    return fmt::format("It follows the discrete rule {} at each β tried", span);
}

std::string csv_of(const Sweep& sweep) {
    std::string text = fmt::format("{},mean,activity,diverged_at\n", sweep.parameter.name);
    for (const Sweep::Run& run : sweep.runs)
        text += fmt::format("{},{:.6g},{:.6g},{}\n", run.value, run.mean, run.activity,
                            run.diverged_at ? fmt::format("{}", *run.diverged_at) : "");
    return text;
}

} // namespace betalife
