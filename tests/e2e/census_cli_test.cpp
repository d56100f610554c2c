#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

namespace betalife::test {

TEST_CASE("a census's parts merge into the whole report, and a sample soup opens and has its object") {
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, R"(
        for part in 1 2 3; do "$0" census --soups 200 --seed 4 --symmetry C2_4 --part $part/3 -o part$part.json; done
        sed -i 's/"beta": [0-9.]*/"beta": null/' part*.json
        "$0" census --merge part3.json part1.json part2.json -o merged.json -o merged.csv
        "$0" census --soups 200 --seed 4 --symmetry C2_4 --threads 1 --json | tee whole.json
        cmp whole.json merged.json)"));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const auto report = nlohmann::json::parse(outcome.out);
    CHECK(report["soups"] == 200);
    CHECK_THAT(scratch.read("merged.csv"), says("apgcode,name,count,beta,sample\n") && says("\nxq4_153,glider,"));
    const auto& rarest = report["objects"].back();
    const Outcome sample = run(betalife_in(scratch, {"census", rarest["sample"]}));
    CHECK_THAT(sample.out, says(rarest["apgcode"].get<std::string>() + "\n") && says("dies below β"));
}

TEST_CASE("census refuses what it cannot count, and says why") {
    const auto [arguments, status, cause] = GENERATE(table<Words, int, std::string>({
        {{}, 2, "nothing to count"},
        {{"glider", "--soups", "5"}, 2, "cannot go with glider"},
        {{"glider", "--part", "1/2"}, 2, "--part: it goes with --soups"},
        {{"--soups", "5", "--part", "0/2"}, 2, "K from 1 to N"},
        {{"--soups", "5", "--rule", "WireWorld"}, 2, "two states"},
        {{"--soups", "5", "--rule", "B3/S23:T9,9"}, 2, "infinite plane"},
        {{"--soups", "5", "-o", "a.rle"}, 2, ".json or .csv"},
        {{"glider", "--beta", "30"}, 2, "--beta inf"},
        {{"--merge", "missing.json"}, 2, "missing.json"},
        {{"gosper-gun", "-n", "2000"}, 1, "has not settled in 2,000 generations"},
    }));
    const Scratch scratch;
    Words all = arguments;
    all.insert(all.begin(), "census");
    const Outcome outcome = run(betalife_in(scratch, all));
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.err, says(cause));
    CHECK(outcome.out.empty());
}

TEST_CASE("info gives a gun's period, a methuselah's lifespan and an object's apgcode") {
    const Scratch scratch;
    const auto info = [&](const char* name) {
        return nlohmann::json::parse(run(betalife_in(scratch, {"info", name, "--json"})).out);
    };
    const auto gun = info("gosper-gun");
    CHECK((gun["kind"] == "gun" && gun["period"] == 30 && gun["settles_after"].is_null() && gun["lifespan"].is_null()));
    const auto methuselah = info("r-pentomino");
    CHECK((methuselah["kind"] == "unknown" && methuselah["period"].is_null() && methuselah["lifespan"] == 1103));
    const auto ship = info("xq4_6frc");
    CHECK((ship["apgcode"] == "xq4_6frc" && ship["common_name"] == "lightweight spaceship" && ship["heat"] == 11));
}

} // namespace betalife::test
