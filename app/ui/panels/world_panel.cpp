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
        Size size{wide ? parse_integer(*wide, 1, max_discrete_cells) : topology.bounds.width,
                  high ? parse_integer(*high, 1, max_discrete_cells) : topology.bounds.height};
        if (topology.edges.join.kind == Join::sphere)
            size = wide ? Size{size.width, size.width} : Size{size.height, size.height};
        context.rule().cells().require_within_limit(size);
        const Rect bounds = Rect::centred(size).moved(topology.bounds.centre());
        context.command(command::Reshape{with_fitting_join({bounds, topology.edges})});
        context.glide.fit_when_reshaped(bounds);
    });
}

void edges_row(Context& context) {
    const Topology topology = context.status.topology;
    const Edge current =
        topology.edges.joined() ? Edge::wrap : (topology.edges.bounded() ? topology.edges.x : Edge::infinite);
    row_label("Edges");
    const Label label{"Edges", "Past the sides lie dead cells, another side, or more room without end"};
    if (const auto chosen = segmented(label, edge_names, static_cast<std::size_t>(current)))
        context.command(command::Reshape{{topology.bounds, Edges::all(static_cast<Edge>(*chosen))}});
}

/// How the sides of a world that wraps are joined.
void join_rows(Context& context) {
    // In the order of Join::Kind, from shifted_torus on.
    constexpr auto shapes = std::to_array<Label>(
        {{"Torus", "Each side meets the opposite one"},
         {"Klein bottle", "What leaves by the top comes back at the bottom, mirrored"},
         {"Klein bottle, sideways", "What leaves on the left comes back on the right, upside down"},
         {"Cross-surface", "Both pairs of sides are twisted: the projective plane"},
         {"Sphere", "The top meets the left side, and the bottom the right; the world becomes square"}});
    const auto [bounds, edges] = context.status.topology;
    if (!edges.joined() && edges != Edges::all(Edge::wrap))
        return;
    const Join::Kind kind = edges.joined() ? edges.join.kind : Join::shifted_torus;
    const auto reshape = [&, area = bounds](Join join) {
        const Topology topology = with_fitting_join({area, Edges::joined_by(join)});
        context.command(command::Reshape{topology});
        if (topology.bounds != area)
            context.glide.fit_when_reshaped(topology.bounds);
    };
    row_label("Shape");
    if (const auto chosen =
            dropdown({"Shape", "How the sides are joined"}, shapes, shapes.at(kind - 1).name, remaining_width()))
        reshape({static_cast<Join::Kind>(*chosen + 1)});

    if (kind == Join::shifted_torus) {
        row_label("Shift");
        const auto across = text_field({"Shift across", "How many cells the bottom is slid against the top"},
                                       std::to_string(edges.join.shift.x), shared_width(2, px(6)));
        ImGui::SameLine(0, px(6));
        const auto down = text_field({"Shift down", "Or how many the right side is slid against the left"},
                                     std::to_string(edges.join.shift.y), remaining_width());
        const auto amount = [](const std::optional<std::string>& typed) {
            return typed ? parse_integer(*typed, -max_discrete_cells, max_discrete_cells) : 0;
        };
        if (across || down)
            context.report_errors([&] { reshape({kind, {amount(across), amount(down)}}); });
    } else if (const Join shifted = Join{kind, {1, 1}}.fitted_to(bounds.size()); shifted.shift != Point{}) {
        if (checkbox({"Shift by one", "Slides the twisted sides against each other by one cell"},
                     edges.join == shifted))
            reshape(edges.join == shifted ? Join{kind} : shifted);
    }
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
    join_rows(context);
    size_row(context);
    soup_rows(context);
    command_checkbox(context, MenuId::check_with_the_cpu);
}

} // namespace betalife::ui
