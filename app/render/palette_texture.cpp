#include "app/render/palette_texture.hpp"

namespace betalife {

gl::Vec3 linear_rgb(Colour colour) {
    return {linear_light(colour.red), linear_light(colour.green), linear_light(colour.blue)};
}

void PaletteTexture::show(const Palette& palette) {
    if (!texture_.ensure({Palette::steps, 1}, gl::rgba32f) && palette.colours() == colours_)
        return;
    colours_ = palette.colours();
    std::vector<float> texels;
    for (const Colour colour : colours_) {
        for (const double channel : linear_rgb(colour))
            texels.push_back(static_cast<float>(channel));
        texels.push_back(1);
    }
    texture_.upload(Rect::of(texture_.size()), texels.data());
}

} // namespace betalife
