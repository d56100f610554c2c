#include "engine/rules/life/melt.hpp"

#include <numbers>

namespace betalife::life {

const ParameterTable<Melt>& melt_parameters() {
    static const ParameterTable<Melt> table{
        parameter(&Melt::beta, "beta", "β", "How sharply a cell decides: low melts the rule, high gives it back",
                  {.scale = Scale::logarithmic,
                   .range = {0, 10000},
                   .slider = {1, 200},
                   .above_low = true,
                   .infinite = "discrete"}),
        parameter(&Melt::dt, "dt", "Time step", "How far a cell moves towards its next value each generation",
                  {.range = {0, 1}, .slider = {0.02, 1}, .above_low = true}),
        parameter(&Melt::threshold, "threshold", "Threshold", "The response above which a cell comes alive",
                  {.range = {0, 1}, .slider = {0.1, 0.5}}),
        parameter(&Melt::birth_shift, "birth_shift", "Birth shift", "Moves the neighbour sums at which cells are born",
                  {.range = {-8, 8}, .slider = {-1, 1}}),
        parameter(&Melt::birth_width, "birth_width", "Birth width", "The width of the birth bell; wider is also lower",
                  {.range = {0.05, 10}, .slider = {0.3, 1.7}}),
        parameter(&Melt::survival_shift, "survival_shift", "Survival shift",
                  "Moves the neighbour sums at which cells survive", {.range = {-8, 8}, .slider = {-1, 1}}),
        parameter(&Melt::survival_width, "survival_width", "Survival width",
                  "The width of the survival bell; wider is also lower", {.range = {0.05, 10}, .slider = {0.3, 1.7}}),
        parameter(&Melt::beta_end, "beta_end", "End β", "With a β map, the cells' β runs from the main β to this one",
                  {.scale = Scale::logarithmic, .range = {0, 10000}, .slider = {1, 200}, .above_low = true}),
    };
    return table;
}

std::span<const Landmark> beta_landmarks() {
    static constexpr std::array<Landmark, 5> landmarks = {{
        {{1, 2}, "even grey", "β 1 to 2: everything settles to one even value"},
        {{2.2, 5}, "flashing", "β 2.2 to 5: the whole field flashes"},
        {{6, 60}, "foam and worms", "β 6 to 60: boiling foam and worms, finer as β rises"},
        {{68.5, 106}, "gliders", "β 68.5 and up: the glider survives"},
        {{106, 200}, "Life", "β 106 and up: every start of zeros and ones follows Life for ever"},
    }};
    return landmarks;
}

RuleTraits melted_traits(std::string_view family, const Melt& melt, int neighbours) {
    // The slopes of the bells and the sigmoid magnify the rounding error of a float32 sum, which grows with the number
    // of its terms. With eight, it exceeds the usual tolerance of 1e-4 only with β above 500, or with narrow bells.
    const double sum_error = neighbours > 8 ? 8e-7 : 2e-7;
    const double narrowest = std::min({melt.birth_width, melt.survival_width, 1.0});
    // Sharpness is a smoothstep in log β, from 0 at β 14 (worms) to 1 at β 110 (exact Life).
    const double end = melt.map ? melt.beta_end : melt.beta;
    const double along = std::clamp(std::log(std::sqrt(melt.beta * end) / 14) / std::log(110.0 / 14), 0.0, 1.0);
    return {.family = family,
            .cells = CellType::real(),
            .tolerance = std::max(1e-4, sum_error * std::max(melt.beta, end) / (narrowest * narrowest)),
            .why_bounded = "under a continuous rule, empty space does not stay empty",
            .sharpness = along * along * (3 - 2 * along)};
}

std::vector<std::pair<std::size_t, std::size_t>> runs_of(CountSet counts) {
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (std::size_t low = 0; low < counts.size(); ++low) {
        if (!counts[low])
            continue;
        std::size_t high = low;
        while (high + 1 < counts.size() && counts[high + 1])
            ++high;
        runs.emplace_back(low, high);
        low = high;
    }
    return runs;
}

Bell::Bell(CountSet counts, double shift, double width)
    : height(counts.any() ? 1 / (width * std::sqrt(2 * std::numbers::pi)) : 0), falloff(-0.5 / (width * width)) {
    for (const auto& [low, high] : runs_of(counts)) {
        const double inset = high > low ? 0.5 : 0;
        cores.push_back({static_cast<double>(low) + inset + shift, static_cast<double>(high) - inset + shift});
    }
    if (cores.empty())
        // The height is 0 in this case, so a dummy core changes nothing, and spares the kernels a special case.
        cores.push_back({0, 0});
}

double Bell::at(double sum) const {
    double distance = infinity;
    for (const Range core : cores)
        distance = std::min(distance, std::abs(sum - std::clamp(sum, core.low, core.high)));
    return height * std::exp(falloff * distance * distance);
}

MeltFormula::MeltFormula(Counts counts, const Melt& settings)
    : birth(counts.birth, settings.birth_shift, settings.birth_width),
      survival(counts.survival, settings.survival_shift, settings.survival_width), melt(settings) {
    if (!melt.map)
        return;
    const Range ends = BetaMap::floored({melt.beta, melt.beta_end});
    melt.beta = ends.low;
    octaves = std::log2(ends.high / ends.low);
}

} // namespace betalife::life
