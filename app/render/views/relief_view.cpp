#include "app/render/views/relief_view.hpp"

#include <numbers>

namespace betalife {

void ReliefView::round_off(const gl::Texture& colours) {
    const Size size = colours.size();
    const Coord factor = std::clamp<Coord>(2048 / std::max(size.width, size.height), 1, 5);
    if (landscape_.ensure({size.width * factor, size.height * factor}, gl::rgba16f, gl::Filter::linear))
        landscape_.repeat();
    const gl::Program& program = device_.use("views/landscape.frag");
    program.set("u_colours", colours, 0);
    program.set("u_texel_size", colours.texel_size());
    program.set("u_step", 1 / static_cast<double>(factor));
    device_.fill(landscape_);
}

const gl::Program& ReliefView::use_shader(const PaneInput& input, const SolidGeometry& geometry, BlockArea blocks,
                                          std::string defines) {
    Look look = input.presentation.look;
    look.cross_fade = true; // so that blocks rise and sink
    const gl::Texture& colours = colours_.update(input, blocks, look, palette_);

    const double blocky = input.world.rule()->traits().sharpness;
    const double roundness = input.presentation.view.quality == View::draft ? 0 : 1 - 1.5 * blocky;
    if (roundness > 0) {
        round_off(colours);
        defines += "#define ROUNDED\n";
    }
    const Effort effort = effort_of(input.presentation.view);
    defines += effort.defines(effort.relief_stride) +
               (input.discrete != nullptr ? "#define OWN_COLOURS\n"
                                          : (palette_.states().empty() ? "" : "#define STATE_COLOURS\n"));
    const gl::Program& program = device_.use("views/relief.frag", defines);
    program.set("u_colours", colours, 0);
    program.set("u_texel_size", colours.texel_size());
    program.set("u_relief", geometry.relief());
    program.set("u_blockiness", blocky);
    program.set("u_landscape", landscape_, 2);
    program.set("u_roundness", roundness);
    // Half-risen cells also cover more ground and cast less shadow, so only about half of the blend keeps the light
    // even.
    program.set("u_moving", input.options.easing
                                ? 0.0
                                : std::lerp(0.36, 0.66, blocky) * std::min(1.0, 8 * input.fade * (1 - input.fade)));
    return program;
}

void ReliefView::draw_terrain(const PaneInput& input, const Tile& tile) {
    const TerrainGeometry geometry(input.presentation, input.topology(), input.area.size());
    const Rect cells = geometry.cells();
    const BlockArea blocks{cells.in_blocks({geometry.block(), geometry.block()}).grown(1, 1), geometry.block()};
    const gl::Program& program = use_shader(input, geometry, blocks, "");

    const auto side = static_cast<double>(geometry.block());
    const Place centre = input.presentation.camera.centre;
    const Place first = Place::of(blocks.cells().corner());
    const SolidGeometry::Vector far = geometry.position(Place::of(cells.corner()));
    const SolidGeometry::Vector near = geometry.position(Place::of({cells.right(), cells.bottom()}));
    program.set("u_chart_scale", Vec2{1 / side, 1 / side});
    program.set("u_chart_origin", (centre - first) / side);
    program.set("u_block", side);
    program.set("u_ground", gl::Vec4{far.x, far.z, near.x, near.z});
    program.set("u_horizon", geometry.horizon());
    trace(program, geometry, input, tile);
}

void ReliefView::draw_torus(const PaneInput& input, const Tile& tile) {
    const TorusGeometry geometry(input.presentation, input.world.topology(), input.area.size());
    const Rect cells = geometry.cells();
    const BlockArea blocks{cells.in_blocks({geometry.block(), geometry.block()}), geometry.block()};
    const gl::Program& program = use_shader(input, geometry, blocks, "#define TORUS\n");

    const Place centre = input.presentation.camera.centre;
    const Place first = Place::of(cells.corner());
    // The blocks go round exactly once, even where they do not divide the world.
    const Vec2 count = corner_of({blocks.area.width, blocks.area.height});
    const Vec2 per_radian{count.x / (2 * std::numbers::pi), count.y / (2 * std::numbers::pi)};
    const auto share = [](double along, Coord length) { return std::fmod(along / static_cast<double>(length), 1.0); };
    program.set("u_chart_scale", Vec2{per_radian.x, -per_radian.y});
    program.set("u_chart_origin",
                Vec2{count.x * share(centre.x - first.x, cells.width),
                     count.y * share(centre.y - first.y, cells.height) + TorusGeometry::facing * per_radian.y});
    program.set("u_block", std::min({geometry.ring_radius() / per_radian.x, geometry.tube_radius() / per_radian.y,
                                     geometry.tube_radius() / 4}));
    program.set("u_ring", geometry.ring_radius());
    program.set("u_tube", geometry.tube_radius());
    trace(program, geometry, input, tile);
}

void ReliefView::draw(const PaneInput& input, const Tile& tile) {
    const gl::LinearLight linear_light;
    prepare(input, tile);
    if (input.presentation.view.traits().joins_sides)
        draw_torus(input, tile);
    else
        draw_terrain(input, tile);
}

} // namespace betalife
