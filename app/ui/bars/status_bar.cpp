#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/rules/registry.hpp"

#include <cmath>

namespace betalife::ui {
namespace {

std::pair<std::string, ImU32> check_status(const RunStatus::Check& check) {
    if (check.result.mismatch)
        return {fmt::format("{}  CPU check FAILED at {}", icon::warning, describe(*check.result.mismatch)),
                tint::alarm};
    if (check.too_large)
        return {"the world is too large for the CPU check", tint::quiet};
    if (check.generations == 0)
        return {"CPU check is waiting for a generation", tint::quiet};
    return {fmt::format("{}  CPU check passed, {} generations sampled", icon::tick, with_thousands(check.generations)),
            tint::good};
}

std::string pointer_status(const Context& context) {
    if (context.selection.floating())
        return "click or Enter places it, Shift+click stamps, arrows nudge, Esc lets go";
    std::string selected =
        context.selection.area().empty() ? "" : area_text(context.selection.area()) + " selected    ";
    const std::optional<Probe>& probe = context.studies.probe();
    if (!probe)
        return selected;
    const Probe& cell = *probe;
    if (const Rule& rule = context.rule();
        rule.state_styles() != nullptr && std::max(cell.value, cell.next) < static_cast<float>(rule.cells().states()))
        return fmt::format("{}({}, {})    {}    next: {}", selected, cell.cell.x, cell.cell.y,
                           state_name(rule, static_cast<int>(cell.value)),
                           state_name(rule, static_cast<int>(cell.next)));
    const int digits = context.rule().cells().decimals();
    const std::string neighbours =
        cell.neighbour_sum ? fmt::format("    neighbours {:.{}f}", *cell.neighbour_sum, digits) : "";
    const std::optional<double> beta = mapped_beta(context.rule(), context.status.topology.bounds, cell.cell);
    return fmt::format("{}({}, {}){}    value {:.{}f}{}    next {:.{}f}", selected, cell.cell.x, cell.cell.y,
                       beta ? fmt::format("    β {:.4g}", *beta) : "", cell.value, digits, neighbours, cell.next,
                       digits);
}

std::string zoom_text(double pixels_per_cell) {
    const double ratio = std::max(pixels_per_cell, 1 / pixels_per_cell);
    const std::string number = ratio < 100
                                   ? fmt::format("{:g}", std::round(ratio * 10) / 10)
                                   : (ratio < 1e7 ? with_thousands(std::llround(ratio)) : fmt::format("{:.1e}", ratio));
    return number + (pixels_per_cell >= 1 ? " px/cell" : " cells/px");
}

/// Each figure has a place of its own, so that the others do not dance as it changes.
void figure(std::string_view name, const std::string& value, float least_width) {
    const float start = ImGui::GetCursorPosX();
    text(name, tint::quiet);
    ImGui::SameLine(0, px(5));
    text(value);
    ImGui::SameLine(0, 0);
    const float step = px(16);
    ImGui::SetCursorPosX(start +
                         std::max(px(least_width), std::ceil((ImGui::GetCursorPosX() - start + px(12)) / step) * step));
}

void destination_status(const Context& context, Generation destination) {
    const RunStatus& run = context.status;
    const auto done = static_cast<double>(run.generation - run.departure) /
                      static_cast<double>(std::max<Generation>(1, destination - run.departure));
    text(fmt::format("{:.0f}% of the way; Esc stops", std::floor(100 * done)), tint::accent);
    describe_item({"On the way", "Going to generation " + with_thousands(destination)});
    ImGui::SameLine(0, px(14));
}

void engine_figures(const Context& context) {
    const RunStatus& run = context.status;
    if (run.running && !run.destination) {
        const double rate = context.meters.generations_per_second();
        figure("gen/s", rate < 1e9 ? with_thousands(std::llround(rate)) : fmt::format("{:.1e}", rate), 80);
        figure("fps", fmt::format("{:.0f}", context.meters.frames_per_second()), 64);
    } else if (!run.destination) {
        figure("paused", "", 144);
    }
    constexpr std::array engines = {"shaders", "CPU", "reference", "HashLife"};
    figure("engine", engines.at(static_cast<std::size_t>(run.engine)), 100);
    if (!context.view().solid())
        figure("zoom", zoom_text(context.camera().pixels_per_cell(context.picture)), 110);
}

} // namespace

void status_bar(Context& context, Rect area) {
    const RunStatus& run = context.status;
    const UsingFace face(Face::small);
    const Pane pane("status", area, {px(14), px(2)}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    figure("generation", with_thousands(run.generation), 124);
    figure(context.rule().cells().population_name(), with_thousands(context.meters.summary().count()), 124);
    if (run.destination)
        destination_status(context, *run.destination);
    if (!narrow_window())
        engine_figures(context);
    if (run.reducing_flashes) {
        text("reducing flashes", tint::accent);
        describe_item({"Reducing flashes", "The picture would flash, so it eases between fewer generations. A lower "
                                           "speed avoids that, and the Look panel can turn it off"});
        ImGui::SameLine(0, px(14));
    }
    if (run.check) {
        const auto [words, colour] = check_status(*run.check);
        text(words, colour);
        describe_item({"CPU check", words});
        ImGui::SameLine();
    }
    const float room = remaining_width();
    ImGui::Dummy({}); // ImGui wants an item wherever the cursor was moved to
    const std::string aside = pointer_status(context);
    const std::string shown = fitted(aside.empty() ? context.gpu_name : aside, std::max(room - px(16), 0.0F));
    if (!aside.empty() || shown == context.gpu_name)
        draw_text({static_cast<float>(area.right()) - px(14), static_cast<float>(area.y) + px(2)}, {1, 0},
                  aside.empty() ? tint::faint : tint::text, shown);
}

} // namespace betalife::ui
