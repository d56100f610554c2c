#pragma once

#include "app/platform/desktop.hpp"
#include "app/platform/input.hpp"
#include "engine/base/non_copyable.hpp"

#include <memory>

namespace betalife {

/// The browser's canvas, with a current WebGL2 context: what Window is on a desktop. app/web/site/desktop.js is its
/// other half, which listens to the browser and queues the events.
class Page final : public Desktop, NonCopyable {
public:
    /// Throws RunError, in words for a visitor, if the browser lacks WebGL2 or cannot draw into float textures.
    Page();

    /// Makes the canvas as large as the page shows it, and returns that size in pixels.
    Size fit_canvas();
    /// Pixels for each unit of the interface.
    [[nodiscard]] float scale() const;
    /// The events since the last call.
    std::vector<input::Event> take_events();

    /// The whole address that the page was opened with, if that has a fragment; or else empty.
    [[nodiscard]] std::string link() const;
    /// True if the address says ?embed.
    [[nodiscard]] bool embedded() const;

    /// Has the browser ask the user before it closes or reloads the page.
    void ask_before_leaving(bool ask) const;

    [[nodiscard]] Abilities abilities() const override { return {false, false, false, false}; }
    [[nodiscard]] std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    void set_title(const std::string& title) override;
    void toggle_full_screen() override;
    void set_typing(bool typing) override;
    void pick_file() override;
    [[nodiscard]] std::string site() const override;
    ContextSource background_context() override;
    [[nodiscard]] const std::vector<Gpu>& gpus() override { return no_gpus_; }

private:
    std::shared_ptr<void> context_;
    std::vector<Gpu> no_gpus_;
};

} // namespace betalife
