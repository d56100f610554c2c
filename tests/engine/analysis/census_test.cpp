#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/census/soup_check.hpp"
#include "engine/analysis/census/soup_search.hpp"
#include "engine/analysis/census/soup_world.hpp"
#include "engine/formats/patterns/soup_name.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"
#include "tests/support/objects.hpp"
#include "tests/support/simd.hpp"

namespace betalife::test {
namespace {

Census searched(std::string_view rule, SoupSearch search) {
    TaskControl control;
    return search_soups(*parse_rule(rule), search, control);
}

} // namespace

TEST_CASE("the census's kernels agree with the reference") {
    on_each_simd_target([] {
        Random random(30);
        for (int trial = 0; trial < 13; ++trial) {
            const RulePtr rule = trial == 12 ? default_rule() : random_two_state_rule(random, trial);
            INFO(rule->notation());
            CHECK_FALSE(verify_soup_world(rule, SoupSymmetry().soup(random.next(), 1), 40).mismatch);
        }
    });
}

TEST_CASE("lifted ships are put back in time for whatever they meet") {
    const SparseRule life(*default_rule());
    const std::array things = {listed(".o./..o/ooo"), listed(".o..o/o..../o...o/oooo."), listed("oo/oo"),
                               listed(".oo/oo./.o.")};
    SoupWorld world(life);
    Random random(31);
    int far = 0;
    for (int trial = 0; trial < 60; ++trial) {
        // Ships start far out on lanes through the middle, so that most of them collide there.
        std::set<Point, decltype(reading_order)> cells;
        for (int count = 0; count < 5; ++count) {
            const std::size_t kind = random.next() % things.size();
            const Coord way = trial % 10 == 0 ? 900 : 60;
            const Point from = std::array{Point{-way, -way}, Point{2 * way, 0}, Point{}, Point{}}.at(kind);
            const LinearMap turn = life.symmetries().at(random.next() % 8);
            for (const Point cell :
                 moved(things.at(kind), from + Point{random.between(-12, 12), random.between(-12, 12)}))
                cells.insert(turn(cell));
        }
        const CellList start(cells.begin(), cells.end());
        const Coord passes = trial % 10 == 0 ? 500 : 90;
        HashWorld expected(on_the_plane(start));
        expected.advance(passes * SquareStepper::generations);
        world.load(start);
        for (Coord pass = 0; pass < passes; ++pass)
            world.advance();
        REQUIRE(world.cells() == cell_list(expected.state().cells));
        CHECK(world.population() == expected.summary().count());
        far += world.extent().width > 200 ? 1 : 0;
    }
    CHECK(far > 0); // so the grid has had to grow
}

TEST_CASE("an escaping glider costs nothing") {
    const SparseRule life(*default_rule());
    SoupWorld world(life);
    world.load(listed(".o./..o/ooo"));
    for (int pass = 0; pass < 1000; ++pass)
        world.advance();
    CHECK(world.settled());
    CHECK(world.work() < 5);
    CHECK(world.cells() == moved(listed(".o./..o/ooo"), {2000, 2000}));
}

TEST_CASE("a search counts what each of its soups leaves when that is opened by name") {
    const auto [rule, symmetry, count] =
        GENERATE(table<std::string, std::string, int>({{"B3/S23", "C1", 30},
                                                       {"B3/S23", "D8_1", 10},
                                                       {"B3678/S34678", "C2_4", 20},
                                                       {"B3/S2-i34q", "C1", 15},
                                                       {"B2/S34H", "C1", 15},
                                                       {"B017/S1", "C1", 5},
                                                       {"B0123478/S01234678", "C1", 5}}));
    INFO(rule << " " << symmetry);
    const Census census = searched(rule, {{{5, 1}, count}, SoupSymmetry(symmetry), 20'000});
    Census expected;
    for (std::int64_t number = 1; number <= count; ++number) {
        if (std::ranges::count(census.unsettled_samples, SoupId{5, number}) > 0)
            continue;
        const Scene soup = open_scene(soup_name(SoupSymmetry(symmetry), {5, number}, rule), {}, {1, 1});
        for (const Ash::Placed& object : ash_of(start_state(soup.run)).objects)
            ++expected.objects.try_emplace(object.apgcode, Census::Entry{.sample = SoupId{5, number}})
                  .first->second.count;
    }
    CHECK(counts_of(census) == counts_of(expected));
    CHECK(census.objects == expected.objects);
    CHECK(census.soups() == count);
    CHECK(census.unsettled < count);
}

TEST_CASE("soups are half full, have their symmetry, and never change") {
    for (const std::string_view name : SoupSymmetry::names()) {
        INFO(name);
        const CellList soup = SoupSymmetry(name).soup(3, 4);
        CHECK(std::ranges::is_sorted(soup, reading_order));
        const auto symmetric = std::ranges::count_if(group_of({quarter_turn, diagonal_mirror}), [&](LinearMap map) {
            CellList image = soup;
            std::ranges::transform(soup, image.begin(), map);
            std::ranges::sort(image, reading_order);
            return same_shape(image, soup);
        });
        CHECK(symmetric == (name == "1x256" ? 2 : (is_digit(name[0]) ? 1 : name[1] - '0')));
    }
    std::size_t cells = 0;
    for (int number = 1; number <= 1000; ++number)
        cells += SoupSymmetry().soup(1, number).size();
    CHECK(static_cast<double>(cells) / 256'000 == near(0.5, 0.005));
    CHECK(picture_of(snapshot_of(SoupSymmetry().soup(1, 1))).substr(0, 33) == "o..o....oo.oo.../.oooooo..o.oo..o");
    CHECK(SoupSymmetry("d4_X1").name() == "D4_x1");
    CHECK_THROWS_WITH(SoupSymmetry("D6"), says("C1, 8x32"));
    CHECK_THROWS_WITH(read_document("soup:C1:1"), says("soup:SYMMETRY:SEED:NUMBER"));
}

TEST_CASE("parts merge into the whole, on any number of threads") {
    const SoupRange all{{9, 1}, 300};
    const Census whole = searched("B368/S245", {all, {}, 20'000, 1});
    CHECK(whole.unsettled > 0); // this rule has a common puffer
    Census sum = searched("B368/S245", {share_of(all, 3, 3), {}, 20'000, 3});
    for (const int part : {1, 2})
        sum.merge(read_census(census_json(searched("B368/S245", {share_of(all, part, 3), {}, 20'000, 2}))));
    CHECK(sum == whole);

    CHECK_THROWS_WITH(sum.merge(searched("B368/S245", {{{9, 300}, 2}, {}, 20'000})),
                      says("soup 300 of seed 9 would be counted twice"));
    CHECK_THROWS_WITH(sum.merge(searched("B3/S23", {{{1, 1}, 1}, {}, 20'000})), says("its rule is B3/S23"));
    CHECK_THROWS_WITH(sum.merge(searched("B368/S245", {{{1, 1}, 1}, SoupSymmetry("C2_1"), 20'000})), says("symmetry"));
    CHECK_THROWS_WITH(sum.merge(searched("B368/S245", {{{1, 1}, 1}})), says("generations"));
    CHECK(sum == whole);
}

TEST_CASE("soups that explode count as unsettled, and a search that is cancelled has its first soups") {
    const Census seeds = searched("Seeds", {{{1, 1}, 3}});
    CHECK((seeds.unsettled == 3 && seeds.objects.empty()));

    std::atomic<int> asked = 0;
    TaskControl control({}, [&] { return ++asked > 40; });
    const Census cut = search_soups(*default_rule(), {{{1, 1}, 1'000'000}}, control);
    CHECK(cut.soups() == 40);
    CHECK(cut == searched("Life", {{{1, 1}, 40}}));
}

TEST_CASE("a census report of version 1 opens whole, and its samples still have their objects") {
    const std::string text = read_bytes(FIXTURES "/census-1.json");
    const Census stored = read_census(text);
    CHECK(stored.soups() == 40);
    CHECK(stored.ranked().front().second.beta > 20);
    Census again = searched("B368/S245", {{{7, 1}, 40}, SoupSymmetry("D2_+1")});
    for (auto& [apgcode, entry] : again.objects)
        entry.beta = stored.objects.at(apgcode).beta;
    CHECK(again == stored);

    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string(text).replace(text.find(from), from.size(), to);
    };
    CHECK_THROWS_WITH(read_census(changed("\"version\": 1", "\"version\": 2")), says("version is 2"));
    CHECK_THROWS_WITH(read_census(changed("\"count\": 40", "\"count\": -4")), says("count"));
    CHECK_THROWS_WITH(read_census(text.substr(0, 400)), says("not the whole JSON report"));
    CHECK_THROWS_WITH(read_census("[1]"), says("not the JSON report"));
}

} // namespace betalife::test
