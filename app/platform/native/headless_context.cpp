#include "app/platform/native/headless_context.hpp"

#include "app/gpu/gl/device.hpp"
#include "app/platform/native/gpu_choice.hpp"
#include "engine/base/error.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <future>

#include <map>
#include <mutex>

namespace betalife {
namespace {

template <class Function>
Function egl_extension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

struct EglDevice {
    EGLDisplay display;
    bool software = false;
    std::string file;
};

EGLDisplay display_of(EGLenum platform, void* device) {
    const auto get_display = egl_extension<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    return get_display != nullptr ? get_display(platform, device, nullptr) : EGL_NO_DISPLAY;
}

std::vector<EglDevice> egl_devices() {
    const auto list_devices = egl_extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto describe = egl_extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (list_devices == nullptr || describe == nullptr ||
        list_devices(devices.size(), devices.data(), &count) == EGL_FALSE)
        return {};
    std::vector<EglDevice> found;
    for (EGLDeviceEXT device : std::span(devices).first(count)) {
        const auto text = [&](EGLint name) {
            const char* value = describe(device, name);
            return std::string(value != nullptr ? value : "");
        };
        found.push_back({display_of(EGL_PLATFORM_DEVICE_EXT, device),
                         text(EGL_EXTENSIONS).find("software") != std::string::npos, text(EGL_DRM_DEVICE_FILE_EXT)});
    }
    return found;
}

/// The EGL displays to try: real GPUs first, then Mesa's surfaceless one. The default display is left out, because it
/// would look for a window system.
std::vector<EGLDisplay> candidate_displays(const std::optional<Gpu>& gpu) {
    if (gpu)
        return {egl_devices().at(gpu->device).display};
    std::vector<EGLDisplay> displays;
    for (const EglDevice& device : egl_devices()) {
        if (!device.software && !software_requested())
            displays.push_back(device.display);
    }
    displays.push_back(display_of(EGL_PLATFORM_SURFACELESS_MESA, nullptr));
    return displays;
}

EGLContext create_context(EGLDisplay display) {
    constexpr std::array<EGLint, 5> wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                              EGL_NONE};
    constexpr std::array<EGLint, 7> version = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
        eglChooseConfig(display, wanted.data(), &config, 1, &count) == EGL_FALSE || count == 0)
        return EGL_NO_CONTEXT;
    return eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
}

// An EGL display is shared by the whole process, so its contexts are counted, and only the last terminates it.
std::mutex users_mutex;
std::map<EGLDisplay, int> users;

} // namespace

void HeadlessContext::Release::operator()(void* context) const {
    const std::scoped_lock lock(users_mutex);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    if (--users[display] == 0)
        eglTerminate(display);
    eglReleaseThread();
}

HeadlessContext::HeadlessContext(void* display) {
    std::unique_lock lock(users_mutex);
    found_driver_ = display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE;
    EGLContext made = found_driver_ ? create_context(display) : EGL_NO_CONTEXT;
    users[display] += made != EGL_NO_CONTEXT ? 1 : 0;
    lock.unlock();
    context_ = {made, Release{display}};
    if (context_ && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, made) == EGL_FALSE)
        context_.reset();
}

std::vector<Gpu> list_gpus() {
    const auto list = [] {
        const auto get_string = egl_extension<PFNGLGETSTRINGPROC>("glGetString");
        const auto text = [&](GLenum name) { return std::string(reinterpret_cast<const char*>(get_string(name))); };
        std::vector<Gpu> gpus;
        for (std::size_t index = 0; const EglDevice& device : egl_devices()) {
            if (const HeadlessContext opened(device.display); opened.context_)
                gpus.push_back({index, text(GL_RENDERER), text(GL_VENDOR), device.file});
            ++index;
        }
        return gpus;
    };
    return std::async(std::launch::async, list).get();
}

HeadlessContext::HeadlessContext(const std::optional<Gpu>& gpu) {
    for (EGLDisplay display : candidate_displays(gpu)) {
        HeadlessContext tried(display);
        found_driver_ = found_driver_ || tried.found_driver_;
        if (tried.context_) {
            context_ = std::move(tried.context_);
            gl::load_functions(eglGetProcAddress);
            return;
        }
    }
    if (found_driver_)
        throw RunError("OpenGL 3.3 is needed, and the GL driver is older; update it");
    throw RunError("no OpenGL driver was found; install one (on Debian: libegl-mesa0 and libgl1-mesa-dri)");
}

ContextSource separate_llvmpipe_contexts() {
    const std::vector<EglDevice> devices = egl_devices();
    const auto software = std::ranges::find(devices, true, &EglDevice::software);
    if (software == devices.end() ||
        !std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe"))
        return {};
    struct OnlyContext {
        std::unique_lock<std::mutex> lock;
        HeadlessContext context;
    };
    // The software device's display is neither a window's nor the surfaceless one.
    return [gpu = Gpu{.device = static_cast<std::size_t>(software - devices.begin())}] {
        static std::mutex in_use; // a cancelled export may still be ending
        return std::shared_ptr<void>(
            std::make_shared<OnlyContext>(OnlyContext{std::unique_lock(in_use), HeadlessContext(gpu)}));
    };
}

} // namespace betalife
