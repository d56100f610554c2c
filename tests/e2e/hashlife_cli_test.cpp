#include "engine/base/text.hpp"
#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {

TEST_CASE("step takes powers, needs no GL on the plane, and info prints exact figures") {
    const Scratch scratch;
    const std::string betalife = "__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent \"$0\" ";
    CHECK_THAT(run(script_in(scratch, betalife + "step gosper-gun -n 3e17 | " + betalife + "info - --json")).out,
               says("\"population\": 50000000000000036,"));
    CHECK_THAT(run(script_in(scratch, betalife + "step blinker -n 2^70 | " + betalife + "info - --json")).out,
               says("\"generation\": 1180591620717411303424,"));
    CHECK_THAT(run(script_in(scratch, betalife + "verify acorn --engine hashlife")).out, says("hashlife  ok"));
    CHECK_THAT(run(script_in(scratch, betalife + "step glider --beta 30 --engine hashlife")).err,
               says("only discrete"));
    CHECK_THAT(run(script_in(scratch, betalife + "step glider --memory 3K")).err, says("at least 16M"));
}

TEST_CASE("a result that its format cannot hold is saved as a macrocell, and not lost") {
    const Scratch scratch;
    const Outcome outcome = run(betalife_in(scratch, {"step", "gosper-gun", "-n", "3e17", "-o", "a.rle"}));
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("a.part.mc"));
    CHECK_THAT(scratch.read("a.part.mc"), says("population 50000000000000036"));
}

TEST_CASE("Golly runs on from a macrocell of HashLife's as it does from the start") {
    const Scratch scratch;
    const Outcome outcome =
        run(script_in(scratch, R"("$0" step puffer-train -n 0 -o a.rle; "$0" step a.rle -n 1000003 -o b.mc
        for file in a.rle b.mc; do bgolly -q -q -a HashLife -m 1000010 -o "$file.mc" "$file"; done
        "$0" step a.rle.mc -n 0 | grep -v '#[NOC] ' > a.txt; "$0" step b.mc.mc -n 0 | grep -v '#[NOC] ' | cmp - a.txt)"));
    CHECK(outcome.status == 0);
    CHECK(size_of(scratch.path("a.txt")) > 1000);
}

} // namespace betalife::test
