#include "app/render/views/flat_view.hpp"

#include "engine/cells/block_map.hpp"
#include "engine/views/flat_projection.hpp"

namespace betalife {
namespace {

/// The blocks that show in `pixels` of the pane, with a margin for filtering. Each is at least about a pixel wide, and
/// larger if there would be more than `most`.
BlockArea blocks_in_view(const PaneInput& input, Rect pixels, Size most) {
    constexpr Coord largest = 1024; // software GL cuts longer loops short
    const Camera& camera = input.presentation.camera;
    const Size pane = input.area.size();
    const Rect seen = FlatProjection(input.presentation, pane).cells_in(pixels);
    const auto blocks_of = [&](Coord side) {
        const Rect world = (input.repeats() ? seen : input.world.topology().bounds).in_blocks({side, side}).grown(3, 3);
        const Rect in_view = seen.in_blocks({side, side}).grown(2, 2).clipped(world);
        return BlockArea{in_view.empty() ? Rect::at(world.corner(), {1, 1}) : in_view, side};
    };
    Coord side = 1;
    while (
        (static_cast<double>(side) * camera.pixels_per_cell(pane) < 0.75 || !most.holds(blocks_of(side).area.size())) &&
        side < largest)
        side *= 2;
    const Rect area = blocks_of(side).area;
    return {most.holds(area.size()) ? area : area.clipped(Rect::centred(most).moved(area.centre())), side};
}

constexpr std::string_view smooth_and_fading = "#define SMOOTH\n#define FADING\n";

/// Shapes need some pixels to be seen, and a smooth one would blend away the colours of a divergence.
std::string_view shape_define(const PaneInput& input, double pixels_per_block) {
    const Look& look = input.presentation.look;
    if (pixels_per_block < 1 - 1e-9)
        return "#define MINIFIED\n";
    if (look.cell_shape == Look::hexagon)
        return pixels_per_block >= 4 ? "#define HEXAGONS\n" : "";
    if (look.cell_shape == Look::smooth && pixels_per_block >= 2 && input.world.rule()->state_styles() != nullptr)
        return "#define SMOOTH_STATES\n";
    if (look.cell_shape == Look::smooth && pixels_per_block >= 2 && input.discrete == nullptr)
        return look.cross_fade && !input.options.easing ? smooth_and_fading : "#define SMOOTH\n";
    return look.cell_shape == Look::round && pixels_per_block >= 3.5 ? "#define ROUND\n" : "";
}

/// From 0 to 1. Icons fade in as square cells grow large enough for them.
double icon_strength(const PaneInput& input, double pixels_per_cell) {
    const Look& look = input.presentation.look;
    const StateStyles* styles = input.world.rule()->state_styles();
    const bool wanted = look.icons && look.cell_shape == Look::square && styles != nullptr && styles->has_icons();
    return wanted ? std::clamp((pixels_per_cell - 6) / 4, 0.0, 1.0) : 0;
}

/// Grid lines if they are asked for; else a fine gap, which tells large squares apart. Both fade out on small cells.
void set_cell_lines(const gl::Program& program, const Look& look, double pixels_per_cell, Size picture, double icons) {
    const auto fade_in = [&](double from, double to) {
        return std::clamp((pixels_per_cell - from) / (to - from), 0.0, 1.0);
    };
    const gl::Vec3 line = linear_rgb(look.palette().at(look.grid_lines ? 0.2 : 0));
    const double strength =
        look.grid_lines ? fade_in(3, 6) : (look.cell_shape == Look::square ? fade_in(7, 14) * (1 - icons) : 0);
    program.set("u_line", gl::Vec4{line[0], line[1], line[2], strength});
    program.set("u_line_width",
                look.grid_lines ? std::max(1.0, static_cast<double>(picture.height) / 1080) : 0.09 * pixels_per_cell);
}

/// The bold lines are at the multiples of ten, and stay a little longer than the others as the cells get small.
void set_tenth_lines(const gl::Program& program, const Look& look, double pixels_per_cell, Point first_cell) {
    const gl::Vec3 line = linear_rgb(look.palette().at(0.3));
    program.set("u_tenth_line", gl::Vec4{line[0], line[1], line[2], std::clamp((pixels_per_cell - 2) / 3, 0.0, 1.0)});
    program.set("u_tenth_origin", corner_of({-floor_mod(first_cell.x, 10), -floor_mod(first_cell.y, 10)}));
}

/// Relief needs a few pixels for each slope, and so fades out on small cells.
double relief_strength(const PaneInput& input, std::string_view shape, double pixels_per_block) {
    const double least = shape.starts_with("#define SMOOTH") ? 1 : 3.5;
    return input.presentation.look.relief * std::clamp(pixels_per_block / least - 1, 0.0, 1.0);
}

void set_relief(const gl::Program& program, const Rule& rule, double strength, double pixels_per_cell) {
    const bool wide = rule.reach() > 1;
    program.set("u_relief", strength);
    program.set("u_height", 1.5 * std::pow(rule.reach(), 0.55)); // wide rules make gentler slopes
    program.set("u_level", wide ? 0.1 : 0.33);                   // a creature's faint rim belongs to it
    // Near the discrete rule single cells matter, if they are large enough to be told apart.
    const double parted = wide ? 0 : std::clamp((rule.traits().sharpness - 0.6) / 0.4, 0.0, 1.0);
    program.set("u_beading", parted * std::clamp(pixels_per_cell / 3 - 1, 0.0, 1.0));
}

} // namespace

/// The parts of the pane that show anything but dead cells.
std::vector<Rect> FlatView::occupied_areas(const gl::Texture& colours, BlockArea blocks, const Camera& camera,
                                           Size pane, const Palette& palette) {
    constexpr Coord side = 32;
    BlockMap<side, side> squares({Rect::of(pane), Edges::all(Edge::dead)}, false);
    occupied_.ensure(squares.size(), gl::rgba8);
    const Place corner = camera.to_world({}, pane);
    const Place origin = Place::of(blocks.cells().corner());
    const auto block = static_cast<double>(blocks.side);
    const gl::Program& program = device_.use("views/occupied.frag");
    program.set("u_colours", colours, 0);
    program.set("u_used", blocks.area.size());
    program.set("u_corner", (corner - origin) / block);
    program.set("u_side", side / (camera.pixels_per_cell(pane) * block));
    program.set("u_dead", linear_rgb(palette.at(0)));
    device_.fill(occupied_);
    Image found(squares.size());
    occupied_.download(Rect::of(found.size()), found.values().data());
    for (Coord y = 0; y < found.height(); ++y) {
        for (Coord x = 0; x < found.width(); ++x) {
            if (found(x, y).red != 0)
                squares.mark({x * side, y * side, 1, 1});
        }
    }
    std::vector<Rect> areas = squares.take_all();
    for (Rect& area : areas)
        area = area.in_cells({side, side}).clipped(Rect::of(pane));
    return areas;
}

void FlatView::draw(const PaneInput& input, const Tile& tile) {
    const gl::LinearLight linear_light;
    const double far = DensityView::share(input.world, input.presentation.camera, input.area.size());
    if (far < 1)
        draw_cells(input, tile);
    if (far > 0)
        density_.draw(input, tile);
}

void FlatView::draw_cells(const PaneInput& input, const Tile& tile) {
    const Camera& camera = input.presentation.camera;
    const Look& look = input.presentation.look;
    const Rect pane = input.area;
    const Topology topology = input.topology();
    // Trails and ages must be remembered for the whole pane, and not only for this tile.
    const Rect drawn = pane.clipped(tile.area());
    const Size most{std::min<Coord>(device_.max_texture().width, 12'288),
                    std::min<Coord>(device_.max_texture().height, 12'288)};
    const BlockArea blocks = blocks_in_view(input, (look.remembers() ? pane : drawn).moved(-pane.corner()), most);
    palette_.show(look, *input.world.rule(), false);
    const gl::Texture& coloured = colours_.update(input, blocks, look, palette_);
    if (drawn.empty())
        return;

    // On software GL, shading empty space costs as much as shading cells, so it is cleared instead.
    const FlatProjection projection(input.presentation, pane.size());
    std::vector<Rect> areas = {Rect::of(pane.size())};
    if (device_.software() && !projection.hexagons() && !look.grid_lines && drawn == pane &&
        topology.contains(camera.visible(pane.size()))) {
        areas = occupied_areas(coloured, blocks, camera, pane.size(), look.palette());
        tile.clear(pane, linear_rgb(look.palette().at(0)), !input.options.transparent);
    }
    for (Rect& area : areas)
        area = tile.texels(area.moved(pane.corner()));

    const auto side = static_cast<double>(blocks.side);
    const auto to_texels = [&](Place point) { return (point - Place::of(blocks.cells().corner())) / side; };
    const double pixels_per_cell = camera.pixels_per_cell(pane.size());
    const std::string_view shape = shape_define(input, pixels_per_cell * side);
    const double relief = relief_strength(input, shape, pixels_per_cell * side);
    const gl::Texture& colours = shape == smooth_and_fading ? colours_.memory() : coloured;
    const double icons = blocks.side == 1 ? icon_strength(input, pixels_per_cell) : 0;
    const gl::Texture* states = icons > 0 ? &colours_.states(palette_) : nullptr;
    const bool tenths = look.grid_lines && blocks.side == 1 && !projection.hexagons();
    const gl::Program& program = device_.use(
        "views/flat.frag", std::string(shape) + (relief > 0 ? "#define RELIEF\n" : "") +
                               (icons > 0 ? "#define ICONS\n" : "") + (tenths ? "#define TENTH_LINES\n" : ""));
    if (tenths)
        set_tenth_lines(program, look, pixels_per_cell, blocks.cells().corner());
    if (states != nullptr) {
        icons_.bind(program, input.world.rule(), 3);
        program.set("u_cell_states", *states, 2);
        program.set("u_icon_strength", icons);
    }
    program.set("u_fade", input.fade);
    set_relief(program, *input.world.rule(), relief, pixels_per_cell);
    program.set("u_transparent", input.options.transparent ? 1.0 : 0.0);
    program.set("u_colours", colours, 0);
    palette_.bind(program, 0.65 * relief);
    program.set("u_used", corner_of({blocks.area.width, blocks.area.height}));
    program.set("u_texel_size", colours.texel_size());
    program.set("u_corner",
                to_texels(projection.to_world(corner_of(Point{tile.corner.x, tile.area().bottom()} - pane.corner()))));
    program.set("u_down", projection.down());
    program.set("u_step", 1 / (pixels_per_cell * side));

    const Rect world = topology.clip(projection.visible().grown(2 * blocks.side, 2 * blocks.side));
    const Vec2 first = to_texels(Place::of(world.corner()));
    const Vec2 end = to_texels(Place::of({world.right(), world.bottom()}));
    program.set("u_world", world.empty() ? gl::Vec4{1e9, 1e9, -1e9, -1e9} : gl::Vec4{first.x, first.y, end.x, end.y});
    program.set("u_surround", linear_rgb(input.options.transparent ? look.palette().at(0) : look.palette().surround()));
    program.set("u_dead", linear_rgb(look.palette().at(0)));
    set_cell_lines(program, look, pixels_per_cell, tile.picture, icons);
    device_.fill(tile.texture, areas);
}

} // namespace betalife
