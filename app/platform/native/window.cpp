#include "app/platform/native/window.hpp"

#include "app/gpu/gl/device.hpp"
#include "app/platform/native/headless_context.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace betalife {
namespace {

using input::Key;

std::string last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason was given";
}

void post(GLFWwindow* window, input::Event event) {
    static_cast<std::vector<input::Event>*>(glfwGetWindowUserPointer(window))->push_back(std::move(event));
}

input::Modifiers modifiers_of(int bits) {
    // AltGr, which types [ and ] on many keyboards, can arrive as Ctrl with Alt.
    return {(bits & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (bits & GLFW_MOD_ALT) == 0,
            (bits & GLFW_MOD_SHIFT) != 0};
}

void on_key(GLFWwindow* window, int code, int scancode, int action, int bits) {
    static constexpr auto named = std::to_array<std::pair<int, Key>>({
        {GLFW_KEY_ENTER, Key::enter},
        {GLFW_KEY_KP_ENTER, Key::enter},
        {GLFW_KEY_ESCAPE, Key::escape},
        {GLFW_KEY_TAB, Key::tab},
        {GLFW_KEY_BACKSPACE, Key::backspace},
        {GLFW_KEY_DELETE, Key::erase},
        {GLFW_KEY_LEFT, Key::left},
        {GLFW_KEY_RIGHT, Key::right},
        {GLFW_KEY_UP, Key::up},
        {GLFW_KEY_DOWN, Key::down},
        {GLFW_KEY_HOME, Key::home},
        {GLFW_KEY_END, Key::end},
        {GLFW_KEY_PAGE_UP, Key::page_up},
        {GLFW_KEY_PAGE_DOWN, Key::page_down},
        {GLFW_KEY_F1, Key::f1},
        {GLFW_KEY_F11, Key::f11},
    });
    if (action == GLFW_RELEASE)
        return;
    const input::Modifiers modifiers = modifiers_of(bits);
    if (const auto found = std::ranges::find(named, code, &std::pair<int, Key>::first); found != named.end()) {
        post(window, input::KeyPressed{found->second, 0, modifiers});
    } else if (modifiers.ctrl && code == GLFW_KEY_SPACE) {
        post(window, input::KeyPressed{Key::letter, ' ', modifiers});
    } else if (modifiers.ctrl) {
        // On a layout without Latin letters, shortcuts fall back on the key's place on a US keyboard.
        const char* name = glfwGetKeyName(code, scancode);
        if (name != nullptr && is_letter(name[0]))
            post(window, input::KeyPressed{Key::letter, to_lower(name[0]), modifiers});
        else if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z)
            post(window, input::KeyPressed{Key::letter, to_lower(static_cast<char>(code)), modifiers});
    }
}

void on_character(GLFWwindow* window, unsigned character) {
    const bool shift =
        glfwGetKey(window, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS || glfwGetKey(window, GLFW_KEY_RIGHT_SHIFT) == GLFW_PRESS;
    post(window, input::Typed{character, shift});
}

void on_pointer(GLFWwindow* window, double x, double y) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const double scale = units > 0 ? static_cast<double>(pixels) / units : 1;
    post(window, input::PointerMoved{{x * scale, y * scale}});
}

void on_button(GLFWwindow* window, int button, int action, int bits) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        post(window,
             input::ButtonChanged{static_cast<input::Button>(button), action == GLFW_PRESS, modifiers_of(bits)});
}

void on_drop(GLFWwindow* window, int count, const char** paths) {
    if (count > 0)
        post(window, input::FileDropped{paths[0]});
}

void listen_to(GLFWwindow* window) {
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetDropCallback(window, on_drop);
    glfwSetCharCallback(window, on_character);
    glfwSetScrollCallback(window,
                          [](GLFWwindow* from, double, double notches) { post(from, input::WheelTurned{notches}); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { post(from, input::CloseRequested{}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { post(from, input::Exposed{}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) { post(from, input::Exposed{}); });
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") !=
           std::string_view::npos; // 3.3 is built for one platform
#endif
}

/// The usual size, or less on a small screen.
Size opening_size() {
    Size size = Window::usual_size;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        int width = 0;
        int height = 0;
        float scale = 1;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        if (width > 0 && height > 0) {
            size = {std::min(size.width, static_cast<Coord>(static_cast<float>(width) / scale)),
                    std::min(size.height, static_cast<Coord>(static_cast<float>(height) / scale))};
        }
    }
    return size;
}

} // namespace

Window::Library::Library() {
    if (glfwInit() == GLFW_FALSE)
        throw RunError("cannot open a window ({}); `betalife render` works without a display", last_glfw_error());
}

Window::Library::~Library() {
    glfwTerminate();
}

Window::Window() : window_(nullptr, glfwDestroyWindow), background_(nullptr, glfwDestroyWindow) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "betalife");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "betalife");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "betalife");
#endif

    const Size wanted = opening_size();
    window_.reset(glfwCreateWindow(gl::to_gl(wanted.width), gl::to_gl(wanted.height), "betalife", nullptr, nullptr));
    if (!window_)
        throw RunError("the window needs OpenGL 3.3; update or install the graphics driver ({})", last_glfw_error());
    glfwSetWindowSizeLimits(window_.get(), 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window_.get());
    gl::load_functions(glfwGetProcAddress);
    // On Wayland, a swap that waits for the display blocks for as long as the window is hidden, which would stop a
    // recording.
    // The compositor never tears, and the main loop limits the frame rate.
    glfwSwapInterval(on_wayland() ? 0 : 1);
    glfwSetWindowUserPointer(window_.get(), &events_);
    listen_to(window_.get());
}

Size Window::size() const {
    int width = 0;
    int height = 0;
    if (glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == GLFW_FALSE)
        glfwGetFramebufferSize(window_.get(), &width, &height);
    return {width, height};
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_.get(), &scale, nullptr);
    return scale;
}

std::vector<input::Event> Window::take_events(double idle_timeout) {
    if (idle_timeout > 0 && events_.empty())
        glfwWaitEventsTimeout(idle_timeout);
    else
        glfwPollEvents();
    return std::exchange(events_, {});
}

void Window::present() {
    glfwSwapBuffers(window_.get());
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(window_.get());
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_.get(), text.c_str());
}

void Window::set_title(const std::string& title) {
    glfwSetWindowTitle(window_.get(), title.c_str());
}

ContextSource Window::background_context() {
    if (ContextSource separate = separate_llvmpipe_contexts())
        return separate;
    if (!background_) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        background_.reset(glfwCreateWindow(16, 16, "", nullptr, nullptr));
    }
    if (!background_)
        throw RunError("cannot make a second GL context ({})", last_glfw_error());
    return [this] {
        background_in_use_.lock(); // a cancelled export may still be ending
        glfwMakeContextCurrent(background_.get());
        return std::shared_ptr<void>(background_.get(), [this](void*) {
            glfwMakeContextCurrent(nullptr);
            background_in_use_.unlock();
        });
    };
}

const std::vector<Gpu>& Window::gpus() {
    return gpus_ ? *gpus_ : gpus_.emplace(list_gpus());
}

void Window::toggle_full_screen() {
    GLFWwindow* window = window_.get();
    if (glfwGetWindowMonitor(window) != nullptr) {
        const Rect before = before_full_screen_;
        glfwSetWindowMonitor(window, nullptr, gl::to_gl(before.x), gl::to_gl(before.y), gl::to_gl(before.width),
                             gl::to_gl(before.height), GLFW_DONT_CARE);
        return;
    }
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    if (!on_wayland()) // where a window has no position
        glfwGetWindowPos(window, &x, &y);
    glfwGetWindowSize(window, &width, &height);
    before_full_screen_ = {x, y, width, height};

    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    GLFWmonitor* chosen = glfwGetPrimaryMonitor();
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
        if (!on_wayland() && Rect{x, y, width, height}.contains(before_full_screen_.centre()))
            chosen = monitor;
    }
    if (const GLFWvidmode* mode = chosen != nullptr ? glfwGetVideoMode(chosen) : nullptr)
        glfwSetWindowMonitor(window, chosen, 0, 0, mode->width, mode->height, mode->refreshRate);
}

} // namespace betalife
