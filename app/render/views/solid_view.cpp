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

void SolidView::prepare(const PaneInput& input) {
    const auto rays = [&](Coord pixels, Coord most) {
        return std::min(
            static_cast<Coord>(std::ceil(static_cast<double>(pixels) * effort_of(input.presentation.view).rays)), most);
    };
    const Size most = device_.max_texture();
    traced_.ensure({rays(input.area.width, most.width), rays(input.area.height, most.height)}, gl::rgba16f,
                   gl::Filter::linear);
    palette_.show(input.presentation.look.palette());
}

void SolidView::trace(const gl::Program& program, const SolidGeometry& geometry, const PaneInput& input,
                      const gl::Texture& picture) {
    if (input.warm_up_only)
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
    program.set("u_pixel_size", traced_.texel_size());
    program.set("u_sun", to_uniform(geometry.sun()));
    program.set("u_surround", linear_rgb(input.presentation.look.palette().surround()));
    device_.set_cost(effort_of(input.presentation.view).shadows ? 2048 : 512); // a ray's steps, and those to the sun
    device_.fill(traced_);

    const gl::Program& resolve =
        device_.use("views/resolve.frag", effort_of(input.presentation.view).rays > 1 ? "#define AVERAGED\n" : "");
    resolve.set("u_picture", traced_, 0);
    resolve.set("u_corner", corner_of(picture.from_top(pane).corner()));
    resolve.set("u_pixel_size", Vec2{1 / static_cast<double>(pane.width), 1 / static_cast<double>(pane.height)});
    device_.fill(picture, picture.from_top(pane));
}

} // namespace betalife
