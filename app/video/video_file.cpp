#include "app/video/video_file.hpp"

#include "app/video/encoder.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/io/files.hpp"

#include <cerrno>

namespace betalife {
namespace fs = std::filesystem;
namespace {

/// An existing part may be all that is left of another export, or still be growing, so it is never reused.
fs::path claim_part(const fs::path& path) {
    for (int attempt = 1;; ++attempt) {
        fs::path part = path;
        part.replace_extension(attempt == 1 ? ".part.mp4" : fmt::format(".{}.part.mp4", attempt));
        if (std::FILE* created = std::fopen(part.c_str(), "wbx")) {
            std::fclose(created);
            return part;
        }
        if (errno != EEXIST)
            throw RunError("{}: cannot create: {}", part.string(), std::generic_category().message(errno));
    }
}

} // namespace

void require_video_name(const fs::path& path) {
    if (lowercase(path.extension().string()) != ".mp4")
        throw InputError("{}: a video's name must end in .mp4", path.string());
    require_writable(path);
}

void VideoFile::drop_unplayable_part() {
    std::error_code already_gone;
    if (frames_ == 0 || fs::file_size(part_, already_gone) == 0)
        fs::remove(part_, already_gone);
}

template <class Work>
void VideoFile::naming_files(Work work) {
    try {
        work();
    } catch (const Error& error) {
        encoder_.reset();
        drop_unplayable_part();
        std::error_code unknown;
        throw RunError("{}: {}{}", path_.string(), error.what(),
                       fs::exists(part_, unknown) ? "; what was recorded is in " + part_.string() : "");
    }
}

VideoFile::VideoFile(fs::path path, VideoFormat format) : path_(std::move(path)) {
    require_video_name(path_);
    part_ = claim_part(path_);
    naming_files([&] { encoder_ = std::make_unique<Encoder>(part_, format); });
}

VideoFile::~VideoFile() {
    if (encoder_)
        drop_unplayable_part();
}

void VideoFile::write(const Image& image) {
    naming_files([&] { encoder_->write(image); });
    ++frames_;
}

void VideoFile::finish() {
    naming_files([&] {
        if (frames_ == 0)
            throw RunError("no frame was recorded, so no file was made");
        encoder_->finish();
        encoder_.reset();
        Replacement whole(path_);
        copy_with_index(part_, whole.path());
        whole.commit();
    });
    std::error_code already_gone;
    fs::remove(part_, already_gone);
}

} // namespace betalife
