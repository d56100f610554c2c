#include "engine/base/text.hpp"
#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {

TEST_CASE("each range of a map belongs to its parameter, and its parts merge") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        map() { "$0" sweep --grid 16x16 -n 20 --steps 3 --seeds 2 "$@"; }
        for part in 1 2; do map --parameter beta=10:40 --parameter dt=0.5:1 --part $part/2 -o $part.json; done
        "$0" sweep --merge 2.json 1.json -o merged.csv -o merged.png
        map --from 10 --parameter beta --to 40 --parameter dt --from 0.5 --atlas -o atlas.png -o - | tee whole.csv
        cmp whole.csv merged.csv
        map --parameter beta=1:2 --parameter dt --engine gpu | grep -c ,even, >even)"));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK_THAT(outcome.out,
               says("beta,dt,mean,activity,behaviour,agreement\n10,0.5,") && says("\n20,0.75,") && says("\n40,1,"));
    CHECK(parse_integer(trim(scratch.read("even")), 0, 9) >= 3);
    for (const char* picture : {"merged.png", "atlas.png"})
        CHECK(decode_video(scratch.path(picture)).at(0).height() > 800);
}

TEST_CASE("a surprise's flags and its scene give the same run") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" sweep --surprise --beta-map x --grid 24x24 -n 60 -o ideas.csv -o 'idea-##.toml' -o ideas.png
        "$0" step idea-09.toml -n 30 --engine cpu -o a.npy
        "$0" step --grid 24x24 $(tail -1 ideas.csv | cut -d '"' -f 2) -n 30 --engine cpu -o b.npy
        cmp a.npy b.npy)"));
    INFO(outcome.err);
    CHECK(outcome.status == 0);
}

TEST_CASE("maps, beta maps and trajectories refuse what they cannot do, and say why") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"sweep --parameter beta --parameter beta", "two different parameters"},
        {"sweep --parameter beta --parameter dt --parameter threshold", "a third"},
        {"sweep --parameter beta --parameter dt=1", "NAME=A:B"},
        {"sweep --parameter beta --parameter dt=0.5:7", "dt must be"},
        {"sweep --parameter dt --parameter threshold", "does nothing"},
        {"sweep glider --parameter beta --parameter dt --seeds 2", "only a soup has seeds"},
        {"sweep --parameter beta --parameter dt --atlas", ".png"},
        {"sweep --part 1/2", "goes with a map"},
        {"sweep --surprise --steps 4", "cannot go with --steps"},
        {"sweep glider --merge a.json", "cannot go with glider"},
        {"sweep --merge missing.json", "missing.json"},
        {"step glider --beta-range 5:50", "goes with --beta-map"},
        {"step glider --beta-map x --beta-range 5", "A:B"},
        {"step glider --every 2 -o a.rle", "state-####.rle"},
        {"step glider --every 0 -o a.npy", "--every"},
        {"step glider -n 1e9 --every 1 -o a.npy", "at most 10,000,000"},
        {"step gosper-gun -n 1000000 --every 500000 -o a.npy", "too far for one array"},
        {"step --grid 8000x8000 -n 9000000 --every 1 --engine cpu -o a.npy", "GB free"},
        {"step glider --animate zoom=1:2", "not a parameter of the rule"},
    }));
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, "\"$0\" " + arguments));
    CAPTURE(arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(cause));
    CHECK(scratch.names().empty());
}

TEST_CASE("numbered files carry their generation, and each is what a run to there gives") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" step acorn -n 100 --every 40 -o 'state-####.rle'
        "$0" step acorn -n 80 | cmp - state-0080.rle)"));
    INFO(outcome.err);
    CHECK(outcome.status == 0);
    CHECK(scratch.names() == Words{"state-0000.rle", "state-0040.rle", "state-0080.rle"});
}

TEST_CASE("the measurements have a column for each animated parameter") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" step --grid 8x8 -n 2 --engine cpu --animate beta=100:4@linear --animate dt=1:0.5@linear --stats - | cut -d, -f1,6-)"));
    CHECK(outcome.out == "generation,beta,dt\n0,100,1\n1,20,0.75\n2,4,0.5\n");
}

} // namespace betalife::test
