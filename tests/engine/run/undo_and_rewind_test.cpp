#include "engine/run/edits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

#include <map>

namespace betalife::test {
namespace {

Command random_change(const LiveMode& mode, Random& random) {
    const Rect area = Rect::centred({random.between(3, 12), random.between(3, 12)});
    switch (random.between(0, 6)) {
    case 0:
        return command::Stroke{{-9, -9}, {random.fraction() * 20, 9}, 2, 0.8F, true};
    case 1:
        return setting(mode, "beta", infinity);
    case 2:
        return command::Fill{area, {0.5, random.next()}};
    case 3:
        return command::Transform{area, static_cast<Turn>(random.between(0, 3))};
    case 4:
        return command::Reshape{{Rect::centred({random.between(30, 50), 30}), {}}};
    default:
        return setting(mode, "beta", 8 + 40 * random.fraction());
    }
}

void seek_fully(LiveMode& mode, Generation generation) {
    mode.seek(generation);
    while (mode.status().seeking)
        mode.catch_up(50);
}

} // namespace

TEST_CASE("a rewound state equals the original bit for bit, within the budget") {
    const std::size_t budget = GENERATE(100 * sizeof(Command), LiveMode::usual_budget);
    Random random(25);
    LiveMode mode(soup_scene({.grid = Size{40, 30}}, wide_picture), cpu_world, nullptr, budget);
    std::map<Generation, std::pair<Snapshot, std::string>> seen;
    for (int turn = 0; turn < 120; ++turn) {
        for (Coord changes = random.between(-3, 2); changes > 0; --changes)
            mode.apply(random_change(mode, random));
        mode.end_undo_step();
        seen[mode.run().world().generation()] = {mode.run().world().state().cells, describe(*mode.scene().run.rule)};
        mode.apply(command::Step{random.between(1, 90)});
        REQUIRE(mode.bytes() <= 2 * budget);
    }
    const auto matches = [&] {
        return seen.at(mode.run().world().generation()) ==
               std::pair(mode.run().world().state().cells, describe(*mode.scene().run.rule));
    };
    REQUIRE(mode.log().earliest() < seen.rbegin()->first * 3 / 4);
    for (int trial = 0; trial < 60; ++trial) {
        const auto place = std::next(seen.begin(), random.between(0, std::ssize(seen) - 2));
        if (place->first < mode.log().earliest())
            continue;
        seek_fully(mode, place->first);
        REQUIRE(matches());
        mode.apply(command::Step{std::next(place)->first - place->first}); // running on replays the changes
        REQUIRE(matches());
    }
}

TEST_CASE("a change after a rewind replaces the future, and undoing it brings that back") {
    LiveMode mode(builtin_scene("r-pentomino"), cpu_world);
    mode.apply(command::Step{500});
    const Snapshot future = mode.run().world().state().cells;
    seek_fully(mode, 100);
    mode.apply(command::Fill{Rect::centred({9, 9}), {.density = 1}});
    CHECK(mode.log().latest() == 100);
    REQUIRE(mode.log().commands().entries().size() == 1);
    CHECK(mode.log().commands()[0].generation == 100);
    mode.undo();
    seek_fully(mode, 9999);
    CHECK((mode.run().world().state().cells == future));
}

TEST_CASE("redo shows the change again, even if it was undone from before it") {
    LiveMode mode(builtin_scene("gosper-gun"), cpu_world);
    mode.apply(command::Step{400});
    mode.apply(command::Stroke{{-30, -20}, {0, -20}});
    const Snapshot drawn = mode.run().world().state().cells;
    seek_fully(mode, 85);
    mode.undo();
    mode.redo();
    CHECK((mode.run().world().state().cells == drawn));
}

TEST_CASE("undo and redo walk through every kind of change") {
    Random random(26);
    LiveMode mode(soup_scene({.grid = Size{40, 30}}, wide_picture), cpu_world);
    const auto now = [&] {
        return std::tuple(mode.run().world().state().cells, mode.scene().run.topology, describe(*mode.scene().run.rule),
                          mode.scene().run.name);
    };
    std::vector states = {now()};
    for (int turn = 0; turn < 40; ++turn) {
        mode.apply(turn == 20 ? command::Load{builtin_scene("acorn", {.grid = Size{40, 40}})}
                              : random_change(mode, random));
        mode.end_undo_step();
        states.push_back(now());
    }
    for (std::size_t index = states.size() - 1; index-- > 0;) {
        mode.undo();
        REQUIRE((now() == states[index]));
    }
    CHECK_FALSE(mode.status().can_undo);
    for (std::size_t index = 1; index < states.size(); ++index) {
        mode.redo();
        REQUIRE((now() == states[index]));
    }
}

TEST_CASE("undo takes back a run before the edit that it followed, and redo brings both back") {
    LiveMode mode(builtin_scene("glider"), cpu_world);
    mode.start(false);
    const auto now = [&] { return std::pair(mode.run().world().generation(), mode.run().world().state().cells); };
    std::vector states = {now()};
    for (const Coord y : {10, 30}) {
        mode.apply(command::Stroke{{0, static_cast<double>(y)}, {4, static_cast<double>(y)}});
        mode.end_undo_step();
        states.push_back(now());
        mode.apply(command::Step{3});
        mode.apply(command::SetRunning{true});
        advance_to(mode, static_cast<double>(y) / 10);
        mode.apply(command::SetRunning{y == 30});
        states.push_back(now());
    }
    for (std::size_t index = states.size() - 1; index-- > 0;) {
        mode.undo();
        CHECK((now() == states[index]));
        CHECK_FALSE(mode.status().running);
    }
    CHECK_FALSE(mode.status().can_undo);
    for (std::size_t index = 1; index < states.size(); ++index) {
        mode.redo();
        CHECK((now() == states[index]));
    }
}

TEST_CASE("a change that is made while the run goes on is undone at once") {
    LiveMode mode(builtin_scene("glider"), cpu_world);
    mode.start(true);
    advance_to(mode, 1);
    CHECK_FALSE(mode.status().can_undo);
    mode.apply(command::Stroke{{40, 0}, {44, 0}});
    mode.end_undo_step();
    advance_to(mode, 2);
    mode.undo();
    CHECK((mode.run().world().summary().population == 5 && mode.status().running));
}

TEST_CASE("a paste combines by or, copy, xor and and, and a take keeps the mode") {
    const auto [mode, two_states, many_states, value] = GENERATE(table<PasteMode, std::string, std::string, float>({
        {PasteMode::either, "oo.ooo", "o2.22o", 0.75F},
        {PasteMode::copy, "oo..oo", "o2..2o", 0.25F},
        {PasteMode::only_one, "oo.o.o", "o2.2.o", 0.5F},
        {PasteMode::both, "o...oo", "o...2o", 0.25F},
    }));
    const auto pasted = [how = mode](const RulePtr& rule, const Field& beneath, const Field& cells) {
        const auto world = cpu_world({{Rect::of(beneath.size()), {}}, rule, 0, Snapshot(beneath)});
        apply_edit(*world, command::Paste{Snapshot(cells, {1, 0}), how});
        return world->state().cells;
    };
    CHECK(picture_of(pasted(default_rule(), cells_from("o..ooo"), cells_from("o..o"))) == two_states);
    const CellType three = CellType::discrete(3);
    CHECK(picture_of(pasted(parse_rule("/2/3"), cells_from("oo.22o", three), cells_from("2..2", three))) ==
          many_states);
    CHECK(pasted(melted("B3/S23", 20), ValueGrid({3, 1}, 0.75F), ValueGrid({1, 1}, 0.25F)).at({1, 0}) == value);

    Scene scene = builtin_scene("glider");
    Take take{{{0, 0}, {1, 1}}};
    take.commands.add({0, 0, command::Paste{Snapshot(cells_from("oo")), mode}});
    scene.film.take = std::make_shared<const Take>(take);
    CHECK(std::get<command::Paste>(scene_of(scene_text(scene)).film.take->commands[0].command).mode == mode);
}

TEST_CASE("a world too large for the budget runs without a history") {
    LiveMode mode(soup_scene({}, wide_picture), cpu_world, nullptr, 1000);
    mode.apply(command::Stroke{});
    mode.apply(command::Step{5});
    mode.seek(0);
    CHECK(mode.run().world().generation() == 5);
    CHECK_FALSE(mode.status().can_undo);
}

TEST_CASE("four turns give a pattern back, and a paste wraps round a torus") {
    LiveMode mode(builtin_scene("lwss", {.grid = Size{12, 12}}), cpu_world);
    const Snapshot start = mode.run().world().state().cells;
    Rect area = mode.run().world().summary().box;
    for (int turn = 0; turn < 4; ++turn) {
        mode.apply(command::Transform{area, Turn::clockwise});
        area = turned(area, Turn::clockwise);
        CHECK((mode.run().world().state().cells == start) == (turn == 3));
    }
    CHECK(picture_of(turned(cells_from("oo./..o"), Turn::clockwise)) == ".o/.o/o.");

    mode.apply(command::Fill{mode.scene().run.topology.bounds, {.density = 0}});
    mode.apply(command::Paste{Snapshot(cells_from("ooo"), {5, 0})});
    CHECK(picture_of(mode.run().world().state().cells) == "oo.........o");
    CHECK_THROWS_WITH(mode.apply(command::Paste{Snapshot(Field({13, 1}, CellType::discrete()))}), says("do not fit"));
}

} // namespace betalife::test
