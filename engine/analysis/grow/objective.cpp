// The weights, densities and temperatures here were tuned on Life; docs/performance.md has the results.

#include "engine/analysis/grow/objective.hpp"

#include <cmath>

namespace betalife::growing {
namespace {

/// Falls by equal ratios from `hot` to `cold`.
double cooled(double hot, double cold, double progress) {
    return hot * std::pow(cold / hot, progress);
}

/// The population for each block, if each cell should be alive with the chance `density`. An ordered dither rounds
/// them, so that there are more than 17 greys.
Window::BlockTargets block_targets(const ValueGrid& density, float scale) {
    constexpr std::array<std::array<float, 2>, 2> dither = {{{0.125F, 0.625F}, {0.875F, 0.375F}}};
    constexpr Coord half = Window::side / 2;
    ValueGrid quarters({half, half});
    for (Coord y = 0; y < Window::side; ++y) {
        for (Coord x = 0; x < half; ++x)
            quarters(x, y / 2) += density(2 * x, y) + density(2 * x + 1, y);
    }
    Window::BlockTargets targets{};
    for (Coord y = 0; y + 1 < half; ++y) {
        for (Coord x = 0; x + 1 < half; ++x) {
            const float sum = quarters(x, y) + quarters(x + 1, y) + quarters(x, y + 1) + quarters(x + 1, y + 1);
            targets.at(y).at(x % 4) |= static_cast<Word>(scale * sum + dither.at(y % 2).at(x % 2)) << 8 * (x / 4);
        }
    }
    return targets;
}

Coord count_in(const Window::Rows& rows, Rect area) {
    Coord count = 0;
    for (Coord y = area.y; y < area.bottom(); ++y)
        count += std::popcount(rows.at(y) >> area.x & low_bits(area.width));
    return count;
}

/// Spreads the flips over the window, apart from a `margin` from which their effects would mostly leave it. Parts that
/// are rightly empty get few.
void add_sites_all_over(Window& window, Size size, const ValueGrid& shades, Coord margin) {
    constexpr Size piece{32, 8};
    constexpr std::size_t busy_weight = 5;
    const Rect inner = Rect::of(size).grown(-std::min(margin, size.width / 4), -std::min(margin, size.height / 4));
    for (Coord y = inner.y; y < inner.bottom(); y += piece.height) {
        for (Coord x = inner.x; x < inner.right(); x += piece.width) {
            const Rect site = Rect::at({x, y}, piece).clipped(inner);
            const Rect around = site.grown(2, 2).clipped(Rect::of(size));
            bool busy = count_in(window.history.back(), around) > 0;
            for (Coord row = around.y; row < around.bottom() && !busy; ++row)
                busy = std::ranges::any_of(shades.row(row).subspan(around.x, around.width),
                                           [](float shade) { return shade > 0.1F; });
            if (count_in(window.flippable, site) > 0)
                window.sites.insert(window.sites.end(), busy ? busy_weight : 1, site);
        }
    }
}

/// Tries flips within `reach` of each of these cells. Those that are far enough from the window's sides go first.
void add_sites_near(Window& window, Size size, const Window::Rows& cells, Coord reach) {
    const Rect free = Rect::of(size).grown(-Window::rim, -Window::rim);
    std::vector<Rect> near_sides;
    for (Coord y = free.y; y < free.bottom(); ++y) {
        for (Word bits = cells.at(y) & window.free.at(y); bits != 0; bits &= bits - 1) {
            const Rect site = Rect{std::countr_zero(bits), y, 1, 1}.grown(reach, reach);
            (free.contains(site.grown(2, 2)) ? window.sites : near_sides).push_back(site.clipped(free));
        }
    }
    if (window.sites.empty())
        window.sites = std::move(near_sides);
}

std::optional<Point> random_cell(const BitGrid& cells, Random& random) {
    const Coord population = population_of(cells);
    Coord left = population > 0 ? random.between(0, population - 1) : -1;
    std::optional<Point> chosen;
    for_each_occupied(cells, [&](Coord x, Coord y, int) {
        if (left-- == 0)
            chosen = {x, y};
    });
    return chosen;
}

class PictureObjective final : public Objective {
public:
    explicit PictureObjective(const Problem& problem) : problem_(problem), start_density_(problem.shades().size()) {
        adapt({});
    }

    [[nodiscard]] BitGrid first_start(Random& random) const override {
        BitGrid start(start_density_.size());
        for_each_occupied(start_density_, [&](Coord x, Coord y, float density) {
            start.set(x, y, random.fraction() < density ? 1 : 0);
        });
        return start;
    }

    [[nodiscard]] std::optional<Point> focus(const Round&, const History&, Random&) const override {
        return std::nullopt;
    }

    void prepare(Window& window, const WindowMap& map, const Round& round) const override {
        // After many generations of noise, every flip reaches the window's sides. So a far picture is first grown
        // nearer, and then pushed back, while the dark parts are already quiet.
        constexpr int nearest = 20;
        constexpr double pushed_back_by = 0.05;
        const int pushed = static_cast<int>(std::min(1.0, round.progress / pushed_back_by) *
                                            std::max(0, problem_.generations() - nearest));
        const int generations = std::min(problem_.generations(), nearest + pushed);
        window.history.resize(generations + 1);

        const ValueGrid shades = map.read(problem_.shades());
        window.start_targets = block_targets(map.read(start_density_), 1);
        window.end_targets = block_targets(shades, static_cast<float>(white_density_));
        // Only the end is cooled, by weighing it more. A cold start would be smoother where it is free, and so give the
        // picture's place away. The last quench sweeps the sparks out of the dark parts.
        constexpr double quench_from = 0.92;
        const double end_temperature =
            round.progress < quench_from ? white_density_ * cooled(75, 21, round.progress) : 2;
        window.temperature = 4096;
        const int hiding = std::max(70, 1400 / problem_.generations()); // an early picture is harder to hide
        window.weights = {.start_blocks = hiding, .end_blocks = static_cast<int>(window.temperature / end_temperature)};
        add_sites_all_over(window, map.size(), shades, std::clamp(generations / 2, 4, 16));
        window.batches =
            static_cast<int>(window.sites.size()) * std::max(128 / (generations + 4), 2); // about a millisecond
    }

    // Left alone, the start is a little denser where it must die out, and so shows the picture as a faint negative.
    // This feedback asks for the opposite, until the two cancel.
    void adapt(const Score& score) override {
        correction_ = std::clamp(correction_ - score.start.slope, -0.3, 0.3);
        const Rect area = problem_.start_area();
        for (Coord y = area.y; y < area.bottom(); ++y) {
            for (Coord x = area.x; x < area.right(); ++x)
                start_density_(x, y) = static_cast<float>(noise_density + correction_ * problem_.shades()(x, y));
        }
    }

    [[nodiscard]] double rank(const Score& score) const override {
        constexpr double unseen = 0.05;
        return std::max(0.0, std::abs(score.start.likeness) - unseen) - score.end.likeness;
    }

private:
    /// Noise a little denser than a half dies out most easily.
    static constexpr double noise_density = 0.6;

    const Problem& problem_;
    /// A little more than Life can give, which is less the later the picture is.
    double white_density_ = 0.5 * std::cbrt(16.0 / std::max(16, problem_.generations()));
    ValueGrid start_density_;
    double correction_ = 0;
};

class ExactObjective final : public Objective {
public:
    explicit ExactObjective(const Problem& problem) : problem_(problem) {}

    // Whatever is still, or has a period that divides the generations, is its own predecessor.
    [[nodiscard]] BitGrid first_start(Random&) const override { return problem_.cells(); }
    [[nodiscard]] Coord window_side() const override {
        return problem_.generations() <= 8 ? Window::narrow_side : Window::side;
    }

    [[nodiscard]] std::optional<Point> focus(const Round& round, const History& history,
                                             Random& random) const override {
        return random_cell(round.any_wrong ? round.wrong_cells : history.front(), random);
    }

    // Once no cell is wrong, the start is tidied: it loses the cells that it can do without.
    void prepare(Window& window, const WindowMap& map, const Round& round) const override {
        constexpr int wrong_cell = 1024;
        window.wanted = map.read(problem_.cells());
        window.temperature = wrong_cell * (round.any_wrong ? exact_temperature(round.progress) : 0.02);
        window.weights = {.wrong_cell = wrong_cell, .live_cell = wrong_cell / 12};
        add_sites_near(window, map.size(), round.any_wrong ? map.read(round.wrong_cells) : window.history.front(),
                       round.any_wrong ? std::min<Coord>(problem_.generations(), 8) : 1);
        window.batches = 250;
    }

    [[nodiscard]] double rank(const Score& score) const override {
        return static_cast<double>(score.wrong_cells) +
               static_cast<double>(score.population) / (GrowPlan::most_cells + 1);
    }

private:
    const Problem& problem_;
};

class StillLifeObjective final : public Objective {
public:
    explicit StillLifeObjective(const Problem& problem) : problem_(problem) {}

    [[nodiscard]] BitGrid first_start(Random&) const override { return BitGrid(problem_.shades().size()); }

    [[nodiscard]] std::optional<Point> focus(const Round& round, const History&, Random& random) const override {
        return round.progress < mending_from ? std::nullopt : random_cell(round.wrong_cells, random);
    }

    // Cells that would change are only a cost at first. In the end the picture counts for little, and they are mended.
    void prepare(Window& window, const WindowMap& map, const Round& round) const override {
        constexpr int wrong_cell = 1024;
        const double mending = std::max(0.0, (round.progress - mending_from) / (1 - mending_from));
        const ValueGrid shades = map.read(problem_.shades());
        window.wanted.reset();
        window.weights = {.start_blocks = static_cast<int>(std::lerp(cooled(100, 70, round.progress), 5, mending)),
                          .wrong_cell = wrong_cell};
        window.start_targets = block_targets(shades, 0.5F);
        window.temperature = wrong_cell * std::lerp(cooled(0.4, 0.2, round.progress), 0.14, mending);
        if (round.progress >= mending_from)
            add_sites_near(window, map.size(), map.read(round.wrong_cells), 2);
        else
            add_sites_all_over(window, map.size(), shades, Window::rim);
        window.batches = static_cast<int>(std::min<std::size_t>(window.sites.size() * 32, 2000));
    }

    [[nodiscard]] double rank(const Score& score) const override {
        return static_cast<double>(score.wrong_cells) / static_cast<double>(score.population + 1) -
               score.start.likeness;
    }

private:
    static constexpr double mending_from = 0.9;

    const Problem& problem_;
};

} // namespace

double exact_temperature(double progress) {
    constexpr double quench_from = 0.97;
    return progress < quench_from ? cooled(0.75, 0.3, progress) : 0.1;
}

std::unique_ptr<Objective> make_objective(const Problem& problem) {
    if (problem.goal() == GrowGoal::exact)
        return std::make_unique<ExactObjective>(problem);
    if (problem.goal() == GrowGoal::still_life)
        return std::make_unique<StillLifeObjective>(problem);
    return std::make_unique<PictureObjective>(problem);
}

} // namespace betalife::growing
