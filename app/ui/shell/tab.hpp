#pragma once

#include "app/ui/canvas/canvas.hpp"

namespace betalife::ui {

/// One open world: its Workspace, and the state of the panels and the canvas that show it.
struct Tab : NonCopyable {
    Tab(gl::Device& device, Shared& shared, const Scene& scene, const Workspace::Setup& setup)
        : workspace(device, shared.desktop, scene, setup), context(workspace, shared) {}

    /// Has the workspace perform what the panels have asked for, and hands its events to the parts that they concern.
    void perform_actions();
    /// Keeps what depends on the scene in step with it. Call it once in each frame.
    void follow_scene();

    Workspace workspace;
    Context context;
    Canvas canvas;
    /// The scene time up to which the camera has glided.
    Seconds glided_until = 0;

private:
    void follow_undo();
    void handle(const Event& event);

    /// True if the camera has gone to an object by itself, so that Undo should not leave it in empty space.
    bool camera_was_sent_ = false;
    bool volume_shown_ = false;
    bool timeline_shown_ = false;
    std::uint64_t scene_id_ = 0;
};

} // namespace betalife::ui
