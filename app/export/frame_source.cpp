#include "app/export/frame_source.hpp"

namespace betalife {
namespace {

/// Blends `to` into `image`, in sRGB as a video editor's dissolve does, and weighted by alpha.
void dissolve(Image& image, const Image& to, double fraction) {
    std::ranges::transform(image.values(), to.values(), image.values().begin(), [&](Pixel a, Pixel b) {
        const double alpha = std::lerp(a.alpha, b.alpha, fraction);
        const double share = alpha > 0 ? fraction * b.alpha / alpha : 0;
        const auto blend = [&](int first, int second) {
            return static_cast<std::uint8_t>(std::lrint(first + (second - first) * share));
        };
        return Pixel{blend(a.red, b.red), blend(a.green, b.green), blend(a.blue, b.blue),
                     static_cast<std::uint8_t>(std::lrint(alpha))};
    });
}

} // namespace

FrameSource::FrameSource(gl::Device& device, Scene scene, const WorldFactory& make, std::int64_t frames,
                         std::int64_t blended, FilmRenderer::Stopped stopped)
    : device_(device), scene_(std::move(scene)), make_(make), frames_(frames), blended_(blended),
      stopped_(std::move(stopped)) {}

double FrameSource::progress() const {
    return (film_ ? film_->progress() : 0) + (continuation_ ? continuation_->progress() : 0);
}

// Only as many of the earlier frames are drawn as it takes for `frame` to match the whole film.
bool FrameSource::start_at(std::unique_ptr<FilmRenderer>& film, std::int64_t frame) {
    const auto watched =
        static_cast<std::int64_t>(std::ceil((StrobeDetector::memory + 1) * scene_.film.settings.encoding.format.fps));
    const bool guarded =
        scene_.presentation.look.reduce_flashing || scene_.film.track("reduce_flashing") != nullptr || scene_.film.take;
    for (const std::int64_t first_drawn : {guarded ? frame - watched : frame, std::int64_t{0}}) {
        film.reset();
        film = std::make_unique<FilmRenderer>(device_, scene_, make_, stopped_);
        while (film->frames() < frame) {
            if (!film->next_frame(film->frames() >= first_drawn))
                return false;
        }
        // Where the picture flashes, each frame depends on all those before, so the second try draws them all.
        if (first_drawn <= 0 || film->renderer().calm())
            break;
    }
    return true;
}

void FrameSource::render(std::int64_t first, std::int64_t end, const std::function<void(Image)>& deliver) {
    const std::int64_t end_of_blend = std::min(end, blended_);
    total_ = end + (first < blended_ ? frames_ + end_of_blend : 0);
    if ((first < blended_ && !start_at(continuation_, frames_ + first)) || !start_at(film_, first))
        return;
    for (std::int64_t frame = first; frame < end_of_blend; ++frame) {
        if (!continuation_->next_frame() || !film_->next_frame())
            return;
        Image image = continuation_->renderer().cut_out().read_image();
        const double along = static_cast<double>(frame + 1) / static_cast<double>(blended_ + 1);
        dissolve(image, film_->renderer().cut_out().read_image(), along * along * (3 - 2 * along));
        reduced_frames_ += film_->renderer().reducing_flashes() || continuation_->renderer().reducing_flashes() ? 1 : 0;
        deliver(std::move(image));
    }
    // Each frame is downloaded while the next one is drawn.
    gl::Readback readback;
    const auto deliver_pending = [&] {
        if (readback.pending())
            deliver(readback.take_image());
    };
    try {
        while (film_->frames() < end && film_->next_frame()) {
            deliver_pending();
            readback.start(film_->renderer().cut_out());
            reduced_frames_ += film_->renderer().reducing_flashes() ? 1 : 0;
        }
    } catch (const Error&) {
        deliver_pending();
        throw;
    }
    deliver_pending();
}

} // namespace betalife
