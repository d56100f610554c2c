#include "engine/analysis/in_place.hpp"
#include "engine/film/lessons.hpp"
#include "engine/film/playback.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

#include <set>

namespace betalife::test {

TEST_CASE("a forecast has the next generation's cells and the true sums, for any rule and edges") {
    Random random(15);
    for (int trial = 0; trial < 40; ++trial) {
        const RulePtr rule = trial % 4 == 3 ? random_larger_rule(random)
                                            : (trial % 4 == 2 ? melted("B3/S23", 30)
                                                              : parse_rule(trial % 4 == 0 ? "B2/S34H" : "345/2/4"));
        const WorldState state = random_world(random, rule, {23, 17});
        const auto world = cpu_world(state);
        const Rect area = state.topology.bounds;
        const Grid<CellForecast> cells = forecast(*world, area);
        world->advance(1);
        for (Coord index = 0; index < area.size().area(); ++index) {
            const CellForecast cell = cells.values()[index];
            REQUIRE(cell.next == near(world->read(area).get({index % area.width, index / area.width}), 1e-4));
            // Under these discrete rules the sum alone decides.
            const Range sustaining = rule->neighbour_sum().sustaining;
            if (!rule->cells().continuous() && cell.value == 1)
                REQUIRE((cell.fate == Fate::survives) ==
                        (cell.neighbour_sum >= sustaining.low && cell.neighbour_sum <= sustaining.high));
        }
    }
}

TEST_CASE("the first lesson's glider shows all four fates") {
    const Scene lesson = builtin_scene("lesson-rules");
    const Grid<CellForecast> cells = forecast(*cpu_world(start_state(lesson.run)), start_area(lesson.run));
    std::string fates;
    for (const CellForecast& cell : cells.values())
        fates += std::string_view(".bslc?")[static_cast<std::size_t>(cell.fate)];
    CHECK(fates == "l.sbcs.sb");
}

TEST_CASE("the update in place marks changes in its first pass, and settles them in its second") {
    const WorldState board = start_state(scene_of("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]").run);
    const Grid<CellForecast> cells = forecast(*cpu_world(board), board.topology.bounds);
    const auto marks_after = [&](double passes) {
        const InPlaceUpdate update(cells, passes);
        std::string digits;
        for (const std::uint8_t mark : update.marks.values())
            digits += std::to_string(mark);
        return digits;
    };
    CHECK(marks_after(0) == "010001111000");
    CHECK(marks_after(0.5) == "020301111000");
    CHECK(marks_after(1) == "020301211030");
    CHECK(marks_after(1.5) == "000101211030");
    CHECK(marks_after(2) == "000101011010");
    CHECK((InPlaceUpdate(cells, 1.5).cursor == Point{2, 1}));
}

TEST_CASE("the lesson in place takes the user's board, and steps through every cell") {
    const WorldState board = start_state(scene_of("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]").run);
    const Scene lesson = in_place_lesson(board, {}, wide_picture);
    CHECK((start_state(lesson.run).cells == board.cells));
    Playback playback(lesson, cpu_world);
    std::set<Coord> visits;
    for (Seconds time = 0; time < lesson.film.length();) {
        const Seconds next = next_step(lesson, time, 1);
        REQUIRE(next_step(lesson, next, -1) < next);
        playback.advance_to(time = next);
        visits.insert(in_place_visits({3, 4}, playback.frame(0).presentation.look.in_place));
    }
    CHECK(visits.size() == 25);
    CHECK_THROWS_WITH(in_place_lesson(start_state(builtin_scene("old-life").run), {}, wide_picture), says("48x48"));
}

TEST_CASE("the last lesson's glider lives and dies when its captions say so") {
    const Scene lesson = builtin_scene(lessons().back().key);
    Playback playback(lesson, cpu_world);
    playback.advance_to(lesson.film.captions.at(3).from + 2);
    CHECK(playback.run().world().summary().population == near(5, 0.6));
    playback.advance_to(lesson.film.captions.back().from + 1);
    CHECK(playback.run().world().summary().population < 0.5);
}

} // namespace betalife::test
