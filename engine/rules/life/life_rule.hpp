#pragma once

#include "engine/rules/life/melt.hpp"
#include "engine/rules/life/notation.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::life {

/// The Life family: birth and survival on the 3×3 neighbourhood. A rule is discrete if β is infinite, and otherwise
/// runs in its continuous ("melted") form.
class LifeRule final : public Rule {
public:
    /// Throws InputError if β is finite and the transitions have no continuous form.
    explicit LifeRule(const Transitions& transitions, Melt melt = {});

    [[nodiscard]] const Transitions& transitions() const { return transitions_; }

    [[nodiscard]] std::string notation() const override { return notation_of(transitions_); }
    [[nodiscard]] RuleTraits traits() const override;
    [[nodiscard]] std::optional<Melting> melting() const override;
    [[nodiscard]] BetaMapPtr beta_map() const override { return melt_.map; }
    [[nodiscard]] RulePtr with_beta_map(const BetaMapPtr& map) const override {
        return std::make_shared<LifeRule>(transitions_, melt_.with_map(map));
    }
    [[nodiscard]] std::optional<CountEditor> count_editor() const override;
    [[nodiscard]] RulePtr mutant(Random& random) const override;
    [[nodiscard]] RulePtr with_history(bool history) const override;
    [[nodiscard]] RuleCycle inverted_cycle() const override;
    [[nodiscard]] std::span<const Parameter> parameters() const override { return melt_parameters().parameters(); }
    [[nodiscard]] double value(std::size_t parameter) const override { return melt_parameters().get(melt_, parameter); }
    [[nodiscard]] RulePtr with(std::size_t parameter, double value) const override;
    void step_reference(PlainGrid& cells, Edges edges) const override;
    [[nodiscard]] std::unique_ptr<CpuStepper> cpu_stepper() const override;
    [[nodiscard]] std::unique_ptr<BlockStepper> block_stepper() const override;
    [[nodiscard]] ShaderRecipe shader(const Topology& grid) const override;
    [[nodiscard]] Size shader_buffer(const Topology& grid) const override {
        return melt_.map && !melt_.discrete() ? grid.bounds.in_blocks({2, 2}).size() : Size{};
    }
    [[nodiscard]] bool uses(std::size_t parameter) const override {
        return parameter == beta_index ? why_discrete_only().empty() : melt_.uses(parameter);
    }
    [[nodiscard]] std::vector<RuleChart> charts() const override;
    [[nodiscard]] std::vector<FormulaLine> formula() const override;
    [[nodiscard]] NeighbourSum neighbour_sum() const override;

private:
    /// Why there is no continuous form. Empty if there is one.
    [[nodiscard]] std::string_view why_discrete_only() const;
    Transitions transitions_;
    Melt melt_;
    Counts counts_;
    /// True if only the number of live neighbours matters. Otherwise counts_ is empty.
    bool totalistic_;
    bool has_hexagonal_letters_;
};

} // namespace betalife::life
