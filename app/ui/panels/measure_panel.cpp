#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/plot.hpp"

namespace betalife::ui {
namespace {

struct Series {
    std::string_view name;
    double StepStats::* value;
    ImU32 colour;
};

void graph(const Label& label, const std::deque<StepStats>& all, std::initializer_list<Series> lines) {
    constexpr std::size_t most_shown = 300;
    Plot plot(label, 104);
    const auto shown =
        std::ranges::subrange(all.end() - static_cast<std::ptrdiff_t>(std::min(all.size(), most_shown)), all.end());
    Range range{infinity, 0};
    for (const Series& series : lines) {
        plot.heading(shown.empty()
                         ? std::string(series.name)
                         : fmt::format("{} {}", series.name, with_thousands(std::llround(shown.back().*series.value))),
                     series.colour);
        for (const StepStats& stats : shown)
            range = {std::min(range.low, stats.*series.value), std::max(range.high, stats.*series.value)};
    }
    if (shown.size() < 2)
        return;
    const Range generations{static_cast<double>(shown.front().generation),
                            static_cast<double>(shown.back().generation)};
    for (const Series& series : lines) {
        std::vector<Vec2> points;
        for (const StepStats& stats : shown)
            points.push_back({position_of(static_cast<double>(stats.generation), generations, Scale::linear),
                              range.high > range.low ? position_of(stats.*series.value, range, Scale::linear) : 0.5});
        plot.line(points, series.colour, 1.2F);
    }
    plot.x_label(0, with_thousands(shown.front().generation));
    plot.x_label(0.5, fmt::format("range {} to {}", with_thousands(std::llround(range.low)),
                                  with_thousands(std::llround(range.high))));
    plot.x_label(1, with_thousands(shown.back().generation));
}

void histogram(const std::deque<StepStats>& all, const Palette& palette) {
    Plot plot({"Histogram", "How many cells have each value, on a square-root scale"}, 92);
    plot.heading("values", tint::quiet);
    plot.x_label(0, "0");
    plot.x_label(0.5, "½");
    plot.x_label(1, "1");
    if (all.empty())
        return;
    const auto& counts = all.back().histogram;
    for (int bin = 0; bin < StepStats::bins; ++bin) {
        const double from = static_cast<double>(bin) / StepStats::bins;
        const Colour colour = palette.at(palette.light() ? 0.7 * from : 0.25 + 0.75 * from); // clear of the dark well
        plot.bar(from, from + 1.0 / StepStats::bins, std::sqrt(counts[bin] / std::ranges::max(counts)),
                 tint::of(colour));
    }
}

} // namespace

void measure_panel(Context& context) {
    const std::deque<StepStats>& stats = context.studies.samples();

    graph({"Population", "Measured while this panel is open, at the last generation of each frame"}, stats,
          {{context.rule().cells().population_name(), &StepStats::population, tint::accent}});
    graph({"Births and deaths", "In one generation. A continuous cell is born when it rises above ½"}, stats,
          {{"births", &StepStats::births, tint::cool}, {"deaths", &StepStats::deaths, tint::alarm}});
    histogram(stats, context.look().palette());

    const ImVec2 half{shared_width(2, px(8)), 0};
    command_button(context, MenuId::identify, "Identify", {.size = half});
    ImGui::SameLine();
    if (const Disabled nothing(stats.empty());
        button({"Save measurements", "Save what has been measured as CSV"}, "Save CSV…", {.size = half})) {
        const auto save = [](Context& c, const std::filesystem::path& path) { c.emit(action::SaveStats{path}); };
        context.file_browser.ask({"Save the measurements", save, {".csv"}, "measurements.csv"});
    }
    if (context.studies.identity().empty())
        return;
    paragraph(context.studies.identity(), tint::text);
    if (!context.studies.apgcode().empty() &&
        button({"Copy the apgcode", "Catagolue's name for it, which betalife also opens"}, "Copy the apgcode",
               {.size = {remaining_width(), 0}}))
        context.desktop.set_clipboard(context.studies.apgcode());
}

} // namespace betalife::ui
