#pragma once

#include "app/ui/canvas/canvas.hpp"
#include "app/ui/widgets/imgui_bridge.hpp"

namespace betalife::ui {

/// Where one frame of the interface goes.
struct Surface {
    Size size;
    float scale = 1;
    GLuint framebuffer = 0;
};

/// Joins the panels to a Workspace. It takes input events and draws into a framebuffer, and knows no real window, so
/// tests can drive it. Each frame() does this:
///
/// 1. Input goes to the Canvas, and keys go to their MenuCommand.
/// 2. The bars and panels are drawn with Dear ImGui. They read the Context, and emit actions into it.
/// 3. The Workspace performs those actions, and its events are handed to the parts of the interface that they concern.
/// 4. The Workspace ticks: it runs the generations that are due, and draws its picture.
/// 5. That picture is copied to the screen, with the interface over it.
class MainWindow {
public:
    MainWindow(gl::Device& device, Desktop& desktop, Scene scene, const Startup& startup)
        : MainWindow(device, desktop, startup, SavedState(startup, std::move(scene))) {}

    void queue(input::Event event);
    [[nodiscard]] bool input_waiting() const { return imgui_.backlog(); }
    /// An empty surface, as in a minimised window, only keeps the run going.
    void frame(Surface surface, Seconds elapsed);
    /// How long the next frame can wait if no input comes; infinity if nothing would change.
    [[nodiscard]] Seconds idle_timeout() const;
    /// Finishes any recording, autosaves, and returns the notices that could no longer be shown.
    std::vector<Notice> close();

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] const WidgetMemory& widgets() const { return imgui_.memory(); }
    /// Where in the window the picture is shown.
    [[nodiscard]] Rect shown() const { return shown_; }

private:
    MainWindow(gl::Device& device, Desktop& desktop, const Startup& startup, SavedState saved);

    void dispatch(const input::Event& event);
    void perform_actions();
    void handle(const Event& event);
    void follow_scene();
    void present(Surface surface) const;

    Workspace workspace_;
    ImGuiBridge imgui_;
    Context context_;
    Canvas canvas_;
    Rect shown_{0, 0, 16, 9};
    std::string title_;
    bool volume_shown_ = false;
    bool timeline_shown_ = false;
    bool close_requested_ = false;
    std::uint64_t scene_id_ = 0;
    Seconds since_input_ = 0;
    int frames_since_input_ = 0;
    /// The scene time up to which the camera has glided.
    Seconds glided_until_ = 0;
};

} // namespace betalife::ui
