#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"

#include <csignal>

namespace betalife::test {
namespace {

const Words endless_render = {"render",       "--soup",  "0.4",       "--grid", "160x90", "--beta", "20",
                              "--resolution", "320x180", "--seconds", "9000",   "-o",     "a.mp4"};

} // namespace

TEST_CASE("step reads standard input and prints the next board, on each engine") {
    const Scratch scratch;
    Launch launch = betalife_in(scratch, {"step", "-", "--engine", GENERATE("gpu", "cpu", "reference")});
    launch.input = "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]";
    const Outcome outcome = run(launch);
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "[[0,0,0],\n [1,0,1],\n [0,1,1],\n [0,1,0]]\n");
    CHECK(outcome.err.empty());
}

TEST_CASE("info describes a pattern") {
    const Scratch scratch;
    scratch.write("a.rle", "#N Caf\xE9\nx = 3, y = 3, rule = 23/36\nbo$2bo$3o!");
    CHECK_THAT(run(betalife_in(scratch, {"info", "a.rle"})).out,
               says("RLE") && says("Café") && says("B36/S23 (HighLife)") && says("3x3") && says("population  5"));
    CHECK_THAT(run(betalife_in(scratch, {"info", "xs4_33", "--json"})).out,
               says("\"format\": \"apgcode\"") && says("\"population\": 4,"));
}

TEST_CASE("patterns, info, step --stats and sweep report on the library") {
    const Scratch scratch;
    CHECK_THAT(run(betalife_in(scratch, {"patterns"})).out,
               says("gosper-gun") && says("Bill Gosper") && says("crystals"));
    CHECK_THAT(run(betalife_in(scratch, {"info", "glider"})).out, says("spaceship, period 4, c/4 diagonal"));
    CHECK_THAT(run(betalife_in(scratch, {"info", "pulsar", "--json"})).out, says("\"period\": 3"));

    CHECK(run(betalife_in(scratch, {"step", "beacon", "-n", "2", "--stats", "s.csv"})).status == 0);
    CHECK(scratch.read("s.csv") == "generation,population,births,deaths,change\n0,6,0,0,0\n1,8,2,0,2\n2,6,0,2,2\n");

    const Outcome swept = run(betalife_in(scratch, {"sweep", "glider", "--grid", "20x20", "--from", "20", "--to", "80",
                                                    "--steps", "3", "-o", "a.csv", "-o", "a.json", "-o", "a.png"}));
    CHECK_THAT(swept.err, says("at β 68."));
    CHECK_THAT(scratch.read("a.csv"), says("beta,mean,activity,diverged_at\n20,") && says("\n40,"));
    CHECK_THAT(scratch.read("a.json"), says("\"follows_at\": 68."));
    CHECK(decode_video(scratch.path("a.png")).size() == 1);
}

TEST_CASE("a pattern too long for a texture still runs, and a loss on saving is told") {
    const Scratch scratch;
    scratch.write("long.rle", "3o3000000b3o!");
    CHECK_THAT(run(betalife_in(scratch, {"step", "long.rle"})).out, says("o3000002bo$"));
    CHECK_THAT(run(betalife_in(scratch, {"step", "glider", "--beta", "90", "-o", "a.cells"})).err, says("above 0.5"));
}

TEST_CASE("verify reports the renderer and its verdict") {
    const Scratch scratch;
    const Outcome outcome =
        run(betalife_in(scratch, {"verify", "--grid", "70x45", "--beta", "30", "-n", "20", "--json"}));
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, says("{\n  \"ok\": true") && says("\"generations\": 20") && says("\"max_error\"") &&
                                says("\"renderer\": \""));
}

TEST_CASE("bad input exits with 2, names the culprit and harms no file") {
    const auto [arguments, context] = GENERATE(table<Words, std::string>({
        {{"step", "missing.rle", "-o", "kept.rle"}, "missing.rle"},
        {{"step", "glider", "--beta", "nan", "-o", "kept.rle"}, "--beta"},
        {{"step", "glider", "-n", "-1", "-o", "kept.rle"}, "-n"},
        {{"step", "glider", "--soup", "0.5", "-o", "kept.rle"}, "--soup"},
        {{"step", "glider", "--nosuch"}, "--nosuch"},
        {{"step", "glider", "-o", "kept.xyz"}, "kept.xyz"},
        {{"render", "-o", "kept.rle"}, ".mp4"},
        {{"render", "-o", "a.mp4", "--fps", "241"}, "--fps"},
        {{"render", "-o", "a.mp4", "--seconds", "0"}, "--seconds"},
        {{"render", "-o", "a.mp4", "--resolution", "9000x9000"}, "7680x4320"},
        {{"render", "-o", "no/folder.mp4"}, "no folder"},
        {{"--edges", "sideways"}, "--edges"},
    }));
    const Scratch scratch;
    scratch.write("kept.rle", "earlier work");
    const Outcome outcome = run(betalife_in(scratch, arguments));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(context));
    CHECK(scratch.names() == Words{"kept.rle"});
    CHECK(scratch.read("kept.rle") == "earlier work");
}

TEST_CASE("a missing or old GL gets a clear message, and the CPU engine needs none") {
    const auto [setting, message] = GENERATE(table<std::string, std::string>({
        {"__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent", "no OpenGL driver"},
        {"MESA_GL_VERSION_OVERRIDE=3.0", "OpenGL 3.3 is needed"},
    }));
    const Scratch scratch;
    Launch launch = betalife_in(scratch, {"step", "glider", "--grid", "20x20"});
    launch.environment.push_back(setting);
    const Outcome refused = run(launch);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, says(message) && says("--engine cpu"));
    launch.arguments.insert(launch.arguments.end(), {"--engine", "cpu"});
    CHECK(run(launch).status == 0);
    CHECK_THAT(run(betalife_in(scratch, {})).err, says("cannot open a window"));
}

TEST_CASE("render shows each generation on its own frames, in the palette's colours") {
    const Scratch scratch;
    scratch.write("blinker.json", "[[0,0,0,0],[1,1,1,0],[0,0,0,0],[0,0,0,0]]");
    const Outcome outcome = run(betalife_in(scratch, {"render", "blinker.json", "--resolution", "127x128", "--fps",
                                                      "10", "--speed", "2", "--seconds", "1.5", "-o", "a.mp4"}));
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, says("128x128"));
    const std::vector<Image> frames = decode_video(scratch.path("a.mp4"));
    REQUIRE(frames.size() == 15);
    const Palette& palette = palettes().front();
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const auto upright = static_cast<double>(frame / 5 % 2);
        CHECK(distance(frames[frame](16, 48), palette.at(1 - upright)) <= 6);
        CHECK(distance(frames[frame](48, 16), palette.at(upright)) <= 6);
    }
}

TEST_CASE("render films each solid view") {
    const Scratch scratch;
    const char* view = GENERATE("terrain", "spacetime", "torus");
    const Outcome outcome =
        run(betalife_in(scratch, {"render", "gosper-gun", "--view", view, "--set", "spin=30", "--resolution", "160x90",
                                  "--fps", "2", "--seconds", "2", "-o", "a.mp4"}));
    CHECK(outcome.status == 0);
    const std::vector<Image> frames = decode_video(scratch.path("a.mp4"));
    REQUIRE(frames.size() == 4);
    CHECK(std::ranges::any_of(frames.back().values(), [](Pixel pixel) { return pixel.red > 150; }));
}

TEST_CASE("Ctrl+C finishes a video, and a kill leaves a part that plays") {
    const Scratch scratch;
    scratch.write("a.mp4", "earlier work");
    Process process(betalife_in(scratch, endless_render));
    REQUIRE(eventually([&] { return size_of(scratch.path("a.part.mp4")) > 1'500'000; }));
    if (GENERATE(true, false)) {
        process.signal(SIGINT);
        CHECK(process.wait().status == 0);
        CHECK(decode_video(scratch.path("a.mp4")).size() >= 30);
        CHECK(scratch.names() == Words{"a.mp4"});
    } else {
        process.signal(SIGKILL);
        process.wait();
        CHECK(decode_video(scratch.path("a.part.mp4")).size() >= 30);
        CHECK(scratch.read("a.mp4") == "earlier work");
    }
}

TEST_CASE("when writing fails, the part plays and the message says where it is") {
    const Scratch scratch;
    scratch.write("a.mp4", "earlier work");
    Launch launch = betalife_in(scratch, endless_render);
    launch.file_size_limit = 1'500'000;
    const Outcome outcome = run(launch);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("cannot write") && says("a.part.mp4"));
    CHECK(decode_video(scratch.path("a.part.mp4")).size() >= 30);
    CHECK(scratch.read("a.mp4") == "earlier work");
}

TEST_CASE("pieces of a film, made at once, join without encoding into the whole") {
    const Scratch scratch;
    const auto film = [&](Words more) {
        const Words words = {
            "render",    "gosper-gun",  "--animate", "zoom=40:10", "--animate",    "beta=inf:30@linear",
            "--caption", "0:2=1:1 = a", "--seconds", "3",          "--resolution", "320x180"};
        more.insert(more.begin(), words.begin(), words.end());
        return betalife_in(scratch, more);
    };
    Process first(film({"--frames", ":50", "-o", "0.mp4"}));
    REQUIRE(run(film({"--frames", "50:999", "-o", "1.mp4"})).status == 0);
    REQUIRE(first.wait().status == 0);
    REQUIRE(run(film({"-o", "whole.mp4"})).status == 0);
    scratch.write("list.txt", "file 0.mp4\nfile 1.mp4\n");
    REQUIRE(run({{"ffmpeg", "-f", "concat", "-i", "list.txt", "-i", "0.mp4", "-map", "0", "-map_metadata", "1", "-c",
                  "copy", "joined.mp4"},
                 {},
                 scratch.path()})
                .status == 0);
    const std::vector<Image> joined = decode_video(scratch.path("joined.mp4"));
    const std::vector<Image> whole = decode_video(scratch.path("whole.mp4"));
    REQUIRE(joined.size() == 90);
    for (std::size_t frame = 0; frame < joined.size(); ++frame)
        CHECK(mean_luminance(joined[frame]) == near(mean_luminance(whole[frame]), 0.003));
    CHECK(std::stod(video_field(scratch.path("joined.mp4"), "duration")) == near(3, 0.002));
    CHECK(run(betalife_in(scratch, {"step", "joined.mp4", "-n", "80", "--engine", "cpu"})).out.starts_with("[["));
}

} // namespace betalife::test
