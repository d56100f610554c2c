#include "engine/analysis/compare.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("MAP, Wolfram, hexagonal, HROT and common names have their canonical spellings") {
    const auto [text, notation] = GENERATE(table<const char*, const char*>(
        {{"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==", "B3/S23"},
         {"MAPAAD//w", "MAPAAD//w"},
         {"MAPAAD//w==/3", "MAPAAD//w/3"},
         {"w110", "W110"},
         {"b2o3-m/s2opm4pH", "B2o3op/S24pH"},
         {"leaplife", "B2n3/S23-q"},
         {"Pedestrian Life", "B38/S23"},
         {"PedestrianLifeHistory", "B38/S23History"},
         {"b3s23super", "LifeSuper"},
         {"R5,C2,S33-57,B34-45", "R5,C0,M0,S33..57,B34..45,NM"},
         {"r2, c3, s4-7,9, b4,11-12, nb", "R2,C3,S4-7,9,B4,11-12,NB"},
         {"R2,C0,M1,S5..6,8,B3", "R2,C2,S4-5,7,B3"},
         {"R3,C2,S,B3,N+", "R3,C2,S,B3,N+"}}));
    CHECK(parse_rule(text)->notation() == notation);
    CHECK(parse_rule(notation)->notation() == notation);
}

TEST_CASE("a wrong notation of the rarer kinds says what is wrong") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({{"W111", "even"},
                                                                         {"MAPAAA", "86, 22 or 6"},
                                                                         {"B2a/S34H", "hexagonal"},
                                                                         {"R2,C2,S3,B3,NL", "triangular"},
                                                                         {"R2,C2,S3-,B3", "HROT"},
                                                                         {"R2,C2,S3,B3,S4", "two parts"},
                                                                         {"R99,C2,S3,B3,NB", "at most 50"}}));
    CHECK_THROWS_WITH(parse_rule(text), says(cause));
}

TEST_CASE("any table of fates is the same rule after being written and read") {
    Random random(8);
    for (const auto neighbourhood :
         {life::Neighbourhood::moore, life::Neighbourhood::hexagonal, life::Neighbourhood::von_neumann}) {
        life::Transitions rule{.neighbourhood = neighbourhood};
        for (unsigned mask = 1; mask < life::neighbour_masks; ++mask) {
            const unsigned own = mask & static_cast<unsigned>(neighbourhood);
            rule.birth[mask] = own == mask ? random.between(0, 1) == 1 : rule.birth[own];
            rule.survival[mask] = own == mask ? random.between(0, 1) == 1 : rule.survival[own];
        }
        CHECK(life::parse_transitions(life::notation_of(rule)) == rule);
        expect_agrees_with_reference(on_cpu, random_world(random, std::make_shared<life::LifeRule>(rule), {70, 40}),
                                     random, 2);
    }
}

TEST_CASE("the hexagonal letters part each count into the known numbers of arrangements") {
    // Two cells of a mask do not count, so each arrangement has four masks.
    const auto arrangements = [](int count, char letter) {
        return life::hensel_masks(count, letter, life::Neighbourhood::hexagonal).count() / 4;
    };
    for (const int count : {2, 4})
        CHECK(std::array{arrangements(count, 'o'), arrangements(count, 'm'), arrangements(count, 'p')} ==
              std::array<std::size_t, 3>{6, 6, 3});
    CHECK(std::array{arrangements(3, 'o'), arrangements(3, 'm'), arrangements(3, 'p')} ==
          std::array<std::size_t, 3>{6, 12, 2});
}

TEST_CASE("HROT's lists and neighbourhoods agree with the reference") {
    const auto [shape, size] = GENERATE(table<const char*, double>({{"M", 48},
                                                                    {"N", 24},
                                                                    {"C", 36},
                                                                    {"2", 28},
                                                                    {"+", 12},
                                                                    {"X", 12},
                                                                    {"*", 24},
                                                                    {"#", 24},
                                                                    {"B", 24},
                                                                    {"H", 36}}));
    const auto world = cpu_world({{Rect::of({1, 1}), Edges::all(Edge::infinite)},
                                  parse_rule(fmt::format("R3,C2,S,B1,N{}", shape)),
                                  0,
                                  Snapshot(cells_from("o"))});
    world->advance(1);
    CHECK(world->summary().population == size);
    Random random(2);
    expect_agrees_with_reference(
        on_cpu, random_world(random, parse_rule(fmt::format("R3,C3,S2-4,7,9-12,B3,6-7,11,N{}", shape)), {50, 33}),
        random, 2);
}

TEST_CASE("on the plane a B0 rule's cells are those of a torus, inverted whenever empty space is alive") {
    const auto [notation, flashes] = GENERATE(
        table<const char*, bool>({{"B013568/S01", true}, {"B0123478/S01234678", false}, {"B02-a/S1e4", true}}));
    Random random(4);
    const Snapshot cells(random_cells(random, {12, 12}, CellType::discrete()));
    const Rect torus{-30, -30, 72, 72};
    const auto inverted = [&](const Field& field) {
        Field other(field.size(), field.type());
        for (Coord index = 0; index < field.size().area(); ++index)
            other.set({index % torus.width, index / torus.width},
                      1 - field.get({index % torus.width, index / torus.width}));
        return other;
    };
    const WorldState start{{cells.area(), Edges::all(Edge::infinite)}, parse_rule(notation), 0, cells};
    const auto plane = cpu_world(start);
    const auto real = cpu_world({{torus, Edges::all(Edge::wrap)},
                                 start.rule,
                                 0,
                                 Snapshot(flashes ? cells.read(torus) : inverted(cells.read(torus)), torus.corner())});
    for (const Generation generations : {1, 2, 9, 4}) {
        plane->advance(generations);
        real->advance(generations);
        CHECK((plane->read(torus) ==
               (flashes && real->generation() % 2 == 0 ? real->read(torus) : inverted(real->read(torus)))));
        plane->load(plane->state());
    }
    expect_agrees_with_reference(on_cpu, start, random);
}

TEST_CASE("a B0 rule is on the plane only when that is asked for, and its scene remembers it") {
    CHECK(builtin_scene("glider", {.rule = "B03/S23"}).run.topology.edges.bounded());
    const Scene scene = builtin_scene("glider", {.rule = "B03/S23", .edges = Edges::all(Edge::infinite)});
    CHECK(!scene_of(scene_text(scene)).run.topology.edges.bounded());
    CHECK_THROWS_WITH(builtin_scene("glider", {.rule = "23/03/4", .edges = Edges::all(Edge::infinite)}),
                      says("cannot be infinite"));
}

} // namespace betalife::test
