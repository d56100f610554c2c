#include "engine/formats/losses.hpp"

#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace betalife {
namespace {

/// Quoted where a shell would take part of it for a wildcard.
std::string rule_flag(std::string_view rule) {
    return fmt::format("--rule {0}{1}{0}", rule.find('*') != std::string_view::npos ? "'" : "", rule);
}

class LossList {
public:
    void add(std::string_view thing, std::string flags = "") {
        if (std::ranges::count(things_, thing) == 0)
            things_.push_back(thing);
        if (!flags.empty())
            flags_.push_back(std::move(flags));
    }

    [[nodiscard]] Losses of(const Format& format) const {
        if (things_.empty())
            return {};
        const auto earlier = std::span(things_).first(things_.size() - 1);
        return {fmt::format("{} does not keep {}{}{}", format.name, fmt::join(earlier, ", "),
                            earlier.empty() ? "" : " or ", things_.back()),
                fmt::to_string(fmt::join(flags_, " "))};
    }

private:
    std::vector<std::string_view> things_;
    std::vector<std::string> flags_;
};

void add_parameters(LossList& lost, const Rule& rule) {
    const RulePtr plain = with_default_parameters(rule);
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        // A β map brings a range of its own, so its end is stated even if that is the default.
        if ((rule.value(index) == plain->value(index) && parameter.name != "beta_end") || !rule.uses(index))
            continue;
        if (has_beta(rule) && index == beta_index)
            lost.add("β", "--beta " + parameter.text(rule.value(index)));
        else
            lost.add("the rule's parameters",
                     fmt::format("--set {}={}", parameter.name, parameter.text(rule.value(index))));
    }
    if (const BetaMapPtr map = active_beta_map(rule))
        lost.add("the β map", "--beta-map " + (map->gradient() ? map->name() : "FILE"));
}

/// A board opens with dead edges at its own size, and a pattern on the plane.
void add_topology(LossList& lost, const WorldState& state, bool board) {
    const auto [bounds, edges] = state.topology;
    if (shape_name(edges).empty())
        lost.add("the edges", rule_flag(rule_with_suffix(state)));
    else if (!board && edges.bounded())
        lost.add("the world's size and edges",
                 fmt::format("--grid {} --edges {}", size_text(bounds.size()), shape_name(edges)));
    else if (board && edges != Edges::all(Edge::dead))
        lost.add("the edges", fmt::format("--edges {}", shape_name(edges)));
    if (!board || !edges.bounded())
        lost.add("the position");
}

} // namespace

Losses losses_of(const WorldState& state, const Notes& notes, const Format& format) {
    LossList lost;
    const RulePtr rule = state.rule->cells().has_marks() ? state.rule->with_history(false) : state.rule;
    if (format.metadata < Metadata::rule && !same_definition(*rule, *default_rule()))
        lost.add("the rule", rule_flag(rule->notation() + (rule->definition().empty() ? "" : ".rule")));
    add_parameters(lost, *state.rule);
    if (format.metadata < Metadata::all)
        add_topology(lost, state, format.holds >= Holds::greys);
    if (format.holds < Holds::greys && runs_inverted(*state.rule, state.topology.edges))
        lost.add("that its B0 rule runs on the plane", "--edges infinite");
    if (format.metadata < Metadata::all && state.generation != 0)
        lost.add("the generation");
    for (const auto& [text, thing] :
         {std::pair{&notes.name, "the name"}, {&notes.author, "the author"}, {&notes.description, "the comments"}}) {
        if (format.metadata < Metadata::notes && !text->empty())
            lost.add(thing);
    }
    return lost.of(format);
}

std::string golly_warning(const WorldState& state, const Format& format) {
    const Rule& rule = *state.rule;
    if (format.metadata != Metadata::all)
        return "";
    if (rule.traits().in_golly == InGolly::unknown)
        return "Golly does not read the letters of a hexagonal rule, though LifeViewer does";
    if (rule.traits().in_golly == InGolly::only_rle && state.topology.edges.joined())
        return "Golly runs Larger than Life only on a plane or a plain torus";
    if (rule.traits().in_golly == InGolly::only_rle && format.extensions.front() != ".rle")
        return "Golly opens Larger than Life only from .rle";
    return std::string(rule.traits().in_golly == InGolly::inverted && state.topology.edges.bounded() ? b0_warning : "");
}

} // namespace betalife
