#include "engine/base/text.hpp"
#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

#include <csignal>
#include <fmt/core.h>

namespace betalife::test {

TEST_CASE("an output that would destroy its source keeps a backup, unless it is only the next state") {
    const Scratch scratch;
    const std::string glider = "#N Walker\nx = 3, y = 3\nbo$2bo$3o!";
    const auto [command, name, content, kept] = GENERATE_COPY(table<std::string, std::string, std::string, bool>(
        {{"step in.rle --stats ./in.rle", "in.rle", glider, true},
         {"step - --stats in.rle < in.rle", "in.rle", glider, true},
         {"step in.rle -o in.rle", "in.rle", glider, false},
         {"step in.rle --beta 5 -o in.rle", "in.rle", glider, true},
         {"step in.csv -o in.csv", "in.csv", "a,b,c\n1,1,1\n0,0,0", true},
         {"sweep in.csv -n 2 --steps 2 -o in.csv", "in.csv", "1,1,1\n0,0,0", true},
         {"step scene.toml -o in.rle", "in.rle", glider, true},
         {"render f1.png --resolution 33x21 --seconds 0.1 -o f%d.png", "f1.png", glider, true}}));
    scratch.write("scene.toml", "betalife_scene = 1\nstart.file = 'in.rle'");
    scratch.write(name, content);
    const Outcome outcome = run(script_in(scratch, "\"$0\" " + command + " --engine cpu"));
    INFO(command << ": " << outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK(scratch.read(name) != content);
    const std::string backup = std::string(name).insert(2, ".backup");
    CHECK((outcome.err.find(backup) != std::string::npos) == kept);
    CHECK(size_of(scratch.path(backup)) == (kept ? content.size() : 0));
}

TEST_CASE("two outputs of one name are refused, and - is standard output") {
    const Scratch scratch;
    for (const Words& words :
         {Words{"step", "glider", "-o", "a.csv", "--stats", "./a.csv"},
          Words{"step", "glider", "-o", "-", "--stats", "-"}, Words{"sweep", "glider", "-o", "a.csv", "-o", "a.csv"}}) {
        const Outcome outcome = run(betalife_in(scratch, words));
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says("two outputs"));
    }
    CHECK(run(betalife_in(scratch, {"step", "blinker", "--engine", "cpu", "--stats", "-"})).out ==
          "generation,population,births,deaths,change\n0,3,0,0,0\n1,3,2,2,4\n");
    CHECK(scratch.names().empty());
}

TEST_CASE("only Ctrl+C finishes a film early, while other signals keep the part and the older file") {
    const Scratch scratch;
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    scratch.write("a.mp4", "earlier work");
    Process process(
        betalife_in(scratch, {"render", "acorn", "--resolution", "64x36", "--seconds", "9000", "-o", "a.mp4"}));
    REQUIRE(eventually([&] { return size_of(scratch.path("a.part.mp4")) > 3000; }));
    process.signal(signal);
    CHECK(process.wait().status == (signal == SIGINT ? 0 : 1));
    CHECK((scratch.read("a.mp4") == "earlier work") == (signal != SIGINT));
    CHECK(decode_video(scratch.path(signal == SIGINT ? "a.mp4" : "a.part.mp4")).size() >= 30);
}

TEST_CASE("an interrupted step saves the generation that it reached as a part, which runs on") {
    const Scratch scratch;
    scratch.write("a.rle", "earlier work");
    Process process(betalife_in(scratch, {"step", "glider", "--grid", "8x8", "--engine", "cpu", "-n", "9999999999",
                                          "--stats", "s.csv", "-o", "a.rle"}));
    REQUIRE(eventually([&] { return size_of(scratch.path(scratch.names().front())) > 1000; }));
    const int signal = GENERATE(SIGINT, SIGTERM);
    process.signal(signal);
    process.signal(signal); // as `timeout` does
    CHECK(process.wait().status == 1);
    REQUIRE(scratch.names() == Words{"a.part.rle", "a.rle", "s.part.csv"});
    CHECK(scratch.read("a.rle") == "earlier work");
    const std::string generation = std::to_string(std::ranges::count(scratch.read("s.part.csv"), '\n') - 2);
    CHECK(run(betalife_in(scratch, {"step", "glider", "--grid", "8x8", "--engine", "cpu", "-n", generation})).out ==
          scratch.read("a.part.rle"));
}

TEST_CASE("a melted video reopens on the engine that made it, and says so on another") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" render --soup 0.4 --grid 32x18 --beta 30 --speed 300 --resolution 64x36 --seconds 1 --engine cpu -o a.mov
        "$0" render a.mov -o b.mov 2> same.txt
        "$0" render a.mov --engine gpu -o c.mov)"));
    const std::vector<Image> first = decode_video(scratch.path("a.mov"));
    CHECK((first == decode_video(scratch.path("b.mov"))));
    CHECK((first != decode_video(scratch.path("c.mov"))));
    CHECK_THAT(scratch.read("same.txt"), !says("made on"));
    CHECK_THAT(outcome.err, says("made on \"the CPU with"));
}

TEST_CASE("info reports a rule's numbers beside its notation") {
    const Scratch scratch;
    CHECK_THAT(run(betalife_in(scratch, {"info", "lenia-bloom", "--json"})).out,
               says(R"("rule": "lenia",)") && says(R"("mu": 0.26,)"));
}

TEST_CASE("verify --all passes on other drivers") {
    const Scratch scratch;
    const std::string driver = GENERATE("softpipe", "zink");
    const Outcome outcome =
        run(script_in(scratch, "LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=" + driver + " \"$0\" verify --all"));
    INFO(outcome.out << outcome.err);
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, says("renderer  " + driver) && says("view=torus") && says("smoothlife"));
}

} // namespace betalife::test
