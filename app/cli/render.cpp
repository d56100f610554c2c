#include "app/cli/console.hpp"
#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "app/render/director.hpp"
#include "app/video/recorder.hpp"
#include "engine/core/text.hpp"

#include <cmath>

namespace betalife::cli {
namespace {

/// Returns the number of frames made, which is less than asked for after Ctrl+C or in a world that is full.
std::int64_t film(Player& player, gl::Device& device, Recorder& recorder, VideoFormat video, std::int64_t frames) {
    constexpr Generation between_looks = 1024; // at a high speed, Ctrl+C must not wait for a whole frame
    // Only space-time ever looks back.
    History history(player, player.scene().view.kind == View::spacetime ? History::usual_budget : 0);
    Director director(device, player, history);
    Progress progress("frame", frames);
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        do {
            if (Interruption::requested())
                return frame;
            history.advance_to(static_cast<Seconds>(frame) / video.fps, between_looks);
        } while (player.backlog() > 0);
        recorder.push(director.shoot(video.size).read_image());
        progress.show(frame + 1);
    }
    return frames;
}

} // namespace

Exit render(const Options& options) {
    const VideoFormat video = options.video;
    const std::int64_t frames = std::llround(options.seconds * video.fps);
    if (frames < 1)
        throw InputError("--seconds: {} s is less than one frame at {} fps", options.seconds, video.fps);
    require_video_name(options.output);
    Scene scene = scene_to_show(options, video.size);
    // A pattern on the plane may fly off or grow, and nobody is there to move the camera.
    const auto& settings = options.overrides.settings;
    if (!scene.space.edges.bounded() && scene.origin.format != "scene" &&
        std::ranges::count(settings, "follow", &Overrides::Setting::name) == 0)
        scene.look.follow = true;
    if (scene.pace.speed == infinity)
        throw InputError("--speed: a video needs a number of generations a second, not unlimited");
    if (const std::string warning = video.warning(); !warning.empty())
        note(warning);

    const Interruption interruption;
    Engines engines;
    gl::Device& device = engines.device();
    Player player(std::move(scene), [&] { return engines.make(options.engine.value_or(Engine::gpu)); });
    Recorder recorder(options.output, video);
    std::int64_t made = 0;
    try {
        made = film(player, device, recorder, video, frames);
    } catch (const WorldFull& full) {
        recorder.finish();
        throw RunError("{}; {} holds the frames up to there", full.what(), options.output);
    }
    recorder.finish();
    note(fmt::format("{} {}: {} frames, {:.4g} s, {}", made < frames ? "stopped early, and wrote" : "wrote",
                     options.output, with_thousands(made), static_cast<double>(made) / video.fps,
                     size_text(video.size)));
    return Exit::done;
}

} // namespace betalife::cli
