#include "app/ui/theme.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

/// These write files, end the run, or are slow.
bool off_limits(std::string_view control) {
    constexpr auto parts = std::to_array<std::string_view>(
        {"Record", "Export", "Save", "Open", "Quit", "Sweep", "Quality", "Speed", "Depth"});
    return std::ranges::any_of(parts, [&](std::string_view part) { return control.starts_with(part); });
}

void do_anything(UiDriver& ui, Random& random) {
    const auto one_of = [&](const auto& all) {
        return *std::next(std::begin(all), random.between(0, std::ssize(all) - 1));
    };
    const auto on_canvas = [&] {
        const Rect shown = ui.bench().shown().grown(-4, -110);
        return Point{random.between(shown.x, shown.right()), random.between(shown.y, shown.bottom())};
    };
    switch (random.between(0, 5)) {
    case 0:
        ui.keys(std::string(1, one_of(std::string_view(" .,,ndbesm[]f<>xytlk1111234"))));
        break;
    case 1:
        ui.ctrl(one_of(std::string_view("zzzyxcvafrntt")));
        break;
    case 2:
        ui.drag(on_canvas(), on_canvas(), static_cast<input::Button>(random.between(0, 5) / 4));
        break;
    default:
        if (const std::string control = one_of(ui.bench().widgets().places).first;
            !off_limits(control) && !ui.bench().widgets().clipped.contains(control)) {
            ui.click(control, random.fraction());
            if (!ui.shows("Undo") || ImGui::GetIO().WantTextInput)
                ui.key(input::Key::escape);
        }
    }
}

} // namespace

TEST_CASE("random use of the panels keeps the scene, the world and the CPU check in agreement") {
    const int seed = GENERATE(1, 2, 3);
    Random random(seed);
    const std::set<std::string> open =
        seed == 1 ? std::set<std::string>{"Rule"}
                  : (seed == 2 ? std::set<std::string>{"World", "β lab"} : std::set<std::string>{"Measure", "β lab"});
    UiDriver ui(builtin_scene("acorn", {.settings = {{"", "quality", "draft"}, {"", "depth", "24"}}}),
                {.settings = ui::Settings{.open_sections = open}}, {800, 600});
    ui.keys("c");
    for (int turn = 0; turn < 120; ++turn) {
        INFO("seed " << seed << ", turn " << turn << ": " << ui.messages());
        do_anything(ui, random);
        REQUIRE(describe(*ui.scene().rule) == describe(*ui.world().rule()));
        REQUIRE(describe(ui.scene().space) == describe(ui.world().space()));
        REQUIRE(ui.player().worlds().compared().size() == ui.scene().lab.compared.size());
        REQUIRE_FALSE(ui.readout().check.value_or(live::Readout::Check{}).result.mismatch);
        REQUIRE_THAT(ui.messages(), !says("GL"));
    }
}

} // namespace betalife::test
