#include "app/export/video/readers.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exports.hpp"

namespace betalife::test {

TEST_CASE("each showcase film shows something that moves") {
    const Scratch scratch;
    const std::vector<Image> frames =
        exported(brief(GENERATE("melt", "gun-zoom", "freeze", "tower", "landfall", "beta", "lesson-glider"), "1.2"),
                 scratch.path("a.mov"));
    REQUIRE(frames.size() == 12);
    CHECK(mean_difference(frames.front(), frames.back()) > 0.3);
}

TEST_CASE("each format holds the film, and each video reopens as its scene") {
    register_media_readers();
    const Scratch scratch;
    const Scene scene = brief("melt", "0.8");
    const std::vector<Image> exact = exported(scene, scratch.path("exact.mov"));
    const auto [name, codec] = GENERATE(table<std::string, std::string>(
        {{"a.mp4", "h264"}, {"a.webm", "vp9"}, {"a.gif", "gif"}, {"a.mov", "qtrle"}, {"a.png", "png"}}));
    const std::vector<Image> frames = exported(scene, scratch.path(name));
    CHECK(video_field(scratch.path(name), "codec_name") == codec);
    CHECK(frames.size() == (codec == "png" ? 1 : exact.size()));
    CHECK(mean_difference(frames.back(), exact.back()) <= (codec == "png" ? 0 : 4));
    CHECK(scratch.names().size() == 2);
    if (codec != "gif" && codec != "png") {
        CHECK(scene_text(open_scene(scratch.path(name), {}, wide_picture)) == scene_text(scene));
        CHECK(std::get<SceneText>(source_from(scratch.read(name), "piped")).text == scene_text(scene));
    }
}

TEST_CASE("a video without its scene is refused by name") {
    register_media_readers();
    const Scratch scratch;
    exported(brief("glider", "0.2", {.exports = {{"", "keep_scene", "false"}}}), scratch.path("bare.mp4"));
    CHECK_THROWS_WITH(open_source(scratch.path("bare.mp4")),
                      says("bare.mp4: it is a video that carries no betalife scene"));
    CHECK_THROWS_WITH(open_source(scratch.write("cut.mp4", scratch.read("bare.mp4").substr(0, 40))), says("cut.mp4"));
}

TEST_CASE("a piece of a film is exactly those frames of the whole") {
    const Scratch scratch;
    using Settings = std::vector<SceneSpec::Setting>;
    const auto [name, settings] = GENERATE(table<std::string, Settings>({
        {"gun-zoom", {{"", "colouring", "age"}}},
        {"acorn", {{"", "follow", "true"}, {"", "trails", "300"}, {"", "reduce_flashing", "false"}}},
        {"foam", {{"", "beta", "4"}, {"", "speed", "10"}}},
        {"tower", {{"", "quality", "draft"}}},
    }));
    const Scene scene = brief(name, "5.5", {.settings = settings});
    const std::vector<Image> whole = exported(scene, scratch.path("whole.mov"));
    INFO(name);
    CHECK(
        (exported(scene, scratch.path("piece.mov"), {50, 53}) == std::vector(whole.begin() + 50, whole.begin() + 53)));
}

TEST_CASE("a sequence's pictures are numbered as the frames of the whole") {
    const Scratch scratch;
    TestListener listener;
    export_film({brief("glider", "1"), scratch.path("g-###.png"), {8, 99}}, device(), gpu_world, listener);
    CHECK(scratch.names() == std::vector<std::string>{"g-008.png", "g-009.png"});
}

TEST_CASE("a spaceship's loop has no seam, trails and all") {
    const Scratch scratch;
    const SceneSpec overrides{.settings = {{"", "speed", "5"},
                                           {"", "trails", "9"},
                                           {"", "cross_fade", "true"},
                                           {"", "beta", GENERATE("inf", "150")}},
                              .exports = {{"", "loop", "true"}}};
    const std::vector<Image> frames = exported(brief("glider", "1.6", overrides), scratch.path("a.mov"));
    REQUIRE(frames.size() == 16); // two periods
    CHECK(mean_difference(frames[0], frames[3]) > 0.02);
    for (std::size_t frame = 0; frame < 8; ++frame)
        CHECK(mean_difference(frames[frame], frames[frame + 8]) < 0.002);
}

TEST_CASE("a spaceship's loop has no seam under LifeHistory") {
    const Scratch scratch;
    const SceneSpec overrides{.rule = "LifeHistory",
                              .settings = {{"", "speed", "20"}, {"", "reduce_flashing", "false"}},
                              .exports = {{"", "loop", "true"}}};
    const std::vector<Image> frames = exported(brief("glider", "1.6", overrides), scratch.path("a.mov"));
    CHECK(mean_difference(frames.at(0), frames.at(14)) < 0.002); // seven periods later
}

TEST_CASE("an abandoned export leaves the earlier file, and nothing else") {
    const Scratch scratch;
    TestListener listener;
    listener.abandon_at = 25;
    export_film({brief("glider", "100"), scratch.write("a.mp4", "earlier work"), {}}, device(), gpu_world, listener);
    CHECK(scratch.names().size() == 1);
    CHECK(scratch.read("a.mp4") == "earlier work");
}

TEST_CASE("a caption shows only in its time, and a hardware encoder has a fallback") {
    const Scratch scratch;
    const std::vector<Image> plain = exported(brief("block", "3"), scratch.path("a.mov"));
    const Scene scene =
        brief("block", "3", {.exports = {{"", "hardware", "true"}}, .captions = {{"%s {} \\n \U0010FFFD", 1, 2}}});
    const std::vector<Image> captioned = exported(scene, scratch.path("b.mov"));
    CHECK((captioned[9] == plain[9]));
    CHECK((captioned[15] != plain[15]));
    CHECK((captioned[20] == plain[20]));
    TestListener listener;
    export_film({scene, scratch.path("c.mp4"), {}}, device(), gpu_world, listener);
    CHECK(video_field(scratch.path("c.mp4"), "codec_name") == "h264");
    CHECK_THAT(listener.remarks, says("no font on this system has \"\U0010FFFD\"") && says("encod"));
}

} // namespace betalife::test
