#include "app/ui/widgets/theme.hpp"
#include "engine/base/text.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

std::int64_t from_environment(const char* name, std::int64_t usual) {
    const char* given = std::getenv(name);
    return given != nullptr ? parse_integer(given, 0, 1'000'000'000) : usual;
}

/// Collects what the driver's debug output calls an error or undefined.
class GlComplaints {
public:
    GlComplaints() {
        device();
        REQUIRE(GLAD_GL_KHR_debug != 0);
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(
            [](GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void* self) {
                if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)
                    static_cast<const GlComplaints*>(self)->heard += message;
            },
            this);
    }
    GlComplaints(const GlComplaints&) = delete;
    GlComplaints& operator=(const GlComplaints&) = delete;
    ~GlComplaints() { glDebugMessageCallback(nullptr, nullptr); }

    mutable std::string heard;
};

class Monkey {
public:
    Monkey(UiDriver& ui, std::uint64_t seed) : ui_(ui), random_(seed) {}

    /// One click, drag, key or typed value, given as many frames as it takes to arrive.
    void act() {
        if (ui_.shows("Choose")) // the file browser, from which it could write anywhere
            ui_.window().queue(input::KeyPressed{input::Key::escape});
        else if (ImGui::GetIO().WantTextInput)
            type_value();
        else if (const Coord kind = random_.between(0, 9); kind < 3)
            press_key();
        else if (kind < 5)
            use_canvas();
        else
            use_control();
        do {
            ui_.frames(1);
        } while (ui_.window().input_waiting());
    }

private:
    template <class Range>
    auto one_of(const Range& all) {
        return *std::next(std::begin(all), random_.between(0, std::ssize(all) - 1));
    }

    Vec2 somewhere_in(Rect area) {
        return corner_of({random_.between(area.x, area.right()), random_.between(area.y, area.bottom())});
    }

    void drag(Vec2 from, Vec2 to, input::Button button) {
        for (const input::Event& event :
             std::initializer_list<input::Event>{input::PointerMoved{from}, input::ButtonChanged{button, true},
                                                 input::PointerMoved{to}, input::ButtonChanged{button, false}})
            ui_.window().queue(event);
    }

    /// No large number, which would only make it slow.
    void type_value() {
        for (const char letter : std::string_view(one_of(std::array{"0",
                                                                    "1",
                                                                    "2",
                                                                    "7",
                                                                    "31",
                                                                    "0.2",
                                                                    "-3",
                                                                    "inf",
                                                                    "1e-9",
                                                                    "",
                                                                    "nan",
                                                                    "%s%n##",
                                                                    "12x9",
                                                                    "3, 9",
                                                                    "B36/S23",
                                                                    "/2/3",
                                                                    "lenia",
                                                                    "smoothlife",
                                                                    "bosco",
                                                                    "4555",
                                                                    "B0/S8:T20,12",
                                                                    "wireworld",
                                                                    "LifeSuper:S20",
                                                                    "B2/S34H:K20*,12"})))
            ui_.window().queue(input::Typed{static_cast<char32_t>(letter)});
        ui_.window().queue(input::KeyPressed{random_.between(0, 5) == 0 ? input::Key::escape : input::Key::enter});
    }

    void press_key() {
        using input::Key;
        if (const Coord kind = random_.between(0, 9); kind < 5)
            ui_.window().queue(input::Typed{
                static_cast<char32_t>(one_of(std::string_view(" .,,ndbesmi[]f<>xytlkwg}{{-j01111112345az"))),
                random_.between(0, 3) == 0});
        else if (kind < 8)
            ui_.window().queue(
                input::KeyPressed{Key::letter, one_of(std::string_view("zzzyxcvafrntt  dw")), {true, false}});
        else
            ui_.window().queue(input::KeyPressed{one_of(std::array{Key::escape, Key::escape, Key::erase, Key::left,
                                                                   Key::down, Key::page_down, Key::page_up, Key::tab}),
                                                 0,
                                                 {random_.between(0, 4) == 0, random_.between(0, 4) == 0}});
    }

    void use_canvas() {
        if (random_.between(0, 5) > 0) {
            drag(somewhere_in(ui_.window().shown()), somewhere_in(ui_.window().shown()),
                 static_cast<input::Button>(std::max<Coord>(0, random_.between(-4, 2))));
            return;
        }
        ui_.window().queue(input::PointerMoved{somewhere_in({0, 0, 272, 184})});
        ui_.window().queue(input::WheelTurned{static_cast<double>(random_.between(-4, 4))});
    }

    /// It keeps off what ends the run, browses the disk, or is only slow.
    void use_control() {
        constexpr auto off_limits = std::to_array<std::string_view>(
            {"Save",        "Open…",         "Sound track",     "Quit",  "Sweep",         "Make map",
             "Surprise me", "Start growing", "Picture to grow", "Count", "Take a census", "Add a folder",
             "Shelf",       "Quality",       "Speed",           "Depth", "Resolution",    "Video name",
             "Check with",  "720p",          "1080p",           "4K"});
        const auto [name, area] = one_of(ui_.window().widgets().places);
        if (ui_.window().widgets().clipped.contains(name) ||
            std::ranges::any_of(off_limits,
                                [&, control = name](std::string_view start) { return control.starts_with(start); }))
            return;
        const Vec2 from = somewhere_in(area);
        drag(from, random_.between(0, 2) == 0 ? somewhere_in(area) : from, input::Button::left);
    }

    UiDriver& ui_;
    Random random_;
};

/// Where each sitting starts: small worlds of every kind, in a small window.
Scene monkey_scene(Random& random) {
    constexpr std::array names = {"acorn",       "gosper-gun", "foam", "brain", "orbium",
                                  "smooth-soup", "bosco-bug",  "melt", "ants",  "squadron"};
    const std::string name = names.at(random.between(0, names.size() - 1));
    SceneSpec overrides{.settings = {{"", "quality", "draft"}, {"", "depth", "16"}},
                        .exports = {{"", "resolution", "64x36"}, {"", "seconds", "2"}}};
    if (name != "acorn" && name != "bosco-bug" && name != "squadron")
        overrides.grid = Size{48, 32};
    return builtin_scene(name, overrides);
}

void expect_sound(const UiDriver& ui) {
    REQUIRE(describe(*ui.scene().run.rule) == describe(*ui.world().rule()));
    REQUIRE(describe(ui.scene().run.topology) == describe(ui.world().topology()));
    REQUIRE(ui.scene().run.depth == ui.world().depth());
    REQUIRE(ui.worlds().panes() - 1 == ui.scene().run.comparison.compared.size());
    const auto mismatch = ui.status().check.value_or(RunStatus::Check{}).result.mismatch;
    if (mismatch)
        FAIL(describe(*mismatch) << " under " << describe(*ui.scene().run.rule));
    REQUIRE_THAT(ui.messages(), !says("GL"));
}

} // namespace

TEST_CASE("random use of the panels keeps the scene, the world and the CPU check in agreement") {
    constexpr std::int64_t sitting = 200;
    constexpr std::array sections = {
        ui::Section::rule,    ui::Section::world, ui::Section::library, ui::Section::look,    ui::Section::view,
        ui::Section::measure, ui::Section::lab,   ui::Section::grow,    ui::Section::exports, ui::Section::census};
    const std::int64_t first = from_environment("MONKEY_SEED", 1);
    const GlComplaints complaints;
    for (std::int64_t seed = first; seed < first + from_environment("MONKEY_ACTIONS", 800) / sitting; ++seed) {
        Random random(seed);
        const Scratch scratch;
        const ui::Settings settings{
            .video = {{64, 36}, 30},
            .show_hint = false,
            .open_sections = {sections.at(seed % sections.size()), sections.at(random.between(0, 7))}};
        UiDriver ui(monkey_scene(random),
                    {.state_folder = scratch.path(), .video_folder = scratch.path(), .settings = settings}, {272, 184},
                    0.27F);
        ui.keys("c");
        Monkey monkey(ui, random.next());
        for (int action = 0; action < sitting; ++action) {
            INFO("MONKEY_SEED=" << seed << ", action " << action << ": " << ui.messages());
            monkey.act();
            expect_sound(ui);
            INFO(complaints.heard);
            REQUIRE(complaints.heard.empty());
        }
        INFO("MONKEY_SEED=" << seed);
        ui.window().close();
        if (std::filesystem::exists(scratch.path("last-world.toml")))
            REQUIRE_NOTHROW(read_scene(scratch.read("last-world.toml"), "kept", {}, wide_picture));
    }
}

} // namespace betalife::test
