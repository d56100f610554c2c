#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

#include <csignal>
#include <nlohmann/json.hpp>

namespace betalife::test {

TEST_CASE("Golly runs a grown start into the same picture, and its film rests on that") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" grow --text I --grid 128x72 -n 8 --effort 0.3 --resolution 128x72 --fps 4 --set glow=0 --json -o a.rle -o a.mov
        bgolly -q -q -m 8 -o golly.rle a.rle > /dev/null
        "$0" step a.rle -n 8 --engine cpu -o ours.rle
        bgolly -q -q -m 8 -o ours.rle ours.rle > /dev/null
        cmp <(grep -v '^[#x]' golly.rle) <(grep -v '^[#x]' ours.rle)
        "$0" render ours.rle --resolution 128x72 --speed 0 --seconds 0.1 --set zoom=15 --set x=0 --set y=0 -o picture.png)"));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const auto report = nlohmann::json::parse(outcome.out);
    CHECK(report["likeness_at_end"] > 0.9);
    CHECK(std::abs(report["likeness_at_start"].get<double>()) < 0.15);
    CHECK(report["whole"] == true);
    CHECK_THAT(scratch.read("a.rle"), says("look at generation 8") && says("B3/S23:T128,72"));
    const std::vector<Image> frames = decode_video(scratch.path("a.mov"));
    const double picture = mean_luminance(decode_video(scratch.path("picture.png")).front());
    CHECK(mean_luminance(frames.at(21)) == near(picture, 0.02 * picture));
    CHECK(mean_luminance(frames.front()) > 5 * picture);
}

TEST_CASE("a grown board keeps its shape, and with no output the start is printed") {
    const Scratch scratch;
    scratch.write("a.json", "[[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[0,0,0,0,0]]");
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" grow a.json --exact -n 1 --effort 1 -o b.npy
        cmp <("$0" step b.npy --engine cpu) <("$0" step a.json -n 0 --engine cpu)
        "$0" grow glider --exact -n 3 --effort 1 | "$0" step - -n 3)"));
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, says("no cell is wrong at generation 1"));
    CHECK_THAT(outcome.out, says("bo$2bo$3o!"));
}

TEST_CASE("Ctrl+C keeps the best grown start, and other signals leave the older file alone") {
    const Scratch scratch;
    const int signal = GENERATE(SIGINT, SIGTERM);
    scratch.write("a.rle", "earlier work");
    Launch launch = script_in(scratch, R"(exec "$0" grow --text I --grid 64x36 --time 900 -o a.rle 2>&1)");
    Process process(launch);
    REQUIRE(eventually([&] { return process.output_so_far().find("likeness") != std::string::npos; }));
    process.signal(signal);
    CHECK(process.wait().status == (signal == SIGINT ? 0 : 1));
    CHECK((scratch.read("a.rle") == "earlier work") == (signal != SIGINT));
    CHECK_THAT(scratch.read(signal == SIGINT ? "a.rle" : "a.part.rle"), says("T64,36"));
}

TEST_CASE("a grown start outlives its failed video, and thin strokes get a warning") {
    const Scratch scratch;
    Launch launch = betalife_in(scratch, {"grow", "--text", "Hello", "--text-height", "32", "--effort", "0.02",
                                          "--resolution", "640x360", "-o", "a.mov"});
    launch.file_size_limit = 100'000;
    const Outcome outcome = run(launch);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("too thin"));
    CHECK_THAT(scratch.read("a.mov.part.toml"), says("look at generation 16"));
}

TEST_CASE("grow refuses before it searches") {
    const Scratch scratch;
    const auto [flags, reason] =
        GENERATE(table<std::string, std::string>({{"", "nothing to grow"},
                                                  {"--text ' '", "no cell alive"},
                                                  {"--text a --beta 30", "discrete"},
                                                  {"--text a -n 129", "128"},
                                                  {"--text a --still --exact", "excludes"},
                                                  {"--text a --grid 4000x4000", "--grid"},
                                                  {"--text a --audio none.wav -o a.mp4", "--audio"},
                                                  {"--text a --loop -o a.toml", "--loop-blend"},
                                                  {"glider", "--exact"},
                                                  {"--text a -o a.xyz", ".mp4"},
                                                  {"--text a -o none/a.mp4", "none"},
                                                  {"--text a -o a.gif --transparent", "--transparent"}}));
    const Outcome outcome = run(script_in(scratch, "\"$0\" grow --time 900 " + flags));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(reason));
}

} // namespace betalife::test
