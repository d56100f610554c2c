#include "engine/analysis/grow/grow.hpp"

#include "engine/analysis/grow/annealer.hpp"
#include "engine/base/text.hpp"

#include <deque>

namespace betalife {
namespace {

using growing::Annealer;

constexpr double work_in_an_effort = 1.5e8;

/// Runs the annealers from hot to cold, and keeps the best start that any of them has had at a review.
class Search {
public:
    Search(const growing::Problem& problem, const GrowPlan& plan)
        : problem_(problem), plan_(plan), objective_(growing::make_objective(problem)), pool_(plan.threads) {
        // A small grid has too few windows for the cores, so each core anneals a start of its own. An effort must give
        // the same result on any number of cores, and so has a fixed number of them.
        constexpr Coord few_windows = 4;
        const Coord side = objective_->window_side();
        const bool small = problem.grid().bounds.size().area() < few_windows * side * side;
        const int count = small ? (plan.effort ? 4 : pool_.threads()) : 1;
        Random seeds(plan.seed);
        for (int index = 0; index < count; ++index)
            annealers_.emplace_back(problem, *objective_, seeds.next(), small ? 1 : plan.threads);
    }

    [[nodiscard]] const BitGrid& best() const { return best_; }
    [[nodiscard]] double effort() const {
        std::int64_t work = 0;
        for (const Annealer& annealer : annealers_)
            work += annealer.work();
        return static_cast<double>(work) / work_in_an_effort;
    }
    /// True once no cell is wrong, and the start has stopped getting smaller.
    [[nodiscard]] bool solved() const {
        return plan_.goal == GrowGoal::exact && best_rank_ < 1 && reviews_since_best_ >= 2;
    }

    void run_rounds(double progress) {
        const int rounds = annealers_.size() > 1 ? 4 : 1; // enough to be worth waking the threads
        pool_.run(std::ssize(annealers_), [&](std::int64_t index) {
            for (int round = 0; round < rounds; ++round)
                annealers_[index].run_round(progress);
        });
    }

    /// Scores the starts, and gives the worst annealer the best one's. Returns that if it is the best so far.
    std::optional<Growth> review() {
        std::vector<growing::Score> scores(annealers_.size());
        pool_.run(std::ssize(annealers_), [&](std::int64_t index) {
            scores[index] = problem_.score(annealers_[index].start(), annealers_[index].end());
        });
        const auto [best, worst] = std::ranges::minmax_element(
            scores, {}, [&](const growing::Score& score) { return objective_->rank(score); });
        const Annealer& leader = annealers_[best - scores.begin()];
        if (objective_->rank(*best) < objective_->rank(*worst))
            annealers_[worst - scores.begin()].set_start(leader.start());
        objective_->adapt(*best);
        ++reviews_since_best_;
        if (objective_->rank(*best) >= best_rank_)
            return std::nullopt;
        reviews_since_best_ = 0;
        best_rank_ = objective_->rank(*best);
        best_ = leader.start();
        return problem_.growth(best_, leader.end(), *best);
    }

    /// Makes a true still life. A search that was cut short at `progress` first hurries through the rest of its
    /// cooling. Then mending takes turns with clearing what will not mend, since clearing alone would unravel all that
    /// it touches.
    void make_still(double progress) {
        constexpr Coord rounds_to_a_clearing = 5;
        const Coord rounds = std::clamp<Coord>(5'000'000 / problem_.grid().bounds.size().area(), 20, 200);
        Annealer& annealer = annealers_.front();
        for (Coord round = 0; round < rounds && progress < 1; ++round)
            annealer.run_round(std::lerp(progress, 1.0, static_cast<double>(round) / static_cast<double>(rounds)));
        for (Coord round = 1; growing::population_of(annealer.wrong_cells()) > 0; ++round) {
            if (round % rounds_to_a_clearing == 0 || round > 3 * rounds)
                annealer.set_start(cleared_around(annealer.start(), annealer.wrong_cells()));
            else
                annealer.run_round(1);
        }
        best_ = annealer.start();
    }

private:
    [[nodiscard]] BitGrid cleared_around(BitGrid cells, const BitGrid& wrong) const {
        for_each_occupied(wrong, [&](Coord x, Coord y, int) {
            constexpr growing::Window::Rows all_nine = {7, 7, 7};
            for (const Point cell : growing::WindowMap({x - 1, y - 1, 3, 3}, problem_.grid()).sources(all_nine))
                cells.set(cell.x, cell.y, 0);
        });
        return cells;
    }

    const growing::Problem& problem_;
    GrowPlan plan_;
    std::unique_ptr<growing::Objective> objective_;
    ThreadPool pool_;
    std::deque<Annealer> annealers_;
    BitGrid best_;
    double best_rank_ = infinity;
    int reviews_since_best_ = 0;
};

void check_size(const GrowTarget& target, const GrowPlan& plan) {
    require_searchable(growing::Problem::searched_area(target, plan).size());
    const Size picture = target.topology.with_extent_of(Edge::infinite, target.shades.area()).size();
    if (plan.goal != GrowGoal::exact && std::min(picture.width, picture.height) < GrowPlan::least_picture_side) {
        const std::string problem = fmt::format("{} cells are too few to show a picture, which needs {} a side",
                                                size_text(picture), GrowPlan::least_picture_side);
        throw InputError("{}; --exact matches a pattern cell for cell", problem)
            .in_window(problem + "; Exact matches a pattern cell for cell");
    }
}

} // namespace

std::string grow_refusal(const Rule& rule) {
    if (rule.is_3d())
        return fmt::format("growing needs a flat world, and {} is a rule in three dimensions", rule.notation());
    const std::string_view why =
        rule.cells().continuous()
            ? "is continuous"
            : (rule.cells().states() > 2 ? "has more states" : (rule.reach() > 1 ? "reaches further" : ""));
    return why.empty()
               ? ""
               : fmt::format("growing needs a discrete rule with two states and a range of 1, and {} {}",
                             rule.melting() && rule.cells().continuous() ? "a rule with a β" : rule.notation(), why);
}

void require_searchable(Size size) {
    if (std::max(size.width, size.height) <= GrowPlan::most_cells && size.area() <= GrowPlan::most_cells)
        return;
    const std::string problem = fmt::format("the search would cover {} cells, and the most is {}", size_text(size),
                                            with_thousands(GrowPlan::most_cells));
    throw InputError("{}; a picture can be given a smaller --grid", problem).in_window(problem);
}

void check_growable(const GrowTarget& target, const GrowPlan& plan) {
    const Rule& rule = *target.rule;
    if (const std::string refusal = grow_refusal(rule); !refusal.empty())
        throw InputError("{}{}", refusal, rule.melting() && rule.cells().continuous() ? "; give --beta inf" : "")
            .in_window(refusal);
    if (rule.needs_bounds() && (plan.goal == GrowGoal::still_life || !target.topology.edges.bounded()))
        throw InputError("under {} empty space comes alive, so it {}", rule.notation(),
                         plan.goal == GrowGoal::still_life ? "cannot keep a picture still"
                                                           : "needs a bounded world to grow in");
    if (plan.generations < 1 || plan.generations > GrowPlan::most_generations)
        throw InputError("a picture can be grown for 1 to {} generations", GrowPlan::most_generations);
    if (target.shades.size().empty())
        throw InputError("the target is empty, so there is nothing to grow");
    check_size(target, plan);
    const Field shades = target.shades.read(target.topology.with_extent_of(Edge::infinite, target.shades.area()))
                             .converted(CellType::real());
    const auto [darkest, lightest] = std::ranges::minmax(shades.values().values());
    if (lightest <= (plan.goal == GrowGoal::exact ? 0.5F : 0))
        throw InputError("the target is empty or all background, so there is nothing to grow");
    if (darkest == lightest && plan.goal != GrowGoal::exact)
        throw InputError("the target is all one shade, so there is no picture to grow");
}

Growth grow(const GrowTarget& target, const GrowPlan& plan, TaskControl& control,
            const std::function<void(const Growth&)>& improved) {
    const Stopwatch stopwatch;
    check_growable(target, plan);
    const growing::Problem problem(target, plan);
    Search search(problem, plan);
    const Seconds time = plan.time.value_or(plan.effort ? infinity : GrowPlan::usual_time);
    const auto progress = [&] { return plan.effort ? search.effort() / *plan.effort : stopwatch.elapsed() / time; };
    const auto review = [&] {
        if (const std::optional<Growth> better = search.review(); better && improved)
            improved(*better);
    };

    // Reviews come five times a second, and a hundred times at least. But one blurs the whole grid, which for a large
    // one takes too long for that.
    const Seconds length = plan.effort.value_or(time);
    const Seconds between_reviews =
        std::max(std::min(0.2, length / 100), static_cast<double>(problem.grid().bounds.size().area()) / 2e6);
    double next_review = 0;
    double done = 0;
    while (done < 1 && stopwatch.elapsed() < time && !control.cancelled() && !search.solved()) {
        if (done >= next_review) {
            review();
            control.report(std::max(done, stopwatch.elapsed() / time));
            next_review = done + between_reviews / length;
        }
        search.run_rounds(done);
        done = progress();
    }
    const bool whole = progress() >= 1 || search.solved();
    review();
    if (plan.goal == GrowGoal::still_life)
        search.make_still(done);
    Growth growth = problem.measured(search.best());
    growth.whole = whole;
    if (plan.goal == GrowGoal::still_life && growing::population_of(search.best()) == 0)
        throw RunError("no still life was found under {}", target.rule->notation());
    return growth;
}

std::string describe(const Growth& growth, GrowGoal goal) {
    if (goal == GrowGoal::still_life)
        return fmt::format("likeness {:.2f}", growth.likeness_at_start);
    if (goal == GrowGoal::picture)
        return fmt::format("likeness {:.2f} at generation {}, and {:.2f} at the start", growth.likeness_at_end,
                           growth.generations, std::round(growth.likeness_at_start * 100) / 100 + 0.0);
    if (growth.wrong_cells == 0)
        return fmt::format("no cell is wrong at generation {}", growth.generations);
    return fmt::format("{} {} wrong at generation {}", with_thousands(growth.wrong_cells),
                       growth.wrong_cells == 1 ? "cell is" : "cells are", growth.generations);
}

std::string_view advice_on(const Growth& growth, GrowGoal goal) {
    if (goal == GrowGoal::exact)
        return "";
    if (growth.boldness < 0.89)
        return "the target's strokes are too thin to show clearly; make it larger or bolder";
    if (growth.likeness_at_end < 0.85)
        return goal == GrowGoal::picture ? "more time, or an earlier generation, gives a clearer picture"
                                         : "more time gives a clearer picture";
    if (goal == GrowGoal::picture && std::abs(growth.likeness_at_start) > 0.15)
        return "the picture shows faintly in the start; a later generation, or more time, hides it better";
    return "";
}

} // namespace betalife
