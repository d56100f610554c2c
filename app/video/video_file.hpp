#pragma once

#include "app/video/video_format.hpp"
#include "engine/core/image.hpp"

#include <filesystem>
#include <memory>

namespace betalife {

class Encoder;

/// A video that grows as NAME.part.mp4, and takes its own name only once it is whole. Errors name the file, and
/// say where the part is if one is left.
class VideoFile {
public:
    /// Throws InputError for a name that cannot be written.
    VideoFile(std::filesystem::path path, VideoFormat format);
    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;
    ~VideoFile();

    void write(const Image& image);
    /// With no frames, it throws and leaves no file.
    void finish();

private:
    template <class Work>
    void naming_files(Work work);
    void drop_unplayable_part();

    std::filesystem::path path_;
    std::filesystem::path part_;
    std::unique_ptr<Encoder> encoder_;
    std::int64_t frames_ = 0;
};

/// Throws InputError unless the name ends in .mp4 and can be written.
void require_video_name(const std::filesystem::path& path);

} // namespace betalife
