#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

#include <csignal>
#include <unistd.h>

namespace betalife::test {

TEST_CASE("a full disk during a save, or as an export ends, keeps the earlier file") {
    const Scratch scratch;
    const std::string name = GENERATE("a.rle", "a.npy", "a.png", "a.gif", "a.webm", "a.mov");
    scratch.write(name, "earlier work");
    const bool state = name == "a.rle" || name == "a.npy";
    Launch launch = betalife_in(
        scratch, state ? Words{"step", "--engine", "cpu", "-o", name}
                       : Words{"render", "--soup", "0.4", "--resolution", "480x270", "--seconds", "0.2", "-o", name});
    launch.file_size_limit = 8000;
    const Outcome outcome = run(launch);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says(name + ": cannot write"));
    CHECK(scratch.read(name) == "earlier work");
    CHECK(std::ranges::none_of(scratch.names(), [](const std::string& left) { return left.ends_with(".tmp"); }));
}

TEST_CASE("an unwritable folder is refused before any work") {
    const Scratch scratch;
    const std::string command =
        GENERATE("step glider -o locked/a.rle", "render glider -o locked/a.mp4", "sweep glider -o locked/a.csv");
    // Root may write anywhere, unless it gives that power up.
    const std::string ordinary = geteuid() == 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override " : "";
    const Outcome outcome = run(script_in(scratch, "mkdir -m 555 locked; " + ordinary + "\"$0\" " + command));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says("locked/a.") && says("Permission denied"));
}

TEST_CASE("a kill during a save leaves the earlier file whole") {
    const Scratch scratch;
    scratch.write("a.rle", "earlier work");
    Process process(
        betalife_in(scratch, {"step", "--grid", "16384x16384", "-n", "0", "--engine", "cpu", "-o", "a.rle"}));
    REQUIRE(eventually([&] { return size_of(scratch.path(scratch.names().front())) > 100'000; }));
    process.signal(SIGKILL);
    CHECK(process.wait().status == 128 + SIGKILL);
    CHECK(scratch.read("a.rle") == "earlier work");
}

TEST_CASE("with no GL at all, info still answers, and render says what to install") {
    const Scratch scratch;
    const std::string without_gl = "__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent \"$0\" ";
    CHECK_THAT(run(script_in(scratch, without_gl + "info glider")).out, says("c/4 diagonal"));
    CHECK_THAT(run(script_in(scratch, without_gl + "render glider -o a.mp4")).err, says("libgl1-mesa-dri"));
    CHECK(scratch.names().empty());
}

TEST_CASE("a damaged scene, in a file or inside a video, is refused with its line") {
    const Scratch scratch;
    REQUIRE(run(betalife_in(scratch, {"render", "glider", "--resolution", "64x36", "--seconds", "0.1", "-o", "a.mp4"}))
                .status == 0);
    std::string video = scratch.read("a.mp4");
    scratch.write("bad.mp4", video.replace(video.find("[camera]"), 8, "[camera "));
    scratch.write("bad.toml", "betalife_scene = 1\nname = \"cut sh");
    scratch.write("new.toml", "betalife_scene = 99\n");
    for (const auto& [name, cause] : {std::pair{"bad.mp4", "bad.mp4: line "},
                                      {"bad.toml", "bad.toml: line 2"},
                                      {"new.toml", "from a newer betalife"}}) {
        const Outcome outcome = run(betalife_in(scratch, {"info", name}));
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says(cause));
    }
}

TEST_CASE("two exports to one name both finish, and one whole video is left") {
    const Scratch scratch;
    const auto film = [&](const char* seconds) {
        return betalife_in(scratch, {"render", "acorn", "--resolution", "160x90", "--seconds", seconds, "-o", "a.mp4"});
    };
    Process first(film("3"));
    CHECK(run(film("4")).status == 0);
    CHECK(first.wait().status == 0);
    CHECK(scratch.names() == Words{"a.mp4"});
    const std::size_t frames = decode_video(scratch.path("a.mp4")).size();
    CHECK((frames == 90 || frames == 120));
}

TEST_CASE("a closed pipe is a message and not a signal, and no use of it loses a video") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, "\"$0\" step --grid 2000x2000 --engine cpu | head -c 1"));
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("standard output: cannot write: Broken pipe"));
    CHECK(run(script_in(scratch, "\"$0\" render glider --resolution 63x36 --seconds 1 -o a.mp4 2>&1 | true")).status ==
          0);
    CHECK(decode_video(scratch.path("a.mp4")).size() == 30);
}

TEST_CASE("any name is only a name") {
    const Scratch scratch;
    const std::string name = GENERATE("a b", "12:30", "100%d %s", "-dash", "жизнь 生命", "concat:a|b", "$(false);'\"");
    REQUIRE(
        run(betalife_in(scratch, {"step", "--grid", "8x8", "--engine", "cpu", "--output=" + name + ".rle"})).status ==
        0);
    for (const char* kind : {".gif", ".mp4"})
        REQUIRE(run(betalife_in(scratch, {"render", "--resolution", "64x36", "--seconds", "0.1",
                                          "--output=" + name + kind, "--", name + ".rle"}))
                    .status == 0);
    CHECK(scratch.names() == Words{name + ".gif", name + ".mp4", name + ".rle"});
    CHECK_THAT(run(betalife_in(scratch, {"info", "--", name + ".mp4"})).out, says("name        " + name));
}

TEST_CASE("a locale with decimal commas changes nothing") {
    const Scratch scratch;
    const std::string work =
        R"("$0" render melt --set dt=0.5 --resolution 64x36 --seconds 0.2 -o a.mp4; "$0" step a.mp4 --beta 7.5)";
    const std::string plain = run(script_in(scratch, "export LC_ALL=C; " + work)).out;
    const Outcome german = run(script_in(
        scratch,
        "localedef -i de_DE -f ISO-8859-1 ./de; export LOCPATH=$PWD LC_ALL=de; locale decimal_point; " + work));
    CHECK(german.status == 0);
    CHECK_THAT(plain, says("0.0"));
    CHECK((german.out == ",\n" + plain));
}

} // namespace betalife::test
