#include "app/render/sheets/phase_diagram.hpp"

#include "app/render/overlays/label.hpp"
#include "app/render/sheets/contact_sheet.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/cells/shades.hpp"

namespace betalife {
namespace {

/// A picture with room for a map's points, and their title and axes around that.
class MapSheet {
public:
    /// `side_room` is the width to the right of the points, in lines of text.
    MapSheet(const PhaseMap& map, Size tile, Coord side_room)
        : tile_(tile), unit_(std::max<Coord>(26, tile.width * map.points.width() / 36)),
          plot_{4 * unit_, 4 * unit_, tile.width * map.points.width(), tile.height * map.points.height()},
          image_({std::max(plot_.right(), 24 * unit_) + side_room * unit_, plot_.bottom() + 3 * unit_}, sheet_colour) {
        const auto& [across, up] = map.axes;
        write(fmt::format("{}, by {} and {}", map.rule.substr(0, 60), across.label, up.label), {plot_.x, unit_ * 3 / 2},
              {0, 0.5}, {.line_height = unit_ * 3 / 2, .bold = true});
        write(describe_method(map).substr(0, 200), {plot_.x, 3 * unit_}, {0, 0.5}, quiet());
        for (const double tick : across.ticks(10)) {
            const Coord x = plot_.x + std::lround(across.position(tick) * static_cast<double>(plot_.width));
            fill({x - 1, plot_.bottom(), 2, unit_ / 4}, quiet_ink);
            write(fmt::format("{:g}", tick), {x, plot_.bottom() + unit_ / 3}, {0.5, 0}, quiet());
        }
        for (const double tick : up.ticks(10)) {
            const Coord y = plot_.bottom() - std::lround(up.position(tick) * static_cast<double>(plot_.height));
            fill({plot_.x - unit_ / 4, y - 1, unit_ / 4, 2}, quiet_ink);
            write(fmt::format("{:g}", tick), {plot_.x - unit_ / 2, y}, {1, 0.5}, quiet());
        }
        write(across.label, {plot_.centre().x, plot_.bottom() + 2 * unit_}, {0.5, 0.5}, {unit_ * 5 / 4});
        write_upwards(up.label, {unit_, plot_.centre().y});
    }

    /// The second parameter rises towards the top.
    [[nodiscard]] Rect area_of(Point point) const {
        return Rect::at({plot_.x + point.x * tile_.width, plot_.bottom() - (point.y + 1) * tile_.height}, tile_);
    }
    void fill(Rect area, Pixel colour) { image_.paste(Image(area.size(), colour), area.corner()); }
    void paste(const Image& picture, Point corner) { image_.paste(picture, corner); }

    void add_legend(const PhaseMap& map) {
        Point at{plot_.right() + unit_ * 3 / 2, plot_.y};
        for (std::size_t kind = behaviours.size(); kind-- > 0; at.y += unit_ * 5 / 2) {
            fill(Rect::at(at, {unit_, unit_}), phase_colour({Outcome{static_cast<Behaviour>(kind)}}));
            write(behaviours.at(kind).name, at + Point{unit_ * 3 / 2, unit_ / 2}, {0, 0.5}, {unit_ * 9 / 8});
            write(behaviours.at(kind).meaning, at + Point{unit_ * 3 / 2, unit_ * 3 / 2}, {0, 0.5}, quiet());
        }
        if (map.seeds > 1)
            write("darker where seeds disagree", at, {0, 0}, quiet());
    }

    Image take() { return std::move(image_); }

private:
    [[nodiscard]] TextStyle quiet() const { return {.line_height = unit_, .ink = quiet_ink}; }

    /// `anchor` is the point of the text, in fractions of its size, that lies at `at`.
    void write(std::string_view words, Point at, Vec2 anchor, const TextStyle& style) {
        const Image text = typeset(words, style);
        blend_onto(image_, text,
                   at - Point{std::lround(anchor.x * static_cast<double>(text.width())),
                              std::lround(anchor.y * static_cast<double>(text.height()))});
    }

    void write_upwards(std::string_view words, Point centre) {
        const Image text = typeset(words, {unit_ * 5 / 4});
        Image turned({text.height(), text.width()});
        for (Coord y = 0; y < text.height(); ++y) {
            for (Coord x = 0; x < text.width(); ++x)
                turned(y, text.width() - 1 - x) = text(x, y);
        }
        blend_onto(image_, turned, centre - Point{turned.width() / 2, turned.height() / 2});
    }

    Size tile_;
    /// The height of a line of small text.
    Coord unit_;
    Rect plot_;
    Image image_;
};

} // namespace

Pixel phase_colour(const PhaseMap::Result& result) {
    Pixel colour = sheet_colour;
    if (result.outcome)
        paint(colour, pixel_of(Colour::of(traits_of(result.outcome->behaviour).colour)), 0.4 + 0.6 * result.agreement);
    return colour;
}

Image point_picture(const Grid<std::uint8_t>& shades, const Palette& palette) {
    std::array<Pixel, 256> colours;
    for (std::size_t shade = 0; shade < colours.size(); ++shade)
        colours.at(shade) = pixel_of(palette.at(static_cast<double>(shade) / 255));
    Image picture(shades.size());
    std::ranges::transform(shades.values(), picture.values().begin(),
                           [&](std::uint8_t shade) { return colours.at(shade); });
    return picture;
}

Image phase_diagram(const PhaseMap& map) {
    constexpr Coord side = 768;
    MapSheet sheet(map, {side / map.points.width(), side / map.points.height()}, 15);
    for_each_result(map,
                    [&](Point point, const auto& result) { sheet.fill(sheet.area_of(point), phase_colour(result)); });
    sheet.add_legend(map);
    return sheet.take();
}

Image atlas(const PhaseMap& map, const Palette& palette) {
    constexpr Coord gap = 2;
    Size picture{16, 16};
    for_each_result(map,
                    [&](Point, const auto& result) { picture = result.picture ? result.picture->size() : picture; });
    const Coord zoom =
        std::max<Coord>(1, 1600 / std::max(picture.width * map.points.width(), picture.height * map.points.height()));
    MapSheet sheet(map, {picture.width * zoom + gap, picture.height * zoom + gap}, 2);
    for_each_result(map, [&](Point point, const PhaseMap::Result& result) {
        if (!result.picture)
            return;
        const Image pixels = point_picture(*result.picture, palette);
        Image enlarged({picture.width * zoom, picture.height * zoom});
        for (Coord y = 0; y < enlarged.height(); ++y) {
            for (Coord x = 0; x < enlarged.width(); ++x)
                enlarged(x, y) = pixels(x / zoom, y / zoom);
        }
        sheet.paste(enlarged, sheet.area_of(point).corner() + Point{gap / 2, gap / 2});
    });
    return sheet.take();
}

} // namespace betalife
