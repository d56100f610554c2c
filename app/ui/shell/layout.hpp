#pragma once

#include "engine/cells/geometry.hpp"

#include <cmath>
#include <optional>

namespace betalife::ui {

/// The parts of the window, in pixels from its top left corner.
struct Layout {
    Rect menus;
    Rect side;
    Rect canvas;
    /// The part of the canvas that the picture may use.
    Rect stage;
    /// Messages stack up from the bottom of this.
    Rect messages;
    Rect timeline;
    Rect transport;
    Rect status;

    /// `toolbar_rows` is 0 if the toolbars float over the picture. Otherwise they and the messages stay off it,
    /// as a film's frame and a lesson need. `timeline_rows` is how many lanes the timeline has; nothing if it is
    /// hidden.
    Layout(Size window, float scale, bool with_side, Coord toolbar_rows = 0, std::optional<Coord> timeline_rows = {}) {
        const auto length = [&](float units) { return static_cast<Coord>(std::lround(units * scale)); };
        menus = {0, 0, window.width, length(32)};
        status = {0, window.height - length(24), window.width, length(24)};
        transport = {0, status.y - length(76), window.width, length(76)};
        side = {0, menus.bottom(), with_side ? length(312) : 0, std::max<Coord>(transport.y - menus.bottom(), 1)};
        canvas = {side.right(), side.y, std::max<Coord>(window.width - side.right(), 1), side.height};
        if (timeline_rows) {
            const Coord wanted = length(106) + length(23) * *timeline_rows;
            canvas.height =
                std::max<Coord>(canvas.height - std::max(length(181), std::min(wanted, side.height / 2)), 1);
            timeline = {canvas.x, canvas.bottom(), canvas.width, side.height - canvas.height};
        }
        stage = messages = canvas;
        if (toolbar_rows > 0) {
            const Coord above = length(10) + toolbar_rows * length(44);
            const Coord below = with_side ? length(6) : length(56);
            stage = {canvas.x, canvas.y + above, canvas.width, std::max<Coord>(canvas.height - above - below, 1)};
            messages = with_side ? side : Rect{canvas.x, stage.bottom(), canvas.width, below};
        }
    }

    /// The largest part of the stage that has a picture's shape.
    [[nodiscard]] Rect frame_for(Size picture) const {
        const double scale = std::min(static_cast<double>(stage.width) / static_cast<double>(picture.width),
                                      static_cast<double>(stage.height) / static_cast<double>(picture.height));
        const auto scaled = [&](Coord length) {
            return std::max<Coord>(1, std::llround(static_cast<double>(length) * scale));
        };
        return Rect::centred({scaled(picture.width), scaled(picture.height)}).moved(stage.centre());
    }
};

} // namespace betalife::ui
