#include "app/render/sheets/contact_sheet.hpp"

#include "app/render/overlays/label.hpp"
#include "engine/cells/shades.hpp"
#include "engine/scene/panes.hpp"
#include "engine/views/still.hpp"

namespace betalife {

namespace {

struct Print {
    const ValueGrid& picture;
    std::string caption;
};

Image sheet_of(const std::vector<Print>& prints, Coord columns, std::string_view title, const Palette& palette) {
    constexpr Coord gap = 8;
    constexpr Coord caption_height = 26;
    constexpr Coord top = 56;
    const Size fitted = fitted_into(prints.front().picture.size(), {384, 384});
    const Size tile{std::max<Coord>(fitted.width, 256), std::max<Coord>(fitted.height, 64)};
    Image sheet({columns * (tile.width + gap) + gap, top + ceil_div(std::ssize(prints), columns) * (tile.height + gap)},
                sheet_colour);
    blend_onto(sheet, make_label(title, {36}), {0, 10});
    Coord index = 0;
    for (const auto& [picture, caption] : prints) {
        const Point corner{gap + index % columns * (tile.width + gap), top + index / columns * (tile.height + gap)};
        sheet.paste(paint_still(Snapshot(picture), palette, tile), corner);
        const Image label = make_label(caption, {caption_height, tile.width - 12});
        blend_onto(sheet, label, corner + Point{6, tile.height - label.height() - 6});
        ++index;
    }
    return sheet;
}

} // namespace

Image contact_sheet(const Sweep& sweep, const Palette& palette) {
    std::vector<Print> prints;
    prints.reserve(sweep.runs.size());
    for (const Sweep::Run& run : sweep.runs) {
        const std::string outcome = run.diverged_at ? " · diverges at " + with_thousands(*run.diverged_at)
                                                    : (sweep.of_beta ? " · follows" : "");
        prints.push_back({run.picture, value_caption(sweep.parameter, run.value) + outcome});
    }
    return sheet_of(prints, 4, describe(sweep), palette);
}

Image contact_sheet(std::span<const Surprise> surprises, std::string_view title, const Palette& palette) {
    std::vector<Print> prints;
    prints.reserve(surprises.size());
    for (const Surprise& surprise : surprises)
        prints.push_back({surprise.picture, fmt::format("{} · {}", prints.size() + 1, surprise.changes)});
    return sheet_of(prints, 3, title, palette);
}

} // namespace betalife
