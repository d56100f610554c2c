#pragma once

#include "app/video/ffmpeg.hpp"
#include "app/video/video_format.hpp"
#include "engine/core/image.hpp"

namespace betalife {

/// H.264 in a fragmented MP4, which plays up to its last whole second however the writing ends.
class Encoder {
public:
    Encoder(const std::filesystem::path& path, VideoFormat format);

    void write(const Image& image);
    void finish();

private:
    void open_codec(VideoFormat format);
    void send(const AVFrame* frame);

    av::Owned<AVCodecContext> codec_;
    av::Owned<SwsContext> to_yuv_;
    av::Owned<AVFrame> frame_;
    av::Owned<AVPacket> packet_;
    av::OutputFile file_;
    std::int64_t frames_ = 0;
};

/// Copies a fragmented MP4 into a plain one with its index at the front, without encoding it again.
void copy_with_index(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace betalife
