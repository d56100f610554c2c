#include "tests/support/known_patterns.hpp"

namespace betalife::test {

TEST_CASE("every common spelling of a rule is read") {
    const auto [spelling, notation] = GENERATE(table<std::string, std::string>({
        {"b3s23", "B3/S23"},
        {"23/3", "B3/S23"},
        {"S23/B3", "B3/S23"},
        {" B3 / S32 ", "B3/S23"},
        {"B3_S23", "B3/S23"},
        {"Life", "B3/S23"},
        {"Conway's Life", "B3/S23"},
        {"day-and-night", "B3678/S34678"},
        {"/2", "B2/S"},
        {"B2", "B2/S"},
        {"B2/S/C3", "/2/3"},
        {"345/2/4", "345/2/4"},
        {"g4b2s345", "345/2/4"},
        {"B3/S23/2", "B3/S23"},
        {"B2ceikn/S12", "B2-a/S12"},
        {"b3-ync4w/s2aceikn", "B3-cny4w/S2"},
        {"B2/S34H", "B2/S34H"},
        {"b1s0v", "B1/S0V"},
        {"1/2/5V", "1/2/5V"},
    }));
    CHECK(parse_rule(spelling)->notation() == notation);
}

TEST_CASE("a rule that we do not run is refused by name") {
    const std::string rule = GENERATE("", "3", "sierra", "B3/B3", "B5/S2V", "B2z/S", "B2-/S", "B2x/S2m34H", "1/2/1",
                                      "1/2/257", "1/2/3/4", "R5,C0,M1,S34..58,B34..45,NW", "#5,#,1",
                                      "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDog", "345/2/4Super");
    CHECK_THROWS_WITH(parse_rule(rule), says('"' + rule + '"'));
}

TEST_CASE("Hensel's letters divide the arrangements of each count among them") {
    life::Transitions::Table seen;
    std::size_t letters = 0;
    for (int count = 1; count <= 7; ++count) {
        for (const char letter : life::hensel_letters(count)) {
            REQUIRE((seen & life::hensel_masks(count, letter)).none());
            seen |= life::hensel_masks(count, letter);
            ++letters;
        }
    }
    CHECK(letters == 49);
    CHECK(seen.count() == 254);
}

TEST_CASE("any rule is read back from its notation") {
    Random random(21);
    const auto transitions = [](const RulePtr& rule) {
        return dynamic_cast<const life::LifeRule&>(*rule).transitions();
    };
    for (int trial = 0; trial < 300; ++trial) {
        const RulePtr rule = random_exotic_rule(random);
        INFO(rule->notation());
        REQUIRE((transitions(parse_rule(rule->notation())) == transitions(rule)));
    }
}

TEST_CASE("only counting rules on eight neighbours melt") {
    for (const char* rule : {"B2-a/S12", "345/2/4", "B2/S34H"})
        CHECK_THROWS_WITH(melted(rule, 20), says("no continuous form"));
}

} // namespace betalife::test
