#include "engine/rules/families.hpp"
#include "engine/rules/larger/settings.hpp"
#include "engine/rules/settings_rule.hpp"
#include "engine/rules/wide/direct_sum.hpp"
#include "engine/rules/wide/disc_soup.hpp"
#include "engine/rules/wide/recipe_builder.hpp"

#include <fmt/ranges.h>

namespace betalife::larger {
namespace {

bool is_among(std::span<const Settings::Counts> ranges, double count) {
    return std::ranges::any_of(
        ranges, [&](Settings::Counts range) { return count > range.low - 0.5 && count < range.high + 0.5; });
}

/// Such as "if n is 4 to 7, 9". `own` is taken off each count.
std::string condition_of(std::span<const Settings::Counts> ranges, int own) {
    std::vector<std::string> parts;
    for (const auto [low, high] : ranges) {
        if (low <= high)
            parts.push_back(low == high ? std::to_string(low - own) : fmt::format("{} to {}", low - own, high - own));
    }
    return parts.empty() ? "never" : fmt::format("if n is {}", fmt::join(parts, ", "));
}

class LargerRule final : public SettingsRule<LargerRule, Settings> {
public:
    explicit LargerRule(const Settings& settings) : SettingsRule(settings) { settings.require_steppable(); }

    [[nodiscard]] std::string notation() const override { return settings().notation(); }
    [[nodiscard]] RuleTraits traits() const override {
        return {.family = "larger",
                .cells = CellType::discrete(settings().states),
                .reach = settings().radius,
                .why_bounded = settings().birth_low == 0 || is_among(settings().more_birth, 0)
                                   ? "under a B0 rule, empty space comes alive"
                                   : "",
                .in_golly = InGolly::only_rle,
                .hexagonal = settings().shape == Settings::hexagon};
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
            return rule.shape == Settings::diamond ? std::abs(dx) + std::abs(dy) <= reach() : rule.covers(dx, dy);
        };
        const Grid<int> counts =
            wide::direct_sum<int>(states, edges, reach(), counted, [](int state) { return state == 1; });
        std::ranges::transform(states.values(), counts.values(), states.values().begin(), [&](int state, int count) {
            if (state == 0)
                return (count >= rule.birth_low && count <= rule.birth_high) || is_among(rule.more_birth, count) ? 1
                                                                                                                 : 0;
            const bool survives = state == 1 && ((count >= rule.survival_low && count <= rule.survival_high) ||
                                                 is_among(rule.more_survival, count - (rule.middle ? 1 : 0)));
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
        const ShaderPass next_states{.file = "rules/larger.frag",
                                     .uniforms = {{"u_last_state", rule.states - 1.0}},
                                     .inputs = {{"u_states_now", states},
                                                {"u_sums", sums},
                                                {"u_corners", corner_table},
                                                {"u_ranges", passes.table(range_table())}},
                                     .cost = 2 * std::ssize(corners)};
        return passes.scatter(passes.add(next_states, {}));
    }

    [[nodiscard]] std::vector<RuleChart> charts() const override {
        const Settings& rule = settings();
        const auto size = static_cast<double>(rule.neighbourhood_size());
        const auto between = [&](const std::vector<Settings::Counts>& ranges, int own) {
            return RuleChart::sampled([&](double x) { return is_among(ranges, x * size + own) ? 1 : 0; });
        };
        const auto outline = [&](double x) {
            const Coord side = 2 * reach() + 1;
            const Coord dx = std::min(static_cast<Coord>(x * static_cast<double>(side)), side - 1) - reach();
            return static_cast<double>(rule.column_size(dx)) / static_cast<double>(side);
        };
        return {{"Kernel plot",
                 "The height of each column of the neighbourhood",
                 "neighbourhood",
                 {{"", RuleChart::sampled(outline)}},
                 {{0, std::to_string(-reach())}, {0.5, "0"}, {1, std::to_string(reach())}}},
                {"Growth plot",
                 "Whether a cell lives, against the live cells of its neighbourhood",
                 "next state of a",
                 {{"live cell", between(rule.survival(), own_count())}, {"dead cell", between(rule.birth(), 0)}},
                 RuleChart::scale(size, 1)}};
    }

    [[nodiscard]] std::vector<FormulaLine> formula() const override {
        const Settings& rule = settings();
        return {{fmt::format("n = the live cells within {}", reach()), charts().front()},
                {"birth " + condition_of(rule.birth(), 0)},
                {"survival " + condition_of(rule.survival(), own_count())}};
    }

    [[nodiscard]] NeighbourSum neighbour_sum() const override {
        const Settings& rule = settings();
        Grid<double> weights({2 * reach() + 1, 2 * reach() + 1});
        for (Coord y = 0; y < weights.height(); ++y) {
            for (Coord x = 0; x < weights.width(); ++x)
                weights(x, y) = rule.covers(x - rule.radius, y - rule.radius) ? 1 : 0;
        }
        weights(reach(), reach()) = rule.middle ? 1 : 0;
        const std::vector<Settings::Counts> survival = rule.survival();
        return {weights,
                {static_cast<double>(std::ranges::min(survival, {}, &Settings::Counts::low).low - own_count()),
                 static_cast<double>(std::ranges::max(survival, {}, &Settings::Counts::high).high - own_count())}};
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
    /// A range of birth in xy, and one of survival in zw. The shorter list is filled up with empty ranges.
    [[nodiscard]] std::shared_ptr<const ShaderBuffer::Texels> range_table() const {
        const std::array lists = {settings().birth(), settings().survival()};
        ShaderBuffer::Texels table({std::max(std::ssize(lists[0]), std::ssize(lists[1])), 1}, {1, 0, 1, 0});
        for (std::size_t list = 0; list < lists.size(); ++list) {
            for (std::size_t index = 0; index < lists[list].size(); ++index) {
                table.values()[index][2 * list] = static_cast<float>(lists[list][index].low);
                table.values()[index][2 * list + 1] = static_cast<float>(lists[list][index].high);
            }
        }
        return std::make_shared<const ShaderBuffer::Texels>(std::move(table));
    }

    /// What Settings::survival() adds to the rule's own counts.
    [[nodiscard]] int own_count() const { return settings().middle ? 0 : 1; }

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
