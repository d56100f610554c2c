#pragma once

#include "app/export/frame_sink.hpp"
#include "app/export/video/ffmpeg.hpp"

namespace betalife {

/// Encodes a sound track as a further stream of a video. It is cut to the video's length, or padded with silence, and
/// fades in and out.
class SoundWriter {
public:
    /// Adds the stream to `file`, whose header has not been written yet.
    SoundWriter(const Soundtrack& sound, Seconds length, VideoKind kind, AVFormatContext& file);

    /// Writes the sound up to this time in the video, so that the two streams interleave. Infinity finishes it.
    void write_until(Seconds time);

private:
    AVFormatContext& file_;
    av::Owned<AVCodecContext> codec_;
    av::Owned<AVFilterGraph> graph_ = av::own(avfilter_graph_alloc());
    AVFilterContext* sink_ = nullptr;
    int stream_ = 0;
    std::int64_t samples_ = 0;
    bool finished_ = false;
};

/// Throws RunError if this FFmpeg lacks anything that a SoundWriter needs for this kind of video.
void require_sound_support(VideoKind kind);

} // namespace betalife
