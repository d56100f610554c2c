#pragma once

#include "app/ui/shell/layout.hpp"
#include "app/ui/shell/tabs.hpp"
#include "app/ui/widgets/imgui_bridge.hpp"

namespace betalife::ui {

/// Where one frame of the interface goes.
struct Surface {
    Size size;
    float scale = 1;
    GLuint framebuffer = 0;
};

/// Joins the panels to the Workspace of the front tab. It takes input events and draws into a framebuffer, and knows no
/// real window, so tests can drive it. Each frame() does this:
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
    /// Autosaves and waits for the file, but stays open: a browser may drop a hidden page without another word.
    void keep_world() { tabs_.front().workspace.keep_world(); }
    /// True if work would be lost for good if the program ended now, without close().
    [[nodiscard]] bool at_risk() const { return tabs_.at_risk(); }
    /// Finishes any recording, autosaves, and returns the notices that could no longer be shown.
    std::vector<Notice> close() { return tabs_.finish(); }

    [[nodiscard]] const Workspace& workspace() const { return tabs_.front().workspace; }
    [[nodiscard]] const Context& context() const { return tabs_.front().context; }
    [[nodiscard]] const WidgetMemory& widgets() const { return imgui_.memory(); }
    /// Where in the window the picture is shown.
    [[nodiscard]] Rect shown() const { return shown_; }

private:
    MainWindow(gl::Device& device, Desktop& desktop, const Startup& startup, SavedState saved);

    /// Where the parts of the window go for the front tab, whose canvas is told.
    Layout lay_out(Surface surface);
    void dispatch(const input::Event& event);
    /// Performs the front tab's actions. Another tab may then be in front.
    void perform_actions();
    void run_and_draw_world(const Layout& layout, Seconds elapsed);
    void keep_title_and_settings();
    void present(Surface surface) const;

    const gl::Device& device_;
    bool embedded_;
    ImGuiBridge imgui_;
    Shared shared_;
    Tabs tabs_;
    Rect shown_{0, 0, 16, 9};
    std::string title_;
    bool close_requested_ = false;
    Seconds since_input_ = 0;
    int frames_since_input_ = 0;
};

} // namespace betalife::ui
