#include "app/export/export.hpp"

#include "app/export/frame_source.hpp"
#include "app/export/still.hpp"
#include "app/export/video/waveform.hpp"
#include "app/export/video_writer.hpp"
#include "app/render/text/typesetter.hpp"
#include "engine/film/loop.hpp"
#include "engine/os/files.hpp"
#include "engine/scene/file/scene_file.hpp"

#include <set>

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
    if (!scene.film.settings.keep_scene || kind == VideoKind::gif || kind == VideoKind::sequence)
        return "";
    if (cells != nullptr && cells->bytes() > largest) {
        listener.remark("the start is above 64 MiB, so the file will not carry its scene");
        return "";
    }
    std::string text = embedded_text(scene, holds_sound(kind));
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
    try {
        return find_loop(scene, control);
    } catch (const InputError& error) {
        throw InputError("--loop: {}; --loop-blend 1 loops any run, with a dissolve of one second", error.what())
            .in_window(error.window_text() + ". To loop any run with a dissolve, give Loop blend a second or so.");
    }
}

void remark_on_captions(const Film& film, std::int64_t frames, ExportListener& listener) {
    std::set<std::string> fonts;
    for (const Caption& caption : film.captions) {
        if (caption.from * film.settings.encoding.format.fps >= static_cast<double>(frames))
            listener.remark(fmt::format("the film ends before the caption {} begins", in_quotes(caption.text)));
        if (const std::string missing = missing_letters(caption.text); !missing.empty())
            listener.remark(
                fmt::format("no font on this system has {}, so a caption shows boxes there", in_quotes(missing)));
        if (fonts.insert(caption.font).second && !has_font(caption.font))
            listener.remark(
                fmt::format("this system has no font {}, so captions use the usual one", in_quotes(caption.font)));
    }
}

/// Reads as much of the sound as the film needs, so that a bad file is refused before the first frame.
Soundtrack checked_sound(const ExportSettings& settings, VideoKind kind, Seconds length, ExportListener& listener) {
    if (settings.audio.empty())
        return {};
    if (!holds_sound(kind)) {
        listener.remark("only an MP4, a WebM or a MOV has sound, so this is silent");
        return {};
    }
    const Seconds lasts = with_error_context("--audio", [&] { return read_waveform(settings.audio, length); }).length();
    if (lasts < length - 0.1)
        listener.remark(fmt::format("the sound lasts only {:.3g} s, and the rest of the film is silent", lasts));
    return {settings.audio};
}

std::string export_still(const ExportRequest& request, const Loop& plan, gl::Device& device, const WorldFactory& make,
                         ExportListener& listener) {
    const std::int64_t end = end_of(request.frames, plan.frames);
    const VideoFormat format = request.scene.film.settings.encoding.format;
    Scene carried = request.scene;
    if (end < plan.frames && plan.lead_in == 0) // so that it gives this frame again
        carried.film.settings.seconds = static_cast<Seconds>(end) / format.fps;
    write_file(request.path, render_still(plan.scene, plan.lead_in + end - 1,
                                          embedded_scene(carried, VideoKind::still, listener), device, make, listener));
    return fmt::format("wrote {}: frame {}, {}", request.path.string(), with_thousands(end - 1),
                       size_text(format.size));
}

std::string export_frames(const ExportRequest& request, const Loop& plan, gl::Device& device, const WorldFactory& make,
                          ExportListener& listener) {
    const VideoKind kind = video_kind(request.path);
    const ExportSettings& settings = request.scene.film.settings;
    const VideoFormat format = settings.encoding.format;
    const std::int64_t first = request.frames.first;
    const std::int64_t end = end_of(request.frames, plan.frames);
    Soundtrack sound = checked_sound(settings, kind, static_cast<Seconds>(end) / format.fps, listener);
    sound.start = static_cast<Seconds>(first) / format.fps;
    sound.fades_out = end == plan.frames;
    VideoWriter writer({request.path, settings.encoding, embedded_scene(request.scene, kind, listener), first, sound});
    for (const std::string& remark : writer.remarks())
        listener.remark(remark);

    const std::int64_t blended =
        std::max<std::int64_t>(std::llround(settings.loop_blend * format.fps), settings.loop_blend > 0 ? 1 : 0);
    FrameSource source(device, plan.scene, make, plan.frames, blended, [&] {
        listener.progress(source.progress(), source.total());
        return listener.stop_request() != StopRequest::none;
    });
    std::int64_t made = 0;
    try {
        source.render(plan.lead_in + first, plan.lead_in + end, [&](Image frame) {
            writer.push(std::move(frame));
            ++made;
        });
    } catch (const Error& error) {
        if (made == 0 || writer.done())
            throw;
        throw RunError("{}; {}", error.what(), writer.keep_part());
    }
    listener.progress(source.progress(), source.total());
    if (listener.stop_request() == StopRequest::keep_part && first + made < end)
        throw RunError("{}: stopped after {} of {} frames; {}", request.path.string(), with_thousands(made),
                       with_thousands(end - first), writer.keep_part());
    if (listener.stop_request() == StopRequest::abandon)
        writer.abandon();
    if (const std::string note = writer.finish(); !note.empty())
        listener.remark(note);
    if (source.reduced_frames() > 0)
        listener.flashing_reduced(static_cast<Seconds>(source.reduced_frames()) / format.fps);
    const double kept = kind == VideoKind::gif ? std::min(1.0, max_gif_fps / format.fps) : 1;
    return fmt::format("{} {}: {} frames, {:.4g} s, {}", first + made < end ? "stopped early, and wrote" : "wrote",
                       request.path.string(), with_thousands(std::llround(kept * static_cast<double>(made))),
                       static_cast<double>(made) / format.fps, size_text(format.size));
}

bool loops_by_period(const ExportSettings& settings) {
    return settings.loop && settings.loop_blend == 0;
}

} // namespace

void check_request(const ExportRequest& request) {
    const Film& film = request.scene.film;
    if (!loops_by_period(film.settings))
        end_of(request.frames, frames_of(film));
    if (film.settings.loop_blend > film.length())
        with_error_context("--loop-blend", [&] {
            throw InputError("a blend of {} s is longer than the film's {} s", film.settings.loop_blend, film.length());
        });
    require_suitable(require_video_name(request.path), film.settings.encoding);
    with_error_context("--speed", [&] { return GenerationSchedule(request.scene); });
}

std::string export_film(ExportRequest request, gl::Device& device, const WorldFactory& make, ExportListener& listener) {
    check_request(request);
    const VideoKind kind = video_kind(request.path);
    ExportSettings& settings = request.scene.film.settings;
    if (const VideoFormat even = format_for(kind, settings.encoding.format);
        std::exchange(settings.encoding.format, even) != even)
        listener.remark(fmt::format("a video needs even sides, so it will be {}", size_text(even.size)));
    const Loop plan = loops_by_period(settings) ? search_for_loop(request.scene, listener)
                                                : Loop{request.scene, 0, frames_of(request.scene.film)};
    if (!plan.remark.empty())
        listener.remark(plan.remark);
    remark_on_captions(request.scene.film, plan.frames, listener);
    return (kind == VideoKind::still ? export_still : export_frames)(request, plan, device, make, listener);
}

} // namespace betalife
