#pragma once

#include "app/render/renderer.hpp"
#include "engine/film/playback.hpp"
#include "engine/run/follower.hpp"

namespace betalife {

/// Renders a film's frames one after another, as fast as they can be made.
class FilmRenderer {
public:
    /// Asked between pieces of work; returns true to give up.
    using Stopped = std::function<bool()>;

    /// `tiled` is true if the last frame is going to be drawn by draw_tile().
    FilmRenderer(gl::Device& device, const Scene& scene, const WorldFactory& make, Stopped stopped, bool tiled = false);

    /// Makes the next frame; without a picture, it only warms the renderer up. False if it gave up.
    bool next_frame(bool with_picture = true);
    /// Draws one part of the frame that was last made.
    Image draw_tile(Rect part);
    [[nodiscard]] std::int64_t frames() const { return frames_; }
    /// frames(), and the share of the next frame's generations that has been run.
    [[nodiscard]] double progress() const { return static_cast<double>(frames_) + share_; }
    [[nodiscard]] Renderer& renderer() { return renderer_; }

private:
    VideoFormat format_;
    Stopped stopped_;
    bool tiled_;
    Renderer renderer_;
    Playback playback_;
    Follower follower_;
    std::int64_t frames_ = 0;
    double share_ = 0;
    /// How many generations run between two calls of `stopped_`.
    Generation batch_ = 8;
};

} // namespace betalife
