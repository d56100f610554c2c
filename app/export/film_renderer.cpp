#include "app/export/film_renderer.hpp"

namespace betalife {
namespace {

/// An export never goes back, so it needs checkpoints only if the space-time view may have to replay generations.
std::size_t memory_for(const Scene& scene) {
    const bool stacked =
        scene.presentation.view.traits().stacks_generations || scene.film.track("view") != nullptr || scene.film.take;
    return stacked ? std::size_t{64} << 20 : 0;
}

} // namespace

FilmRenderer::FilmRenderer(gl::Device& device, const Scene& scene, const WorldFactory& make, Stopped stopped,
                           bool tiled)
    : format_(scene.film.settings.encoding.format), stopped_(std::move(stopped)), tiled_(tiled), renderer_(device),
      playback_(scene, make, &renderer_, memory_for(scene)) {
    renderer_.set_transparent(scene.film.settings.encoding.transparent);
}

bool FilmRenderer::next_frame(bool with_picture) {

    const Seconds time = static_cast<Seconds>(frames_) / format_.fps;
    const auto due = static_cast<double>(playback_.generations_until(time));
    const TaskControl until_stopped = TaskControl::until(stopped_);
    while (true) {
        if (stopped_())
            return false;
        // At a high speed or in a large world, stopping must not wait for a whole frame.
        const Stopwatch stopwatch;
        if (playback_.advance_to(time, playback_.run().worlds().interruptible() ? no_limit : batch_, &until_stopped))
            break;
        playback_.run().worlds().finish();
        batch_ = stopwatch.elapsed() < 0.1 ? std::min<Generation>(2 * batch_, 1 << 16)
                                           : (stopwatch.elapsed() > 0.5 ? (batch_ + 1) / 2 : batch_);
        share_ = 1 - static_cast<double>(playback_.generations_until(time)) / due;
    }
    share_ = 0;
    playback_.adjust(follower_.update(playback_.frame(time), format_.size));
    if (with_picture)
        renderer_.draw(playback_.frame(time), format_.size);
    else
        renderer_.warm_up(playback_.frame(time), format_.size, tiled_);
    ++frames_;
    return true;
}

Image FilmRenderer::draw_tile(Rect part) {
    renderer_.draw_tile(playback_.frame(static_cast<Seconds>(frames_ - 1) / format_.fps), format_.size, part);
    return renderer_.cut_out().read_image();
}

} // namespace betalife
