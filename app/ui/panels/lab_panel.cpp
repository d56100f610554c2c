#include "app/ui/panels.hpp"
#include "app/ui/plot.hpp"
#include "engine/core/text.hpp"
#include "engine/io/lines.hpp"
#include "engine/rules/life/life_rule.hpp"

#include <fmt/format.h>

namespace betalife::ui {
namespace {

/// All panes start again from the main world, so that they share a start.
void compare_with(Context& context, std::vector<double> betas) {
    const bool divergence = context.scene.lab.divergence;
    context.command(command::SetLab{{{}, divergence}});
    context.command(command::SetLab{{std::move(betas), divergence}});
}

void compare_controls(Context& context) {
    const std::vector<double>& betas = context.scene.lab.compared;
    if (checkbox({"Compare",
                  "Run the world as it is now at other values of β, side by side. The slider sets the first pane"},
                 !betas.empty())) {
        const bool melted = context.scene.rule->cells().continuous();
        compare_with(context, betas.empty()
                                  ? (melted ? std::vector<double>{50, 80, infinity} : std::vector<double>{80, 50, 20})
                                  : std::vector<double>{});
    }
    if (betas.empty())
        return;
    row_label("with β");
    auto typed = text_field({"Compared values", "One to eight values; inf is the discrete rule"},
                            fmt::to_string(fmt::join(betas, ", ")), remaining_width());
    if (!typed)
        return;
    context.trying([&] {
        std::ranges::replace(*typed, ',', ' ');
        std::vector<double> chosen;
        for (std::string_view rest = trim(*typed); !rest.empty();)
            chosen.push_back(life::melt_parameters().parameters()[life::beta_index].parse(take_word(rest)));
        if (chosen.size() > Lab::most_compared)
            throw InputError("at most {} values of β can stand beside the first", Lab::most_compared);
        compare_with(context, std::move(chosen));
    });
}

void divergence_controls(Context& context) {
    const Lab& lab = context.scene.lab;
    if (checkbox({"Divergence", "Run the discrete rule alongside from here, and colour the cells that differ"},
                 lab.divergence))
        context.command(command::SetLab{{lab.compared, !lab.divergence}});
    if (!lab.divergence)
        return;
    const std::optional<Generation> diverged = context.readout.diverged_at;
    if (!context.scene.rule->cells().continuous())
        paragraph("Move β off the discrete notch to see it.");
    else
        paragraph((diverged ? fmt::format("It first differed at generation {}.", with_thousands(*diverged))
                            : "No cell has differed yet.") +
                  (context.scene.view.kind == View::spacetime
                       ? " Space-time is coloured by age; the other views show which cells differ."
                       : " Orange cells live only at this β, and blue ones only under the discrete rule."));
}

void sweep_plot(Context& context, const Sweep& sweep) {
    const Range range{sweep.runs.front().beta, sweep.runs.back().beta};
    const auto place = [&](double beta) { return position_of(beta, range, Scale::logarithmic); };
    Plot plot({"Sweep plot", "A cell's mean value, and how much it changes in a generation. Click to go to a β"}, 132);
    double top = 1e-9;
    for (const Sweep::Run& run : sweep.runs)
        top = std::max({top, run.mean, run.activity});
    for (const auto& [value, name, colour] :
         {std::tuple{&Sweep::Run::mean, "mean", tint::accent}, {&Sweep::Run::activity, "activity", tint::cool}}) {
        std::vector<Spot> points;
        std::ranges::transform(sweep.runs, std::back_inserter(points), [&, member = value](const Sweep::Run& run) {
            return Spot{place(run.beta), run.*member / top};
        });
        plot.line(points, colour);
        plot.heading(name, colour);
    }
    for (const double beta : {1, 3, 10, 30, 100})
        plot.x_label(place(beta), fmt::to_string(beta));
    if (sweep.threshold)
        plot.upright(place(sweep.threshold->high), tint::good);
    plot.upright(std::clamp(place(beta_of(*context.scene.rule)), 0.0, 1.0), tint::text);
    const auto pointed = plot.hovered();
    const double beta = value_at(pointed.value_or(0), range, Scale::logarithmic);
    plot.heading(pointed ? fmt::format("β {:g}", beta) : fmt::format("up to {:.2g}", top), tint::quiet, true);
    if (pointed && plot.clicked())
        context.command(command::SetParameter{parameter_named(context.scene, "beta"), beta});
}

void sweep_controls(Context& context) {
    SweepPlan& plan = context.state.sweep;
    if (button({"Sweep", "Run the start at β from 1 to 200, and find where it stops following the discrete rule"},
               "Sweep β", {.size = {px(92), 0}}))
        context.emit(live::action::StartSweep{plan});
    ImGui::SameLine();
    if (const auto typed =
            text_field({"Sweep generations", "Generations at each β"}, std::to_string(plan.generations), px(72)))
        context.trying([&] { plan.generations = parse_integer(*typed, 1, 10'000'000); });
    ImGui::SameLine();
    text("generations", tint::quiet);
    if (!context.readout.sweep)
        return;
    sweep_plot(context, *context.readout.sweep);
    paragraph(describe(*context.readout.sweep) + ".", context.readout.sweep->threshold ? tint::good : tint::quiet);
    if (button({"Save sweep", "Save the figures as CSV, or a contact sheet as PNG"}, "Save…")) {
        const auto save = [](Context& c, const std::filesystem::path& path) { c.emit(live::action::SaveSweep{path}); };
        context.state.browser.ask({"Save the sweep", save, {".png", ".csv"}, "sweep.png"});
    }
}

} // namespace

void lab_panel(Context& context) {
    const auto* rule = dynamic_cast<const life::LifeRule*>(context.scene.rule.get());
    if ((rule == nullptr || !rule->why_discrete_only().empty()) && context.scene.lab.compared.empty()) {
        paragraph("This rule has no continuous form, and so no β to study.");
        return;
    }
    compare_controls(context);
    divergence_controls(context);
    sweep_controls(context);
}

} // namespace betalife::ui
