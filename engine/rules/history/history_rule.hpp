#pragma once

#include "engine/rules/life/life_rule.hpp"
#include "engine/rules/table/lookup.hpp"

#include <mutex>

// A two-state rule of the Life family, with the further states that the forums use to annotate patterns. Odd states are
// alive. The states behave as in Golly's Super algorithm; docs/rule-files.md lists them.
namespace betalife::history {

/// LifeHistory's states are the first seven of LifeSuper's.
constexpr int history_states = 7;
constexpr int super_states = 26;

class HistoryRule final : public Rule {
public:
    /// `melt` is discrete, and only keeps the other parameters for when β is turned down.
    HistoryRule(const life::Transitions& transitions, int states, const life::Melt& melt = {});

    [[nodiscard]] std::string notation() const override;
    [[nodiscard]] RuleTraits traits() const override;
    [[nodiscard]] std::optional<Melting> melting() const override { return plain_->melting(); }
    [[nodiscard]] BetaMapPtr beta_map() const override { return melt_.map; }
    [[nodiscard]] RulePtr with_beta_map(const BetaMapPtr& map) const override {
        return std::make_shared<HistoryRule>(plain_->transitions(), states_, melt_.with_map(map));
    }
    [[nodiscard]] std::optional<CountEditor> count_editor() const override;
    [[nodiscard]] RulePtr mutant(Random& random) const override {
        const auto changed = std::static_pointer_cast<const life::LifeRule>(plain_->mutant(random));
        return changed ? std::make_shared<HistoryRule>(changed->transitions(), states_, melt_) : nullptr;
    }
    [[nodiscard]] const StateStyles* state_styles() const override { return &styles_; }
    [[nodiscard]] RulePtr with_history(bool history) const override { return history ? shared_from_this() : plain_; }
    [[nodiscard]] RuleCycle inverted_cycle() const override;

    [[nodiscard]] std::span<const Parameter> parameters() const override { return plain_->parameters(); }
    [[nodiscard]] bool uses(std::size_t parameter) const override { return plain_->uses(parameter); }
    [[nodiscard]] double value(std::size_t parameter) const override { return plain_->value(parameter); }
    /// A finite β gives the plain rule, melted.
    [[nodiscard]] RulePtr with(std::size_t parameter, double value) const override;
    [[nodiscard]] std::vector<RuleChart> charts() const override { return plain_->charts(); }
    [[nodiscard]] std::vector<FormulaLine> formula() const override { return plain_->formula(); }
    [[nodiscard]] NeighbourSum neighbour_sum() const override { return plain_->neighbour_sum(); }

    void step_reference(PlainGrid& cells, Edges edges) const override;
    [[nodiscard]] std::unique_ptr<CpuStepper> cpu_stepper() const override {
        return table::make_lookup_stepper(lookup());
    }
    [[nodiscard]] std::unique_ptr<BlockStepper> block_stepper() const override {
        return table::make_lookup_block_stepper(lookup());
    }
    [[nodiscard]] ShaderRecipe shader(const Topology& /*grid*/) const override {
        return table::lookup_recipe(*lookup());
    }

private:
    /// It is compiled at the first need, since many rules are made only to be named.
    [[nodiscard]] const table::LookupPtr& lookup() const;

    std::shared_ptr<const life::LifeRule> plain_;
    life::Melt melt_;
    int states_;
    StateStyles styles_;
    mutable std::once_flag compiled_;
    mutable table::LookupPtr lookup_;
};

/// For the fast engines, in history_diagram.cpp.
table::Diagram history_diagram(const life::Transitions& rule, int states);
/// The reference engine's step, in history_reference.cpp.
void step_with_marks(Grid<table::State>& cells, Edges edges, const life::Transitions& rule);

} // namespace betalife::history
