#include "app/render/overlays/cell_marks.hpp"

#include "engine/analysis/in_place.hpp"
#include "engine/scene/presentation/state_colours.hpp"

namespace betalife {
namespace {

// Masataka Okabe and Kei Ito's colours, which the common kinds of colour blindness leave apart.
constexpr Pixel born_green{0, 178, 130};
constexpr Pixel lonely_blue{86, 180, 233};
constexpr Pixel crowded_red{225, 94, 20};
constexpr Pixel dying_pink{204, 121, 167};

float ink_on(Pixel ground) {
    return Colour{ground.red, ground.green, ground.blue}.luminance() > 0.2 ? 0.05F : 1;
}

CellMark mark_of(Fate fate) {
    constexpr Pixel none{0, 0, 0, 0};
    constexpr std::array fills = {none, born_green, none, lonely_blue, crowded_red, dying_pink}; // in the order of Fate
    return {fills.at(static_cast<std::size_t>(fate)), fate == Fate::born};
}

std::string number_of(float sum, const Rule& rule) {
    if (!rule.cells().continuous())
        return std::to_string(std::lround(sum));
    return rule.reach() == 1 ? fmt::format("{:.1f}", sum) : fmt::format("{:.2f}", sum).substr(sum < 0.995F ? 1 : 0);
}

CellMarks fates_and_counts(const World& world, const Look& look, Rect area, bool with_numbers) {
    const Grid<CellForecast> cells = forecast(world, area);
    const Rule& rule = *world.rule();
    const Palette& palette = look.palette();
    const std::vector<ShownState> states = shown_states(look, rule);
    const auto pixel_for = [&](float value) {
        return pixel_of(states.empty() ? palette.at(rule.cells().shade(value))
                                       : states.at(static_cast<std::size_t>(value)).colour);
    };
    CellMarks marks{area, Grid<CellMark>(area.size())};
    std::ranges::transform(cells.values(), marks.cells.values().begin(), [&](const CellForecast& cell) {
        CellMark mark = look.show_fates ? mark_of(cell.fate) : CellMark{};
        const bool filled = mark.fill.alpha != 0 && !mark.outlined;
        mark.ink = ink_on(filled ? mark.fill : pixel_for(cell.value));
        if (cell.value < 0.1F && cell.fate == Fate::stays_dead) // these matter least
            mark.ink = std::lerp(mark.ink, 0.5F, 0.6F);
        if (with_numbers && (cell.neighbour_sum >= (rule.reach() == 1 ? 0.05F : 0.005F) || cell.value > 0.5F))
            mark.number = number_of(cell.neighbour_sum, rule);
        return mark;
    });
    if (!look.show_fates)
        return marks;
    marks.legend = {{"is born", mark_of(Fate::born)},
                    {"survives", {pixel_for(1)}},
                    {"dies lonely", mark_of(Fate::lonely)},
                    {"dies crowded", mark_of(Fate::crowded)}};
    if (std::ranges::count(cells.values(), Fate::dies_otherwise, &CellForecast::fate) > 0)
        marks.legend.push_back({"dies", mark_of(Fate::dies_otherwise)});
    return marks;
}

std::string visit_in_words(const InPlaceUpdate& update, const CellForecast& cell) {
    if (update.second_pass)
        return cell.value == cell.next ? "Second pass: no mark here"
                                       : (cell.next > 0 ? "Second pass: 3 becomes 1" : "Second pass: 2 becomes 0");
    constexpr std::array outcomes = {"it stays 0",        "born, so mark 3",    "it stays 1",
                                     "lonely, so mark 2", "crowded, so mark 2", "it dies, so mark 2"};
    const long count = std::lround(cell.neighbour_sum);
    return fmt::format("{} live neighbour{}: {}", count, count == 1 ? "" : "s",
                       outcomes.at(static_cast<std::size_t>(cell.fate)));
}

CellMarks update_in_place(const World& world, const Look& look) {
    const Rect board = in_place_board(world.topology(), world.summary().box);
    if (const std::string refusal = in_place_refusal(*world.rule(), board); !refusal.empty())
        return {.note = refusal};
    const Grid<CellForecast> cells = forecast(world, board);
    const InPlaceUpdate update(cells, look.in_place);
    const Palette& palette = look.palette();
    const std::array fills = {pixel_of(palette.at(0.12)), pixel_of(palette.at(1)), crowded_red, born_green};
    const auto mark_for = [&](std::uint8_t value) {
        return CellMark{fills.at(value), false, std::to_string(value), value == 0 ? 0.55F : ink_on(fills.at(value))};
    };
    CellMarks marks{
        board,
        Grid<CellMark>(board.size()),
        update.cursor,
        !update.second_pass,
        {{"0 dead", mark_for(0)}, {"1 alive", mark_for(1)}, {"2 dies", mark_for(2)}, {"3 is born", mark_for(3)}},
        look.in_place < 1 ? "The board before" : "The next generation",
        pixel_of(palette.at(0))};
    std::ranges::transform(update.marks.values(), marks.cells.values().begin(), mark_for);
    if (update.cursor)
        marks.note = visit_in_words(update, cells(update.cursor->x, update.cursor->y));
    return marks;
}

} // namespace

CellMarks cell_marks(const World& world, const Presentation& presentation, Size pane) {
    const Look& look = presentation.look;
    if (presentation.view.solid())
        return {.note = "Cells are marked in the flat view"};
    if (look.cell_shape == Look::hexagon)
        return {.note = "Cells are not marked while they are hexagons"};
    if (!world.rule()->definition().empty())
        return {.note = "A rule table has no counts or fates to mark"};
    if (look.show_in_place)
        return update_in_place(world, look);
    // These limits are in cells, so that a film has its marks at any resolution.
    constexpr Coord most_numbers = 16'000;
    constexpr Coord most_fates = 160'000;
    constexpr Coord most_work = 50'000'000;
    const Rect seen = presentation.camera.visible(pane);
    const Rect area = presentation.as_drawn(world.topology()).clip(seen);
    const auto fits = [&](Coord most) {
        return seen.width <= most && seen.height <= most && seen.size().area() <= most &&
               forecast_cost(*world.rule(), area.size()) <= most_work;
    };
    if (!fits(look.show_fates ? most_fates : most_numbers))
        return {.note = "Zoom in to see each cell's marks"};
    if (area.empty())
        return {};
    CellMarks marks = fates_and_counts(world, look, area, look.show_counts && fits(most_numbers));
    if (look.show_counts && !fits(most_numbers))
        marks.note = "Zoom in to see the counts";
    return marks;
}

Image make_legend(std::span<const LegendEntry> entries, Coord unit, Coord max_width) {
    const Coord swatch = unit * 3 / 4;
    const Coord gap = unit / 2;
    std::vector<Image> words;
    Coord widest = 0;
    Coord in_one_row = gap;
    for (const LegendEntry& entry : entries) {
        words.push_back(typeset(entry.words, {unit}));
        widest = std::max(widest, swatch + gap / 2 + words.back().width() + gap);
        in_one_row += swatch + gap / 2 + words.back().width() + gap;
    }
    const Coord count = std::ssize(entries);
    const bool one_row = in_one_row <= max_width;
    Image legend = make_plate(
        {one_row ? in_one_row : gap + 2 * widest, (one_row ? 1 : ceil_div(count, 2)) * unit + gap}, unit / 4);
    for (Coord index = 0, left = gap; index < count; ++index) {
        const CellMark& mark = entries[index].mark;
        const Point corner =
            one_row ? Point{left, gap / 2} : Point{gap + index % 2 * widest, gap / 2 + index / 2 * unit};
        const Point inset{0, (unit - swatch) / 2};
        const Coord rim = mark.outlined ? std::max<Coord>(1, swatch / 7) : 1;
        blend_onto(legend, make_plate({swatch, swatch}, swatch / 6, mark.outlined ? mark.fill : quiet_ink),
                   corner + inset);
        blend_onto(
            legend,
            make_plate({swatch - 2 * rim, swatch - 2 * rim}, swatch / 8, mark.outlined ? plate_colour : mark.fill),
            corner + inset + Point{rim, rim});
        blend_onto(legend, words[index], corner + Point{swatch + gap / 2, 0});
        left += swatch + gap / 2 + words[index].width() + gap;
    }
    return legend;
}

} // namespace betalife
