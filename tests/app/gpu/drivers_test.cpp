#include "app/platform/native/gpu_choice.hpp"
#include "app/render/renderer.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

#include <thread>

namespace betalife::test {
namespace {

/// Stands in for a driver that waits for the display in the first glFinish() after a swap, and not in the swap itself.
struct LateSwapDriver : NonCopyable {
    LateSwapDriver() {
        device();
        real = glad_glFinish;
        glad_glFinish = [] {
            if (std::exchange(swapped, false))
                std::this_thread::sleep_for(std::chrono::milliseconds(60));
            real();
        };
    }
    ~LateSwapDriver() { glad_glFinish = real; }

    static inline bool swapped = false;
    static inline PFNGLFINISHPROC real = nullptr;
};

/// Records the largest area that one scissored draw has covered.
struct DrawWatcher : NonCopyable {
    DrawWatcher() {
        device();
        largest = 0;
        real = glad_glScissor;
        glad_glScissor = [](GLint x, GLint y, GLsizei width, GLsizei height) {
            largest = std::max(largest, width * height);
            real(x, y, width, height);
        };
    }
    ~DrawWatcher() { glad_glScissor = real; }

    static inline int largest = 0;
    static inline PFNGLSCISSORPROC real = nullptr;
};

} // namespace

TEST_CASE("a driver's wait for the display is not counted as stepping") {
    const LateSwapDriver driver;
    UiDriver ui(builtin_scene("blinker", {.settings = {{"", "speed", "inf"}}, .grid = Size{16, 16}}), {}, {400, 300});
    constexpr int frames = 20;
    const Generation before = ui.status().generation;
    for (int frame = 0; frame < frames; ++frame) {
        LateSwapDriver::swapped = true;
        ui.frames(1);
    }
    // The wait is longer than a frame's whole share for stepping, so counting it leaves one generation a frame.
    CHECK(ui.status().generation - before > 10 * frames);
}

TEST_CASE("work that is split into bounded draws gives the same cells and pictures") {
    const auto [rule, view] = GENERATE(table<std::string, std::string>(
        {{"B3/S23", "terrain"}, {"lenia", "flat"}, {"R9,C0,M1,S80..150,B80..120,NC", "spacetime"}}));
    constexpr Size size{160, 90};
    const Scene scene =
        soup_scene({.rule = rule, .settings = {{"", "view", view}, {"", "depth", "4"}}, .grid = Size{700, 300}}, size);
    const auto run_with = [&](Coord fetches) {
        device().limit_draws(fetches);
        Renderer renderer(device());
        LiveMode live(scene, gpu_world, &renderer);
        live.apply(command::Step{4});
        return std::pair(renderer.draw(live.frame(), size).read_image(), live.run().world().state().cells);
    };
    constexpr Coord few = 64 * 1000;
    const auto split = [&] {
        const DrawWatcher watcher;
        return run_with(few);
    }();
    CHECK((split == run_with(std::numeric_limits<Coord>::max())));
    CHECK(DrawWatcher::largest <= (view == "flat" ? size.area() : 1000)); // the flat view also clears its pane
}

TEST_CASE("a recent summary is the previous call's, and never another grid's") {
    GridWorld world(on_gpu(), start_state(builtin_scene("r-pentomino").run));
    CHECK(world.recent_summary().population == 5);
    const Rect box = world.summary().box;
    world.advance(1);
    CHECK((world.recent_summary().box == box));
    CHECK(world.recent_summary().population == 6);
    world.load(start_state(builtin_scene("pulsar").run));
    CHECK(world.recent_summary().population == 48);
}

TEST_CASE("a GPU is chosen by number or name, and the window keeps the choice") {
    const std::vector<Gpu> gpus = {{0, "Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "Intel"},
                                   {1, "GeForce RTX 3060/PCIe", "NVIDIA Corporation"},
                                   {3, "llvmpipe (LLVM 15.0.6, 256 bits)", "Mesa"}};
    for (const auto& [wanted, device] : {std::pair{"2", 1U}, {"nvidia", 1U}, {"3060", 1U}, {"software", 3U}})
        CHECK(find_gpu(gpus, wanted).device == device);
    for (const Gpu& gpu : gpus)
        CHECK(find_gpu(gpus, lasting_name(gpu)).device == gpu.device);
    CHECK_THROWS_WITH(find_gpu(gpus, "6"), says("2: GeForce"));

    const Scratch config;
    for (const bool first_start : {true, false}) {
        UiDriver ui(builtin_scene("glider"), {.config_folder = config.path(), .mention_software = true});
        CHECK(ui.messages().empty() != first_start);
        ui.desktop.offered_gpus = gpus;
        ui.menu({"View", "Graphics card", gpus[0].renderer});
    }
    CHECK(ui::saved_gpu(config.path("settings.toml")) == "Mesa Intel(R) UHD Graphics 620");
}

} // namespace betalife::test
