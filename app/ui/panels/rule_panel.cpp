#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/parameter_controls.hpp"
#include "app/ui/widgets/plot.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"
#include "engine/rules/volume/volume_steps.hpp"
#include "engine/scene/framing.hpp"
#include "engine/scene/presentation/state_colours.hpp"

namespace betalife::ui {
namespace {

/// A soup that was made for one family seldom lives under another, so a change of family makes a new one. So does a
/// change between well-known rules in three dimensions, each of which needs a soup of its own.
void switch_rule(Context& context, const RulePtr& rule) {
    if (rule->is_3d() != context.rule().is_3d()) {
        context.emit(action::NewSoupUnder{rule});
        return;
    }
    const int shape = cell_shape_after(context.look(), context.rule(), *rule);
    const bool other_family = !same_family(*rule, context.rule());
    const bool soup = std::holds_alternative<Soup>(from_the_beginning(context.scene.run).start);
    context.command(command::SetRule{rule});
    if (other_family && soup)
        context.command(command::NewSoup{{Soup().density, context.world_panel.soup().seed}});
    else if (const VolumeSteps* steps = rule->volume_steps(); steps != nullptr && soup && !name_of(*rule).empty())
        context.command(command::NewSoup{{steps->usual_soup().density, context.world_panel.soup().seed},
                                         steps->usual_soup().shape});
    else if (other_family)
        context.toasts.show({Notice::Kind::news, "Press N for a soup that suits this rule."});
    if (const bool smooth = rule->cells().continuous();
        other_family && (smooth || context.look().cell_shape == Look::smooth))
        context.set("cell_shape", smooth ? Look::smooth : Look::square);
    if (shape != context.look().cell_shape)
        context.set("cell_shape", shape);
}

void rule_choice(Context& context) {
    const Rule& rule = context.rule();
    const std::string_view name = name_of(rule);
    if (begin_dropdown({"Preset", "Well-known rules"}, name.empty() ? "Custom" : name, shared_width(2, px(8)))) {
        for (const NamedRule& preset : named_rules()) {
            const std::string help = fmt::format("{}: {}", preset.notation, preset.description);
            if (list_item({preset.name, help}, preset.name, preset.name == name))
                switch_rule(context, parse_rule(preset.notation));
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (const auto typed =
            text_field({"Rule text", "Type a rule, such as B36/S23 or 3D4,5/5, or the name or path of a rule file"},
                       rule.notation(), remaining_width())) {
        context.report_errors([&] {
            const RuleText parts = split_suffix(*typed);
            const RulePtr parsed = find_typed_rule(
                parts.rule, {.folder = context.status.saving.file.parent_path(), .in_use = context.scene.run.rule});
            if (parts.topology && parsed->is_3d())
                throw InputError("{} takes no suffix; the World panel sets a volume's size", parsed->notation());
            if (parts.topology && !context.rule().is_3d())
                context.command(command::Reshape{*parts.topology});
            switch_rule(context, parsed);
            if (parts.topology && context.rule().is_3d()) { // only the new world can have that shape
                context.command(command::Reshape{*parts.topology});
                context.glide.fit_when_reshaped(parts.topology->bounds);
            }
        });
    }
}

/// Rows of buttons, one for each neighbour count. Returns true if one was toggled.
bool count_toggles(std::string_view name, std::string_view outcome, CountEditor::Counts& counts, int most,
                   ImU32 colour) {
    ImGui::AlignTextToFramePadding();
    text(name, colour);
    ImGui::SameLine(px(76));
    constexpr int in_a_row = 9;
    const float left = ImGui::GetCursorPosX();
    const float width = shared_width(in_a_row, px(2));
    bool flipped = false;
    for (int count = 0; count <= most; ++count) {
        if (count % in_a_row != 0)
            ImGui::SameLine(0, px(2));
        else if (count > 0)
            ImGui::SetCursorPos({left, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + px(2)});
        const std::string help = fmt::format("A {} with {} live neighbours", outcome, count);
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

void birth_and_survival(Context& context, CountEditor counts) {
    const bool birth = count_toggles("Birth", "dead cell is born", counts.birth, counts.neighbours, tint::cool);
    const bool survival =
        count_toggles("Survival", "live cell survives", counts.survival, counts.neighbours, tint::accent);
    if (birth || survival)
        context.command(command::SetRule{counts.make_rule(counts.birth, counts.survival)});
}

void draw_chart(const RuleChart& chart, float height) {
    Plot plot({chart.name, chart.help}, height, 14);
    for (const RuleChart::Mark& mark : chart.marks) {
        plot.vertical_line(mark.x, tint::raised);
        plot.x_label(mark.x, mark.text);
    }
    plot.heading(chart.heading, tint::quiet);
    for (const RuleChart::Curve& curve : chart.curves) {
        const bool first = &curve == &chart.curves.front();
        plot.line(curve.points, first ? tint::accent : tint::cool, first && chart.curves.size() > 1 ? 3 : 1.5F);
        plot.heading(curve.name, first ? tint::accent : tint::cool);
    }
}

void beta_map_choice(Context& context) {
    // The names that ChooseBetaMap takes come first, in the order of BetaMap::Gradient.
    static constexpr auto choices = std::to_array<Label>({
        {"left to right", "β runs from the main β at the left to the end β at the right"},
        {"top to bottom", "β runs from the main β at the top to the end β at the bottom"},
        {"from the centre", "β runs from the main β in the middle to the end β in the corners"},
        {"the same everywhere", "All cells have the main β"},
        {"from a file…", "A picture's subject gets the end β; or an .npy array gives each cell's β"},
        {"painted by hand", "Paint it with the β brush", "Shift+B"},
    });
    constexpr std::size_t none = BetaMap::gradient_names.size();
    const BetaMapPtr map = context.rule().beta_map();
    const std::optional<BetaMap::Gradient> gradient = map ? map->gradient() : std::nullopt;
    const std::string_view current =
        map && !gradient ? "its own picture" : choices.at(gradient ? static_cast<std::size_t>(*gradient) : none).name;
    row_label("β map");
    const auto chosen = dropdown({"β map", "Give each cell a β of its own"}, choices, current, remaining_width());
    if (!chosen)
        return;
    if (*chosen <= none)
        context.emit(
            action::ChooseBetaMap{std::string(*chosen == none ? "none" : BetaMap::gradient_names.at(*chosen))});
    else if (*chosen == none + 1)
        context.file_browser.ask(
            {"Choose a picture, or an .npy of β values", [](Context& c, const std::filesystem::path& path) {
                 c.emit(action::ChooseBetaMap{std::filesystem::absolute(path).string()});
             }});
    else
        context.toolbox.choose(Tool::beta_brush);
}

void parameter_rows(Context& context) {
    const Rule& rule = context.rule();
    const std::span<const Parameter> parameters = rule.parameters();
    if (has_beta(rule) && !is_melted(rule)) {
        paragraph("More controls appear here once β is off the discrete notch.");
        return;
    }
    std::vector<ParameterId> changed;
    for (std::size_t index = has_beta(rule) ? 1 : 0; index < parameters.size(); ++index) { // β is always in sight below
        if (has_beta(rule) && index == beta_end_index) {
            beta_map_choice(context);
            if (rule.uses(index))
                parameter_row(context, {Group::rule, index});
            continue;
        }
        if (rule.uses(index))
            parameter_row(context, {Group::rule, index});
        if (rule.value(index) != parameters[index].default_value && rule.uses(index))
            changed.push_back({Group::rule, index});
    }
    const Disabled untouched(changed.empty());
    if (button({"Reset parameters", "Put these back to their defaults; β and its map stay"}, "Reset parameters",
               {.size = {remaining_width(), 0}})) {
        for (const ParameterId id : changed)
            context.command(command::SetParameter{id, parameters[id.index].default_value});
    }
}

} // namespace

void rule_panel(Context& context) {
    rule_choice(context);
    if (const std::optional<CountEditor> counts = context.rule().count_editor())
        birth_and_survival(context, *counts);
    if (context.rule().cells().has_marks())
        command_checkbox(context, MenuId::keep_history);
    if (const std::optional<Melting> melting = context.rule().melting(); melting && !melting->refusal.empty()) {
        paragraph(fmt::format("This rule has no continuous form: {}.", melting->refusal));
        return;
    }
    const std::vector<RuleChart> charts = context.rule().charts();
    for (const RuleChart& chart : charts)
        draw_chart(chart, charts.size() > 1 ? 72 : 90);
    parameter_rows(context);
}

} // namespace betalife::ui
