#include "engine/film/film_mode.hpp"
#include "engine/film/loop.hpp"
#include "engine/run/take_recorder.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Scene film_of(const std::string& keyframes, const SceneSpec& overrides = {}) {
    return read_scene("betalife_scene = 1\ngrid = \"40x30\"\n[start]\nsoup = 0.35\n[keyframes]\n" + keyframes,
                      "film.toml", overrides, wide_picture);
}

struct Projector {
    explicit Projector(const Scene& scene, std::size_t memory = 0) : playback(scene, cpu_world, nullptr, memory) {}

    const Projector& at(Seconds time) {
        playback.advance_to(time);
        return *this;
    }
    [[nodiscard]] const Run& run() const { return playback.run(); }
    [[nodiscard]] Scene scene() const { return {run().spec(), playback.frame(0).presentation}; }

    Playback playback;
};

double value_in(const Projector& film, std::string_view name) {
    return get_parameter(film.scene(), parameter_named(*film.scene().run.rule, name));
}

/// The cells wherever the world's own origin lies, as a file may move that.
Field cells_in(const auto& played) {
    return played.run().world().state().cells.read();
}

void do_something(LiveMode& mode, Random& random) {
    const Rect bounds = mode.run().world().topology().bounds;
    const Point cell{random.between(bounds.x, bounds.right() - 6), random.between(bounds.y, bounds.bottom() - 6)};
    const auto glider = Snapshot(cells_from(".o./..o/ooo"), cell);
    const std::array<Command, 13> commands = {
        setting(mode, "beta", 10 + 60 * random.fraction()),
        setting(mode, "beta", infinity),
        setting(mode, "speed", random.between(0, 5) == 0 ? infinity : 90 * random.fraction()),
        command::Stroke{Place::of(cell), Place::of(bounds.centre()), 3 * random.fraction(), 0.7F, true},
        command::Paste{glider},
        command::Fill{Rect::at(cell, {5, 4}), {0.5, 3}},
        command::Transform{Rect::at(cell, {5, 5}), Turn::left_right},
        command::SetRunning{!mode.status().running},
        command::Step{2},
        command::NewSoup{{0.3, 9}},
        command::Restart{},
        command::SetRule{parse_rule("B36/S23")},
        command::Reshape{{bounds.grown(1, 0).moved({3, -2}), Edges::all(Edge::dead)}}};
    const Coord choice = random.between(0, std::ssize(commands) + 2);
    if (choice < std::ssize(commands))
        mode.apply(commands.at(choice));
    else if (choice == std::ssize(commands))
        mode.seek(mode.run().world().generation() - 5);
    else
        mode.undo();
    mode.end_undo_step();
}

} // namespace

TEST_CASE("keyframes move along each parameter's own scale, and through the notch") {
    Projector film(
        film_of("beta = [[1, inf, 'linear'], [3, 2, 'linear'], [5, 200]]\nzoom = [[0, 16, 'linear'], [4, 1]]\n"
                "glow = [[0, 0, 'in'], [2, 1, 'hold'], [4, 0]]\ntheme = [[0, 'moss'], [2, 'mono']]\n"
                "live_colour = [[0, '#ff0000'], [2, '#0000ff']]"));
    CHECK(value_in(film.at(1), "beta") == infinity);
    CHECK(value_in(film, "glow") == 0.25);
    CHECK(film.scene().presentation.look.palette().name() == "moss");
    CHECK(film.scene().presentation.look.live_colour == 0x800080);
    CHECK(value_in(film.at(1.1), "beta") == near(174, 1));
    CHECK(film.run().world().rule()->cells().continuous());
    CHECK(film.at(2).scene().presentation.camera.span == near(270, 1e-9));
    CHECK(value_in(film.at(3.9), "glow") == 1);
    CHECK(value_in(film.at(4), "beta") == near(20, 1e-9));
}

TEST_CASE("every frame rate, and any scrubbing, shows the same state at the same time") {
    const Scene scene = film_of("beta = [[0, inf], [1.5, 12], [3, 70, 'hold'], [3.5, inf]]\nspeed = [[0, 7], [2, 130, "
                                "'out'], [3, 0], [4, 40]]");
    Projector slow(scene);
    Projector fast(scene);
    Projector scrubbed(scene, std::size_t{1} << 20);
    scrubbed.at(5);
    for (int frame = 0; frame <= 300; ++frame) {
        const Projector& seen = fast.at(frame / 60.0);
        if (frame % 2 == 0)
            REQUIRE((slow.at(frame / 60.0).run().world().state().cells == seen.run().world().state().cells));
        if (frame % 50 == 0) {
            REQUIRE((scrubbed.at(frame / 60.0).run().world().state().cells == seen.run().world().state().cells));
            scrubbed.at(5);
        }
    }
    CHECK(fast.run().world().generation() > 150);
    CHECK(Projector(film_of("speed = [[0, 0, 'linear'], [4, 50]]")).at(5).run().world().generation() == 150);
}

TEST_CASE("a live take, written and read back, goes through the same states at any frame rate") {
    const int seed = GENERATE(range(1, 13));
    Random random(seed);
    LiveMode live(soup_scene({.exports = {{"", "fps", "24"}}, .grid = Size{40, 30}}, wide_picture), cpu_world);
    advance_to(live, 0.37);
    live.start_take();
    std::vector<Field> shown;
    for (int frame = 0; frame < 100; ++frame) {
        while (random.between(0, 3) == 0)
            do_something(live, random);
        advance_to(live, 0.37 + frame / 24.0, 7);
        live.take_recorder()->add_frame(live.clock().phase());
        shown.push_back(cells_in(live));
    }
    Projector again(read_scene(scene_text(live.take_recorder()->scene().value_or(Scene{})), "take", {}, wide_picture));
    for (int frame = 0; frame < 99 * 5 + 1; ++frame) {
        INFO("seed " << seed << ", frame " << frame);
        const Projector& mode = again.at(frame / 120.0);
        if (frame % 5 == 0)
            REQUIRE((cells_in(mode) == shown[frame / 5]));
    }
    CHECK(again.run().world().generation() == live.run().world().generation());
}

TEST_CASE("a version 2 film opens whole") {
    const Scene first = open_scene(FIXTURES "/scene-2-film.toml", {}, wide_picture);
    for (const Scene& scene : {first, read_scene(scene_text(first), "elsewhere/again", {}, wide_picture)}) {
        CHECK((scene.film.captions ==
               std::vector<Caption>{{.text = "חיים", .font = "DejaVu Serif", .size = 1.5, .colour = 0xFFCC00}}));
        CHECK(scene.film.settings.audio == FIXTURES "/music/2024.flac");
        CHECK((scene.film.settings.loop_blend == 0.5 && scene.film.settings.encoding.transparent));
        CHECK((scene.presentation.look == Look{.polarity = Look::dark_cells,
                                               .value_high = 1.3,
                                               .relief = 1,
                                               .show_pointer = true,
                                               .show_counts = true}));
        Playback playback(scene, cpu_world);
        playback.advance_to(1);
        CHECK((playback.frame(1).presentation.pointer == Pointer{Place{1.25, -0.5}, {-3, -2, 6, 4}}));
        playback.advance_to(2);
        CHECK((playback.frame(2).presentation.pointer == Pointer{}));
    }
}

TEST_CASE("a version 1 film opens whole") {
    const Scene first = open_scene(FIXTURES "/scene-1-film.toml", {}, wide_picture);
    for (const Scene& scene : {first, read_scene(scene_text(first), "again", {}, wide_picture)}) {
        CHECK((scene.film.captions == std::vector<Caption>{{"Жизнь, 100% β", 0.5, 1.5, Caption::Place::top}}));
        CHECK((scene.film.settings ==
               ExportSettings{{{{320, 180}, 10}, Encoding::Quality::small, true}, 2, false, 0, "", false, true}));
        Projector film(scene);
        const Projector& mode = film.at(1.4);
        CHECK(mode.run().world().generation() == 10);
        CHECK(mode.run().world().summary().population == 7);
        CHECK(describe(mode.run().world().topology()) == "40x24 with dead edges");
        CHECK(mode.run().world().rule()->notation() == "B36/S23");
        CHECK(mode.run().worlds().panes() - 1 == 1);
        CHECK(mode.scene().presentation.look.glow == near(0.7, 1e-9));
        CHECK((mode.scene().presentation.camera == Camera{{1, 2}, 20}));
    }
}

TEST_CASE("a wrong film is refused with its line") {
    const auto [text, complaint] = GENERATE(table<std::string, std::string>({
        {"bta = [[0, 3]]", "line 6: there is no parameter \"bta\" (did you mean beta?)"},
        {"beta = [0, 3]", "line 6: keyframes.beta must be a list of lists"},
        {"beta = [[2, 3],\n[1, 4]]", "line 7: each keyframe of beta must come later"},
        {"beta = [[0, 3, 'smoth']]", "smooth"},
        {"speed = [[0, inf]]", "cannot be unlimited"},
        {"[[caption]]\ntxt = 'a'", "line 7: there is no key \"caption.txt\" (did you mean caption.text?)"},
        {"[export]\nfps = 0", "line 7: export.fps"},
        {"[take]\ncommands = [[0, 0, 'stroke', 1]]", "line 7: a value is missing"},
    }));
    CHECK_THROWS_WITH(film_of(text), says(complaint));
}

TEST_CASE("a flag takes the place of a file's keyframes, and a start's path counts from the scene") {
    CHECK(film_of("beta = [[0, 3], [1, 9]]", {.settings = {{"--beta", "beta", "40"}}}).film.tracks.empty());
    const Scratch scratch;
    scratch.write("my glider.rle", "bo$2bo$3o!");
    const Scene scene =
        open_scene(scratch.write("a.toml", "betalife_scene = 1\nstart.file = 'my glider.rle'"), {}, wide_picture);
    CHECK(picture_of(start_state(scene.run).cells) == ".o./..o/ooo");
    CHECK_THAT(scene_text(scene), !says("my glider.rle") && !says(scratch.path()));
}

TEST_CASE("a loop holds whole periods in whole frames, or says why not") {
    TaskControl control;
    const double speed = GENERATE(10.0, 7.0, 29.97, 45.0);
    const Loop loop =
        find_loop(builtin_scene("pulsar", {.settings = {{"", "speed", fmt::format("{}", speed)}}}), control);
    Projector film(loop.scene);
    const Generation first = film.at(static_cast<double>(loop.lead_in) / 30).run().world().generation();
    const Generation length =
        film.at(static_cast<double>(loop.lead_in + loop.frames) / 30).run().world().generation() - first;
    CHECK(length > 0);
    CHECK(length % 3 == 0);
    CHECK(loop.scene.presentation.speed == near(speed, speed * 0.03));
    CHECK_THROWS_WITH(find_loop(builtin_scene("gosper-gun"), control), says("no period found"));
}

TEST_CASE("editing a film keys what has keyframes, reruns it, and can be undone") {
    const Scene scene = builtin_scene("gosper-gun");
    FilmMode mode(scene, cpu_world);
    Film film;
    film.key("beta", 0, infinity);
    film.settings.seconds = 4;
    mode.apply(command::SetFilm{film});
    mode.end_undo_step();
    mode.scrub(2);
    mode.apply(setting(mode, "beta", 20));
    mode.catch_up(no_limit);
    CHECK(mode.scene_to_save().film.tracks.front().keys.size() == 2);
    CHECK(mode.run().world().topology().edges.bounded());
    CHECK((Projector(mode.scene_to_save()).at(2).run().world().state().cells == mode.run().world().state().cells));
    CHECK_THROWS_WITH(mode.apply(command::Stroke{}), says("move the playhead"));
    mode.undo();
    CHECK((mode.scene_to_save().film == film));
}

TEST_CASE("a film reopens whose first keyframe allows fewer states than its start has") {
    const auto [name, key] = GENERATE(std::pair("foam", Track{"beta", {{0, infinity}}}),
                                      std::pair("R2,C5,M0,S5..9,B6..8,NM", Track{"states", {{0, 2}}}));
    const SceneSpec small{.grid = Size{24, 16}};
    const bool built_in = key.parameter == "beta";
    LiveMode mode(built_in ? builtin_scene(name, small) : soup_scene({.rule = name, .grid = small.grid}, wide_picture),
                  cpu_world);
    mode.apply(command::Step{3});
    Scene scene = mode.scene_to_save();
    scene.film.tracks = {key};
    const Scene opened = read_scene(scene_text(scene), "film.toml", {}, wide_picture);
    CHECK((cells_in(Projector(opened).at(1)) == cells_in(Projector(scene).at(1))));
}

} // namespace betalife::test
