#include "app/render/caption.hpp"

#include "app/render/label.hpp"

namespace betalife {

void Caption::draw(const std::string& text, const gl::Texture& picture, Rect pane) {
    const Coord height = std::max<Coord>(12, std::min(picture.size().width, picture.size().height) / 23);
    if (std::exchange(text_, text) != text || label_.size().height != height) {
        const Image image = make_label(text, height);
        label_.ensure(image.size(), gl::rgba8);
        label_.upload(Rect::of(image.size()), image.values().data());
    }
    const Rect place = Rect::at({pane.x + height / 3, pane.bottom() - height - height / 3}, label_.size());
    const gl::Enabled blending(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const gl::Program& program = device_.use("views/sprite.frag");
    program.set("u_image", label_, 0);
    program.set("u_top_left", Point{place.x, picture.size().height - 1 - place.y});
    device_.fill(picture, picture.from_top(place.clipped(pane)));
}

} // namespace betalife
