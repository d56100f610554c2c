#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/plot.hpp"
#include "engine/base/lines.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/panes.hpp"

#include <fmt/format.h>

namespace betalife::ui {
namespace {

/// The parameter that is being studied.
const Parameter& studied(const Context& context, const SweepPlan& plan) {
    const Comparison& comparison = context.scene.run.comparison;
    const std::span<const Parameter> all = context.rule().parameters();
    const auto chosen = std::ranges::find(all, plan.parameter, &Parameter::name);
    return !comparison.compared.empty() ? comparison.declared(context.rule())
                                        : (chosen == all.end() ? all.front() : *chosen);
}

/// Replaces the compared panes. They are removed first, so that all start again from the main world.
void compare_with(Context& context, const Parameter& parameter, std::vector<double> values) {
    const bool divergence = context.scene.run.comparison.divergence;
    context.command(command::SetComparison{{{}, divergence}});
    if (!values.empty())
        context.command(command::SetComparison{{std::move(values), divergence, std::string(parameter.name)}});
}

/// Some values that are worth a look beside the present one.
std::vector<double> values_beside(const Context& context, const Parameter& parameter) {
    const double value = context.value(parameter.name);
    if (has_beta(context.rule()) && &parameter == &context.rule().parameters()[beta_index])
        return value != infinity ? std::vector<double>{50, 80, infinity} : std::vector<double>{80, 50, 20};
    std::vector<double> values;
    const Range range = parameter.slider_range();
    for (const double steps : {-1, 1, 2}) {
        const double near = value_at(position_of(value, range, parameter.scale) + 0.03 * steps, range, parameter.scale);
        const double other = parameter.numeric() && !parameter.whole ? near : value + steps;
        if (parameter.allows(other) && other != value && std::ranges::count(values, other) == 0)
            values.push_back(other);
    }
    return values;
}

void parameter_choice(Context& context, SweepPlan& plan) {
    const Rule& rule = context.rule();
    const Parameter& current = studied(context, plan);
    row_label("Parameter");
    if (!begin_dropdown({"Studied parameter", "What Compare and Sweep vary"}, current.label, remaining_width()))
        return;
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (!rule.uses(index) || !list_item({fmt::format("Study {}", parameter.name), parameter.help}, parameter.label,
                                            &parameter == &current))
            continue;
        plan = {.parameter = std::string(parameter.name), .generations = plan.generations};
        if (!context.scene.run.comparison.compared.empty())
            compare_with(context, parameter, values_beside(context, parameter));
    }
    ImGui::EndCombo();
}

void compare_controls(Context& context, const SweepPlan& plan) {
    const Parameter& parameter = studied(context, plan);
    const std::vector<double>& values = context.scene.run.comparison.compared;
    if (checkbox(
            {"Compare", "Run the world as it is now at other values, side by side. The slider sets the first pane"},
            !values.empty()))
        compare_with(context, parameter, values.empty() ? values_beside(context, parameter) : std::vector<double>{});
    if (values.empty())
        return;
    row_label("with");
    std::string listed;
    for (const double value : values)
        listed += (listed.empty() ? "" : ", ") + parameter.text(value);
    auto typed = text_field({"Compared values", "One to eight values, each " + parameter.expectation()}, listed,
                            remaining_width());
    if (!typed)
        return;
    context.report_errors([&] {
        std::ranges::replace(*typed, ',', ' ');
        std::vector<double> chosen;
        for (std::string_view rest = trim(*typed); !rest.empty();)
            chosen.push_back(parameter.parse(take_word(rest)));
        if (chosen.size() > Comparison::most_compared)
            throw InputError("at most {} values can stand beside the first", Comparison::most_compared);
        compare_with(context, parameter, std::move(chosen));
    });
}

void divergence_controls(Context& context) {
    const Comparison& comparison = context.scene.run.comparison;
    if (checkbox({"Divergence", "Run the discrete rule alongside from here, and colour the cells that differ"},
                 comparison.divergence))
        context.command(command::SetComparison{{comparison.compared, !comparison.divergence, comparison.parameter}});
    if (!comparison.divergence)
        return;
    const std::optional<Generation> diverged = context.status.diverged_at;
    if (!is_melted(context.rule()))
        paragraph("Move β off the discrete notch to see it.");
    else
        paragraph((diverged ? fmt::format("It first differed at generation {}.", with_thousands(*diverged))
                            : "No cell has differed yet.") +
                  (context.view().traits().stacks_generations
                       ? " Space-time is coloured by age; the other views show which cells differ."
                       : " Orange cells live only at this β, and blue ones only under the discrete rule."));
}

void sweep_plot(Context& context, const Sweep& sweep) {
    const Parameter& parameter = sweep.parameter;
    if (sweep.runs.size() < 2 || !find_parameter(context.rule(), parameter.name))
        return;
    const Range range{sweep.runs.front().value, sweep.runs.back().value};
    const Scale scale = range.low > 0 ? parameter.scale : Scale::linear;
    const auto place = [&](double value) { return position_of(value, range, scale); };
    Plot plot({"Sweep plot", "A cell's mean value, and how much it changes in a generation. Click to go there"}, 132);
    double top = 1e-9;
    for (const Sweep::Run& run : sweep.runs)
        top = std::max({top, run.mean, run.activity});
    for (const auto& [value, name, colour] :
         {std::tuple{&Sweep::Run::mean, "mean", tint::accent}, {&Sweep::Run::activity, "activity", tint::cool}}) {
        std::vector<Vec2> points;
        std::ranges::transform(sweep.runs, std::back_inserter(points), [&, member = value](const Sweep::Run& run) {
            return Vec2{place(run.value), run.*member / top};
        });
        plot.line(points, colour);
        plot.heading(name, colour);
    }
    for (const double along : {0.0, 0.25, 0.5, 0.75, 1.0})
        plot.x_label(along, fmt::format("{:.3g}", value_along(along, range, scale)));
    if (sweep.threshold)
        plot.vertical_line(place(sweep.threshold->high), tint::good);
    plot.vertical_line(std::clamp(place(context.value(parameter.name)), 0.0, 1.0), tint::text);
    const auto pointed = plot.hovered();
    const double value = parameter.snapped(value_at(pointed.value_or(0), range, scale));
    plot.heading(pointed ? value_caption(parameter, value) : fmt::format("up to {:.2g}", top), tint::quiet, true);
    if (pointed && plot.clicked())
        context.set(parameter.name, value);
}

void sweep_controls(Context& context, SweepPlan& plan) {

    const Parameter& parameter = studied(context, plan);
    if (!parameter.numeric())
        return;
    if (plan.parameter != parameter.name)
        plan = {.parameter = std::string(parameter.name), .generations = plan.generations};
    row_label("Sweep from");
    for (const auto& [name, end, usual] : {std::tuple("Sweep from", &plan.from, parameter.slider_range().low),
                                           {"Sweep to", &plan.to, parameter.slider_range().high}}) {
        if (const auto typed =
                text_field({name, parameter.expectation()}, fitted_number(end->value_or(usual), px(72)), px(72)))
            context.report_errors([&, given = end] { *given = parameter.parse(*typed); });
        if (end == &plan.from) {
            ImGui::SameLine();
            text("to", tint::quiet);
            ImGui::SameLine();
        }
    }
    if (button({"Sweep", "Run the start at 24 values. For β, also find where it stops following the discrete rule"},
               "Sweep", {.size = {px(92), 0}}))
        context.emit(action::StartSweep{plan});
    ImGui::SameLine();
    if (const auto typed =
            text_field({"Sweep generations", "Generations at each value"}, fmt::format("{}", plan.generations), px(92)))
        context.report_errors([&] { plan.generations = parse_integer(*typed, 1, 10'000'000); });
    ImGui::SameLine();
    text("generations", tint::quiet);
    if (!context.studies.sweep())
        return;
    sweep_plot(context, *context.studies.sweep());
    paragraph(describe(*context.studies.sweep()) + ".", context.studies.sweep()->threshold ? tint::good : tint::quiet);
    if (button({"Save sweep", "Save the figures as CSV, or a contact sheet as PNG"}, "Save…")) {
        const auto save = [](Context& c, const std::filesystem::path& path) { c.emit(action::SaveSweep{path}); };
        context.file_browser.ask({"Save the sweep", save, {".png", ".csv"}, "sweep.png"});
    }
}

} // namespace

void LabPanel::draw(Context& context) {
    static constexpr auto pages = std::to_array<std::string_view>({"Compare", "Map", "Surprise"});
    if (const auto chosen = segmented({"Lab page", "Study one parameter, map two, or find settings by chance"}, pages,
                                      static_cast<std::size_t>(page_)))
        page_ = static_cast<Page>(*chosen);
    if (page_ != Page::compare) {
        page_ == Page::map ? map_page_.draw(context) : surprise_page_.draw(context);
        return;
    }
    if (!context.rule().uses(0) && context.scene.run.comparison.compared.empty()) {
        paragraph("This rule has no continuous form, and so no β to study.");
        return;
    }
    parameter_choice(context, plan_);
    compare_controls(context, plan_);
    if (has_beta(context.rule()))
        divergence_controls(context);
    sweep_controls(context, plan_);
}

} // namespace betalife::ui
