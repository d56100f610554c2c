#include "app/export/frame_sink.hpp"

#include "engine/formats/images/picture.hpp"

namespace betalife {
namespace {

/// Writes every frame as a numbered PNG if `all` is set, and otherwise only the last frame.
class PngSink final : public FrameSink {
public:
    PngSink(const Destination& destination, bool all)
        : path_(destination.path), number_(destination.first_frame), all_(all) {}

    void write(Image image) override {
        if (all_)
            write_file(numbered(path_, number_++), encode_png(image));
        last_ = std::move(image);
    }

    std::string finish(const std::string& scene) override {
        if (last_.size().empty())
            throw RunError("{}: no frame was recorded, so no file was made", path_.string());
        if (!all_)
            write_file(path_, encode_png(last_, scene));
        return "";
    }

    std::string keep_part() override {
        return all_ && !last_.size().empty() ? "the pictures so far are kept" : "no file was made";
    }

private:
    std::filesystem::path path_;
    std::int64_t number_;
    bool all_;
    Image last_;
};

} // namespace

std::unique_ptr<FrameSink> open_sink(const Destination& destination) {
    const VideoKind kind = require_video_name(destination.path);
    require_suitable(kind, destination.encoding);
    // open_video_file() words the refusal of any kind that this build lacks.
    if ((kind == VideoKind::still || kind == VideoKind::sequence) &&
        std::ranges::count(video_abilities().kinds, kind) > 0)
        return std::make_unique<PngSink>(destination, kind == VideoKind::sequence);
    return open_video_file(destination);
}

} // namespace betalife
