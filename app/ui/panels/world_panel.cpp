#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/parameter_controls.hpp"

namespace betalife::ui {
namespace {

void size_row(Context& context) {
    const Topology topology = context.status.topology;
    if (!topology.edges.bounded())
        return;
    row_label("Size");
    const float width = shared_width(2, px(22));
    const auto wide = text_field({"Width", "The world's width in cells"}, std::to_string(topology.bounds.width), width);
    ImGui::SameLine(0, px(6));
    text("×", tint::quiet);
    ImGui::SameLine(0, px(6));
    const auto high = text_field({"Height", "The world's height in cells"}, std::to_string(topology.bounds.height),
                                 remaining_width());
    if (!wide && !high)
        return;
    context.report_errors([&] {
        const Size size{wide ? parse_integer(*wide, 1, max_discrete_cells) : topology.bounds.width,
                        high ? parse_integer(*high, 1, max_discrete_cells) : topology.bounds.height};
        context.rule().cells().require_within_limit(size);
        const Rect bounds = Rect::centred(size).moved(topology.bounds.centre());
        context.command(command::Reshape{{bounds, topology.edges}});
        context.glide.fit_when_reshaped(bounds);
    });
}

void edges_row(Context& context) {
    const Topology topology = context.status.topology;
    const Edge current = topology.edges.bounded() ? topology.edges.x : Edge::infinite;
    row_label("Edges");
    const Label label{"Edges", "Past the sides lie dead cells, the opposite side, or more room without end"};
    if (const auto chosen = segmented(label, edge_names, static_cast<std::size_t>(current)))
        context.command(command::Reshape{{topology.bounds, Edges::all(static_cast<Edge>(*chosen))}});
}

} // namespace

void WorldPanel::soup_rows(Context& context) {
    static const Parameter density{.name = "density", .label = "Density", .help = "The share of live cells in a soup"};
    Soup soup = soup_;
    soup.density = number_row(context, density, soup.density).value_or(soup.density);
    row_label("Seed");
    if (const auto typed = text_field({"Seed", "The same seed gives the same soup on every machine"},
                                      std::to_string(soup.seed), remaining_width()))
        context.report_errors([&] { soup.seed = parse_integer(*typed, 0, std::numeric_limits<std::int64_t>::max()); });
    // A change remakes the world only if that is a soup already; a pattern waits for the New soup button.
    if (soup != soup_ && std::holds_alternative<Soup>(context.scene.run.start))
        context.command(command::NewSoup{soup});
    chosen_density_ = soup.density != soup_.density ? soup.density : chosen_density_;
    soup_ = soup;
}

void WorldPanel::draw(Context& context) {
    edges_row(context);
    size_row(context);
    soup_rows(context);
    command_checkbox(context, MenuId::check_with_the_cpu);
}

} // namespace betalife::ui
