#pragma once

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

namespace betalife {

/// Walks through text a line at a time, whichever of LF, CRLF and CR ends them.
class Lines {
public:
    /// `before` is how many lines of its file precede the text.
    explicit Lines(std::string_view text, std::int64_t before = 0) : rest_(text), number_(before) {}

    /// Moves to the next line; false at the end.
    bool next() {
        if (rest_.empty())
            return false;
        const auto length = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }) - rest_.begin();
        raw_ = rest_.substr(0, length);
        rest_.remove_prefix(length);
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
        ++number_;
        return true;
    }

    /// Moves to the next line that is not blank, and does not start with one of `comment_marks`.
    bool next_content(std::string_view comment_marks = "") {
        while (next()) {
            if (!text().empty() && comment_marks.find(text().front()) == std::string_view::npos)
                return true;
        }
        return false;
    }

    /// The current line, without leading and trailing white space.
    [[nodiscard]] std::string_view text() const { return trim(raw_); }
    [[nodiscard]] std::string_view raw() const { return raw_; }
    [[nodiscard]] std::int64_t number() const { return number_; }

    template <class... Args>
    [[nodiscard]] InputError error(fmt::format_string<Args...> format, Args&&... args) const {
        return InputError("line {}: {}", number_, fmt::format(format, std::forward<Args>(args)...));
    }

private:
    std::string_view rest_;
    std::string_view raw_;
    std::int64_t number_;
};

/// Removes the first word from `text`, and returns that word.
inline std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word = text.substr(0, std::ranges::find_if(text, is_space) - text.begin());
    text = trim(text.substr(word.size()));
    return word;
}

} // namespace betalife
