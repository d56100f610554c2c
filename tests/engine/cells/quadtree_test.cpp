#include "engine/base/text.hpp"
#include "engine/cells/place.hpp"
#include "engine/cells/quadtree/density.hpp"
#include "engine/cells/quadtree/quadtree_edits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Snapshot random_patch(Random& random, CellType type, Point near) {
    const auto within = [&](Coord most) { return static_cast<Coord>(random.fraction() * static_cast<double>(most)); };
    return Snapshot(random_cells(random, {1 + within(150), 1 + within(90)}, type),
                    near + Point{within(120) - 90, within(120) - 90});
}

} // namespace

TEST_CASE("every edit of a quadtree gives what the same edit of a grid gives") {
    Random random(16);
    for (int trial = 0; trial < 40; ++trial) {
        const CellType type = CellType::discrete(trial % 3 == 0 ? 5 : 2);
        const Point near = trial % 2 == 0 ? Point{} : Point{max_coordinate - 999, 999 - max_coordinate};
        const Snapshot under = random_patch(random, type, near);
        const Snapshot over = random_patch(random, type, near);
        const Quadtree tree = under.tree();
        REQUIRE((Snapshot(tree) == under.trimmed() || tree.population() == 0));
        REQUIRE(tree.population() == under.summary().count());
        REQUIRE((moved(tree, {-near.x + trial, 7}) == under.tree({-near.x + trial, 7})));
        REQUIRE((cropped(tree, over.area()) == under.cropped(over.area()).tree()));
        REQUIRE((overlaid(cleared(tree, over.area()), cropped(tree, over.area())) == tree));
        REQUIRE((converted(tree, CellType::discrete(3)) == under.converted(CellType::discrete(3)).tree()));

        const Rect both = under.area().joined(over.area());
        Field merged = under.read(both);
        BigInt only_over = 0;
        over.for_each_cell([&](Point cell, int state) {
            only_over += under.at(cell) == 0 ? 1 : 0;
            merged.set(cell - both.corner(), static_cast<float>(state));
        });
        REQUIRE((overlaid(tree, over.tree()).read(both) == merged));
        REQUIRE(count_only_in(over.tree(), tree) == only_over);

        const auto turn = static_cast<Turn>(trial % 4);
        const Quadtree twisted = turned(tree, turn);
        REQUIRE((twisted.read(twisted.box()) == turned(under.trimmed().read(), turn)));
    }
}

TEST_CASE("densities count a block's cells, and one cell shows from any distance") {
    const Quadtree cells = Snapshot(cells_from("oooo....o/oooo...../oooo...../oooo....."), {-4, -4}).tree();
    const Rect blocks{-2, -2, 4, 4};
    const Grid<std::uint8_t> close = DensityMap(cells, blocks, 4).light(blocks, 1);
    CHECK(close(1, 1) > 220);
    CHECK(close(2, 1) == 0);
    CHECK((close(3, 1) > 40 && close(3, 1) < 90));
    CHECK(DensityMap(cells, blocks, Coord{1} << 50).light(blocks, 1)(2, 1) >= 35);
}

TEST_CASE("whole numbers are read exactly, in digits or as powers") {
    const auto read = [](std::string_view text) {
        return with_thousands(parse_big_int(text, -max_generation, max_generation));
    };
    CHECK(read("2^40") == "1,099,511,627,776");
    CHECK(read("1e18") == "1,000,000,000,000,000,000");
    CHECK(read(" -2.5E3") == "-2,500");
    CHECK(read("1,000,000") == "1,000,000");
    CHECK(read("100000000000000000000007") == "100,000,000,000,000,000,000,007");
    for (const char* text : {"", "1.5", "1e-1", "2^91", "2^", "1e999", "1,00", "0x10", "--1", "9^200"})
        CHECK_THROWS_WITH(read(text), says("to 2^90"));
}

TEST_CASE("a place keeps fractions of a cell at the edge of the plane, in text too") {
    const Coord far = GENERATE(max_coordinate - 3, 3 - max_coordinate, Coord{1} << 40, Coord{5});
    const Ordinate along = Ordinate::of_cell(far) + 0.25;
    CHECK(along.cell() == far);
    CHECK((along + -0.5).cell() == far - 1);
    CHECK(along - Ordinate::of_cell(far + 1) == -0.75);
    CHECK((Ordinate::parse(along.text()) == along));
}

} // namespace betalife::test
