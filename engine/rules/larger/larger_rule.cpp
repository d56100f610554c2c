#include "engine/rules/families.hpp"
#include "engine/rules/larger/settings.hpp"
#include "engine/rules/settings_rule.hpp"
#include "engine/rules/wide/direct_sum.hpp"
#include "engine/rules/wide/disc_soup.hpp"
#include "engine/rules/wide/recipe_builder.hpp"

namespace betalife::larger {
namespace {

class LargerRule final : public SettingsRule<LargerRule, Settings> {
public:
    using SettingsRule::SettingsRule;

    [[nodiscard]] std::string notation() const override { return settings().notation(); }
    [[nodiscard]] RuleTraits traits() const override {
        return {.family = "larger",
                .cells = CellType::discrete(settings().states),
                .reach = settings().radius,
                .why_bounded = settings().birth_low == 0 ? "under a B0 rule, empty space comes alive" : "",
                .in_golly = InGolly::only_rle};
    }
    [[nodiscard]] std::unique_ptr<CpuStepper> cpu_stepper() const override { return make_stepper(settings()); }

    void step_reference(PlainGrid& cells, Edges edges) const override {
        auto& states = std::get<Grid<std::uint8_t>>(cells);
        const Settings& rule = settings();
        const auto counted = [&](Coord dx, Coord dy) {
            if (dx == 0 && dy == 0)
                return rule.middle;
            if (rule.shape == Settings::circle)
                return 4 * (dx * dx + dy * dy) < (2 * reach() + 1) * (2 * reach() + 1);
            return rule.shape == Settings::square || std::abs(dx) + std::abs(dy) <= reach();
        };
        const Grid<int> counts =
            wide::direct_sum<int>(states, edges, reach(), counted, [](int state) { return state == 1; });
        std::ranges::transform(states.values(), counts.values(), states.values().begin(), [&](int state, int count) {
            if (state == 0)
                return count >= rule.birth_low && count <= rule.birth_high ? 1 : 0;
            const bool survives = state == 1 && count >= rule.survival_low && count <= rule.survival_high;
            return survives ? 1 : (state + 1) % rule.states;
        });
    }

    [[nodiscard]] Size shader_buffer(const Topology& grid) const override {
        return partition_for(grid.bounds.size()).tile;
    }

    [[nodiscard]] ShaderRecipe shader(const Topology& grid) const override {
        const wide::Partition partition = partition_for(grid.bounds.size());
        wide::RecipeBuilder passes(partition);
        const std::size_t states = passes.gather();
        // Build a summed-area table by prefix sums along each axis, eight terms to a pass.
        std::size_t sums = states;
        for (const bool across : {true, false}) {
            for (Coord stride = 1; stride < (across ? partition.tile.width : partition.tile.height); stride *= 8)
                sums = passes.add({"rules/larger_sums.frag",
                                   "",
                                   {{"u_stride", across ? Point{stride, 0} : Point{0, stride}},
                                    {"u_from_states", sums == states ? 1.0 : 0.0}},
                                   {{"u_source", sums}}},
                                  {states});
        }
        const Settings& rule = settings();
        const std::vector<Settings::Corner> corners = rule.corners();
        ShaderBuffer::Texels table({std::ssize(corners), 1});
        std::ranges::transform(corners, table.values().begin(), [](const Settings::Corner& corner) {
            return std::array<float, 4>{static_cast<float>(corner.offset.x), static_cast<float>(corner.offset.y),
                                        static_cast<float>(corner.sign)};
        });
        const std::size_t corner_table = passes.table(std::make_shared<const ShaderBuffer::Texels>(std::move(table)));
        const ShaderPass next_states{
            .file = "rules/larger.frag",
            .uniforms = {{"u_birth", Point{rule.birth_low, rule.birth_high}},
                         {"u_survival", Point{rule.survival_low, rule.survival_high}},
                         {"u_last_state", rule.states - 1.0},
                         {"u_counts_middle", rule.middle ? 1.0 : 0.0}},
            .inputs = {{"u_states_now", states}, {"u_sums", sums}, {"u_corners", corner_table}},
            .cost = 2 * std::ssize(corners)};
        return passes.scatter(passes.add(next_states, {}));
    }

    [[nodiscard]] std::vector<RuleChart> charts() const override {
        const Settings& rule = settings();
        const auto size = static_cast<double>(rule.neighbourhood_size());
        const auto between = [&](int low, int high) {
            return RuleChart::sampled([&](double x) { return x * size > low - 0.5 && x * size < high + 0.5 ? 1 : 0; });
        };
        const auto outline = [&](double x) {
            const Coord side = 2 * reach() + 1;
            const Coord dx = std::min(static_cast<Coord>(x * static_cast<double>(side)), side - 1) - reach();
            return static_cast<double>(2 * rule.half_width(dx) + 1) / static_cast<double>(side);
        };
        return {{"Kernel plot",
                 "The height of each column of the neighbourhood",
                 "neighbourhood",
                 {{"", RuleChart::sampled(outline)}},
                 {{0, std::to_string(-reach())}, {0.5, "0"}, {1, std::to_string(reach())}}},
                {"Growth plot",
                 "Whether a cell lives, against the live cells of its neighbourhood",
                 "next state of a",
                 {{"live cell", between(rule.survival_low, rule.survival_high)},
                  {"dead cell", between(rule.birth_low, rule.birth_high)}},
                 RuleChart::scale(size, 1)}};
    }

    [[nodiscard]] std::vector<FormulaLine> formula() const override {
        const Settings& rule = settings();
        return {{fmt::format("n = the live cells within {}", reach()), charts().front()},
                {fmt::format("birth if n is {} to {}", rule.birth_low, rule.birth_high)},
                {fmt::format("survival if n is {} to {}", rule.survival_low, rule.survival_high)}};
    }

    [[nodiscard]] NeighbourSum neighbour_sum() const override {
        const Settings& rule = settings();
        Grid<double> weights({2 * reach() + 1, 2 * reach() + 1});
        for (Coord dy = -reach(); dy <= reach(); ++dy)
            std::fill_n(&weights(reach() - rule.half_width(dy), reach() + dy), 2 * rule.half_width(dy) + 1, 1);
        weights(reach(), reach()) = rule.middle ? 1 : 0;
        return {weights, {static_cast<double>(rule.survival_low), static_cast<double>(rule.survival_high)}};
    }

    [[nodiscard]] Field soup(Size size, Soup soup) const override {
        const auto share = [&](int count) {
            return std::min(1.0, count / static_cast<double>(settings().neighbourhood_size()));
        };
        soup.density *= 3; // a disc is only partly alive
        const double min_mean = share(std::max(settings().birth_low, 1));
        return wide::DiscSoup{reach(), 3 * reach(), min_mean,
                              std::max(min_mean, share(std::max(settings().birth_high, settings().survival_high)))}
            .scatter(size, CellType::discrete(), soup);
    }

private:
    [[nodiscard]] wide::Partition partition_for(Size size) const {
        return wide::Partition::for_sums(size, wide::RecipeBuilder::parts, reach());
    }
};

} // namespace
} // namespace betalife::larger

betalife::RuleFamily betalife::larger_family() {
    using namespace larger;
    const auto parse = [](std::string_view text) -> RulePtr {
        const std::optional<Settings> settings = Settings::read(text);
        return settings ? std::make_shared<LargerRule>(*settings) : nullptr;
    };
    // The names and discoverers are from Golly's help.
    return {parse,
            {{"Bosco", "R5,C0,M1,S34..58,B34..45,NM", "Kellie Evans's bugs, which crawl about"},
             {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", "David Griffeath's larger bugs"},
             {"Majority", "R4,C0,M1,S41..81,B41..81,NM", "David Griffeath's vote, which rounds off all shapes"},
             {"Waffle", "R7,C0,M1,S100..200,B75..170,NM", "Kellie Evans's lattice that spreads"},
             {"Globe", "R8,C0,M0,S163..223,B74..252,NM", "Mirek Wójtowicz's swelling rings"},
             {"ModernArt", "R10,C255,M1,S2..3,B3..3,NM", "Charles Rockafellor's fading rectangles"}}};
}
