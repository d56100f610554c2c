#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {

TEST_CASE("what is installed works on its own") {
    const Scratch scratch;
    const auto output_of = [&](const std::string& script) {
        const Outcome outcome = run(script_in(scratch, script));
        INFO(script << ": " << outcome.out << outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome.out + outcome.err;
    };
    output_of("'" CMAKE_PROGRAM "' --install '" BETALIFE_BUILD "' --prefix \"$PWD/a prefix\" && mv 'a prefix' moved");
    output_of("moved/bin/betalife render melt --resolution 64x36 --seconds 0.2 -o a.mp4");
    CHECK(decode_video(scratch.path("a.mp4")).size() == 6);

    CHECK(output_of("desktop-file-validate moved/share/applications/betalife.desktop; test -s "
                    "moved/share/icons/hicolor/scalable/apps/betalife.svg")
              .empty());
    CHECK(output_of("groff -k -man -ww -Tutf8 -z moved/share/man/man1/betalife.1").empty());
    CHECK_THAT(output_of("update-mime-database moved/share/mime; cat moved/share/mime/globs2"),
               says("text/x-life-rle:*.rle"));
    const std::string complete = ". moved/share/bash-completion/completions/betalife; try() { COMP_WORDS=(betalife "
                                 "\"$@\"); COMP_CWORD=$#; _betalife; echo \"${COMPREPLY[*]}\"; }; set +e; ";
    CHECK(output_of(complete + "try ren; try render --fr; try step gosp; try render --view t; try step --set sig") ==
          "render\n--frames\ngosper-gun\nterrain torus\nsigma=\n");

    output_of("'" CMAKE_PROGRAM "' -G Ninja -S '" BETALIFE_SOURCE
              "/tests/consumer' -B consumer -DCMAKE_PREFIX_PATH=\"$PWD/moved\" && ninja -C consumer");
    CHECK(output_of("consumer/consumer") == "000\n101\n011\n010\n");
    CHECK(output_of("PYTHONPATH=moved/lib/python3/dist-packages '" PYTHON_PROGRAM "' '" BETALIFE_SOURCE
                    "/docs/examples/glider_threshold.py'") == "The glider needs β 68.2\n");
    CHECK(output_of("ls moved/include/betalife") == "board.hpp\nuniverse.hpp\n");
}

} // namespace betalife::test
