#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"

#include <zip.h>

namespace betalife::test {
namespace {

/// Each cell gets this state for ever.
std::string turning_to(int state) {
    return table_text(4, "oneDimensional", "none", fmt::format("1,0,0,{}", state));
}

constexpr std::string_view one_cell = "x = 1, y = 1, rule = Trial\nA!\n";

void write_zip(const std::string& path, const std::vector<std::pair<std::string, std::string>>& members) {
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    REQUIRE(zip_close(archive) == 0);
}

/// Runs a.rle for 12 generations in both programs, and then has Golly run both results on, so that their places count
/// too.
void expect_like_golly(const Scratch& scratch, std::string_view algorithm, std::string_view flags = "") {
    const Outcome outcome = run(script_in(scratch, fmt::format(R"("$0" step a.rle -n 12 {1} -o b.rle
        for file in a b; do bgolly -q -q -a {0} -s ./ -m 18 -o $file.out.rle $file.rle; grep -v '^[#x]' $file.out.rle > $file.txt; done
        cmp a.txt b.txt)",
                                                               algorithm, flags)));
    INFO(outcome.err << outcome.out);
    CHECK(outcome.status == 0);
    CHECK(size_of(scratch.path("a.txt")) > 10);
}

} // namespace

TEST_CASE("Golly agrees on random tables of every neighbourhood and symmetry") {
    Random random(23);
    for (const TableKind kind : table_kinds()) {
        const Scratch scratch;
        INFO(scratch.write("Trial.rule", random_table_text(random, kind, 4)) << ": " << scratch.read("Trial.rule"));
        REQUIRE(
            run(betalife_in(scratch, {"step", "--rule", "Trial:T24,20", "-n", "0", "--engine", "cpu", "-o", "a.rle"}))
                .status == 0);
        expect_like_golly(scratch, "RuleLoader", "--engine cpu");
    }
}

TEST_CASE("a table that comes with a pattern wins, whatever its name, and before the cells too") {
    const Scratch scratch;
    const std::string name = GENERATE("Seeds", "Life", "W110", "LifeHistory");
    const std::string rule = "@RULE " + name + turning_to(3).substr(turning_to(3).find('\n'));
    const std::string cell = "#N Dot\nx = 1, y = 1, rule = " + name + "\nA!\n";
    const std::array posts = {cell + rule, rule + "\n" + cell};
    for (const std::string& post : posts) {
        INFO(scratch.write("a.txt", post));
        REQUIRE(run(script_in(scratch, R"("$0" step a.txt -n 0 -o b.rle && "$0" step b.rle -n 1 -o c.rle)")).status ==
                0);
        CHECK_THAT(scratch.read("c.rle"), says("\nC!") && says("Dot"));
    }
}

TEST_CASE("marks keep their numbers under a table, and are dropped with a note wherever β melts") {
    const Scratch scratch;
    INFO(scratch.write("h.rle", "x = 3, y = 1, rule = LifeHistory\nADF!"));
    INFO(scratch.write("own.rule", table_text(7, "Moore", "none", "")));
    CHECK_THAT(run(betalife_in(scratch, {"step", "h.rle", "--rule", "own.rule", "-n", "0", "-o", "-"})).out,
               says("ADF!"));
    for (const auto& [flag, value] : {std::pair{"--compare", "20,50"}, {"--animate", "beta=200:6"}}) {
        const Outcome outcome = run(betalife_in(
            scratch, {"render", "h.rle", flag, value, "--seconds", "0.1", "--resolution", "160x90", "-o", "a.png"}));
        CHECK(outcome.status == 0);
        CHECK_THAT(outcome.err, says("walls are dropped"));
    }
}

TEST_CASE("a file of colours alone can be given by its path, and a wrong neighbourhood is noticed") {
    const Scratch scratch;
    INFO(scratch.write("green.rule", "@RULE WireWorld\n@COLORS\n3 0 255 0\n"));
    CHECK(run(betalife_in(scratch, {"info", "circuit-board", "--rule", "green.rule"})).status == 0);
    INFO(scratch.write("long.rule", table_text(2, "vonNeumann", "none", "0,1,1,1,0,0,0,0,0,1")));
    CHECK_THAT(run(betalife_in(scratch, {"info", "long.rule"})).err, says("more than the 6 entries"));
}

TEST_CASE("Golly agrees on the joins, the rarer notations, and the built-in tables") {
    const auto [rule, algorithm] =
        GENERATE(table<const char*, const char*>({{"B3/S23:K24*+1,18", "QuickLife"},
                                                  {"B3/S23:K24,18*+1", "QuickLife"},
                                                  {"B2/S34H:C24,18", "QuickLife"},
                                                  {"B3/S23:S24", "QuickLife"},
                                                  {"B3/S23:T24,18-3", "QuickLife"},
                                                  {"W30:P40,30", "QuickLife"},
                                                  {"MAPFgFoF2gXgH5oF4B+gH4A6A:T20,20", "QuickLife"},
                                                  {"MAPFwB/Ag:T20,20", "QuickLife"},
                                                  {"LifeHistory:T30,30", "RuleLoader"},
                                                  {"WireWorld:T30,30", "RuleLoader"},
                                                  {"Langtons-Ant:T30,30", "RuleLoader"}}));
    CAPTURE(rule);
    const Scratch scratch;
    REQUIRE(run(script_in(
                    scratch,
                    fmt::format(
                        R"(ln -s /usr/share/golly/Rules/{{LifeHistory,WireWorld,Langtons-Ant}}.rule .; mkdir own; cd own
        "$0" step --rule '{}' -n 0 --engine cpu -o ../a.rle)",
                        rule)))
                .status == 0);
    // The pattern comes by standard input, so that betalife runs its own rule and not the file beside it.
    const Outcome outcome =
        run(script_in(scratch, fmt::format(R"(cd own; "$0" step - -n 12 --engine cpu -o b.rle < ../a.rle
        for file in ../a b; do bgolly -q -q -a {} -s ../ -m 18 -o out.rle $file.rle; grep -v '^[#x]' out.rle > $file.txt; done; cmp ../a.txt b.txt)",
                                           algorithm)));
    INFO(outcome.err << outcome.out);
    CHECK(outcome.status == 0);
    CHECK(size_of(scratch.path("a.txt")) > 10);
}

TEST_CASE("a rule is looked for beside its pattern, then in the user's folder, then in Golly") {
    const Scratch scratch;
    const auto step = [&] {
        return run(script_in(scratch, R"(XDG_DATA_HOME= XDG_DATA_DIRS=$PWD/system "$0" step in/a.rle)"));
    };
    for (const char* folder : {"in", ".local/share/betalife/rules", "system/golly/Rules"})
        std::filesystem::create_directories(scratch.path(folder));
    scratch.write("in/a.rle", one_cell);
    const Outcome missing = step();
    CHECK(missing.status == 2);
    CHECK_THAT(missing.err,
               says(scratch.path("in")) && says("betalife/rules") && says("built-in") && says("golly/Rules"));
    scratch.write("system/golly/Rules/Trial.rule", turning_to(2));
    CHECK_THAT(step().out, says("B!") && !says("@RULE"));
    scratch.write(".local/share/betalife/rules/Trial.rule", turning_to(3));
    CHECK_THAT(step().out, says("C!"));
    scratch.write("in/Trial.rule", "@RULE Trial\n@COLORS\n3 1 2 3\n");
    CHECK_THAT(step().out, says("C!") && says("3 1 2 3"));
    scratch.write("in/Trial.rule", turning_to(9));
    CHECK_THAT(step().err, says("in/Trial.rule: line 6"));
    scratch.write("in/a.rle", "x = 1, y = 1, rule = ../system/golly/Rules/Trial\nA!\n");
    CHECK(step().status == 2);
}

TEST_CASE("a rule's table travels in RLE and in a video, and a format that cannot hold it says so") {
    const Scratch scratch;
    scratch.write("my rule.rule", turning_to(2));
    scratch.write("a.rle", one_cell);
    const Outcome outcome =
        run(script_in(scratch, R"("$0" step a.rle --rule "my rule.rule" -n 0 -o b.rle; "$0" step b.rle -n 0 -o b.mc
        "$0" render b.rle --resolution 64x36 --seconds 0.2 -o b.mp4; rm "my rule.rule"; "$0" step b.rle; "$0" step b.mp4)"));
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, Catch::Matchers::Matches(R"(([\s\S]*\nB!\n[\s\S]*){2})"));
    CHECK_THAT(outcome.err, says("--rule Trial.rule"));
}

TEST_CASE("a zip opens with its rules, and its scripts are not run") {
    const Scratch scratch;
    write_zip(scratch.path("a.zip"), {{"run.lua", "os.exit(1)"},
                                      {"__MACOSX/._one.rle", "junk"},
                                      {"in/one.rle", std::string(one_cell)},
                                      {"bad.rle", "x = 1, y = 1\n?"},
                                      {"Rules/Trial.rule", turning_to(3)}});
    CHECK_THAT(run(betalife_in(scratch, {"step", "a.zip"})).out, says("C!"));
    CHECK_THAT(run(betalife_in(scratch, {"step", "a.zip"})).err, says("run.lua") && says("2 entries"));
    CHECK_THAT(run(betalife_in(scratch, {"step", "a.zip", "--entry", "bad"})).err, says("line 2"));
    CHECK(scratch.names() == Words{"a.zip"});
    write_zip(scratch.path("b.zip"), {{"run.py", ""}});
    CHECK_THAT(run(betalife_in(scratch, {"step", "b.zip"})).err, says("runs no scripts"));
    scratch.write("cut.zip", scratch.read("a.zip").substr(0, 200));
    CHECK_THAT(run(betalife_in(scratch, {"step", "cut.zip"})).err, says("damaged or cut short"));
}

TEST_CASE("LifeHistory saves as it came, and a board, β or the plain rule take its live cells with a note") {
    const Scratch scratch;
    scratch.write("a.rle", "x = 7, y = 1, rule = LifeHistory\nBACDEFB!\n");
    const auto step = [&](Words flags) {
        flags.insert(flags.begin(), {"step", "a.rle", "-n", "0", "--engine", "cpu"});
        return run(betalife_in(scratch, flags));
    };
    CHECK_THAT(step({}).out, says("rule = LifeHistory\nBACDEFB!"));
    CHECK_THAT(step({"--rule", "Life"}).out, says("2obo!"));
    CHECK_THAT(step({"--rule", "Life"}).err, says("dropped"));
    CHECK_THAT(step({"--beta", "200", "-o", "b.npy"}).err, says("dropped"));
    CHECK_THAT(step({"-o", "b.csv"}).err, says("dropped"));
    CHECK(scratch.read("b.csv") == "1,1,0,1\n");
    CHECK_THAT(run(betalife_in(scratch, {"info", "a.rle", "--json"})).out,
               says("\"population\": 3,") && says("\"width\": 4,"));
}

} // namespace betalife::test
