#pragma once

#include "app/export/video/codecs.hpp"

namespace betalife {

/// Encodes frames into a fragmented file, which plays up to its last whole second even if the program crashes.
class Encoder {
public:
    Encoder(const std::filesystem::path& path, VideoKind kind, const Encoding& encoding, const std::string& comment);

    [[nodiscard]] const std::string& remark() const { return codec_.remark; }
    void write(const Image& image);
    void finish();

private:
    OpenCodec codec_;
    av::Owned<SwsContext> converter_;
    av::Owned<AVFrame> frame_;
    /// A copy of the image for swscale, whose SIMD code needs aligned rows and may read past their ends.
    av::Owned<AVFrame> padded_;
    av::OutputFile file_;
    std::int64_t frames_ = 0;
};

/// Copies the packets of an Encoder's file into an ordinary, seekable file with this comment and this sound, without
/// re-encoding.
void remux(const std::filesystem::path& from, const std::filesystem::path& to, VideoKind kind,
           const std::string& comment, const Soundtrack& sound, Seconds length);

/// Throws RunError if this FFmpeg lacks anything that make_gif() will need.
void require_gif_support(VideoFormat format);

/// Converts an Encoder's lossless file to a looping GIF in two passes: the first chooses one palette for the whole
/// video, and the second dithers each frame to that palette. Throws RunError if the file has fewer than `frames`.
void make_gif(const std::filesystem::path& from, const std::filesystem::path& to, const Encoding& encoding,
              std::int64_t frames);

} // namespace betalife
