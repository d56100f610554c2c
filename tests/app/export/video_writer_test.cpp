#include "app/export/video_writer.hpp"

#include "engine/base/error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"

namespace betalife::test {

TEST_CASE("every frame is recorded, in order and in its colour") {
    const Scratch scratch;
    const std::string path = scratch.path("-clip 12:30 100% é.mp4");
    const auto [count, fps] = GENERATE(std::pair{1, 30}, std::pair{2, 1}, std::pair{100, 24}, std::pair{61, 240});
    const auto colour = [](int frame) {
        return frame == 0 ? Colour{0, 200, 0} : palettes().front().at(frame * 37 % 100 / 99.0);
    };
    VideoWriter writer({path, {{{64, 48}, static_cast<double>(fps)}}});
    for (int frame = 0; frame < count; ++frame)
        writer.push(Image({64, 48}, {colour(frame).red, colour(frame).green, colour(frame).blue}));
    writer.finish();

    const std::vector<Image> frames = decode_video(path);
    REQUIRE(std::ssize(frames) == count);
    for (int frame = 0; frame < count; ++frame) // the BT.601 matrix would be out by 30
        CHECK(distance(frames[frame](30, 20), colour(frame)) <= 5);
    CHECK(std::stod(video_field(path, "duration")) == near(static_cast<double>(count) / fps, 0.001));
    CHECK(video_field(path, "avg_frame_rate") == fmt::format("{}/1", fps));
    CHECK(video_field(path, "codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries") ==
          "h264\nyuv420p\ntv\nbt709\nbt709\nbt709");
    CHECK(scratch.names().size() == 1);
}

TEST_CASE("a GIF holds every frame, whatever its name") {
    const Scratch scratch;
    const std::string path = scratch.path("it's 12:30, [a];b=c\\.gif");
    const int count = GENERATE(1, 40);
    VideoWriter writer({path, {{{64, 48}, 25}}});
    for (int frame = 0; frame < count; ++frame)
        writer.push(Image({64, 48}, {static_cast<std::uint8_t>(6 * frame), 0, 0}));
    writer.finish();
    const std::vector<Image> frames = decode_video(path);
    REQUIRE(std::ssize(frames) == count);
    CHECK(frames.back()(30, 20).red == near(6 * (count - 1), 3));
    CHECK(scratch.names().size() == 1);
}

TEST_CASE("a GIF lasts as long as its frames at any rate, and a video keeps a broadcast rate") {
    const Scratch scratch;
    const auto write_two_seconds = [&](const std::string& name, double fps) {
        VideoWriter writer({scratch.path(name), {{{32, 18}, fps}}});
        for (int frame = 0; frame < std::lround(2 * fps); ++frame)
            writer.push(Image({32, 18}, {static_cast<std::uint8_t>(frame), 0, 0}));
        writer.finish();
        return scratch.path(name);
    };
    for (const double fps : {30.0, 50.0, 60.0, 240.0}) {
        const std::string gif = write_two_seconds("a.gif", fps);
        CHECK(std::stod(video_field(gif, "duration")) == near(2, 0.02));
        CHECK(std::ssize(decode_video(gif)) == std::lround(2 * std::min(fps, 50.0)));
    }
    for (const char* name : {"a.mp4", "a.mov"})
        CHECK(video_field(write_two_seconds(name, 30000.0 / 1001), "avg_frame_rate") == "30000/1001");
}

TEST_CASE("a scene that is too large for a WebM is saved beside it") {
    const Scratch scratch;
    const std::size_t size = largest_scene(VideoKind::webm) + GENERATE(0, 2048);
    VideoWriter writer({scratch.path("a.webm"), {{{32, 18}, 30}}, std::string(size, 'a')});
    writer.push(Image({32, 18}));
    const bool beside = size > largest_scene(VideoKind::webm);
    CHECK(writer.finish().empty() != beside);
    CHECK(scratch.names().size() == (beside ? 2 : 1));
    CHECK(decode_video(scratch.path("a.webm")).size() == 1);
}

TEST_CASE("a recording with no frames leaves all files as they were") {
    const Scratch scratch;
    scratch.write("a.part.mp4", "all that is left of an earlier export");
    VideoWriter writer({scratch.write("a.mp4", "earlier work"), {{{64, 48}, 30}}});
    CHECK_THROWS_WITH(writer.finish(), says("no frame"));
    CHECK(scratch.names() == std::vector<std::string>{"a.mp4", "a.part.mp4"});
    CHECK(scratch.read("a.mp4") == "earlier work");
    CHECK(scratch.read("a.part.mp4") == "all that is left of an earlier export");
}

TEST_CASE("video sizes are made even, limited, and warned of") {
    CHECK((format_for(VideoKind::mp4, {{321, 181}}).size == Size{322, 182}));
    CHECK((format_for(VideoKind::still, {{321, 181}}).size == Size{321, 181}));
    CHECK_THROWS_AS(VideoFormat::usable_size({16385, 100}), InputError);
    CHECK_THROWS_WITH(require_suitable(VideoKind::mp4, {{{7682, 100}}}), says("only a PNG still can be larger"));
    CHECK_NOTHROW(require_suitable(VideoKind::still, {{{16384, 16384}}}));
    CHECK(playback_warning(VideoKind::mp4, {{3840, 2160}, 30}).empty());
    CHECK_THAT(playback_warning(VideoKind::mp4, {{3840, 2160}, 60}), says("level 5.1"));
    CHECK(numbered("a##/#1 100%d-###.png", 7) == "a##/#1 100%d-007.png");
    CHECK(numbered("50% f%04d.png", 7) == "50% f0007.png");
    for (const char* name : {"50%.png", "my%20dog.png", "100%done.png"})
        CHECK(video_kind(name) == VideoKind::still);
}

} // namespace betalife::test
