#include "engine/base/text.hpp"
#include "engine/rules/families.hpp"
#include "engine/rules/settings_rule.hpp"
#include "engine/rules/wide/convolution_rule.hpp"
#include "engine/rules/wide/disc_soup.hpp"

#include <cmath>

namespace betalife::lenia {
namespace {

/// The defaults are Orbium's.
struct Settings {
    enum Form : std::uint8_t { polynomial, exponential, gaussian };

    double mu = 0.15;
    double sigma = 0.015;
    double radius = 13;
    double dt = 0.1;
    int kernel = polynomial;
    int growth = polynomial;
    int rings = 1;
    double ring1 = 1, ring2 = 1, ring3 = 1, ring4 = 1, ring5 = 1, ring6 = 1;

    [[nodiscard]] std::array<double, 6> heights() const { return {ring1, ring2, ring3, ring4, ring5, ring6}; }

    static const ParameterTable<Settings>& table() {
        constexpr std::string_view ring_help = "The height of this ring of the kernel, counted from the middle";

        static const ParameterTable<Settings> table{
            parameter(&Settings::mu, "mu", "μ", "The mean of its neighbours at which a cell grows most",
                      {.slider = {0.05, 0.5}}),
            parameter(&Settings::sigma, "sigma", "σ", "How far from μ it still grows",
                      {.scale = Scale::logarithmic, .range = {1e-4, 1}, .slider = {0.003, 0.1}}),
            parameter(&Settings::radius, "radius", "Radius", "How far a cell sees",
                      {.scale = Scale::logarithmic, .range = {2, 256}, .slider = {5, 80}}),
            parameter(&Settings::dt, "dt", "Time step", "How much it can grow in a generation: 1/T",
                      {.scale = Scale::logarithmic, .slider = {0.02, 1}, .above_low = true}),
            parameter(&Settings::kernel, "kernel", "Kernel", "The shape of each ring",
                      {.choices = {"polynomial", "exponential", "gaussian"}}),
            parameter(&Settings::growth, "growth", "Growth", "The shape of the growth curve",
                      {.choices = {"polynomial", "exponential"}}),
            parameter(&Settings::rings, "rings", "Rings", "How many rings the kernel has",
                      {.range = {1, 6}, .whole = true}),
            parameter(&Settings::ring1, "ring1", "Ring 1", ring_help),
            parameter(&Settings::ring2, "ring2", "Ring 2", ring_help),
            parameter(&Settings::ring3, "ring3", "Ring 3", ring_help),
            parameter(&Settings::ring4, "ring4", "Ring 4", ring_help),
            parameter(&Settings::ring5, "ring5", "Ring 5", ring_help),
            parameter(&Settings::ring6, "ring6", "Ring 6", ring_help),
        };
        return table;
    }
};

/// The kernel's weight, before normalising, at the distance r·radius.
double kernel_height(const Settings& settings, double r) {
    if (r >= 1)
        return 0;
    const double ring = std::floor(r * settings.rings);
    const double along = r * settings.rings - ring;
    const double hump = along * (1 - along);
    double shape = std::pow(4 * hump, 4);
    if (settings.kernel == Settings::exponential)
        shape = hump > 0 ? std::exp(4 - 1 / hump) : 0;
    if (settings.kernel == Settings::gaussian) // as in Chan's tutorial
        shape = std::exp(-std::pow((along - 0.5) / 0.15, 2) / 2);
    return settings.heights().at(static_cast<std::size_t>(ring)) * shape;
}

/// The growth function G, from -1 to 1, of a cell's mean under the kernel.
double growth_at(const Settings& settings, double mean) {
    const double squared = std::pow((mean - settings.mu) / settings.sigma, 2);
    const bool polynomial = settings.growth == Settings::polynomial;
    const double bump = polynomial ? std::pow(std::max(0.0, 1 - squared / 9), 4) : std::exp(-squared / 2);
    return 2 * bump - 1;
}

// max(value, 0) and clamp(value, 0, 1) without comparisons, which would stop GCC from vectorising respond().
float at_least_zero(float value) {
    return 0.5F * (value + std::abs(value));
}

float within_unit(float value) {
    const float positive = at_least_zero(value);
    return positive - at_least_zero(positive - 1);
}

class LeniaRule final : public SettingsRule<LeniaRule, Settings, wide::ConvolutionRule> {
public:
    using SettingsRule::SettingsRule;

    [[nodiscard]] std::string notation() const override { return "lenia"; }
    // The tolerance allows for the FFT's rounding, which the slope of the growth curve magnifies.
    [[nodiscard]] RuleTraits traits() const override {
        return traits_of("lenia", static_cast<Coord>(settings().radius), 4e-6 * settings().dt / settings().sigma);
    }

    [[nodiscard]] bool uses(std::size_t parameter) const override {
        const std::size_t first_ring = parameters().size() - settings().heights().size();
        return parameter < first_ring || (settings().rings > 1 && parameter < first_ring + settings().rings);
    }

    [[nodiscard]] std::vector<wide::Kernel> kernels() const override {
        return {{reach(), [this](double distance) { return kernel_height(settings(), distance / settings().radius); }}};
    }

    [[nodiscard]] double respond_reference(double value, std::span<const double> means) const override {
        return std::clamp(value + settings().dt * growth_at(settings(), means[0]), 0.0, 1.0);
    }

    void respond(const RowSlice& cells) const override {
        const auto mu = static_cast<float>(settings().mu);
        const auto sharpness = static_cast<float>(1 / settings().sigma);
        const auto dt = static_cast<float>(settings().dt);
        const auto grow = [=](auto bump) {
            for (Coord x = 0; x < cells.count; ++x) {
                const float off = (cells.means[0][x] - mu) * sharpness;
                cells.next[x] = within_unit(cells.values[x] + dt * (2 * bump(off * off) - 1));
            }
        };
        if (settings().growth == Settings::exponential) {
            grow([](float squared) { return std::exp(std::max(-0.5F * squared, -40.0F)); });
            return;
        }
        grow([](float squared) {
            const float base = at_least_zero(1 - squared * (1 / 9.0F));
            return base * base * (base * base);
        });
    }

    [[nodiscard]] ShaderPass response_pass() const override {
        return {"rules/lenia.frag",
                settings().growth == Settings::exponential ? "#define EXPONENTIAL\n" : "",
                {{"u_mu", settings().mu}, {"u_sigma", settings().sigma}, {"u_dt", settings().dt}}};
    }

    [[nodiscard]] std::vector<FormulaLine> formula() const override {
        return {{fmt::format("n = a weighted mean within {:.3g}", settings().radius), charts().front()},
                {fmt::format("G = a bump at μ, of width {:.3g}", settings().sigma)},
                {fmt::format("next = c + {:.3g}·G(n)", settings().dt)}};
    }

    [[nodiscard]] NeighbourSum neighbour_sum() const override {
        return {kernels().front().weights(), {settings().mu, settings().mu}};
    }

    [[nodiscard]] std::vector<RuleChart> charts() const override {
        const double most = std::min(1.0, std::ceil((settings().mu + 4 * settings().sigma) * 5) / 5);
        return {{"Kernel plot",
                 "How much a neighbour counts, against its distance in cells",
                 "kernel",
                 {{"", RuleChart::sampled([&](double r) { return kernel_height(settings(), r); })}},
                 RuleChart::scale(settings().radius, 2)},
                {"Growth plot",
                 "How a cell grows, from -1 to 1, against the mean of its neighbours",
                 "growth",
                 {{"", RuleChart::sampled([&](double x) { return (1 + growth_at(settings(), x * most)) / 2; })}},
                 RuleChart::scale(most, 4)}};
    }

    [[nodiscard]] Field soup(Size size, Soup soup) const override {
        const double mu = settings().mu;
        return wide::DiscSoup{std::max<Coord>(1, reach() / 2), reach() * 5 / 4, std::min(1.0, 1.2 * mu),
                              std::min(1.0, 3 * mu), true}
            .scatter(size, cells(), soup);
    }
};

} // namespace
} // namespace betalife::lenia

betalife::RuleFamily betalife::lenia_family() {
    using namespace lenia;
    const auto parse = [](std::string_view text) -> RulePtr {
        return name_key(text) == "lenia" ? std::make_shared<LeniaRule>(Settings{}) : nullptr;
    };
    return {parse, {{"Lenia", "lenia", "Bert Chan's smooth creatures; the defaults are Orbium's"}}};
}
