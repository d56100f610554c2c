#include "app/render/post/light_meter.hpp"

namespace betalife {

LightReading LightMeter::measure(const gl::Texture& picture, Latency latency) {
    constexpr Coord parts_per_block = 4;
    constexpr Coord side = light_blocks_per_side * parts_per_block;
    meter_.ensure({side, side}, gl::rgba32f);
    if (readback_.pending())
        parts_ = readback_.take<std::array<float, 4>>();
    const gl::Program& program = device_.use("post/light_meter.frag");
    program.set("u_picture", picture, 0);
    program.set("u_part", Vec2{1.0 / side, 1.0 / side});
    device_.fill(meter_);

    readback_.start(meter_);
    if (latency == Latency::none || parts_.size().empty())
        parts_ = readback_.take<std::array<float, 4>>();
    LightReading reading{};
    for (Coord y = 0; y < side; ++y) {
        for (Coord x = 0; x < side; ++x) {
            BlockLight& block = reading[y / parts_per_block * light_blocks_per_side + x / parts_per_block];
            block.luminance += parts_(x, y)[0] / (parts_per_block * parts_per_block);
            block.red += parts_(x, y)[1] / (parts_per_block * parts_per_block);
        }
    }
    return reading;
}

} // namespace betalife
