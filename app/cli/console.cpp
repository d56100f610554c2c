#include "app/cli/console.hpp"

#include "engine/base/text.hpp"
#include "engine/os/files.hpp"

#include <fmt/core.h>
#include <mutex>
#include <utility>

namespace betalife::cli {
namespace {

/// Text without a final newline is a progress bar, which the next text overwrites.
/// Write errors are ignored: a message that cannot be shown must not fail the work that the message is about.
void to_standard_error(std::string_view text) {
    static std::mutex mutex;
    static bool bar_shown = false;
    const std::scoped_lock lock(mutex);
    const std::string written =
        (std::exchange(bar_shown, !text.empty() && !text.ends_with('\n')) ? "\r\x1b[K" : "") + std::string(text);
    std::fwrite(written.data(), 1, written.size(), stderr);
}

} // namespace

void print(std::string_view text) {
    StandardOutput().write(text);
}

void note(std::string_view text) {
    to_standard_error(fmt::format("betalife: {}\n", text));
}

Progress::Progress(std::string unit, BigInt total)
    : unit_(std::move(unit)), total_(total),
      drawer_([this, finished = finished_.get_future()] { draw_until(finished); }) {}

Progress::~Progress() {
    finished_.set_value();
    drawer_.join();
    to_standard_error("");
}

std::string Progress::line() const {
    const std::scoped_lock lock(unit_mutex_);
    const Seconds now = stopwatch_.elapsed();
    const double done = done_;
    const double fraction = std::clamp(total_ > 0 ? done / static_cast<double>(total_) : done, 0.0, 1.0);
    const std::string what = total_ > 0 ? fmt::format("{} {} of {}", unit_, with_thousands(static_cast<BigInt>(done)),
                                                      with_thousands(total_))
                                        : unit_;
    if (fraction == 0)
        return fmt::format("{}, {} so far", what, duration_text(now));
    constexpr int bar_width = 24;
    const auto filled = static_cast<int>(fraction * bar_width);
    return fmt::format("[{:#<{}}{:.<{}}] {:3.0f}%  {}, {} left", "", filled, "", bar_width - filled, 100 * fraction,
                       what, duration_text(std::min(now * (1 - fraction) / fraction + 0.5, 1e12)));
}

void Progress::draw_until(const std::future<void>& finished) const {
    using namespace std::chrono_literals;
    const bool terminal = standard_error_is_terminal();
    for (auto wait = terminal ? 700ms : 5000ms; finished.wait_for(wait) != std::future_status::ready;
         wait = terminal ? 200ms : 5000ms)
        to_standard_error(terminal ? line() : line() + '\n');
}

} // namespace betalife::cli
