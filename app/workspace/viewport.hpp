#pragma once

#include "app/render/renderer.hpp"
#include "app/workspace/events.hpp"
#include "app/workspace/quality_governor.hpp"
#include "engine/run/follower.hpp"
#include "engine/run/mode.hpp"

namespace betalife {

/// The window's picture of a mode. It is drawn again only when something has changed, and at a lower quality while a
/// solid view is too slow to work in.
class Viewport {
public:
    explicit Viewport(gl::Device& device) : renderer_(device) {}

    [[nodiscard]] Renderer& renderer() { return renderer_; }
    [[nodiscard]] const Renderer& renderer() const { return renderer_; }
    /// True if the picture will be drawn again without anything else happening.
    [[nodiscard]] bool busy() const { return stale_ || rough_ || settling(); }
    void invalidate() { stale_ = true; }

    /// Brings the picture up to date. A view that the GPU has no room for gives way to the flat one.
    void update(Mode& mode, Size size, Seconds elapsed, EventQueue& events);
    /// Moves the camera on, and draws whether or not anything has changed.
    void draw(Mode& mode, Size size, View::Quality limit, Latency latency);

private:
    [[nodiscard]] bool settling() const { return renderer_.settling() || follower_.moving(); }
    void refresh(Mode& mode, Size size, Seconds elapsed);

    Renderer renderer_;
    Follower follower_;
    QualityGovernor governor_;
    bool stale_ = true;
    /// True if the picture was drawn below the scene's quality.
    bool rough_ = false;
    std::uint64_t drawn_revision_ = 0;
};

} // namespace betalife
