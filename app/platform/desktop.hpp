#pragma once

#include <string>

namespace betalife {

/// What the interface asks of the window system.
class Desktop {
public:
    virtual ~Desktop() = default;

    [[nodiscard]] virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void toggle_full_screen() = 0;
};

} // namespace betalife
