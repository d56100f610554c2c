#include "app/render/post/flash_filter.hpp"

namespace betalife {

FlashGuard::Reading FlashFilter::measure(const gl::Texture& picture, Latency latency) {
    constexpr Coord parts_per_block = 4;
    constexpr Coord side = FlashGuard::blocks_per_side * parts_per_block;
    meter_.ensure({side, side}, gl::rgba32f);
    if (readback_.pending())
        parts_ = readback_.take<std::array<float, 4>>();
    const gl::Program& program = device_.use("views/light_meter.frag");
    program.set("u_picture", picture, 0);
    program.set("u_part", Vec2{1.0 / side, 1.0 / side});
    device_.fill(meter_);

    readback_.start(meter_);
    if (latency == Latency::none || parts_.size().empty())
        parts_ = readback_.take<std::array<float, 4>>();
    FlashGuard::Reading reading{};
    for (Coord y = 0; y < side; ++y) {
        for (Coord x = 0; x < side; ++x) {
            FlashGuard::Light& block = reading[y / parts_per_block * FlashGuard::blocks_per_side + x / parts_per_block];
            block.luminance += parts_(x, y)[0] / (parts_per_block * parts_per_block);
            block.red += parts_(x, y)[1] / (parts_per_block * parts_per_block);
        }
    }
    return reading;
}

void FlashFilter::copy(const gl::Texture& from, const gl::Texture& to, double opacity) {
    const gl::Program& program = device_.use("views/copy.frag");
    program.set("u_picture", from, 0);
    program.set("u_pixel_size", to.texel_size());
    program.set("u_opacity", opacity);
    device_.fill(to);
}

void FlashFilter::apply(const gl::Texture& picture, const gl::Texture& previous, Seconds time, Latency latency) {
    const bool was_blending = guard_.active();
    const double weight = guard_.admit(measure(picture, latency), time);
    if (weight >= 1)
        return;
    const gl::Enabled linear_light(GL_FRAMEBUFFER_SRGB);
    if (blend_.ensure(picture.size(), gl::rgba16f) || !was_blending)
        copy(previous, blend_, 1);
    {
        const gl::Enabled blending(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        copy(picture, blend_, weight);
    }
    copy(blend_, picture, 1);
}

} // namespace betalife
