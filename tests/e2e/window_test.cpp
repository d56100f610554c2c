#include "app/ui/shell/layout.hpp"
#include "engine/base/text.hpp"
#include "tests/e2e/product.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

#include <csignal>

namespace betalife::test {
namespace {

/// A private X server, and xdotool to work it.
class Screen {
public:
    Screen() {
        REQUIRE(eventually([&] { return server_.output_so_far().ends_with('\n'); }));
        display = fmt::format("DISPLAY=:{}", trim(server_.output_so_far()));
    }
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { stop(); }

    Outcome xdotool(std::vector<std::string> arguments) const { // NOLINT(*-nodiscard)
        arguments.insert(arguments.begin(), "xdotool");
        return run({arguments, {display}});
    }

    void drag(Point from, Point to) const {
        using std::to_string;
        xdotool({"mousemove", to_string(from.x), to_string(from.y), "mousedown", "1", "mousemove", to_string(to.x),
                 to_string(to.y), "mouseup", "1"});
    }

    std::string display;

private:
    void stop() noexcept {
        server_.signal(SIGTERM); // so that it removes its socket
        server_.join();
    }

    Process server_{{{"Xvfb", "-displayfd", "1", "-screen", "0", "1360x800x24", "-nolisten", "tcp", "-noreset"}}};
};

} // namespace

TEST_CASE("in the real window: draw, drag beta, record, and play the file") {
    // The same panels, laid out offscreen, say where to click.
    UiDriver map(soup_scene({.grid = Size{32, 18}, .density = 0}, {1048, 668}));
    const Rect slider = map.place("β");
    const Point record = map.place("Record").centre();

    map.draw({0, 0}, {0, 0});
    map.ctrl('q');
    const Point discard = map.place("Don't save").centre();

    const Scratch scratch;
    const Screen screen;
    Launch launch = betalife_in(
        scratch, {"--soup", "0", "--grid", "32x18", "--resolution", "320x180", "--set", "reduce_flashing=false"});
    launch.environment.push_back(screen.display);
    Process app(launch);
    REQUIRE(eventually([&] { return screen.xdotool({"search", "--name", "soup"}).status == 0; }));

    const auto video_named = [&](std::string_view ending) {
        const std::vector<std::string> names = scratch.names();
        const auto found = std::ranges::find_if(names, [&](const std::string& name) { return name.ends_with(ending); });
        return found == names.end() ? "" : scratch.path(*found);
    };
    const auto film_two_more_seconds = [&] {
        const std::size_t so_far = decode_video(video_named(".part.mp4")).size();
        REQUIRE(eventually([&] { return decode_video(video_named(".part.mp4")).size() >= so_far + 90; }));
    };

    screen.drag(record, record);
    REQUIRE(eventually([&] { return !video_named(".part.mp4").empty(); }));
    screen.xdotool({"key", "space"});
    const Rect frame_shown = ui::Layout({1360, 800}, 1, true, 1).frame_for({320, 180});
    const auto over = [&](Vec2 point) {
        return frame_shown.corner() +
               cell_at(map.scene().presentation.camera.to_pixel(Place() + point, frame_shown.size()));
    };
    screen.drag(over({-4.5, -3.5}), over({4.5, -3.5}));
    film_two_more_seconds();
    screen.drag({slider.right() - 12, slider.centre().y}, {slider.x, slider.centre().y});
    screen.xdotool({"key", "space"});
    film_two_more_seconds();
    screen.drag(record, record);
    REQUIRE(eventually([&] { return video_named(".part.mp4").empty(); }));
    // The drawing is unsaved, so quitting asks first.
    screen.xdotool({"key", "ctrl+q"});
    REQUIRE(eventually([&] {
        screen.drag(discard, discard);
        return screen.xdotool({"search", "--name", "soup"}).status != 0;
    }));
    CHECK(app.wait().status == 0);

    const std::vector<Image> frames = decode_video(video_named(".mp4"));
    REQUIRE(frames.size() >= 180);
    REQUIRE((frames.back().size() == Size{320, 180}));
    const Palette& palette = palettes().front();
    const auto cell = [&](const Image& frame, double x, double y) {
        const Point pixel = cell_at(map.scene().presentation.camera.to_pixel({x + 0.5, y + 0.5}, frame.size()));
        return frame(pixel.x, pixel.y);
    };
    // The stroke, whole and in its place.
    CHECK(std::ranges::any_of(frames, [&](const Image& frame) {
        return distance(cell(frame, -5, -4), palette.at(1)) < 30 && distance(cell(frame, 4, -4), palette.at(1)) < 30 &&
               distance(cell(frame, 6, -4), palette.at(0)) < 30;
    }));
    // At β 1 the world settles to one even value, 0.4806 by the formula.
    for (const double x : {-15, 0, 15})
        CHECK(distance(cell(frames.back(), x, 7), palette.at(0.4806)) <= 8);
}

} // namespace betalife::test
