#include "engine/base/text.hpp"
#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {

TEST_CASE("flags override a scene's transparency and its blended loop") {
    const Scratch scratch;
    scratch.write("a.toml", "betalife_scene = 2\n[start]\npattern = 'blinker'\n[set]\nspeed = 2\n[export]\n"
                            "resolution = '64x36'\nseconds = 0.2\nloop_blend = 5\ntransparent = true\n");
    const auto render = [&](const std::string& flags) {
        return run(script_in(scratch, "\"$0\" render a.toml -o a.mp4 " + flags));
    };
    CHECK_THAT(render("--no-loop").err, says("transparen"));
    CHECK_THAT(render("--no-transparent").err, says("longer than the film"));
    CHECK_THAT(render("--no-transparent --no-loop").err, says(": 6 frames"));
    CHECK_THAT(render("--no-transparent --loop").err, !says(": 6 frames") && says("wrote"));
    CHECK_THAT(render("--no-transparent --loop-blend 0.1 --loop").err, says(": 6 frames"));
}

TEST_CASE("a flag that cannot be honoured is refused by name") {
    const Scratch scratch;
    const auto [flags, cause] =
        GENERATE(table<std::string, std::string>({{"--text ''", "--text"},
                                                  {"glider --as scene", "carries no scene"},
                                                  {"glider --lesson in-place --caption Hi", "--caption"}}));
    const Outcome outcome = run(script_in(scratch, "\"$0\" render -o a.png " + flags));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(cause));
    CHECK(scratch.names().empty());
}

} // namespace betalife::test
