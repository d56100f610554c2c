#include "engine/base/text.hpp"
#include "engine/rules/families.hpp"
#include "engine/rules/settings_rule.hpp"
#include "engine/rules/smoothlife/transition_kernel.hpp"
#include "engine/rules/wide/disc_soup.hpp"

#include <cmath>

namespace betalife::smoothlife {
namespace {

struct Settings {
    enum Stepping : std::uint8_t { blend, grow };

    double birth_low = 0.278;
    double birth_high = 0.365;
    double survival_low = 0.267;
    double survival_high = 0.445;
    double radius = 12;
    double inner_radius = 4;
    double ring_width = 0.028;
    double disk_width = 0.147;
    double dt = 1;
    int stepping = blend;

    /// The ring is always at least a cell wide.
    [[nodiscard]] double disk_radius() const { return std::min(inner_radius, radius - 1); }

    static const ParameterTable<Settings>& table() {
        constexpr Range usual{0.15, 0.6};
        static const ParameterTable<Settings> table{
            parameter(&Settings::birth_low, "birth_low", "Birth from",
                      "The least mean over the ring at which a dead cell is born", {.slider = {0.2, 0.36}}),
            parameter(&Settings::birth_high, "birth_high", "Birth to", "The greatest such mean", {.slider = usual}),
            parameter(&Settings::survival_low, "survival_low", "Survival from",
                      "The least mean over the ring at which a live cell survives", {.slider = usual}),
            parameter(&Settings::survival_high, "survival_high", "Survival to", "The greatest such mean",
                      {.slider = usual}),
            parameter(&Settings::radius, "radius", "Radius", "Where the ring ends",
                      {.scale = Scale::logarithmic, .range = {2, 256}, .slider = {5, 80}}),
            parameter(&Settings::inner_radius, "inner_radius", "Inner radius",
                      "Where the disk ends and the ring begins",
                      {.scale = Scale::logarithmic, .range = {0.5, 255}, .slider = {1, 30}}),
            parameter(&Settings::ring_width, "ring_width", "Ring width", "How softly the intervals begin and end",
                      {.scale = Scale::logarithmic, .range = {1e-3, 1}, .slider = {0.005, 0.2}}),
            parameter(&Settings::disk_width, "disk_width", "Disk width", "How softly a cell goes from dead to alive",
                      {.scale = Scale::logarithmic, .range = {1e-3, 1}, .slider = {0.02, 0.6}}),
            parameter(&Settings::dt, "dt", "Time step",
                      "How far a cell moves in a generation; at 1, blending is discrete time",
                      {.scale = Scale::logarithmic, .slider = {0.02, 1}, .above_low = true}),
            parameter(&Settings::stepping, "stepping", "Stepping",
                      "Move towards the transition's value s, or grow by 2s − 1", {.choices = {"blend", "grow"}}),
        };
        return table;
    }
};

/// A disk with an antialiased rim, one cell wide.
double disk_weight(double radius, double distance) {
    return std::clamp(radius - distance + 0.5, 0.0, 1.0);
}

/// SmoothLife's transition function s, from the means over the disk and over the ring.
double transition(const Settings& settings, double disk, double ring) {
    const auto step = [](double x, double middle, double width) {
        return 1 / (1 + std::exp(-4 * (x - middle) / width));
    };
    const double alive = step(disk, 0.5, settings.disk_width);
    return step(ring, std::lerp(settings.birth_low, settings.survival_low, alive), settings.ring_width) *
           (1 - step(ring, std::lerp(settings.birth_high, settings.survival_high, alive), settings.ring_width));
}

class SmoothLifeRule final : public SettingsRule<SmoothLifeRule, Settings, wide::ConvolutionRule> {
public:
    using SettingsRule::SettingsRule;

    [[nodiscard]] std::string notation() const override { return "smoothlife"; }
    // The tolerance allows for the FFT's rounding, which the slopes of both sigmoid steps magnify.
    [[nodiscard]] RuleTraits traits() const override {
        const Settings& given = settings();
        const double shift =
            std::max(std::abs(given.survival_low - given.birth_low), std::abs(given.survival_high - given.birth_high));
        return traits_of("smoothlife", static_cast<Coord>(std::ceil(given.radius - 0.5)),
                         (given.stepping == Settings::grow ? 2 : 1) * 1.8e-6 * given.dt *
                             (1 + shift / given.disk_width) / given.ring_width);
    }

    [[nodiscard]] std::vector<wide::Kernel> kernels() const override {
        return {{reach(), [this](double distance) { return disk_weight(settings().disk_radius(), distance); }},
                {reach(), [this](double distance) { return ring_weight(distance); }}};
    }

    [[nodiscard]] double respond_reference(double value, std::span<const double> means) const override {
        const double target = transition(settings(), means[0], means[1]);
        const double rate = settings().stepping == Settings::grow ? 2 * target - 1 : target - value;
        return std::clamp(value + settings().dt * rate, 0.0, 1.0);
    }

    void respond(const RowSlice& cells) const override {
        const Settings& given = settings();
        apply_transition({{given.birth_low, given.birth_high},
                          {given.survival_low, given.survival_high},
                          given.disk_width,
                          given.ring_width,
                          given.dt,
                          given.stepping == Settings::grow},
                         cells);
    }

    [[nodiscard]] ShaderPass response_pass() const override {
        const Settings& given = settings();
        return {"rules/smoothlife.frag",
                "",
                {{"u_birth_low", given.birth_low},
                 {"u_birth_high", given.birth_high},
                 {"u_survival_low", given.survival_low},
                 {"u_survival_high", given.survival_high},
                 {"u_disk_width", given.disk_width},
                 {"u_ring_width", given.ring_width},
                 {"u_dt", given.dt},
                 {"u_growing", given.stepping == Settings::grow ? 1.0 : 0.0}}};
    }

    [[nodiscard]] std::vector<FormulaLine> formula() const override {
        const Settings& given = settings();
        return {{fmt::format("n = the mean over a ring out to {:.3g}", given.radius), charts().front()},
                {fmt::format("birth if n is {:.3g} to {:.3g}", given.birth_low, given.birth_high)},
                {fmt::format("survival if n is {:.3g} to {:.3g}", given.survival_low, given.survival_high)}};
    }

    [[nodiscard]] NeighbourSum neighbour_sum() const override {
        const double middle = (settings().survival_low + settings().survival_high) / 2;
        return {kernels().back().weights(), {middle, middle}};
    }

    [[nodiscard]] std::vector<RuleChart> charts() const override {
        const double far = std::ceil(settings().radius + 1);
        const auto response = [this](double disk) {
            return RuleChart::sampled([&](double ring) { return transition(settings(), disk, ring); });
        };
        return {
            {"Kernel plot",
             "How much a neighbour counts, against its distance in cells",
             "kernel of the",
             {{"disk", RuleChart::sampled([&](double x) { return disk_weight(settings().disk_radius(), x * far); })},
              {"ring", RuleChart::sampled([&](double x) { return ring_weight(x * far); })}},
             RuleChart::scale(far, 2)},
            {"Growth plot",
             "The transition s, from 0 to 1, against the mean over the ring",
             "next value of a",
             {{"live cell", response(1)}, {"dead cell", response(0)}},
             RuleChart::scale(1, 4)}};
    }

    [[nodiscard]] Field soup(Size size, Soup soup) const override {
        return wide::DiscSoup{std::max<Coord>(1, reach() / 2), reach()}.scatter(size, cells(), soup);
    }

private:
    [[nodiscard]] double ring_weight(double distance) const {
        return disk_weight(settings().radius, distance) - disk_weight(settings().disk_radius(), distance);
    }
};

} // namespace
} // namespace betalife::smoothlife

betalife::RuleFamily betalife::smoothlife_family() {
    using namespace smoothlife;
    const auto parse = [](std::string_view text) -> RulePtr {
        return name_key(text) == "smoothlife" ? std::make_shared<SmoothLifeRule>(Settings{}) : nullptr;
    };
    return {parse, {{"SmoothLife", "smoothlife", "Stephan Rafler's Life on a disk and a ring"}}};
}
