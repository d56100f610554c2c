#include "app/render/views/solid_view.hpp"

#include <fmt/format.h>

namespace betalife {

SolidView::Effort SolidView::effort_of(const View& view) {
    constexpr std::array<Effort, 3> efforts = {
        {{0.5, 0.26, 0.9, 3, false}, {1.5, 0.11, 0.5, 5, true}, {2, 0.05, 0.3, 6, true}}};
    return efforts.at(view.quality);
}

std::string SolidView::Effort::defines(double stride) const {
    return fmt::format("#define STRIDE {:.3f}\n#define STEPS {}\n#define HALVINGS {}\n{}", stride,
                       std::lround(6 / stride), halvings, shadows ? "#define SHADOWS\n" : "");
}

void SolidView::prepare(const PaneInput& input, const Tile& tile) {
    const Rect pane = input.area;
    const Size most = tile.area().contains(pane) ? device_.max_texture() : Size{max_coordinate, max_coordinate};
    const Vec2 wanted = corner_of({pane.width, pane.height}) * effort_of(input.presentation.view).rays;
    rays_ = {std::min(static_cast<Coord>(std::ceil(wanted.x)), most.width),
             std::min(static_cast<Coord>(std::ceil(wanted.y)), most.height)};
    const Rect pixels = tile.texels(pane).moved(-tile.place(pane).corner());
    const Point first{pixels.x * rays_.width / pane.width, pixels.y * rays_.height / pane.height};
    const Point end{ceil_div(pixels.right() * rays_.width, pane.width),
                    ceil_div(pixels.bottom() * rays_.height, pane.height)};
    traced_rays_ = pixels.empty() ? Rect{} : Rect::between(first, end).grown(2, 2).clipped(Rect::of(rays_));
    if (!traced_rays_.empty())
        traced_.ensure(traced_rays_.size(), gl::rgba16f, gl::Filter::linear);
    palette_.show(input.presentation.look, *input.world.rule(), true);
}

void SolidView::trace(const gl::Program& program, const SolidGeometry& geometry, const PaneInput& input,
                      const Tile& tile) {
    if (traced_rays_.empty())
        return;
    const auto to_uniform = [](SolidGeometry::Vector vector) { return gl::Vec3{vector.x, vector.y, vector.z}; };
    const Rect pane = input.area;
    const SolidGeometry::Lens& lens = geometry.lens();
    palette_.bind(program);
    program.set("u_eye", to_uniform(lens.eye));
    program.set("u_forward", to_uniform(lens.forward));
    program.set("u_across", to_uniform(lens.across));
    program.set("u_upward", to_uniform(lens.upward));
    program.set("u_spread", lens.spread);
    program.set("u_first_ray", corner_of(traced_rays_.corner()));
    program.set("u_rays", corner_of({rays_.width, rays_.height}));
    program.set("u_transparent", input.options.transparent ? 1.0 : 0.0);
    program.set("u_sun", to_uniform(geometry.sun()));
    program.set("u_surround", linear_rgb(input.presentation.look.palette().surround()));
    device_.set_cost(effort_of(input.presentation.view).shadows ? 2048 : 512); // a ray's steps, and those to the sun
    device_.fill(traced_);

    const gl::Program& resolve =
        device_.use("views/resolve.frag", effort_of(input.presentation.view).rays > 1 ? "#define AVERAGED\n" : "");
    resolve.set("u_picture", traced_, 0);
    const Vec2 per_pixel{static_cast<double>(rays_.width) / static_cast<double>(pane.width),
                         static_cast<double>(rays_.height) / static_cast<double>(pane.height)};
    resolve.set("u_corner", corner_of(tile.place(pane).corner()));
    resolve.set("u_rays_per_pixel", per_pixel);
    resolve.set("u_first_ray", corner_of(traced_rays_.corner()));
    resolve.set("u_texel_size", traced_.texel_size());
    device_.fill(tile.texture, tile.texels(pane));
}

} // namespace betalife
