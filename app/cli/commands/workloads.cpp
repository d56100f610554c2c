#include "app/cli/commands/workloads.hpp"

#include "app/platform/native/no_desktop.hpp"
#include "app/ui/shell/main_window.hpp"

namespace betalife::cli {
namespace {

constexpr std::string_view cell_rate = "billion cells/s";

/// How often `work` can be done in a second: the median of three timed rounds, after one to warm up. `prepare` is not
/// timed.
double rate_of(const std::function<void()>& work, const std::function<void()>& prepare = [] {}) {
    std::array<double, 4> rates{};
    for (double& rate : rates) {
        Seconds spent = 0;
        for (int done = 1; spent < 0.4; ++done) {
            prepare();
            const Stopwatch stopwatch;
            work();
            spent += stopwatch.elapsed();
            rate = done / spent;
        }
    }
    std::ranges::sort(std::span(rates).subspan(1));
    return rates[2];
}

Scene bench_soup(Coord side, const std::string& rule, std::vector<SceneSpec::Setting> settings = {}) {
    return soup_scene({.rule = rule, .settings = std::move(settings), .grid = Size{side, side}, .density = 0.5},
                      {1, 1});
}

Scene melted_soup(Coord side, const char* beta = "24") {
    return bench_soup(side, "B3/S23", {{"", "beta", beta}});
}

/// Under this rule the soup boils for ever, with about a third of its cells alive.
Scene volume_soup(Coord side, const char* beta = "inf") {
    return soup_scene({.rule = "3D5..9/6..9",
                       .settings = {{"", "beta", beta}, {"", "quality", "draft"}},
                       .grid = GridSize({side, side}, side),
                       .density = 0.3},
                      {1, 1});
}

/// A torus full of blocks and blinkers, like an old soup's, with fresh soup in a 64th of it.
WorldState mostly_settled(Coord side) {
    Field cells({side, side}, CellType::discrete(2));
    for (Coord y = 0; y < side; y += 16) {
        for (Coord x = 0; x < side; x += 16) {
            for (const Point cell : {Point{2, 2}, {3, 2}, {2, 3}, {3, 3}, {9, 10}, {10, 10}, {11, 10}})
                cells.set(Point{x, y} + cell, 1);
        }
    }
    cells.paste(Field(make_soup({side / 8, side / 8}, {0.5})), {side / 2, side / 2});
    WorldState state = start_state(bench_soup(side, "B3/S23").run);
    state.cells = Snapshot(std::move(cells), state.cells.area().corner());
    return state;
}

/// In billions of cells a second. The world is restarted now and then, since a settled soup would be skipped.
double stepping_rate(const WorldFactory& make, const WorldState& start, Generation generations) {
    const std::unique_ptr<World> made = make(start);
    World& world = *made;
    const auto step = [&] {
        world.advance(generations);
        world.finish();
    };
    const double batches = rate_of(step, [&] {
        if (world.generation() >= 1024)
            world.load(start);
    });
    return batches * static_cast<double>(generations * world.cell_count()) / 1e9;
}

double stepping_rate(const WorldFactory& make, const Scene& scene, Generation generations) {
    return stepping_rate(make, start_state(scene.run), generations);
}

double one_cell_rate(gl::Device& device, Coord side) {
    gl::Texture cells({side, side}, gl::r32f);
    gl::Texture next({side, side}, gl::r32f);
    cells.repeat();
    next.repeat();
    cells.upload(Rect::of(cells.size()),
                 Field(make_soup(cells.size(), {0.5})).converted(CellType::real()).values().values().data());
    const double steps = rate_of([&] {
        for (int step = 0; step < 8; ++step) {
            device.use("bench/one_cell.frag").set("u_cells", cells, 0);
            device.fill(next);
            std::swap(cells, next);
        }
        gl::finish();
    });
    return 8 * steps * static_cast<double>(side * side) / 1e9;
}

Seconds gun_time(Engines& engines, Engine engine) {
    const WorldState start = start_state(open_scene("gosper-gun", {}, {1, 1}).run);
    return 1 / rate_of([&] {
               GridWorld world(engines.make(engine), start);
               world.advance(20'000);
               world.finish();
           });
}

/// The growth of the process's resident memory while a world runs. A real GPU's own memory does not show in it.
double bits_per_cell(Engines& engines, Engine engine, const Scene& small, const Scene& large) {
    const auto running = [&](const Scene& scene) {
        std::unique_ptr<World> world = engines.make_world(engine, start_state(scene.run));
        world->advance(8);
        world->finish();
        return world;
    };
    running(small); // so that its shaders are compiled before memory is measured
    const std::size_t before = resident_bytes();
    const std::unique_ptr<World> world = running(large);
    return (static_cast<double>(resident_bytes()) - static_cast<double>(before)) * 8 /
           static_cast<double>(world->cell_count());
}

/// The whole interface, offscreen, with a generation in each frame.
double window_rate(gl::Device& device, const Scene& scene) {
    NoDesktop desktop;
    const gl::Texture screen({1280, 720}, gl::rgba8);
    ui::Settings settings{.open_sections = {ui::Section::rule, ui::Section::world, ui::Section::library,
                                            ui::Section::look, ui::Section::measure, ui::Section::lab,
                                            ui::Section::grow, ui::Section::exports}};
    ui::MainWindow main_window(device, desktop, scene, {.settings = std::move(settings)});
    return rate_of([&] {
        main_window.frame({screen.size(), 1, screen.framebuffer()}, 1.0 / 30);
        gl::finish();
    });
}

/// The picture alone, with a generation in each frame, once space-time is full.
double view_rate(Engines& engines, View::Kind kind, const char* beta) {
    Scene scene = melted_soup(256, beta);
    scene.presentation.view = {.kind = kind, .quality = View::draft};
    Renderer renderer(engines.device());
    LiveMode live(scene, engines.worlds(Engine::gpu), &renderer);
    live.apply(command::Step{200});
    return rate_of([&] {
        live.set_time(live.clock().time() + 1 / scene.presentation.speed);
        live.catch_up(no_limit);
        renderer.draw(live.frame(), {1280, 720});
        gl::finish();
    });
}

void add_engine(std::vector<Workload>& all, Engine engine, const std::string& key, const std::string& words) {
    const auto stepping = [&](const std::string& name, const std::string& work, const Scene& scene,
                              Generation generations, bool only_by_name = false) {
        all.push_back({name, work + ", " + words, cell_rate,
                       [=](Engines& engines) { return stepping_rate(engines.worlds(engine), scene, generations); },
                       only_by_name});
    };
    stepping("discrete_" + key, "Life, 4096x4096 soup", bench_soup(4096, "B3/S23"), 64);
    // The cost follows a rule's gates, which the CPU engine reduces further. These two never settle, and are among the
    // largest circuits of 15,000 random rules.
    const char* hardest_rule = engine == Engine::gpu ? "B2368/S567" : "B34567/S14568";
    stepping("other_rule_" + key, fmt::format("{}, likewise", hardest_rule), bench_soup(4096, hardest_rule), 64);
    stepping("hensel_" + key, "B3/S2-i34q, likewise", bench_soup(4096, "B3/S2-i34q"), 16);
    stepping("generations_" + key, "345/2/4, likewise", bench_soup(4096, "345/2/4"), 16);
    all.push_back({"settled_" + key, "Life, 4096x4096, 98% settled, " + words, cell_rate,
                   [=](Engines& engines) { return stepping_rate(engines.worlds(engine), mostly_settled(4096), 64); }});
    stepping("large_" + key, "Life, 16384x16384 soup", bench_soup(16384, "B3/S23"), 16);
    stepping("largest_" + key, "Life, 65536x65536 soup", bench_soup(65536, "B3/S23"), 8, true);
    stepping("continuous_" + key, "β 24, 1024x1024", melted_soup(1024), 8);
    stepping("volume_" + key, "3D5..9/6..9, 256x256x256 soup", volume_soup(256), 16);
    stepping("volume_continuous_" + key, "the same at β 24, 128x128x128", volume_soup(128, "24"), 4);
    for (const Coord radius : {13, 52}) {
        const auto wide = [&](const std::string& name, const std::string& rule,
                              std::vector<SceneSpec::Setting> settings) {
            stepping(fmt::format("{}_{}_{}", name, radius, key), fmt::format("{}, radius {}, 512x512", name, radius),
                     bench_soup(512, rule, std::move(settings)), 4);
        };
        const Coord area = (2 * radius + 1) * (2 * radius + 1);
        wide("lenia", "lenia", {{"", "radius", std::to_string(radius)}});
        wide("smoothlife", "smoothlife",
             {{"", "radius", std::to_string(radius)}, {"", "inner_radius", std::to_string(radius / 3)}});
        wide("larger",
             fmt::format("{},{},{},{},{}", radius, area * 34 / 121, area * 45 / 121, area * 34 / 121, area * 58 / 121),
             {});
    }
    all.push_back({"lenia_small_" + key, "lenia, radius 13, 256x256, " + words, "steps/s", [=](Engines& engines) {
                       return stepping_rate(engines.worlds(engine), bench_soup(256, "lenia"), 4) * 1e9 / (256 * 256);
                   }});
    all.push_back({"gun_" + key, "Gosper's gun to generation 20,000, " + words, "s",
                   [=](Engines& engines) { return gun_time(engines, engine); }});
    const auto memory = [&](const std::string& name, const std::string& rule, const Scene& small, const Scene& large) {
        const auto measure = [=](Engines& engines) { return bits_per_cell(engines, engine, small, large); };
        all.push_back({name + key, fmt::format("memory of {}, {}", rule, words), "bits/cell", measure, true});
    };
    memory("discrete_memory_", "Life", melted_soup(1024, "inf"), melted_soup(32768, "inf"));
    memory("continuous_memory_", "β 24", melted_soup(1024), melted_soup(8192));
    memory("volume_memory_", "a volume", volume_soup(320), volume_soup(1024));
}

} // namespace

std::vector<Workload> workloads() {
    std::vector<Workload> all;
    add_engine(all, Engine::gpu, "gpu", "shaders");
    all.push_back({"one_cell_shader", "β 24, 1024x1024, a cell to a texel (baseline)", cell_rate,
                   [](Engines& engines) { return one_cell_rate(engines.device(), 1024); }});
    add_engine(all, Engine::cpu, "cpu", "CPU");
    for (const int threads : {1, 2}) {
        all.push_back({fmt::format("discrete_cpu_{}", threads),
                       fmt::format("Life, 4096x4096 soup, CPU, {} thread{}", threads, threads == 1 ? "" : "s"),
                       cell_rate,
                       [=](Engines&) {
                           const auto make = [=](const WorldState& start) {
                               return std::make_unique<GridWorld>(make_cpu_simulation(threads), start);
                           };
                           return stepping_rate(make, bench_soup(4096, "B3/S23"), 64);
                       },
                       threads == 2});
    }
    all.push_back({"window", "β 24, 512x512, all panels open at 1280x720", "frames/s",
                   [](Engines& engines) { return window_rate(engines.device(), melted_soup(512)); }});
    all.push_back({"volume_window", "a soup of 128x128x128 in draft, likewise", "frames/s",
                   [](Engines& engines) { return window_rate(engines.device(), volume_soup(128)); }});
    for (const auto& [name, kind] :
         {std::pair{"terrain", View::terrain}, {"spacetime", View::spacetime}, {"torus", View::torus}}) {
        for (const bool melted : {false, true}) {
            all.push_back(
                {std::string(name) + (melted ? "_continuous" : ""),
                 fmt::format("{}, {}, 256x256, draft at 1280x720", name, melted ? "β 24" : "Life"), "frames/s",
                 [view = kind, melted](Engines& engines) { return view_rate(engines, view, melted ? "24" : "inf"); }});
        }
    }
    return all;
}

} // namespace betalife::cli
