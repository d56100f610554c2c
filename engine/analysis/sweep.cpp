#include "engine/analysis/sweep.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/core/text.hpp"
#include "engine/io/picture.hpp"
#include "engine/rules/registry.hpp"

#include <cmath>

namespace betalife {
namespace {

class Sweeper {
public:
    Sweeper(const WorldState& start, Generation generations, const SimulationFactory& make, const JobControl& control)
        : start_(start), generations_(generations), control_(control), melted_(make(), at(1)),
          discrete_(make(), at(infinity)) {}

    /// Runs until the two rules part, or to the end.
    std::optional<Generation> parting(double beta) {
        melted_.load(at(beta));
        discrete_.load(at(infinity));
        for (Generation done = 1; done <= generations_ && !control_.cancelled(); ++done) {
            melted_.advance(1);
            discrete_.advance(1);
            if (!follows(melted_, discrete_))
                return done;
        }
        return std::nullopt;
    }

    Sweep::Run run(double beta) {
        Sweep::Run run{.beta = beta, .parted = parting(beta)};
        const Generation measured = std::min<Generation>(16, generations_);
        const auto until_measuring = [&] { return start_.generation + generations_ - measured - melted_.generation(); };
        if (until_measuring() < 0)
            melted_.load(at(beta));
        while (until_measuring() > 0 && !control_.cancelled())
            melted_.advance(std::min<Generation>(until_measuring(), 16));
        const auto samples = static_cast<double>(measured * start_.space.bounds.size().area());
        for (Generation done = 0; done < measured && !control_.cancelled(); ++done) {
            const Vitals vitals = melted_.advance_measured();
            run.mean += vitals.population / samples;
            run.activity += vitals.change / samples;
        }
        constexpr Size largest{512, 512};
        run.picture = melted_.state().patch.cells.values();
        if (!largest.holds(run.picture.size()))
            run.picture = resampled(run.picture, fitted_into(run.picture.size(), largest));
        return run;
    }

private:
    [[nodiscard]] WorldState at(double beta) const {
        return {start_.space, with_beta(*start_.rule, beta), start_.generation, start_.patch};
    }

    const WorldState& start_;
    Generation generations_;
    const JobControl& control_;
    World melted_;
    World discrete_;
};

} // namespace

Sweep sweep(const WorldState& start, const SweepPlan& plan, const SimulationFactory& make, JobControl& control) {
    constexpr int halvings = 8;
    Sweeper sweeper(start, plan.generations, make, control);
    Sweep result{.generations = plan.generations};
    for (int step = 0; step < plan.steps && !control.cancelled(); ++step) {
        control.report(static_cast<double>(step) / (plan.steps + halvings));
        const double beta =
            plan.beta.low * std::pow(plan.beta.high / plan.beta.low, step / std::max(plan.steps - 1.0, 1.0));
        result.runs.push_back(sweeper.run(to_number(fmt::format("{:.4g}", beta)).value_or(beta)));
    }
    const auto last_parted = std::ranges::find_if(result.runs.rbegin(), result.runs.rend(),
                                                  [](const Sweep::Run& run) { return run.parted.has_value(); });
    if (last_parted == result.runs.rend() || last_parted == result.runs.rbegin())
        return result;
    Range between{last_parted->beta, (last_parted - 1)->beta};
    for (int halving = 0; halving < halvings; ++halving) {
        control.report(static_cast<double>(plan.steps + halving) / (plan.steps + halvings));
        const double middle = std::round((between.low + between.high) * 50) / 100; // so that it can be typed in again
        if (middle > between.low && middle < between.high)
            (sweeper.parting(middle) ? between.low : between.high) = middle;
    }
    result.threshold = between;
    return result;
}

std::string describe(const Sweep& sweep) {
    const std::string span = fmt::format("for {} generations", with_thousands(sweep.generations));
    if (sweep.threshold)
        return fmt::format("It follows the discrete rule {} at β {:g}, but not at {:g}", span, sweep.threshold->high,
                           sweep.threshold->low);
    if (sweep.runs.back().parted)
        return fmt::format("It does not follow the discrete rule {} even at β {:g}", span, sweep.runs.back().beta);
    return fmt::format("It follows the discrete rule {} at each β tried", span);
}

std::string csv_of(const Sweep& sweep) {
    std::string text = "beta,mean,activity,diverged_at\n";
    for (const Sweep::Run& run : sweep.runs)
        text += fmt::format("{},{:.6g},{:.6g},{}\n", run.beta, run.mean, run.activity,
                            run.parted ? std::to_string(*run.parted) : "");
    return text;
}

} // namespace betalife
