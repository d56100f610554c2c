#include "app/render/flat_view.hpp"

#include <cmath>

namespace betalife {
namespace {

/// The side of the squares of cells to average, so that each is about a pixel.
Coord block_for(double pixels_per_cell) {
    constexpr Coord largest = 1024; // software GL cuts longer loops short
    Coord block = 1;
    while (static_cast<double>(block) * pixels_per_cell < 0.75 && block < largest)
        block *= 2;
    return block;
}

struct CellLines {
    Colour colour;
    double strength = 0;
    double width = 0;
};

/// Grid lines if they are asked for; else a fine gap, which tells large cells apart. Both fade out on small cells.
CellLines cell_lines(const Look& look, double pixels_per_cell, Size picture) {
    const Palette& palette = palettes()[look.theme];
    const auto fade_in = [&](double from, double to) {
        return std::clamp((pixels_per_cell - from) / (to - from), 0.0, 1.0);
    };
    if (look.grid_lines)
        return {palette.at(0.2), fade_in(3, 6), std::max(1.0, static_cast<double>(picture.height) / 1080)};
    return {palette.at(0), fade_in(7, 14), 0.09 * pixels_per_cell};
}

} // namespace

void FlatView::colour_cells(const CellTexture& cells, Point first_cell, Size blocks, Coord block) {
    if (!colours_.size().holds(blocks)) {
        const auto side = [](Coord had, Coord needed, Coord most) {
            return std::min(std::max(had, round_up(needed, 256)), most);
        };
        colours_.ensure({side(colours_.size().width, blocks.width, device_.max_texture().width),
                         side(colours_.size().height, blocks.height, device_.max_texture().height)},
                        gl::srgb8, gl::Filter::linear);
    }
    const gl::Program& program =
        device_.use("views/cell_colours.frag", cells.defines() + (block > 1 ? "#define AVERAGED\n" : ""));
    cells.bind(program);
    palette_.bind(program);
    program.set("u_first", first_cell);
    program.set("u_block", gl::to_gl(block));
    device_.fill(colours_, Rect::of(blocks));
}

void FlatView::draw(const CellTexture& cells, Space space, const Camera& camera, const Look& look,
                    const gl::Texture& picture) {
    const Palette& palette = palettes()[look.theme];
    palette_.show(palette);
    const Size size = picture.size();
    const double pixels_per_cell = camera.pixels_per_cell(size);
    const Coord block = block_for(pixels_per_cell);

    // Blocks are laid from the world's origin, not the grid's, so that the picture stays put when the grid moves.
    const Size square{block, block};
    const Rect in_view =
        camera.visible(size).in_blocks(square).grown(1, 1).clipped(space.bounds.in_blocks(square).grown(1, 1));
    const Rect blocks =
        in_view.empty() ? Rect::at(space.bounds.in_blocks(square).corner() - Point{1, 1}, {1, 1}) : in_view;
    const gl::Enabled linear_blending(GL_FRAMEBUFFER_SRGB);
    const Point first_cell = blocks.in_cells(square).corner();
    colour_cells(cells, first_cell - space.bounds.corner(), blocks.size(), block);

    const auto to_texels = [&](Spot spot) {
        const Spot origin = corner_of(first_cell);
        return Spot{(spot.x - origin.x) / static_cast<double>(block), (spot.y - origin.y) / static_cast<double>(block)};
    };
    const double step = 1 / (pixels_per_cell * static_cast<double>(block));
    const gl::Program& program = device_.use("views/flat.frag", step > 1 + 1e-9 ? "#define MINIFIED\n" : "");
    program.set("u_colours", colours_, 0);
    program.set("u_used", corner_of({blocks.width, blocks.height}));
    program.set("u_texel_size",
                Spot{1 / static_cast<double>(colours_.size().width), 1 / static_cast<double>(colours_.size().height)});
    program.set("u_corner", to_texels(camera.to_world(corner_of({0, size.height}), size)));
    program.set("u_step", step);

    const Rect world = space.clip(camera.visible(size).grown(2 * block, 2 * block));
    const Spot first = to_texels(corner_of(world.corner()));
    const Spot end = to_texels(corner_of({world.right(), world.bottom()}));
    program.set("u_world", world.empty() ? gl::Vec4{1e9, 1e9, -1e9, -1e9} : gl::Vec4{first.x, first.y, end.x, end.y});
    program.set("u_surround", linear_rgb(palette.surround()));

    const CellLines lines = cell_lines(look, pixels_per_cell, size);
    const gl::Vec3 line = linear_rgb(lines.colour);
    program.set("u_line", gl::Vec4{line[0], line[1], line[2], lines.strength});
    program.set("u_line_width", lines.width);
    device_.fill(picture);
}

} // namespace betalife
