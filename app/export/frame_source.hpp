#pragma once

#include "app/export/film_renderer.hpp"
#include "app/gpu/gl/readback.hpp"

namespace betalife {

/// Gives a film's frames as images, from any frame on, each exactly as the whole film has it.
///
/// A film that loops by a blend is rendered past its end, and that continuation dissolves into its first frames. So its
/// last frame leads into its first, and each frame still shows its own moment of the timeline.
class FrameSource {
public:
    /// `frames` is the film's length, and `blended` how many of them dissolve. `stopped` is asked now and then.
    FrameSource(gl::Device& device, Scene scene, const WorldFactory& make, std::int64_t frames, std::int64_t blended,
                FilmRenderer::Stopped stopped);

    /// Calls deliver(image) for each frame from `first` up to `end`, or until it is stopped.
    void render(std::int64_t first, std::int64_t end, const std::function<void(Image)>& deliver);
    /// The frames that have been played so far, and how many that will be in the end. Both include those that are not
    /// delivered.
    [[nodiscard]] double progress() const;
    [[nodiscard]] std::int64_t total() const { return total_; }
    /// How many of the delivered frames flash reduction has changed.
    [[nodiscard]] std::int64_t reduced_frames() const { return reduced_frames_; }

private:
    /// Makes a renderer whose next frame is `frame`. False if it was stopped.
    bool start_at(std::unique_ptr<FilmRenderer>& film, std::int64_t frame);

    gl::Device& device_;
    Scene scene_;
    const WorldFactory& make_;
    std::int64_t frames_;
    std::int64_t blended_;
    FilmRenderer::Stopped stopped_;
    std::unique_ptr<FilmRenderer> film_;
    std::unique_ptr<FilmRenderer> continuation_;
    std::int64_t total_ = 1;
    std::int64_t reduced_frames_ = 0;
};

} // namespace betalife
