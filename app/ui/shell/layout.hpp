#pragma once

#include "app/ui/widgets/widgets.hpp"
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
    /// In a narrow window, the side bar lies under the canvas, and β has a row to itself.
    bool narrow = false;

    Layout() = default;
    /// `toolbar_rows` is 0 if the toolbars float over the picture. Otherwise they and the messages stay off it,
    /// as a film's frame and a lesson need. `timeline_rows` is how many lanes the timeline has; nothing if it is
    /// hidden.
    Layout(Size window, float scale, bool with_side, Coord toolbar_rows = 0, std::optional<Coord> timeline_rows = {}) {
        const auto length = [&](float units) { return static_cast<Coord>(std::lround(units * scale)); };
        narrow = is_narrow(static_cast<float>(window.width) / scale, static_cast<float>(window.height) / scale);
        menus = {0, 0, window.width, length(32)};
        status = {0, window.height - length(24), window.width, length(24)};
        const Coord transport_height = length(narrow ? 124 : 76);
        transport = {0, status.y - transport_height, window.width, transport_height};
        const Rect middle{0, menus.bottom(), window.width, std::max<Coord>(transport.y - menus.bottom(), 1)};
        side = canvas = middle;
        if (narrow) {
            side.height = with_side ? middle.height * 11 / 20 : 0;
            canvas.height -= side.height;
            side.y = canvas.bottom();
        } else {
            side.width = with_side ? length(312) : 0;
            canvas = {side.right(), middle.y, std::max<Coord>(window.width - side.right(), 1), middle.height};
        }
        // On a phone, the timeline gives way to the side bar, and to the picture if the phone lies on its side.
        if (timeline_rows && !(narrow && with_side) && middle.height >= length(320)) {
            const Coord wanted = length(narrow ? 138 : 106) + length(23) * *timeline_rows;
            canvas.height = std::max<Coord>(
                canvas.height - std::max(length(narrow ? 213 : 181), std::min(wanted, middle.height / 2)), 1);
            timeline = {canvas.x, canvas.bottom(), canvas.width, middle.height - canvas.height};
        }
        stage = messages = canvas;
        if (toolbar_rows > 0 && middle.height >= length(320)) {
            const Coord above = length(10) + toolbar_rows * length(44);
            const Coord below = with_side ? length(6) : length(56);
            stage = {canvas.x, canvas.y + above, canvas.width, std::max<Coord>(canvas.height - above - below, 1)};
            messages = with_side ? side : Rect{canvas.x, stage.bottom(), canvas.width, below};
        }
    }

    /// For a frame in another page: only the canvas, and a bar for play and β.
    static Layout embedded(Size window, float scale) {
        Layout layout;
        const auto bar = static_cast<Coord>(std::lround(64 * scale));
        layout.canvas = layout.stage = layout.messages = {0, 0, window.width, std::max<Coord>(window.height - bar, 1)};
        layout.transport = {0, layout.canvas.bottom(), window.width, bar};
        return layout;
    }

    [[nodiscard]] bool is_embedded() const { return menus.empty(); }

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
