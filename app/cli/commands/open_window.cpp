#include "app/platform/native/gpu_choice.hpp"
#include "app/platform/native/window.hpp"

#include "app/cli/console.hpp"
#include "app/cli/options.hpp"
#include "app/ui/shell/layout.hpp"
#include "app/ui/shell/main_window.hpp"
#include "engine/scene/framing.hpp"

namespace betalife::cli {
namespace {

void run_until_closed(Window& window, ui::MainWindow& main_window) {

    constexpr Seconds shortest_frame = 1.0 / 120; // where nothing waits for the display
    constexpr Seconds longest_sleep = 0.25;       // a signal does not wake the window
    Stopwatch since_frame;

    while (!main_window.context().quit_requested && !Interruption::requested()) {
        const Seconds due = std::max(main_window.idle_timeout(), shortest_frame);
        std::vector<input::Event> events = window.take_events(std::min(due - since_frame.elapsed(), longest_sleep));
        if (events.empty() && since_frame.elapsed() < due)
            continue;
        for (input::Event& event : events)
            main_window.queue(std::move(event));
        const Seconds elapsed = since_frame.elapsed();
        since_frame = {};
        const Size size = window.size();
        main_window.frame({size, window.scale()}, elapsed);
        if (!size.empty())
            window.present();
    }
}

/// Asks for the GPU that the flag or the settings name, if any. A saved one that has gone leaves a notice.
std::optional<Gpu> choose_gpu(const Options& options, ui::Startup& startup) {
    const std::string wanted = options.gpu.empty() ? ui::saved_gpu(startup.settings_path()) : options.gpu;
    if (wanted.empty())
        return std::nullopt;
    try {
        Gpu gpu = with_error_context("--gpu", [&] { return find_gpu(list_gpus(), wanted); });
        prefer_for_windows(gpu);
        return gpu;
    } catch (const InputError&) {
        if (!options.gpu.empty())
            throw;
        startup.notices.push_back(
            {.text = fmt::format("{} was not found. Choose another under View → Graphics card.", wanted)});
        return std::nullopt;
    }
}

std::shared_ptr<const Document> collection_in(const std::string& name) {
    constexpr std::uintmax_t largest = 32 << 20; // a larger file is a pattern, and not worth reading twice
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(name, unknown) || std::filesystem::file_size(name, unknown) > largest)
        return nullptr;
    return collection_of(open_source(name, StillAs::scene), name);
}

} // namespace

Exit open_window(const Options& options) {
    // Bad input is reported before a window flashes up, so the camera is framed for the usual canvas, or a film's
    // frame.
    const Size canvas = ui::Layout(Window::usual_size, 1, true).canvas.size();
    Scene scene = scene_to_show(options, options.spec.scripted() ? options.picture : canvas);
    if (scene.run.origin.kind != Origin::Kind::scene && !options.spec.moves("cell_shape") &&
        suit_cell_shape(scene, canvas))
        aim_camera(scene, scene.presentation.camera, options.spec);

    ui::Startup startup{.engine = options.engine,
                        .memory = options.memory,
                        .config_folder = config_folder(),
                        .state_folder = state_folder(),
                        .source = options.source,
                        .resume = wants_welcome(options) && options.spec.settings.empty() && !options.spec.scripted() &&
                                  options.spec.compare.empty() && !options.spec.divergence && !options.in_place_lesson,
                        .exports = options.spec.exports,
                        .parameters = options.spec.settings};

    startup.collection = collection_in(options.source);
    const std::optional<Gpu> gpu = choose_gpu(options, startup);
    const Interruption interruption;
    Window window;
    gl::Device device;
    if (gpu && !device.renderer().starts_with(lasting_name(*gpu)))
        startup.notices.push_back({.text = fmt::format("The window system would not use {}, so the window is on {}.",
                                                       lasting_name(*gpu), device.renderer())});
    startup.mention_software = device.software() && !gpu && !software_requested();
    ui::MainWindow main_window(device, window, std::move(scene), startup);
    run_until_closed(window, main_window);

    Exit exit = Exit::done;
    for (const Notice& notice : main_window.close()) {
        note(notice.text);
        if (notice.kind == Notice::Kind::problem)
            exit = Exit::failed;
    }
    return exit;
}

} // namespace betalife::cli
