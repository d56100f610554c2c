#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/rules/volume/volume_steps.hpp"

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

void volume_rows(Context& context) {
    const Topology topology = context.status.topology;
    const Coord depth = context.scene.run.depth;
    row_label("Edges");
    if (const auto chosen = segmented({"Edges", "Past the six sides lie dead cells, or the opposite side"},
                                      std::span(edge_names).first(2), static_cast<std::size_t>(topology.edges.x)))
        context.command(
            command::Reshape{{topology.bounds, Edges::all(static_cast<Edge>(*chosen))}, std::nullopt, depth});

    row_label("Size");
    const float width = shared_width(3, px(6));
    const auto side_field = [&](const Label& label, Coord Size3::* side) {
        Size3 size = Size3::of(topology.bounds.size(), depth);
        const auto typed = text_field(label, std::to_string(size.*side), width);
        if (!typed)
            return;
        context.report_errors([&] {
            size.*side = parse_integer(*typed, 1, max_volume_side);
            require_volume_within_limit(size, context.rule().cells());
            context.command(command::Reshape{{Rect::centred(size.plane()), topology.edges}, std::nullopt, size.depth});
            context.glide.fit_when_reshaped(Rect::centred(size.plane()));
        });
    };
    side_field({"Width", "The volume's cells from left to right"}, &Size3::width);
    ImGui::SameLine(0, px(6));
    side_field({"Height", "Its cells from back to front, which are the rows of a slice"}, &Size3::height);
    ImGui::SameLine(0, px(6));
    side_field({"Slices", "Its planes from bottom to top"}, &Size3::depth);
}

SoupShape shape_rows(Context& context, SoupShape shape) {
    Parameter ball{.name = "ball",
                   .label = "Ball",
                   .help = "The soup's radius in cells; with 0 it fills the volume",
                   .range = {0, max_volume_side}};
    ball.slider = {0,
                   std::ceil(static_cast<double>(
                                 Size3::of(context.status.topology.bounds.size(), context.scene.run.depth).longest()) /
                             2)};
    shape.ball = number_row(context, ball, shape.ball).value_or(shape.ball);
    row_label("Symmetry");
    if (const auto chosen =
            dropdown({"Symmetry", "Three mirrors, a quarter turn about the upright axis, or all that a cube has"},
                     symmetry_names, symmetry_names.at(static_cast<std::size_t>(shape.symmetry)), remaining_width()))
        shape.symmetry = static_cast<Symmetry>(*chosen);
    return shape;
}

} // namespace

void WorldPanel::show_start(const RunSpec& run) {
    const VolumeSteps* volume = run.rule->volume_steps();
    const UsualSoup usual = volume != nullptr ? volume->usual_soup() : UsualSoup{chosen_density_};
    const auto* soup = std::get_if<Soup>(&run.start);
    soup_ = soup != nullptr ? *soup : Soup{usual.density, soup_.seed};
    shape_ = soup != nullptr ? run.soup_shape : usual.shape;
}

void WorldPanel::soup_rows(Context& context) {
    static const Parameter density{.name = "density", .label = "Density", .help = "The share of live cells in a soup"};
    Soup soup = soup_;
    soup.density = number_row(context, density, soup.density).value_or(soup.density);
    row_label("Seed");
    if (const auto typed = text_field({"Seed", "The same seed gives the same soup on every machine"},
                                      std::to_string(soup.seed), remaining_width()))
        context.report_errors([&] { soup.seed = parse_integer(*typed, 0, std::numeric_limits<std::int64_t>::max()); });
    const SoupShape shape = context.rule().is_3d() ? shape_rows(context, shape_) : shape_;
    // A change remakes the world only if that is a soup already; a pattern waits for the New soup button.
    if ((soup != soup_ || shape != shape_) && std::holds_alternative<Soup>(context.scene.run.start))
        context.command(command::NewSoup{soup, shape});
    chosen_density_ = soup.density != soup_.density ? soup.density : chosen_density_;
    soup_ = soup;
    shape_ = shape;
}

void WorldPanel::draw(Context& context) {
    if (context.rule().is_3d()) {
        volume_rows(context);
    } else {
        edges_row(context);
        join_rows(context);
        size_row(context);
    }
    soup_rows(context);
    command_checkbox(context, MenuId::check_with_the_cpu);
}

} // namespace betalife::ui
