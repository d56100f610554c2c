#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace betalife::ui {

/// The tabs as the panels see them, and what they ask of them. Tabs carries that out.
struct TabList {
    static constexpr std::size_t most = 9;

    struct Request {
        enum Kind : std::uint8_t { show, close, add_scratch, duplicate };

        Kind kind = show;
        /// For the first two.
        std::size_t index = 0;
    };

    /// A star marks unsaved work.
    std::vector<std::string> names;
    /// How far each tab's work in the background is, from 0 to 1; negative if it has none.
    std::vector<double> progress;
    std::size_t front = 0;
    std::optional<Request> request;

    /// Asks for the tab so many further to the right, going round.
    void turn(std::size_t by) { request = {Request::show, (front + by) % names.size()}; }
};

} // namespace betalife::ui
