#pragma once

#include "app/ui/timeline/timeline.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/scene/film.hpp"

namespace betalife::ui {

/// Maps times in the film to positions across the timeline.
struct Ruler {
    float left;
    float right;
    const Film& film;
    Seconds length = std::max(film.length(), 0.01);

    [[nodiscard]] float x_of(Seconds time) const {
        return std::round(std::lerp(left, right, static_cast<float>(std::min(time / length, 1.0))));
    }
    /// The time of the frame under the pointer.
    [[nodiscard]] Seconds pointed() const {
        const double fps = film.settings.encoding.format.fps;
        const double along = std::clamp((ImGui::GetIO().MousePos.x - left) / (right - left), 0.0F, 1.0F);
        return std::round(along * length * fps) / fps;
    }
    [[nodiscard]] bool near(Seconds time) const { return std::abs(ImGui::GetIO().MousePos.x - x_of(time)) <= px(7); }

    /// The time between two numbered marks.
    [[nodiscard]] Seconds mark_step() const {
        const double least = length * px(56) / std::max(right - left, 1.0F);
        const double power = std::pow(10, std::floor(std::log10(least)));
        return power * (power * 2 >= least ? 2 : (power * 5 >= least ? 5 : 10));
    }

    /// `time`, or the nearest mark, keyframe or end of a caption if one is within a few pixels. What is being dragged
    /// is left out.
    [[nodiscard]] Seconds snapped(Seconds time, const TimelineSelection& dragged) const {
        Seconds best = time;
        Seconds reach = dragged.snapping ? length * px(5) / std::max(right - left, 1.0F) : 0;
        const auto consider = [&](Seconds target) {
            if (std::abs(target - time) < reach && target <= length) {
                reach = std::abs(target - time);
                best = target;
            }
        };
        consider(mark_step() * std::round(time / mark_step()));
        for (const Track& track : film.tracks) {
            for (const Keyframe& key : track.keys) {
                if (std::ranges::count(dragged.parameters, track.parameter) == 0)
                    consider(key.time);
            }
        }
        for (std::size_t index = 0; index < film.captions.size(); ++index) {
            if (dragged.caption != index) {
                consider(film.captions[index].from);
                consider(film.captions[index].to);
            }
        }
        return best;
    }
};

} // namespace betalife::ui
