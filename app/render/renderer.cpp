#include "app/render/renderer.hpp"

namespace betalife {

const gl::Texture& Renderer::draw(const Player& player, Size size) {
    const Scene& scene = player.scene();
    previous_.ensure(size, gl::srgb8);
    std::swap(picture_, previous_);
    flat_.draw(feed_.cells_of(player.world()), player.world().space(), scene.camera, scene.look, picture_);
    if (scene.look.reduce_flashing)
        flashes_.apply(picture_, previous_, player.time());
    else
        flashes_.reset();
    gl::Device::check();
    return picture_;
}

} // namespace betalife
