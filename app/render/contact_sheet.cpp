#include "app/render/contact_sheet.hpp"

#include "app/render/overlays/label.hpp"
#include "engine/cells/shades.hpp"
#include "engine/scene/panes.hpp"
#include "engine/views/still.hpp"

namespace betalife {

Image contact_sheet(const Sweep& sweep, const Palette& palette) {
    constexpr Coord gap = 8;
    constexpr Coord caption_height = 26;
    constexpr Coord columns = 4;
    constexpr Coord top = 56;
    const Size fitted = fitted_into(sweep.runs.front().picture.size(), {384, 384});
    const Size tile{std::max<Coord>(fitted.width, 256), std::max<Coord>(fitted.height, 64)};
    Image sheet(
        {columns * (tile.width + gap) + gap, top + ceil_div(std::ssize(sweep.runs), columns) * (tile.height + gap)},
        {20, 21, 31});
    blend_onto(sheet, make_label(describe(sweep), {36}), {0, 10});
    Coord index = 0;
    for (const Sweep::Run& run : sweep.runs) {
        const Point corner{gap + index % columns * (tile.width + gap), top + index / columns * (tile.height + gap)};
        sheet.paste(paint_still(Snapshot(run.picture), palette, tile), corner);
        const std::string outcome = run.diverged_at ? " · diverges at " + with_thousands(*run.diverged_at)
                                                    : (sweep.of_beta ? " · follows" : "");
        blend_onto(sheet, make_label(value_caption(sweep.parameter, run.value) + outcome, {caption_height}),
                   corner + Point{6, tile.height - caption_height - 6});
        ++index;
    }
    return sheet;
}

} // namespace betalife
