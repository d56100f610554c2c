#include "engine/rules/families.hpp"
#include "engine/rules/life/explanation.hpp"
#include "engine/rules/volume/fast_steps.hpp"
#include "engine/rules/volume/reference.hpp"
#include "engine/rules/volume/volume_steps.hpp"

namespace betalife::volume {
namespace {

struct Preset {
    NamedRule rule;
    UsualSoup soup;
};

// The first three were found by Carter Bays. The others go by the names that are usual on the web.
constexpr auto presets = std::to_array<Preset>({
    {{"3D Life 4555", "3D4,5/5", "Carter Bays's Life in three dimensions; soups die down, and may leave a glider"},
     {0.2}},
    {{"3D Life 5766", "3D5..7/6", "Bays's other Life, in which two layers of Conway's glider fly"}, {0.3}},
    {{"3D Life 6855", "3D6..8/5", "A Life with a quick ship of period 2"}, {0.14}},
    {{"3D Rule 445", "4/4/5/M", "Sparks that spread in symmetric bursts"}, {0.15, {10, Symmetry::mirror}}},
    {{"3D Amoeba", "9-26/5-7,12,13,15/5/M", "A blob that grows with a boiling skin"}, {0.3, {5}}},
    {{"3D Clouds", "3D13..26/13,14,17..19", "Noise that settles into smooth caves"}, {0.5}},
    {{"3D Pyroclastic", "4-7/6-8/10/M", "A billowing explosion"}, {0.15, {8}}},
    {{"3D Builder", "2,6,9/4,6,8,9/10/M", "Scaffolds that build and crumble"}, {0.35, {7}}},
    {{"3D Crystal", "3D0..6/1,3F", "A crystal that grows from a tiny seed, through the six faces"}, {1, {0.9}}},
});

/// Birth and survival in a volume. Like a rule of the Life family, it is continuous if β is finite.
class VolumeRule final : public Rule, public VolumeSteps {
public:
    explicit VolumeRule(const Definition& definition, const life::Melt& melt = {})
        : definition_(definition), melt_(melt),
          cover_(melt.discrete() ? count_cover(definition) : std::vector<Term>()) {
        if (!melt_.discrete() && !why_discrete_only().empty())
            throw InputError("{} has no continuous form: {}", notation_of(definition_), why_discrete_only());
    }

    [[nodiscard]] std::string notation() const override { return notation_of(definition_); }
    [[nodiscard]] RuleTraits traits() const override {
        RuleTraits traits = melt_.discrete() ? RuleTraits{family, CellType::discrete(definition_.states)}
                                             : life::melted_traits(family, melt_, definition_.neighbours());
        traits.why_bounded = "a volume is always bounded";
        return traits;
    }
    [[nodiscard]] std::optional<Melting> melting() const override { return Melting{why_discrete_only()}; }
    [[nodiscard]] BetaMapPtr beta_map() const override { return melt_.map; }
    [[nodiscard]] RulePtr with_beta_map(const BetaMapPtr& map) const override {
        return std::make_shared<VolumeRule>(definition_, melt_.with_map(map));
    }
    [[nodiscard]] std::optional<CountEditor> count_editor() const override {
        const auto make_rule = [like = definition_](life::CountSet birth, life::CountSet survival) {
            return std::make_shared<VolumeRule>(Definition{{birth, survival}, like.neighbourhood, like.states});
        };
        return CountEditor{definition_.counts.birth, definition_.counts.survival, definition_.neighbours(), make_rule};
    }

    [[nodiscard]] std::span<const Parameter> parameters() const override {
        return life::melt_parameters().parameters();
    }
    [[nodiscard]] bool uses(std::size_t parameter) const override {
        return parameter == beta_index ? why_discrete_only().empty() : melt_.uses(parameter);
    }
    [[nodiscard]] double value(std::size_t parameter) const override {
        return life::melt_parameters().get(melt_, parameter);
    }
    [[nodiscard]] RulePtr with(std::size_t parameter, double value) const override {
        life::Melt changed = melt_;
        life::melt_parameters().set(changed, parameter, value);
        return std::make_shared<VolumeRule>(definition_, changed);
    }

    [[nodiscard]] std::vector<RuleChart> charts() const override {
        return {life::response_chart(definition_.counts, melt_, definition_.neighbours())};
    }
    [[nodiscard]] std::vector<FormulaLine> formula() const override {
        return life::formula_lines(definition_.counts, melt_, definition_.neighbours(), definition_.states);
    }

    [[nodiscard]] const VolumeSteps* volume_steps() const override { return this; }
    void step_volume_reference(PlainGrid& cells, Size3 size, Edge edge) const override {
        if (melt_.discrete())
            step_discrete(std::get<Grid<std::uint8_t>>(cells), size, definition_, edge);
        else
            step_continuous(std::get<Grid<double>>(cells), size, definition_, melt_, edge);
    }
    void step_volume(const Volume& cells, Volume& next, Edge edge, ThreadPool& pool) const override {
        if (melt_.discrete())
            step_bits(cells, next, definition_.neighbourhood, cover_, edge, pool);
        else
            step_values(cells, next, definition_.neighbourhood, {definition_.counts, melt_}, edge, pool);
    }
    [[nodiscard]] ShaderRecipe volume_shader(Size plane) const override {
        return melt_.discrete() ? bits_recipe(definition_, cover_)
                                : values_recipe(definition_.neighbourhood, {definition_.counts, melt_}, plane);
    }
    [[nodiscard]] UsualSoup usual_soup() const override {
        const auto found = std::ranges::find(presets, notation(), [](const Preset& one) { return one.rule.notation; });
        return found != presets.end() ? found->soup : UsualSoup{};
    }

    [[nodiscard]] NeighbourSum neighbour_sum() const override { throw not_flat(); }
    void step_reference(PlainGrid& /*cells*/, Edges /*edges*/) const override { throw not_flat(); }
    [[nodiscard]] std::unique_ptr<CpuStepper> cpu_stepper() const override { throw not_flat(); }
    [[nodiscard]] ShaderRecipe shader(const Topology& /*grid*/) const override { throw not_flat(); }

private:
    static constexpr std::string_view family = "volume";

    [[nodiscard]] std::string_view why_discrete_only() const {
        return definition_.states > 2 ? "its cells fade through more than two states" : "";
    }
    [[nodiscard]] InputError not_flat() const {
        return InputError("{} is a rule in three dimensions, and this needs a flat world", notation());
    }

    Definition definition_;
    life::Melt melt_;
    std::vector<Term> cover_;
};

} // namespace
} // namespace betalife::volume

betalife::RuleFamily betalife::volume_family() {
    RuleFamily family{[](std::string_view text) -> RulePtr {
        const auto definition = volume::parse_definition(text);
        return definition ? std::make_shared<volume::VolumeRule>(*definition) : nullptr;
    }};
    std::ranges::transform(volume::presets, std::back_inserter(family.presets), &volume::Preset::rule);
    return family;
}
