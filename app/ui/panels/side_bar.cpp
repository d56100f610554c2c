#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace betalife::ui {

void side_bar(Context& context, Rect area) {
    static constexpr auto sections = std::to_array<std::pair<Label, void (*)(Context&)>>({
        // in the order of Section

        {{"Rule", "What makes cells live and die"}, rule_panel},
        {{"World", "Its size, its edges and its random start"}, [](Context& c) { c.world_panel.draw(c); }},
        {{"Library", "Scenes and patterns to open or stamp"}, [](Context& c) { c.library_panel.draw(c); }},
        {{"Look", "Colours and effects, in the window and in videos"}, look_panel},
        {{"3D", "The camera, the light and the relief of the solid views"}, view_panel},
        {{"Measure", "Graphs of the run, and what the pattern is"}, measure_panel},
        {{"Census", "Which objects this world leaves, or random soups leave"},
         [](Context& c) { c.census_panel.draw(c); }},
        {{"β lab", "What β, or any other parameter, does to this pattern"}, [](Context& c) { c.lab_panel.draw(c); }},

        {{"Export", "What Export and Record make"}, [](Context& c) { c.export_panel.draw(c); }},
        {{"Grow", "Find noise that turns into your words or your picture"}, [](Context& c) { c.grow_panel.draw(c); }},
    });
    const Pane pane("side", area, {px(14), px(8)});
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const auto section = static_cast<Section>(index);
        const auto& [label, draw_panel] = sections.at(index);
        if (index > 0)
            ImGui::Separator();
        if (section_heading(label, context.preferences.shows(section))) {
            context.preferences.toggle(section);
            if (context.preferences.shows(section))
                ImGui::SetScrollHereY(0);
        }
        if (context.preferences.shows(section))
            draw_panel(context);
    }
}

} // namespace betalife::ui
