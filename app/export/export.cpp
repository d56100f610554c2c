#include "app/export/export.hpp"

#include "app/export/film_renderer.hpp"
#include "app/export/video_writer.hpp"
#include "app/gpu/gl/readback.hpp"
#include "app/render/overlays/typesetter.hpp"
#include "engine/film/loop.hpp"
#include "engine/scene/file/scene_file.hpp"

namespace betalife {
namespace {

using StopRequest = ExportListener::StopRequest;

std::int64_t frames_of(const Film& film) {
    const double fps = film.settings.encoding.format.fps;
    const std::int64_t frames = std::llround(film.length() * fps);
    if (frames < 1)
        with_error_context("--seconds", [&] {
            throw InputError("{} s is less than one frame at {} fps", film.length(), frame_rate_text(fps));
        });
    return frames;
}

std::int64_t end_of(FrameRange range, std::int64_t frames) {
    if (range.first >= frames)
        throw InputError("--frames: the film has only frames 0 to {}", frames - 1);
    return std::min(range.end.value_or(frames), frames);
}

std::string embedded_scene(const Scene& scene, VideoKind kind, ExportListener& listener) {
    constexpr std::size_t largest = std::size_t{64} << 20;
    const auto* cells = std::get_if<Snapshot>(&scene.run.start);
    if (!scene.film.settings.keep_scene || kind == VideoKind::gif || kind >= VideoKind::still)
        return "";
    if (cells != nullptr && cells->bytes() > largest) {
        listener.remark("the start is above 64 MiB, so the video will not carry its scene");
        return "";
    }
    std::string text = scene_text(scene);
    if (text.size() > largest_scene(kind))
        listener.remark(fmt::format(
            "the scene is {} MiB, which is more than this kind of video can carry, so it will be saved beside it",
            text.size() >> 20));
    return text;
}

Loop search_for_loop(const Scene& scene, ExportListener& listener) {
    TaskControl control([&](double done) {
        listener.searching(done);
        if (listener.stop_request() != StopRequest::none)
            throw RunError("stopped during the search for a loop, so no file was made");
    });
    return with_error_context("--loop", [&] { return find_loop(scene, control); });
}

/// Plays up to `frame`, drawing only as many of the earlier frames as it takes for that one to match the whole film.
/// begin() makes a new renderer in `film`. False if the export was stopped.
bool warm_up_to(std::optional<FilmRenderer>& film, const std::function<void()>& begin, std::int64_t frame,
                const Scene& scene, const std::function<void()>& report) {
    const auto watched =
        static_cast<std::int64_t>(std::ceil((FlashGuard::memory + 1) * scene.film.settings.encoding.format.fps));
    const bool guarded =
        scene.presentation.look.reduce_flashing || scene.film.track("reduce_flashing") != nullptr || scene.film.take;
    for (const std::int64_t first_drawn : {guarded ? frame - watched : frame, std::int64_t{0}}) {
        begin();
        while (film && film->frames() < frame) {
            if (!film->next_frame(film->frames() >= first_drawn))
                return false;
            report();
        }
        // Where the picture flashes, each frame is a blend of all those before, so the second try draws them all.
        if (first_drawn <= 0 || (film && film->renderer().calm()))
            break;
    }
    return true;
}

} // namespace

void check_request(const ExportRequest& request) {
    const Film& film = request.scene.film;
    if (!film.settings.loop)
        end_of(request.frames, frames_of(film));
    require_video_name(request.path);
    with_error_context("--speed", [&] { return GenerationSchedule(request.scene); });
}

std::string export_film(ExportRequest request, gl::Device& device, const WorldFactory& make, ExportListener& listener) {
    check_request(request);
    const VideoKind kind = video_kind(request.path);
    ExportSettings& settings = request.scene.film.settings;
    if (const VideoFormat even = format_for(kind, settings.encoding.format);
        std::exchange(settings.encoding.format, even) != even)
        listener.remark(fmt::format("a video needs even sides, so it will be {}", size_text(even.size)));
    const auto stopped = [&] { return listener.stop_request() != StopRequest::none; };
    const Loop plan = settings.loop ? search_for_loop(request.scene, listener)
                                    : Loop{request.scene, 0, frames_of(request.scene.film)};
    const std::int64_t end = plan.lead_in + end_of(request.frames, plan.frames);
    const std::int64_t first = kind == VideoKind::still ? end - 1 : plan.lead_in + request.frames.first;
    if (!plan.remark.empty())
        listener.remark(plan.remark);
    for (const Caption& caption : request.scene.film.captions) {
        if (caption.from * settings.encoding.format.fps >= static_cast<double>(plan.frames))
            listener.remark(fmt::format("the film ends before the caption {} begins", in_quotes(caption.text)));
        if (const std::string missing = missing_letters(caption.text); !missing.empty())
            listener.remark(fmt::format("the font has no {}, so a caption shows boxes there", in_quotes(missing)));
    }

    VideoWriter writer(
        {request.path, settings.encoding, embedded_scene(request.scene, kind, listener), request.frames.first});
    for (const std::string& remark : writer.remarks())
        listener.remark(remark);
    std::optional<FilmRenderer> film;
    const auto report = [&] { listener.progress(film ? film->progress() : 0, end); };
    const auto begin = [&] {
        film.emplace(device, plan.scene, make, [&] {
            report();
            return stopped();
        });
    };
    // Each frame is downloaded while the next one is drawn.
    gl::Readback readback;
    const auto push_pending = [&] {
        if (readback.pending())
            writer.push(readback.take_image());
    };
    std::int64_t made = 0;
    try {
        const bool warm = warm_up_to(film, begin, first, plan.scene, report);
        for (; warm && film && first + made < end && film->next_frame(); ++made) {
            push_pending();
            readback.start(film->renderer().picture());
            report();
        }
        push_pending();
    } catch (const Error& error) {
        if (made == 0 || writer.done())
            throw;
        push_pending();
        throw RunError("{}; {}", error.what(), writer.keep_part());
    }
    if (listener.stop_request() == StopRequest::keep_part && first + made < end)
        throw RunError("{}: stopped after {} of {} frames; {}", request.path.string(), with_thousands(made),
                       with_thousands(end - first), writer.keep_part());
    if (listener.stop_request() == StopRequest::abandon)
        writer.abandon();
    if (const std::string note = writer.finish(); !note.empty())
        listener.remark(note);
    const VideoFormat format = settings.encoding.format;
    const double kept = kind == VideoKind::gif ? std::min(1.0, max_gif_fps / format.fps) : 1;
    const std::string extent =
        kind == VideoKind::still
            ? fmt::format("frame {}", with_thousands(first - plan.lead_in))
            : fmt::format("{} frames, {:.4g} s", with_thousands(std::llround(kept * static_cast<double>(made))),
                          static_cast<double>(made) / format.fps);
    return fmt::format("{} {}: {}, {}", first + made < end ? "stopped early, and wrote" : "wrote",
                       request.path.string(), extent, size_text(format.size));
}

} // namespace betalife
