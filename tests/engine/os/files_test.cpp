#include "engine/analysis/compare.hpp"
#include "engine/formats/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

std::string npy_file(std::string_view type, std::string_view shape, std::string_view data,
                     std::string_view by_columns = "False") {
    const std::string header =
        fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': {}, }}\n", type, by_columns, shape);
    return fmt::format("\x93NUMPY\x01{0}{1}{0}{2}{3}", '\0', static_cast<char>(header.size()), header, data);
}

} // namespace

TEST_CASE("NumPy arrays of every plain type are read") {
    using namespace std::string_view_literals;
    CHECK(picture_of(read_document(npy_file("|b1", "(2, 2)", "\1\0\1\1"sv)).cells) == "o./oo");
    CHECK(picture_of(read_document(npy_file("|u1", "(2, 2)", "\1\0\1\1"sv, "True")).cells) == "oo/.o");
    CHECK(picture_of(read_document(npy_file(">i2", "(1, 3)", "\0\1\0\0\0\1"sv)).cells) == "o.o");
    CHECK(read_document(npy_file("<f2", "(1, 1)", "\0\x34"sv)).cells.at({}) == 0.25F);
    CHECK(read_document(npy_file("<f8", "(1, 1)", "\0\0\0\0\0\0\xE0\x3F"sv)).cells.at({}) == 0.5F);

    CHECK_THROWS_WITH(read_document(npy_file("|u1", "(4,)", "abcd")), says("rows and columns"));
    CHECK_THROWS_WITH(read_document(npy_file("|u1", "(60000, 60000)", "abcd")), says("cut short"));
    CHECK_THROWS_WITH(read_document(npy_file("<c8", "(1, 1)", "12345678")), says("<c8"));
    CHECK_THROWS_WITH(read_document(npy_file("<f4", "(1, 1)", "\0\0\xC0\x7F"sv)), says("row 1, column 1"));
}

TEST_CASE("a broken text names its line and cause") {
    CHECK_THROWS_WITH(read_document("[[0,1,0],\n[0,1]]"), says("line 2") && says("row 2 has 2 cells"));
    CHECK_THROWS_WITH(read_document("[[0,1],\n[0,x]]"), says("line 2") && says("\"x\""));
    CHECK_THROWS_WITH(read_document("[[0,1],[0,"), says("ends before"));
    CHECK_THROWS_WITH(read_document("x = 3, y = 3\nbo$\n2b?$3o!"), says("line 3") && says("?"));
    CHECK_THROWS_WITH(read_document("x = 3, y = 3\n99999999999999999999o!"), says("line 2") && says("limit"));
    CHECK_THROWS_WITH(read_document("x = 3, y = 3\n9000000000o70000$o!"), says("limit"));
    CHECK_THROWS_WITH(read_document(" \n"), says("empty"));
    CHECK_THROWS_WITH(open_source("glidr"), says("glidr") && says("did you mean glider?"));
}

TEST_CASE("boards come back from their files bit for bit") {
    Random random(9);
    const auto* extension = GENERATE(".json", ".npy", ".csv");
    for (int trial = 0; trial < 30; ++trial) {
        const WorldState state =
            random_world(random, trial % 2 == 0 ? default_rule() : melted("Life", 9), awkward_size(random, 70));
        REQUIRE((read_document(written(state, extension)).cells.read() == state.cells.read()));
    }
}

TEST_CASE("a resumed run equals an unbroken one") {
    Random random(10);
    const auto* extension = GENERATE(".rle", ".mc");
    for (int trial = 0; trial < 40; ++trial) {
        const RulePtr rule = parse_rule(std::array{"Life", "B2-a/S12", "34/2/40V"}.at(trial % 3));
        WorldState start = random_world(random, rule, awkward_size(random, 40));
        if (trial % 4 == 0)
            start.topology.edges.y = Edge::infinite;
        if (trial % 8 == 0) {
            start.topology.edges.x = Edge::infinite;
            start.cells = start.cells.moved_to({-(Coord{1} << 50), 123'456'789'012});
        }
        const WorldState resumed = start_state(scene_of(written(reference_future(start, 25), extension)).run);
        REQUIRE(describe(resumed.topology) == describe(start.topology));
        REQUIRE(resumed.rule->notation() == rule->notation());
        REQUIRE(resumed.generation == 25);
        REQUIRE_FALSE(compare(reference_future(resumed, 10), reference_future(start, 35), 0).mismatch);
    }
}

TEST_CASE("a file is replaced only once the new one is whole") {
    const Scratch scratch;
    const std::string path = scratch.write("kept.rle", "earlier work");
    std::filesystem::create_symlink(path, scratch.path("link.rle"));
    AtomicFile(path).write("half of the");
    CHECK(scratch.read("kept.rle") == "earlier work");

    AtomicFile file(scratch.path("link.rle"));
    file.write("new");
    file.commit();
    CHECK(scratch.read("kept.rle") == "new");
    CHECK(scratch.names() == std::vector<std::string>{"kept.rle", "link.rle"});
    CHECK_THROWS_WITH(AtomicFile(scratch.path("nowhere/a.rle")), says("no folder"));
}

} // namespace betalife::test
