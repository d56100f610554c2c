#pragma once

#include "app/platform/desktop.hpp"
#include "app/platform/native/headless_context.hpp"

namespace betalife {

/// A stand-in that only records what was set, for a user interface that is drawn offscreen.
struct NoDesktop final : Desktop {
    Abilities able;
    std::string address;
    std::string copied;
    std::string title;
    bool full_screen = false;
    int files_asked_for = 0;
    std::vector<Gpu> offered_gpus;

    [[nodiscard]] Abilities abilities() const override { return able; }
    [[nodiscard]] std::string clipboard() const override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    void set_title(const std::string& text) override { title = text; }
    void toggle_full_screen() override { full_screen = !full_screen; }
    void pick_file() override { ++files_asked_for; }
    [[nodiscard]] std::string site() const override { return address; }
    ContextSource background_context() override {
        const ContextSource separate = separate_llvmpipe_contexts();
        return separate ? separate : [] { return std::make_shared<HeadlessContext>(); };
    }
    [[nodiscard]] const std::vector<Gpu>& gpus() override { return offered_gpus; }
};

} // namespace betalife
