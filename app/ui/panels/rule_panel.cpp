#include "app/ui/panels.hpp"
#include "app/ui/parameter_controls.hpp"
#include "app/ui/plot.hpp"
#include "engine/io/world_suffix.hpp"
#include "engine/rules/life/life_rule.hpp"

namespace betalife::ui {
namespace {

void rule_choice(Context& context) {
    const Rule& rule = *context.scene.rule;
    const std::string_view name = name_of(rule);
    if (begin_dropdown({"Preset", "Well-known rules"}, name.empty() ? "Custom" : name, shared_width(2, px(8)))) {
        for (const NamedRule& preset : named_rules()) {
            const std::string help = fmt::format("{}: {}", preset.notation, preset.description);
            if (list_item({preset.name, help}, preset.name, preset.name == name))
                context.command(command::SetRule{parse_rule(preset.notation)});
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (const auto typed =
            text_field({"Rule text", "Type a rule, such as B36/S23"}, rule.notation(), remaining_width())) {
        context.trying([&] {
            const RuleText parts = split_suffix(*typed);
            const RulePtr parsed = parse_rule(parts.rule);
            if (parts.space)
                context.command(command::Reshape{*parts.space});
            context.command(command::SetRule{parsed});
        });
    }
}

/// True if one was flipped.
bool count_toggles(std::string_view name, life::CountSet& counts, int most, ImU32 colour) {
    ImGui::AlignTextToFramePadding();
    text(name, colour);
    ImGui::SameLine(px(76));
    const float width = shared_width(9, px(2));
    bool flipped = false;
    for (int count = 0; count <= most; ++count) {
        if (count > 0)
            ImGui::SameLine(0, px(2));
        const std::string help = fmt::format("A {} with {} live neighbours",
                                             name == "Birth" ? "dead cell is born" : "live cell survives", count);
        const ButtonStyle style{.size = {width, 0},
                                .fill = counts[count] ? colour : tint::control,
                                .ink = counts[count] ? tint::on_accent : tint::quiet};
        if (button({fmt::format("{} {}", name, count), help}, std::to_string(count), style)) {
            counts.flip(count);
            flipped = true;
        }
    }
    return flipped;
}

void birth_and_survival(Context& context, const life::Transitions& transitions) {
    auto counts = transitions.counts();
    if (!counts)
        return;
    const bool birth = count_toggles("Birth", counts->birth, transitions.neighbours(), tint::cool);
    const bool survival = count_toggles("Survival", counts->survival, transitions.neighbours(), tint::accent);
    if (birth || survival)
        context.command(command::SetRule{std::make_shared<life::LifeRule>(
            life::Transitions::counting(*counts, transitions.neighbourhood, transitions.states))});
}

void response_plot(const life::LifeRule& rule) {
    Plot plot({"Response", "A cell's next value, from 0 to 1, against the sum n of its eight neighbours"}, 90, 14);
    for (int count = 0; count <= 8; ++count) {
        plot.upright(count / 8.0, tint::raised);
        plot.x_label(count / 8.0, std::to_string(count));
    }
    plot.heading("next value of a", tint::quiet);
    for (const auto& [cell, colour] : {std::pair{1.0, tint::accent}, {0.0, tint::cool}}) {
        constexpr int samples = 256;
        std::array<Spot, samples + 1> curve;
        for (int index = 0; index <= samples; ++index)
            curve[index] = {1.0 * index / samples, rule.next(cell, 8.0 * index / samples)};
        plot.line(curve, colour, cell > 0 ? 3 : 1.5F);
        plot.heading(cell > 0 ? "live cell" : "dead cell", colour);
    }
}

void continuous_parameters(Context& context) {
    const std::span<const Parameter> parameters = context.scene.rule->parameters();
    const Disabled discrete(!context.scene.rule->cells().continuous());
    std::vector<ParameterId> changed;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (parameters[index].name == "beta") // always in sight below
            continue;
        parameter_row(context, {Group::rule, index});
        if (context.scene.rule->value(index) != parameters[index].fallback)
            changed.push_back({Group::rule, index});
    }
    const Disabled untouched(changed.empty());
    if (button({"Reset parameters", "Put these back to their defaults; β stays"}, "Reset parameters",
               {.size = {remaining_width(), 0}})) {
        for (const ParameterId id : changed)
            context.command(command::SetParameter{id, parameters[id.index].fallback});
    }
}

} // namespace

void rule_panel(Context& context) {
    rule_choice(context);
    if (const auto* rule = dynamic_cast<const life::LifeRule*>(context.scene.rule.get())) {
        birth_and_survival(context, rule->transitions());
        if (!rule->why_discrete_only().empty()) {
            paragraph(fmt::format("This rule has no continuous form: {}.", rule->why_discrete_only()));
            return;
        }
        response_plot(*rule);
    }
    continuous_parameters(context);
}

} // namespace betalife::ui
