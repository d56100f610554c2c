// The browser's entry points. A page cannot run a loop of its own, so site/loop.js calls these, one at a time.
#include "app/export/video/readers.hpp"
#include "app/platform/web/page.hpp"
#include "app/ui/shell/main_window.hpp"
#include "app/ui/widgets/theme.hpp"
#include "app/web/report.hpp"
#include "engine/os/process.hpp"
#include "engine/os/web/javascript.hpp"
#include "engine/scene/file/link.hpp"

#include <emscripten/emscripten.h>

namespace betalife {
namespace {

/// Overlays are set in the same fonts as the interface.
void lend_fonts() {
    for (const auto& [file, weight] : {std::pair{"Inter-Regular.otf", "400"}, {"Inter-SemiBold.otf", "600 700"}}) {
        const std::string_view bytes = embedded_bytes(embedded_fonts(), file);
        page_service("addFont")(
            std::string(weight),
            emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
    }
}

/// The scene of the page's link. With none, or one that cannot be opened, it is the last world or else the welcome
/// scene.
Scene first_scene(const std::string& link, Size canvas, ui::Startup& startup) {
    try {
        if (!link.empty()) {
            Scene scene = open_scene(link, {}, canvas);
            if (scene.run.origin.kind != Origin::Kind::scene)
                suit_cell_shape(scene, canvas);
            return scene;
        }
    } catch (const InputError& error) {
        startup.notices.push_back({Notice::Kind::problem, error.window_text()});
    }
    startup.resume = true;
    return welcome_scene({}, canvas);
}

ui::MainWindow open_main_window(gl::Device& device, Page& page) {
    const Size size = page.fit_canvas();
    ui::Startup startup{.embedded = page.embedded()};
    // An embedded frame keeps nothing, and so looks the same to everyone.
    if (!startup.embedded) {
        startup.config_folder = startup.state_folder = page_service("files")["keptFolder"].as<std::string>();
        startup.mention_software = device.software();
    }
    // A phone has no room for the side bar beside the world, whichever way it is held.
    const bool with_side =
        !ui::Layout(size, page.scale(), true).narrow && static_cast<float>(size.height) >= 480 * page.scale();
    if (std::error_code unknown; !std::filesystem::exists(startup.settings_path(), unknown))
        startup.settings = ui::Settings{.show_panels = with_side};
    const ui::Layout layout =
        startup.embedded ? ui::Layout::embedded(size, page.scale()) : ui::Layout(size, page.scale(), with_side);
    Scene scene = first_scene(page.link(), layout.canvas.size(), startup);
    return {device, page, std::move(scene), startup};
}

struct Program {
    Page page;
    gl::Device device;
    ui::MainWindow window = open_main_window(device, page);
};

/// It lasts as long as the page.
Program* program = nullptr;

/// An error that reaches this far ends the program, and the page shows it.
template <class Work>
auto or_give_up(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        page_service("giveUp")(std::string("There is not enough memory."));
    } catch (const std::exception& error) {
        page_service("giveUp")(std::string(error.what()));
    }
    return decltype(work())();
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void prepare() {
    set_environment("HOME", ""); // Emscripten makes one up, and messages would speak of its folders
    register_media_readers();
    lend_fonts();
}

EMSCRIPTEN_KEEPALIVE void open_window() {
    or_give_up([] { program = new Program; });
}

/// Returns how long the next frame can wait, if no input comes.
EMSCRIPTEN_KEEPALIVE Seconds draw_frame(Seconds elapsed) {
    return or_give_up([&] {
        for (input::Event& event : program->page.take_events())
            program->window.queue(std::move(event));
        program->window.frame({program->page.fit_canvas(), program->page.scale()}, elapsed);
        program->page.ask_before_leaving(program->window.at_risk());
        return program->window.idle_timeout();
    });
}

/// Returns a ThreadsState.
EMSCRIPTEN_KEEPALIVE int work_between_frames(Seconds duration) {
    return static_cast<int>(run_threads(duration));
}

EMSCRIPTEN_KEEPALIVE void keep_world() {
    or_give_up([] { program->window.keep_world(); });
}

EMSCRIPTEN_KEEPALIVE void send_report() {
    page_service("takeReport")(report_of(program->window));
}

} // extern "C"

} // namespace betalife
