#pragma once

#include "app/platform/desktop.hpp"
#include "app/platform/input.hpp"
#include "engine/base/non_copyable.hpp"

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

struct GLFWwindow;

namespace betalife {

/// The program's one window, with a current OpenGL 3.3 context. This is the only class that uses GLFW.
///
/// app/platform hides the window system from the rest of the program:
///
///     Window            a GL context on the screen, and the source of input
///     HeadlessContext   a GL context with no display, for the command line, exports and tests
///     Page              in web/: the browser's canvas, in place of those two
///     input::Event      keys, pointer and dropped files as plain values, which tests can also make
///     Desktop           the clipboard, title and full screen; Window implements it, and NoDesktop fakes it
///
/// The user interface sees only events and a Desktop, so it runs the same with or without a window. Each turn of the
/// main loop calls take_events(), draws into the default framebuffer at size(), and calls present().
///
/// Sizes and pointer positions are in framebuffer pixels, not the window system's units. Use a Window only on the main
/// thread, and destroy every GL object before it.
class Window final : public Desktop {
public:
    static constexpr Size usual_size{1360, 800};

    /// Throws RunError if there is no display, or its GL is too old.
    Window();

    /// In pixels; empty while it is minimised.
    [[nodiscard]] Size size() const;
    /// Pixels for each unit of the interface: 2 on a 200% display.
    [[nodiscard]] float scale() const;

    /// Returns the events since the last call. If there are none, it waits up to `idle_timeout` seconds for one.
    std::vector<input::Event> take_events(double idle_timeout);
    /// Shows the frame that was drawn, in step with the display's refresh.
    void present();

    [[nodiscard]] std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    void set_title(const std::string& title) override;
    void toggle_full_screen() override;
    ContextSource background_context() override;
    [[nodiscard]] const std::vector<Gpu>& gpus() override;

private:
    /// Initialises GLFW for the window's lifetime.
    struct Library : NonCopyable {
        Library();
        ~Library();
    };

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    /// A hidden window that is there only for its context, which one other thread at a time may use.
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> background_;
    std::mutex background_in_use_;
    std::optional<std::vector<Gpu>> gpus_;
    std::vector<input::Event> events_;
    Rect before_full_screen_;
};

} // namespace betalife
