#include "app/cli/engines.hpp"
#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "app/ui/workbench.hpp"

#include <thread>

namespace betalife::cli {
namespace {

using BenchClock = std::chrono::steady_clock;

struct Figure {
    std::string_view name;
    std::string_view work;
    double value = 0;
    std::string_view unit;
};

/// How often `work` can be done in a second: the median of three spells, after one to warm up.
double rate_of(const std::function<void()>& work) {
    std::array<double, 4> rates{};
    for (double& rate : rates) {
        const BenchClock::time_point start = BenchClock::now();
        std::chrono::duration<double> spent{};
        for (int done = 1; spent.count() < 0.5; ++done) {
            work();
            spent = BenchClock::now() - start;
            rate = done / spent.count();
        }
    }
    std::ranges::sort(std::span(rates).subspan(1));
    return rates[2];
}

Scene bench_soup(Coord side, const char* beta) {
    return soup_scene({.settings = {{"", "beta", beta}}, .grid = Size{side, side}, .density = 0.5}, {1, 1});
}

/// In billions of cells a second. Each spell restarts the soup, since a settled one would be skipped.
double stepping_rate(Engines& engines, Engine engine, const Scene& scene, Generation generations) {
    const WorldState start = start_state(scene);
    World world(engines.make(engine), start);
    const double batches = rate_of([&] {
        if (world.generation() >= 1024)
            world.load(start);
        world.advance(generations);
        world.finish();
    });
    return batches * static_cast<double>(generations * scene.space.bounds.size().area()) / 1e9;
}

/// The whole interface, offscreen, with a generation in each frame.
double window_rate(gl::Device& device, Scene scene) {
    NoDesktop desktop;
    const gl::Texture screen({1280, 720}, gl::rgba8);
    ui::Settings settings{.open_sections = {"Rule", "World", "Library", "Look", "Measure", "β lab", "Export"}};
    ui::Workbench workbench(device, desktop, std::move(scene), {.settings = std::move(settings)});
    return rate_of([&] {
        workbench.frame({screen.size(), 1, screen.framebuffer()}, 1.0 / 30);
        glFinish();
    });
}

/// The picture alone, with a generation in each frame, once space-time is full.
double view_rate(Engines& engines, View::Kind kind, const char* beta) {
    Scene scene = bench_soup(256, beta);
    scene.view = {.kind = kind, .quality = View::draft};
    Player player(scene, [&] { return engines.make(Engine::gpu); });
    History history(player);
    Director director(engines.device(), player);
    history.apply(command::Step{200});
    return rate_of([&] {
        history.advance_to(player.time() + 1 / scene.pace.speed);
        director.shoot(history, {1280, 720});
        glFinish();
    });
}

} // namespace

Exit bench(const Options& options) {
    Engines engines;
    constexpr std::string_view cells = "billion cells/s";
    const std::array figures = {
        Figure{"discrete_gpu", "Life, 4096x4096 soup, shaders",
               stepping_rate(engines, Engine::gpu, bench_soup(4096, "inf"), 64), cells},
        Figure{"discrete_cpu", "Life, 4096x4096 soup, CPU",
               stepping_rate(engines, Engine::cpu, bench_soup(4096, "inf"), 64), cells},
        Figure{"continuous_gpu", "β 24, 1024x1024, shaders",
               stepping_rate(engines, Engine::gpu, bench_soup(1024, "24"), 8), cells},
        Figure{"continuous_cpu", "β 24, 1024x1024, CPU", stepping_rate(engines, Engine::cpu, bench_soup(1024, "24"), 8),
               cells},
        Figure{"window", "β 24, 512x512, all panels open at 1280x720",
               window_rate(engines.device(), bench_soup(512, "24")), "frames/s"},
        Figure{"terrain", "terrain, Life, 256x256, draft at 1280x720", view_rate(engines, View::terrain, "inf"),
               "frames/s"},
        Figure{"terrain_continuous", "terrain, β 24", view_rate(engines, View::terrain, "24"), "frames/s"},
        Figure{"spacetime", "space-time, Life", view_rate(engines, View::spacetime, "inf"), "frames/s"},
        Figure{"spacetime_continuous", "space-time, β 24", view_rate(engines, View::spacetime, "24"), "frames/s"},
        Figure{"torus", "torus, Life", view_rate(engines, View::torus, "inf"), "frames/s"},
        Figure{"torus_continuous", "torus, β 24", view_rate(engines, View::torus, "24"), "frames/s"},
    };
    Json report = {{"renderer", engines.device().renderer()}, {"threads", std::thread::hardware_concurrency()}};
    std::string table =
        fmt::format("{}; {} CPU threads\n", engines.device().renderer(), std::thread::hardware_concurrency());
    for (const Figure& figure : figures) {
        report["results"].push_back(
            {{"name", figure.name}, {"work", figure.work}, {"value", figure.value}, {"unit", figure.unit}});
        table += fmt::format("{:44}{:8.3g} {}\n", figure.work, figure.value, figure.unit);
    }
    print(options.json ? json_text(report) : table);
    return Exit::done;
}

} // namespace betalife::cli
