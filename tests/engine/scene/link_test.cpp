#include "engine/base/base64.hpp"
#include "engine/base/random.hpp"
#include "engine/formats/unwrap.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/link.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

constexpr const char* example_site = "https://example.org/life/";

std::string link_of(const std::string& source) {
    return link_to(open_scene(source, {}, wide_picture), example_site).value_or("");
}

} // namespace

TEST_CASE("each built-in scene comes back whole from its link") {
    for (const LibraryEntry& entry : library()) {
        INFO(entry.key);
        const std::string link = link_of(entry.key);
        REQUIRE(link.starts_with("https://example.org/life/#scene1="));
        CHECK(link.find_first_of("+/= \n", link.find('=') + 1) == std::string::npos);
        CHECK(scene_text(open_scene(link, {}, wide_picture)) == scene_text(open_scene(entry.key, {}, wide_picture)));
    }
}

TEST_CASE("a link of version 1 opens, also from a file, and so does one to the library") {
    const Scene scene = open_scene(FIXTURES "/link-1.txt", {}, wide_picture);
    CHECK(describe(*scene.run.rule) == "B3/S23 beta=80");
    CHECK(start_state(scene.run).cells.summary().count() == 5);
    CHECK(open_scene("HTTP://example.org/?embed#library=gosper-gun", {}, wide_picture).run.name == "Gosper glider gun");
}

TEST_CASE("a bad link names its fault, and does not repeat itself") {
    const auto open = [](const std::string& fragment) { return open_scene(example_site + fragment, {}, wide_picture); };
    CHECK_THROWS_WITH(open(""), "the link: it carries no scene, and betalife downloads nothing");
    CHECK_THROWS_WITH(open("#scene2=AAAA"), says("a later version"));
    CHECK_THROWS_WITH(open("#scene1=AAAA"), says("it holds no scene"));
    CHECK_THROWS_WITH(open("#scene1=H4%73"), says("not a digit"));
    CHECK_THROWS_WITH(open("#library=/etc/passwd"), says(R"(the link: "/etc/passwd": there is no such)"));
    CHECK(open("#library=glider).").run.name == "Glider");
    CHECK(open("#library%3Dglider").run.name == "Glider");

    std::string prying = to_base64(gzip("betalife_scene = 2\n[start]\nfile = \"" FIXTURES "/scene-1.toml\"\n"));
    std::erase(prying, '\n');
    CHECK_THROWS_WITH(open("#scene1=" + prying), says("may not read files"));
}

TEST_CASE("a link that is cut or changed anywhere never opens as another scene") {
    const std::string link = link_of("pulsar");
    const std::string whole = scene_text(open_scene(link, {}, wide_picture));
    Random random(23);
    int refused = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const std::int64_t at = random.between(std::ssize(link) - 300, std::ssize(link) - 1);
        std::string damaged = trial % 2 == 0 ? link : link.substr(0, at + 1);
        damaged[at] = static_cast<char>(random.between('a', 'z'));
        try {
            const Scene opened = open_scene(damaged, {}, wide_picture);
            CHECK(scene_text(opened) == whole);
        } catch (const InputError&) {
            ++refused;
        }
    }
    CHECK(refused > 180);
}

TEST_CASE("a pattern after an address is still a pattern") {
    CHECK_FALSE(is_link("https://example.org/forum\nx = 1, y = 1\no!"));
    CHECK(is_link("  https://example.org/#library=glider\n"));
}

TEST_CASE("a site's address loses its query, and cannot break out of the embed code") {
    CHECK(site_address(" http://localhost:8000/a/?embed#scene1=x ") == "http://localhost:8000/a/");
    for (const char* bad : {"", "example.org", "https://", "javascript:alert(1)", "https://a/\"><b", "https://a b/"})
        CHECK_THROWS_WITH(site_address(bad), says("is not a site's address"));
    CHECK_THAT(embed_code("https://a/b&c#scene1=x"), says(R"(<iframe src="https://a/b&amp;c?embed#scene1=x" )"));
}

} // namespace betalife::test
