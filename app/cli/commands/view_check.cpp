#include "app/cli/commands/view_check.hpp"

#include "app/gpu/cells/gpu_simulation.hpp"
#include "app/render/renderer.hpp"
#include "engine/run/live_mode.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/views/view_geometry.hpp"

namespace betalife::cli {

std::string check_view(gl::Device& device, const std::vector<SceneSpec::Setting>& settings) {
    constexpr Size size{160, 120};
    const bool volume = std::ranges::count(settings, "volume", &SceneSpec::Setting::value) > 0;
    Scene scene = soup_scene({.settings = settings, .grid = GridSize({48, 24}, volume ? 5 : 0)}, size);
    BitGrid square({6, 6});
    for (Coord y = 0; y < square.height(); ++y)
        square.fill({0, y}, square.width(), 1);
    scene.run.start = Snapshot(std::move(square), {-7, -7});
    scene.presentation.view.yaw = 0;
    scene.presentation.view.pitch = 50;
    scene.presentation.view.height = 0.5;

    const auto picture_on = [&](Engine engine) {
        Renderer renderer(device);
        LiveMode live(scene, world_factory(engine, &device), &renderer);
        live.apply(command::SetRunning{false});
        return renderer.draw(live.frame(), size).read_image();
    };
    const Image picture = picture_on(Engine::gpu);
    if (picture != picture_on(Engine::cpu))
        return "the two engines' cells give different pictures";

    const auto geometry = view_geometry(scene.presentation, scene.run.topology, size, scene.run.depth);
    const auto luminance_at = [&](Vec2 point, double rise) {
        const Point pixel = cell_at(geometry->project(Place() + point, rise).value_or(Vec2{-1, -1}));
        const Pixel shown = Rect::of(size).contains(pixel) ? picture(pixel.x, pixel.y) : Pixel{};
        return Colour{shown.red, shown.green, shown.blue}.luminance();
    };
    const double live = luminance_at({-3.5, -3.5}, scene.presentation.view.traits().stacks_generations ? 0 : 1);
    // The dead places are where the square's mirror images would be, so that a flipped picture fails.
    const double dead = std::max(luminance_at({3.5, -3.5}, 0), luminance_at({-3.5, 2.5}, 0));
    if (live < 0.2 || dead > 0.1)
        return fmt::format("a live cell has the luminance {:.2f}, and a dead one {:.2f}", live, dead);
    return "";
}

} // namespace betalife::cli
