#include "app/export/video/encoder.hpp"
#include "app/export/video/sound.hpp"
#include "engine/os/files.hpp"

namespace betalife {
namespace fs = std::filesystem;
namespace {

/// A video that grows as a part file, and gets its final name only once it is complete.
class VideoFile final : public FrameSink {
public:
    explicit VideoFile(const Destination& destination)
        : path_(destination.path), encoding_(destination.encoding), given_fps_(encoding_.format.fps),
          sound_(destination.sound) {
        with_cleanup([&] {
            if (kind_ == VideoKind::gif) {
                encoding_.format.fps = std::min(given_fps_, max_gif_fps);
                require_gif_support(encoding_.format);
            }
            if (holds_sound(kind_) && !sound_.file.empty())
                require_sound_support(kind_);
            encoder_ =
                std::make_unique<Encoder>(part_, kind_, encoding_, fits(destination.scene) ? destination.scene : "");
        });
    }

    ~VideoFile() override {
        if (encoder_)
            remove_empty_part();
    }

    [[nodiscard]] std::string remark() const override { return encoder_ ? encoder_->remark() : ""; }

    void write(Image image) override {
        // Where the file has a lower rate than it is given, a frame is kept only if the file's next one falls due
        // during it.
        if (static_cast<double>(++given_frames_) * encoding_.format.fps <= static_cast<double>(frames_) * given_fps_)
            return;
        with_cleanup([&] { encoder_->write(image); });
        ++frames_;
    }

    void save_take(const std::string& scene) override {
        if (!saved_take_ && !create_new_file(take_path()))
            return; // the name belongs to some other file
        saved_take_ = true;
        write_file(take_path(), scene);
    }

    std::string finish(const std::string& scene) override {
        std::string note;
        with_cleanup([&] {
            if (frames_ == 0)
                throw RunError("no frame was recorded, so no file was made");
            encoder_->finish();
            encoder_.reset();
            Replacement whole(path_);
            if (kind_ == VideoKind::gif)
                make_gif(part_, whole.path(), encoding_, frames_);
            else
                remux(part_, whole.path(), kind_, fits(scene) ? scene : "", sound_,
                      static_cast<Seconds>(frames_) / given_fps_);
            if (kind_ != VideoKind::gif && !fits(scene)) {
                const fs::path beside = unused_name(fs::path(path_).replace_extension(".toml"));
                write_file(beside, scene);
                note = "its scene is in " + beside.string();
            }
            whole.commit();
        });
        abandon(); // the part file is no longer needed
        return note;
    }

    std::string keep_part() override {
        with_cleanup([&] { encoder_->finish(); });
        encoder_.reset();
        remove_empty_part();
        return frames_ == 0 ? "no file was made" : "the frames so far are in " + part_.string();
    }

    void abandon() override {
        encoder_.reset();
        frames_ = 0;
        remove_empty_part();
        if (std::error_code already_gone; saved_take_)
            fs::remove(take_path(), already_gone);
    }

private:
    [[nodiscard]] bool fits(const std::string& scene) const { return scene.size() <= largest_scene(kind_); }
    [[nodiscard]] fs::path take_path() const { return fs::path(part_).replace_extension(".toml"); }

    void remove_empty_part() {
        std::error_code already_gone;
        if (frames_ == 0 || fs::file_size(part_, already_gone) == 0)
            fs::remove(part_, already_gone);
    }

    /// If `work` fails, closes the encoder and adds to the error the video's name and any part file that is left.
    void with_cleanup(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            encoder_.reset();
            remove_empty_part();
            std::error_code unknown;
            throw RunError("{}: {}{}", path_.string(), error.what(),
                           fs::exists(part_, unknown) ? "; what was recorded is in " + part_.string() : "");
        }
    }

    fs::path path_;
    Encoding encoding_;
    double given_fps_;
    Soundtrack sound_;
    VideoKind kind_ = video_kind(path_);
    fs::path part_ = create_part_file(path_, container_of(kind_).part_extension);
    std::unique_ptr<Encoder> encoder_;
    std::int64_t given_frames_ = 0;
    std::int64_t frames_ = 0;
    bool saved_take_ = false;
};

} // namespace

VideoAbilities video_abilities() {
    return {};
}

std::unique_ptr<FrameSink> open_video_file(const Destination& destination) {
    return std::make_unique<VideoFile>(destination);
}

} // namespace betalife
