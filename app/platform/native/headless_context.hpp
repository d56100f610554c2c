#pragma once

#include "app/platform/gpu.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace betalife {

/// The renderers that offer OpenGL 3.3. Each is opened to ask its name, on a thread that has no context of its own.
std::vector<Gpu> list_gpus();

/// A current OpenGL 3.3 context that needs no display, through EGL: on a GPU if there is one, else in software.
class HeadlessContext {
public:
    /// Throws RunError, saying what to install, if no driver offers such a context.
    explicit HeadlessContext(const std::optional<Gpu>& gpu = std::nullopt);

private:
    friend std::vector<Gpu> list_gpus();

    /// Makes a context current on this EGL display, if it offers one.
    explicit HeadlessContext(void* display);

    struct Release {
        void* display;
        void operator()(void* context) const;
    };

    std::unique_ptr<void, Release> context_{nullptr, Release{nullptr}};
    bool found_driver_ = false;
};

/// If the current context is llvmpipe's, a source of contexts on another instance of that driver; otherwise empty.
///
/// Whenever llvmpipe maps a buffer or a texture, it reads the state of every context of its instance, without locking
/// them. With Mesa 22.3 that crashes now and then while a second thread draws, even if the two share no objects.
ContextSource separate_llvmpipe_contexts();

} // namespace betalife
