#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::ui {
namespace {

/// The numbers that the rule uses, or would use once melted.
std::vector<const Parameter*> mappable_parameters(const Rule& open) {
    const RulePtr rule = can_melt(open) ? with_beta(open, 1) : open.shared_from_this();
    std::vector<const Parameter*> offered;
    for (std::size_t index = 0; index < rule->parameters().size(); ++index) {
        if (rule->uses(index) && rule->parameters()[index].numeric())
            offered.push_back(&open.parameters()[index]);
    }
    return offered;
}

/// Replaces any axis that the rule does not have: the first by its first parameter, and the second by β's time step or
/// else the next parameter.
void suit_axes(MapPlan& plan, const Rule& rule, std::span<const Parameter* const> offered) {
    const auto has = [&](const MapPlan::Axis& axis) {
        return std::ranges::count(offered, axis.parameter, &Parameter::name) > 0;
    };
    if (!has(plan.axes[0]) || !has(plan.axes[1]))
        plan.axes = {{{std::string(offered[0]->name)}, {has_beta(rule) ? "dt" : std::string(offered[1]->name)}}};
}

void save_buttons(Context& context) {
    const float width = shared_width(3, ImGui::GetStyle().ItemSpacing.x);
    if (const Disabled whole(!context.explorer.map_is_refined());
        button({"Wider map", "Go back to the map that this is a part of"}, "Back", {.size = {width, 0}}))
        context.emit(action::LeaveRefinedMap{});
    ImGui::SameLine();
    if (button({"Save map", "Save the diagram as PNG, or its figures as CSV or JSON"}, "Save…", {.size = {width, 0}})) {
        const auto save = [](Context& c, const std::filesystem::path& path) { c.emit(action::SaveMap{path}); };
        context.file_browser.ask({"Save the map", save, {".png", ".csv", ".json"}, "map.png"});
    }
    ImGui::SameLine();
    if (button({"Save atlas", "Save a PNG with a small picture of each point"}, "Atlas…", {.size = {width, 0}})) {
        const auto save = [](Context& c, const std::filesystem::path& path) { c.emit(action::SaveMap{path, true}); };
        context.file_browser.ask({"Save the atlas", save, {".png"}, "atlas.png"});
    }
}

} // namespace

void MapPage::axis_rows(Context& context, std::size_t side, std::span<const Parameter* const> offered) {
    MapPlan::Axis& axis = wanted_.plan.axes.at(side);
    MapPlan::Axis& other = wanted_.plan.axes.at(1 - side);
    const std::string_view name = side == 0 ? "Across" : "Up";
    const Parameter& chosen = **std::ranges::find(offered, axis.parameter, &Parameter::name);
    const float field = px(54);
    if (begin_dropdown(
            {fmt::format("Map {}", lowercase(name)), fmt::format("{}: the parameter along that side of the map", name)},
            chosen.label, remaining_width() - 2 * (field + px(4)))) {
        for (const Parameter* parameter : offered) {
            if (!list_item({fmt::format("Map {}", parameter->name), parameter->help}, parameter->label,
                           parameter == &chosen))
                continue;
            if (other.parameter == parameter->name)
                other = axis;
            axis = {std::string(parameter->name)};
        }
        ImGui::EndCombo();
    }
    for (const auto& [word, end, usual] :
         {std::tuple("from", &axis.from, chosen.slider_range().low), {"to", &axis.to, chosen.slider_range().high}}) {
        ImGui::SameLine(0, px(4));
        if (const auto typed =
                text_field({fmt::format("{} {}", name, word),
                            fmt::format("Map {} {} this value: {}", chosen.label, word, chosen.expectation())},
                           fitted_number(end->value_or(usual), field), field))
            context.report_errors([&, given = end] { *given = chosen.parse(*typed); });
    }
}

void MapPage::effort_rows(Context& context) {
    const auto count_field = [&](const Label& label, std::string_view unit, auto& count, Range allowed, float width) {
        if (const auto typed = text_field(label, fmt::format("{}", count), px(width)))
            context.report_errors([&] {
                count = static_cast<int>(parse_integer(*typed, std::lround(allowed.low), std::lround(allowed.high)));
            });
        ImGui::SameLine(0, px(4));
        text(unit, tint::quiet);
    };
    count_field({"Map steps", "How many values of each parameter, up to 64"}, "steps", wanted_.plan.steps, {2, 64}, 36);
    ImGui::SameLine();
    count_field({"Map generations", "Generations at each point"}, "gens", wanted_.generations, {1, 1e7}, 52);
    if (!std::holds_alternative<Soup>(context.scene.run.start))
        return;
    ImGui::SameLine();
    count_field({"Map seeds", "How many soups to run at each point"}, "seeds", wanted_.seeds, {1, Trials::most_seeds},
                30);
}

void MapPage::draw(Context& context) {
    const std::vector<const Parameter*> offered = mappable_parameters(context.rule());
    if (offered.size() < 2) {
        paragraph("This rule has no numbers to map. Surprise varies its transitions instead.");
        return;
    }
    suit_axes(wanted_.plan, context.rule(), offered);
    axis_rows(context, 0, offered);
    axis_rows(context, 1, offered);
    effort_rows(context);
    const bool just_asked = std::exchange(
        asked_, button({"Make map", "Run the start at each pair of values, and colour what it does there"},
                       "Make the map", {.size = {remaining_width(), 0}, .fill = tint::accent, .ink = tint::on_accent}));
    if (asked_)
        context.emit(wanted_);
    const Explorer::Map* map = context.explorer.map();
    if (map == nullptr)
        return;
    chart_.draw(context, map->found, *map->trials.rule());
    save_buttons(context);
    paragraph(fmt::format("Click a point to run it, or drag a box to look closer.\n{} · {}", map->found.rule,
                          describe_method(map->found)));
    if (just_asked && !ImGui::IsItemVisible())
        ImGui::SetScrollHereY(1);
}

} // namespace betalife::ui
