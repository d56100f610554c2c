#pragma once

#include "app/platform/headless_context.hpp"

#include <functional>
#include <string>

namespace betalife {

/// The services that the user interface needs from the window system.
class Desktop {
public:
    virtual ~Desktop() = default;

    [[nodiscard]] virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void toggle_full_screen() = 0;

    /// Contexts on the GPU that the interface is drawn with.
    virtual ContextSource background_context() = 0;
    [[nodiscard]] virtual const std::vector<Gpu>& gpus() = 0;
};

/// A stand-in that only records what was set, for a user interface that is drawn offscreen.
struct NoDesktop final : Desktop {
    std::string copied;
    std::string title;
    bool full_screen = false;
    std::vector<Gpu> offered_gpus;

    [[nodiscard]] std::string clipboard() const override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    void set_title(const std::string& text) override { title = text; }
    void toggle_full_screen() override { full_screen = !full_screen; }
    ContextSource background_context() override {
        const ContextSource separate = separate_llvmpipe_contexts();
        return separate ? separate : [] { return std::make_shared<HeadlessContext>(); };
    }
    [[nodiscard]] const std::vector<Gpu>& gpus() override { return offered_gpus; }
};

} // namespace betalife
