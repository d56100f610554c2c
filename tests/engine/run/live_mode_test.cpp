#include "engine/analysis/background_check.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

LiveMode live_soup(const SceneSpec& overrides = {.grid = Size{48, 32}}) {
    return {soup_scene(overrides, wide_picture), cpu_world};
}

} // namespace

TEST_CASE("frame k shows generation floor(k × speed / fps)") {
    const int fps = GENERATE(7, 24, 30, 60, 239);
    const int speed = GENERATE(1, 10, 30, 49);
    LiveMode mode = live_soup({.settings = {{"", "speed", std::to_string(speed)}}, .grid = Size{2, 2}});
    for (int frame = 0; frame < 2000; ++frame) {
        advance_to(mode, static_cast<double>(frame) / fps);
        if (mode.run().world().generation() != frame * speed / fps)
            FAIL("frame " << frame << " at " << fps << " fps and speed " << speed);
    }
    CHECK(mode.run().world().generation() == 1999 * speed / fps);
}

TEST_CASE("pausing and changing speed neither skip nor stall") {
    LiveMode mode = live_soup();
    advance_to(mode, 1);
    mode.apply(command::SetRunning{false});
    advance_to(mode, 50);
    CHECK(mode.run().world().generation() == 30);
    mode.apply(command::SetRunning{true});
    for (int frame = 1; frame <= 120; ++frame) { // as when the slider is dragged
        mode.apply(setting(mode, "speed", frame % 2 == 0 ? 1 : 3));
        advance_to(mode, 50 + frame / 60.0);
    }
    CHECK(mode.run().world().generation() == 34);

    advance_to(mode, 1000, 5);
    CHECK(mode.clock().backlog() > 900);
    mode.drop_backlog();
    CHECK(mode.clock().backlog() == 0);
}

TEST_CASE("crossing the discrete notch keeps the picture") {
    LiveMode mode = live_soup();
    const Field bits = mode.run().world().state().cells.read();
    mode.apply(setting(mode, "beta", 20));
    CHECK((mode.run().world().state().cells.read() == bits.converted(CellType::real())));
    advance_to(mode, 0.2);
    const Field values = mode.run().world().state().cells.read();
    mode.apply(setting(mode, "beta", infinity));
    const Field frozen = mode.run().world().state().cells.read();
    for (Coord x = 0; x < 48; ++x)
        CHECK(frozen.get({x, 7}) == (values.get({x, 7}) > 0.5F ? 1 : 0));
}

TEST_CASE("a refused command changes nothing") {
    LiveMode mode = live_soup();
    mode.apply(setting(mode, "beta", 20));
    const WorldState before = mode.run().world().state();
    CHECK_THROWS_AS(mode.apply(setting(mode, "dt", 0)), InputError);
    CHECK_THROWS_WITH(mode.apply(command::Reshape{{Rect::centred({9000, 9000}), {}}}), says("limit"));
    CHECK((mode.scene().run.topology == before.topology));
    CHECK((mode.run().world().state().cells == before.cells));
    CHECK(describe(*mode.scene().run.rule) == "B3/S23 beta=20");
}

TEST_CASE("a drawing made before the run is what a reset goes back to") {
    LiveMode mode = live_soup({.grid = Size{48, 32}, .density = 0});
    mode.apply(command::Stroke{{0.5, 0.5}, {6.5, 2.5}});
    const std::string drawn = picture_of(mode.run().world().state().cells);
    CHECK(drawn == "oo...../..ooo../.....oo");
    mode.apply(command::Step{3});
    mode.apply(command::Restart{});
    CHECK(picture_of(mode.run().world().state().cells) == drawn);
}

TEST_CASE("the background check passes a true stretch and names a false one") {
    Random random(8);
    const WorldState before = random_world(random, default_rule(), {40, 30});
    WorldState after = reference_future(before, 5);
    BackgroundCheck check;
    check.submit(before, after);
    REQUIRE(eventually([&] { return check.tally().generations == 5; }));
    CHECK_FALSE(check.tally().result.mismatch);

    Field wrong = after.cells.read();
    wrong.set({3, 4}, 1 - wrong.get({3, 4}));
    after.cells = Snapshot(wrong, after.cells.area().corner());
    check.submit(before, after);
    REQUIRE(eventually([&] { return check.tally().generations == 10; }));
    CHECK_THAT(describe(check.tally().result.mismatch.value_or(Mismatch{})), says("generation 5, cell (-17, -11)"));
}

TEST_CASE("zooming keeps its anchor still, at every stage of the glide") {
    const Camera from{{10, -4}, 80};
    const Place anchor = from.to_world({100, 50}, wide_picture);
    for (const double fraction : {0.0, 0.3, 1.0}) {
        const Vec2 pixel = from.towards(from.zoomed(3, anchor), fraction).to_pixel(anchor, wide_picture);
        CHECK(pixel.x == near(100, 1e-9));
        CHECK(pixel.y == near(50, 1e-9));
    }
}

} // namespace betalife::test
