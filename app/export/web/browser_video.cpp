// Videos in the browser, in place of export/video/ and FFmpeg. app/web/site/video.js encodes and muxes them.
#include "app/export/frame_sink.hpp"
#include "app/export/video/readers.hpp"
#include "app/export/video/waveform.hpp"
#include "app/export/yuv_kernel.hpp"
#include "engine/os/web/javascript.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife {
namespace {

bool can_encode() {
    return threads_take_turns() && !JsValue::global("VideoEncoder").isUndefined();
}

/// Keeps the encoded frames in memory, and hands the whole video to the user as a download.
class DownloadSink final : public FrameSink {
public:
    explicit DownloadSink(const Destination& destination)
        : name_(destination.path.filename()), size_(destination.encoding.format.size), planes_(size_.area() * 3 / 2) {
        JsValue format = JsValue::object();
        format.set("mp4", video_kind(name_) == VideoKind::mp4);
        format.set("width", static_cast<double>(size_.width));
        format.set("height", static_cast<double>(size_.height));
        format.set("fps", destination.encoding.format.fps);
        format.set("quality", static_cast<int>(destination.encoding.quality));
        video_ = wait_for(page_service("video").call<JsValue>("start", format));
        if (format["mp4"].isTrue() && !video_["mp4"].isTrue())
            remark_ = fmt::format("this browser could not encode H.264, so the download is {}",
                                  name_.replace_extension(".webm").string());
    }
    ~DownloadSink() override { video_.call<void>("close"); }

    [[nodiscard]] std::string remark() const override { return remark_; }

    void write(Image image) override {
        const auto width = static_cast<int>(size_.width);
        std::uint8_t* const luma = planes_.data();
        convert_to_yuv420(image,
                          {{luma, luma + size_.area(), luma + size_.area() * 5 / 4}, {width, width / 2, width / 2}});
        wait_for(video_.call<JsValue>("add", emscripten::typed_memory_view(planes_.size(), luma)));
        written_ = true;
    }

    std::string finish(const std::string& scene) override {
        if (!written_)
            throw RunError("{}: no frame was recorded, so no file was made", name_.string());
        const bool scene_fits = scene.size() <= largest_scene(video_kind(name_));
        const JsValue bytes = wait_for(video_.call<JsValue>("finish", scene_fits ? scene : ""));
        page_service("files").call<void>("download", name_.string(), bytes);
        return scene_fits ? "" : "the scene was too large to go inside it";
    }

    std::string keep_part() override { return "no file was made"; }

private:
    std::filesystem::path name_;
    Size size_;
    std::vector<std::uint8_t> planes_;
    JsValue video_;
    std::string remark_;
    bool written_ = false;
};

std::string scene_in_video(const std::string& path, std::string_view bytes) {
    if (!threads_take_turns())
        throw InputError("this browser is too old to read the scene in a video");
    const JsValue contents =
        path.empty()
            ? JsValue(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())))
                  .call<JsValue>("slice")
            : page_service("files").call<JsValue>("read", path);
    const JsValue comment = wait_for(page_service("video").call<JsValue>("commentOf", contents));
    if (comment.isNull())
        throw damaged_video();
    return scene_in_comment(comment.as<std::string>());
}

} // namespace

VideoAbilities video_abilities() {
    VideoAbilities able{{VideoKind::still}, can_encode(), false, false};
    if (can_encode())
        able.kinds = {VideoKind::mp4, VideoKind::webm, VideoKind::still};
    return able;
}

std::unique_ptr<FrameSink> open_video_file(const Destination& destination) {
    if (std::ranges::count(video_abilities().kinds, video_kind(destination.path)) == 0)
        throw InputError("{}: this browser can save {}", destination.path.string(),
                         can_encode() ? "an .mp4, a .webm or a .png" : "no video, but only a .png");
    if (destination.encoding.transparent)
        throw InputError("in a browser, only a PNG still can be transparent");
    return std::make_unique<DownloadSink>(destination);
}

Waveform read_waveform(const std::filesystem::path& file, Seconds /*length*/, const TaskControl* /*control*/) {
    throw InputError("{}: a browser's videos have no sound, so remove it in the Export panel",
                     file.filename().string());
}

void register_media_readers() {
    register_video_reader(scene_in_video);
}

} // namespace betalife
