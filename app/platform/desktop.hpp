#pragma once

#include "app/platform/gpu.hpp"

#include <vector>

namespace betalife {

/// The services that the user interface needs from the window system, or from the browser.
class Desktop {
public:
    /// What a window has, and a web page lacks. The interface hides whatever needs one that is missing.
    struct Abilities {
        /// Without folders, pick_file() is the way in for a file, and whatever is saved in the working folder is handed
        /// to the user as a download.
        bool folders = true;
        bool quitting = true;
        bool choice_of_gpu = true;
        /// A browser keeps keys such as Ctrl+T and Ctrl+W for itself.
        bool all_keys = true;
    };

    virtual ~Desktop() = default;

    [[nodiscard]] virtual Abilities abilities() const { return {}; }

    [[nodiscard]] virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void toggle_full_screen() = 0;
    /// Says whether a text field wants keys, so that a touch screen can show its keyboard.
    virtual void set_typing(bool /*typing*/) {}
    /// Where there are no folders, lets the user choose a file, which then arrives as input::FilePicked.
    virtual void pick_file() {}
    /// The address of the site that this program runs on; empty in a window.
    [[nodiscard]] virtual std::string site() const { return ""; }

    /// Contexts on the GPU that the interface is drawn with.
    virtual ContextSource background_context() = 0;
    [[nodiscard]] virtual const std::vector<Gpu>& gpus() = 0;
};

} // namespace betalife
