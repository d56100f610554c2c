#pragma once

#include <fmt/core.h>
#include <memory>
#include <string>

#include <stdexcept>
#include <string_view>
#include <utility>

// Errors are exceptions, and their messages are shown to the user as they are: in lower case, with the cause and, where
// there is one, the remedy. The constructors take a {fmt} format string.
//
// - Throw InputError if the user can fix the problem by changing a file, flag or value. The exit status is 2.
// - Throw RunError if the input was fine but the work failed, as on a full disk. The exit status is 1.
//
// Low-level code does not know where its input came from, so callers add that with with_error_context(), giving
// "glider.rle: line 3: ...". The command line and the window each catch errors at their top level.
namespace betalife {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}

    /// The message as the window shows it, which names no flag.
    [[nodiscard]] std::string window_text() const { return window_text_ ? *window_text_ : what(); }

protected:
    std::shared_ptr<const std::string> window_text_; // shared, since copying an exception must not throw
};

/// A file, flag or value that cannot be used.
class InputError : public Error {
public:
    using Error::Error;

    /// The same error with other words for the window. Every message that names a flag or a command needs them.
    [[nodiscard]] InputError in_window(std::string text) const {
        InputError error = *this;
        error.window_text_ = std::make_shared<const std::string>(std::move(text));
        return error;
    }
};

/// A failure that is not the input's fault: of the disk, the GPU or an encoder, for example.
class RunError : public Error {
public:
    using Error::Error;
};

/// Runs `work`, and prefixes the message of any InputError with `context`: a file, a line or a flag. The window leaves
/// a flag out.
template <class Work>
decltype(auto) with_error_context(std::string_view context, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        throw InputError("{}: {}", context, error.what())
            .in_window(context.starts_with("--") ? error.window_text()
                                                 : fmt::format("{}: {}", context, error.window_text()));
    }
}

} // namespace betalife
