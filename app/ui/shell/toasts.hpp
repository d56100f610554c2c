#pragma once

#include "app/workspace/events.hpp"
#include "engine/base/parameter.hpp"
#include "engine/base/time.hpp"

namespace betalife::ui {

/// The notices that float over the canvas for a while.
class Toasts {
public:
    struct Toast {
        Notice notice;
        Seconds age = 0;

        [[nodiscard]] Seconds lifetime() const { return notice.kind == Notice::Kind::problem ? 20 : 9; }
    };

    /// The oldest first.
    [[nodiscard]] const std::vector<Toast>& all() const { return toasts_; }

    void show(Notice notice) {
        constexpr std::size_t most = 3;
        if (notice.kind == Notice::Kind::problem)
            dismiss_earlier_problems();
        std::erase_if(toasts_, [&](const Toast& toast) {
            return toast.notice.text == notice.text || (!notice.topic.empty() && toast.notice.topic == notice.topic);
        });
        toasts_.push_back({std::move(notice)});
        if (toasts_.size() > most)
            dismiss(0);
    }
    /// Runs `work`, and shows any error that it throws.
    void report_errors(const auto& work) {
        betalife::report_errors(work, [this](const Notice& notice) { show(notice); });
    }
    void dismiss(std::size_t index) { toasts_.erase(toasts_.begin() + static_cast<std::ptrdiff_t>(index)); }
    /// Drops all but those that came in this frame, for when the world that they were about is gone.
    void dismiss_earlier() {
        std::erase_if(toasts_, [](const Toast& toast) { return toast.age > 0; });
    }
    void dismiss_earlier_problems() {
        std::erase_if(toasts_,
                      [](const Toast& toast) { return toast.age > 0 && toast.notice.kind == Notice::Kind::problem; });
    }

    /// True if a problem came in this frame.
    [[nodiscard]] bool has_new_problem() const {
        return std::ranges::any_of(
            toasts_, [](const Toast& toast) { return toast.age == 0 && toast.notice.kind == Notice::Kind::problem; });
    }

    void age(Seconds elapsed) {
        for (Toast& toast : toasts_)
            toast.age += elapsed;
        std::erase_if(toasts_, [](const Toast& toast) { return toast.age >= toast.lifetime(); });
    }

private:
    std::vector<Toast> toasts_;
};

} // namespace betalife::ui
