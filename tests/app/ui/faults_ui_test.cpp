#include "app/export/video/ffmpeg.hpp"
#include "app/export/video/readers.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

#include <dlfcn.h>

namespace {

std::atomic<bool> without_x264 = false;

} // namespace

/// Takes the place of FFmpeg's own, so that it can lack an encoder.
extern "C" const AVCodec* avcodec_find_encoder_by_name(const char* name) {
    static const auto real =
        reinterpret_cast<const AVCodec* (*)(const char*)>(dlsym(RTLD_NEXT, "avcodec_find_encoder_by_name"));
    return without_x264 && std::string_view(name) == "libx264" ? nullptr : real(name);
}

namespace betalife::test {
namespace {

/// For a scope, the driver has no memory for a texture of more than some texels.
class ScarceGpuMemory {
public:
    explicit ScarceGpuMemory(int most_texels) {
        most = most_texels;
        flat =
            std::exchange(glad_glTexImage2D, [](GLenum target, GLint level, GLint stored, GLsizei width, GLsizei height,
                                                GLint border, GLenum layout, GLenum type, const void* texels) {
                if (granted(width * height))
                    flat(target, level, stored, width, height, border, layout, type, texels);
            });
        layered = std::exchange(glad_glTexImage3D, [](GLenum target, GLint level, GLint stored, GLsizei width,
                                                      GLsizei height, GLsizei depth, GLint border, GLenum layout,
                                                      GLenum type, const void* texels) {
            if (granted(width * height * depth))
                layered(target, level, stored, width, height, depth, border, layout, type, texels);
        });
        error = std::exchange(glad_glGetError, []() -> GLenum {
            const GLenum real = error();
            return std::exchange(refused, false) ? GL_OUT_OF_MEMORY : real;
        });
    }
    ScarceGpuMemory(const ScarceGpuMemory&) = delete;
    ScarceGpuMemory& operator=(const ScarceGpuMemory&) = delete;
    ~ScarceGpuMemory() {
        std::tie(glad_glTexImage2D, glad_glTexImage3D, glad_glGetError) = std::tuple(flat, layered, error);
    }

private:
    static bool granted(int texels) {
        refused = refused || texels > most;
        return texels <= most;
    }

    static inline int most = 0;
    static inline bool refused = false;
    static inline PFNGLTEXIMAGE2DPROC flat = nullptr;
    static inline PFNGLTEXIMAGE3DPROC layered = nullptr;
    static inline PFNGLGETERRORPROC error = nullptr;
};

ui::Startup small_video(const std::string& folder = "") {
    return {.state_folder = folder,
            .settings =
                ui::Settings{.video = {{160, 90}, 30}, .open_sections = {ui::Section::world, ui::Section::exports}}};
}

} // namespace

TEST_CASE("resizing, minimising or closing the window loses no frame of a recording") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("foam"), small_video());
    ui.type_into("Video name", scratch.path("a.mp4"));
    ui.keys("r");
    const gl::Texture other({800, 500}, gl::rgba8);
    for (const Size size : {other.size(), Size{}, Size{3, 3}}) {
        for (const Seconds until = ui.recorded() + 0.2; ui.recorded() < until && ui.videos().recording();)
            ui.window().frame({size, 1, other.framebuffer()}, 1.0 / 30);
    }
    ui.send({input::CloseRequested{}});
    CHECK(ui.window().context().quit_requested);
    const Seconds length = ui.recorded();
    CHECK_THAT(ui.window().close().at(0).text, says("Saved"));
    const std::vector<Image> frames = decode_video(scratch.path("a.mp4"));
    REQUIRE(std::ssize(frames) == std::lround(length * 30));
    CHECK(length >= 0.6);
    CHECK((frames.back().size() == Size{160, 90}));
}

TEST_CASE("a recording that is cut off still has its take") {
    register_media_readers();
    const Scratch scratch;
    {
        UiDriver ui(builtin_scene("foam"), small_video());
        ui.type_into("Video name", scratch.path("a.mp4"));
        ui.keys("r");
        ui.click("β", 0.2);
        ui.until([&] { return ui.recorded() > 2.5 && std::filesystem::exists(scratch.path("a.part.toml")); });
    }
    REQUIRE(scratch.names() == std::vector<std::string>{"a.part.mp4", "a.part.toml"});
    CHECK(open_scene(scratch.path("a.part.mp4"), {}, wide_picture).film.take->commands.end() > 0);
    std::filesystem::remove(scratch.path("a.part.toml"));
    CHECK(open_scene(scratch.path("a.part.mp4"), {}, wide_picture).run.name == builtin_scene("foam").run.name);
}

TEST_CASE("closing the window during an export asks, and then keeps the part and the older file") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("foam"), small_video());
    ui.type_into("Seconds", "9000");
    ui.type_into("Video name", scratch.path("a.mp4"));
    ui.ctrl('e');
    ui.until([&] { return ui.export_status().progress > 0; });
    scratch.write("a.mp4", "earlier work");
    ui.ctrl('q');
    CHECK_FALSE(ui.window().context().quit_requested);
    ui.click("Don't save");
    CHECK(ui.window().context().quit_requested);
    CHECK_THAT(ui.window().close().at(0).text, says("a.part.mp4"));
    CHECK(scratch.read("a.mp4") == "earlier work");
    CHECK_FALSE(decode_video(scratch.path("a.part.mp4")).empty());
}

TEST_CASE("a missing encoder is named, leaves no file, and spoils no other format") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("foam"), small_video());
    ui.type_into("Seconds", "0.2");
    ui.type_into("Video name", scratch.path("a"));
    without_x264 = true;
    ui.keys("r");
    const std::string message = ui.messages();
    ui.click("Format");
    ui.click("WebM");
    ui.ctrl('e');
    ui.until([&] { return !ui.videos().last_path().empty(); });
    without_x264 = false;
    CHECK_THAT(message, says("this FFmpeg has no libx264 encoder"));
    CHECK(scratch.names() == std::vector<std::string>{"a.webm"});
}

TEST_CASE("when the GPU has no memory left, the window says so and keeps its world") {
    const auto later_brightness = [](UiDriver& window) {
        window.keys("..");
        window.frames(30);
        return mean_luminance(window.workspace().picture().read_image());
    };
    const Scene gun = builtin_scene("gosper-gun", {.settings = {{"", "beta", "200"}}, .grid = Size{64, 48}});
    const double untroubled = [&] {
        UiDriver window(gun, small_video());
        window.keys(" ");
        return later_brightness(window);
    }();
    UiDriver ui(gun, small_video());
    ui.keys(" ");
    const Snapshot before = ui.world().state().cells;
    {
        const ScarceGpuMemory scarce(GENERATE(100'000, 0));
        ui.type_into("Width", "9000");
        CHECK_THAT(ui.messages(), says("no memory left"));
        ui.keys("3p");
        CHECK(ui.scene().presentation.view.kind == View::flat);
    }
    ui.keys("p");
    CHECK((ui.world().state().cells == before));
    CHECK_THAT(later_brightness(ui), Catch::Matchers::WithinRel(untroubled, 0.05));
    CHECK((ui.world().state().cells != before));
}

TEST_CASE("a damaged last world is set aside, and two windows leave one that opens") {
    const Scratch scratch;
    scratch.write("last-world.toml", "betalife_scene = 1\n[start\n");
    ui::Startup startup = small_video(scratch.path());
    startup.resume = true;
    {
        UiDriver ui(builtin_scene("glider"), startup);
        CHECK_THAT(ui.messages(), says("line 2") && says("kept as last-world.unread.toml"));
    }
    NoDesktop desktop;
    const std::filesystem::path kept = Autosave::last_world_in(startup.state_folder);
    Workspace first(device(), desktop, builtin_scene("foam"), {Engine::cpu, startup.state_folder});
    Workspace second(device(), desktop, builtin_scene("acorn"), {Engine::cpu, startup.state_folder});
    for (int turn = 0; turn < 40; ++turn) {
        for (Workspace* run : {&first, &second}) {
            run->perform(Command(command::Stroke{{0, 0}, {1.0 * turn, 9}}));
            run->tick(1, {32, 18});
        }
        if (std::filesystem::exists(kept))
            REQUIRE_NOTHROW(read_scene(scratch.read("last-world.toml"), "kept", {}, wide_picture));
    }
    first.finish();
    second.finish();
    CHECK(read_scene(scratch.read("last-world.toml"), "kept", {}, wide_picture).run.name == "Acorn");
    CHECK(scratch.names().size() == 3);
    CHECK(first.recovery().files(Recovery::Kind::unsaved).size() == 2);
}

TEST_CASE("opening something else does not lose a film that was never saved") {
    const Scratch scratch;
    UiDriver(builtin_scene("melt"), small_video(scratch.path())).window().close();
    UiDriver ui(builtin_scene("glider"), small_video(scratch.path()));
    ui.window().close();
    CHECK(open_scene(ui.workspace().recovery().files(Recovery::Kind::closed).at(0), {}, wide_picture)
              .film.track("beta") != nullptr);
}

} // namespace betalife::test
