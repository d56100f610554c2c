#include "app/render/overlays/rule_card.hpp"

namespace betalife {
namespace {

/// As in the Rule panel: the first curve is warm, and the second cool.
constexpr std::array<Pixel, 3> curve_inks = {{{253, 171, 71}, {110, 176, 245}, {160, 164, 184}}};

/// Returns the right end of the words.
Coord write(Image& card, std::string_view words, Point corner, Coord height, Pixel ink) {
    const Image letters = typeset(words, {.line_height = height, .ink = ink});
    blend_onto(card, letters, corner);
    return corner.x + letters.width();
}

void draw_chart(Image& card, const RuleChart& chart, Rect area, Coord unit) {
    const Coord small = unit * 3 / 4;
    Coord right = write(card, chart.heading, area.corner(), small, quiet_ink);
    for (std::size_t index = 0; index < chart.curves.size(); ++index)
        right = write(card, chart.curves[index].name, {right + small / 2, area.y}, small, curve_inks.at(index));

    const auto size = static_cast<double>(unit);
    const Vec2 first = corner_of(area.corner()) + Vec2{0.3, 1.2} * size;
    const Vec2 last = corner_of({area.right(), area.bottom()}) - Vec2{0.3, 1} * size;
    const auto place = [&](Vec2 point) {
        return Vec2{std::lerp(first.x, last.x, point.x), std::lerp(last.y, first.y, point.y)};
    };
    for (const auto& [x, words] : chart.marks) {
        draw_line(card, place({x, 0}), place({x, 1}), size / 70, Pixel{58, 61, 80});
        const Image figure = typeset(words, {.line_height = small, .ink = quiet_ink});
        blend_onto(card, figure,
                   {std::clamp<Coord>(std::lround(place({x, 0}).x) - figure.width() / 2, 0,
                                      std::max<Coord>(0, card.width() - figure.width())),
                    area.bottom() - small});
    }
    // Later curves are thinner, so that an earlier one still shows where they coincide.
    for (std::size_t index = 0; index < chart.curves.size(); ++index) {
        const std::vector<Vec2>& points = chart.curves[index].points;
        const double radius = std::max(0.6, size * 0.095 / static_cast<double>(1 + index));
        for (std::size_t at = 1; at < points.size(); ++at)
            draw_line(card, place(points[at - 1]), place(points[at]), radius, curve_inks.at(index));
    }
}

} // namespace

Image make_rule_card(const Rule& rule, int line, Size room) {
    const std::vector<FormulaLine> formula = rule.formula();
    const std::vector<RuleChart> charts = rule.charts();
    const bool picked = line > 0 && line <= std::ssize(formula);
    std::optional<RuleChart> chart = picked ? formula[line - 1].chart : std::nullopt;
    if (!chart && !charts.empty())
        chart = charts.back();

    const Coord unit = std::max<Coord>(4, std::min(room.width / 14, room.height * 2 / 25));
    const Coord margin = unit * 2 / 3;
    const Coord width = std::max<Coord>(1, room.width - unit);
    std::vector<Image> lines;
    Coord chart_top = margin + 2 * unit;
    for (const FormulaLine& one : formula) {
        const bool quiet = picked && std::ssize(lines) + 1 != line;
        lines.push_back(
            typeset(one.text, {unit * 9 / 10, width - 2 * margin, quiet ? Pixel{116, 120, 142} : label_ink}));
        chart_top += lines.back().height() + unit / 5;
    }
    const Coord chart_height = chart ? std::clamp(room.height - unit - chart_top - 2 * margin, 3 * unit, 9 * unit) : 0;
    Image card = make_plate({width, chart_top + chart_height + (chart ? 2 : 1) * margin}, unit / 3);

    // Trailing zeros are kept, so that the heading does not jitter as the value is animated.
    const Parameter& first = rule.parameters().front();
    const double value = rule.value(0);
    const bool has_symbol = first.label.size() <= std::string_view("β").size();
    const bool numbered = has_symbol && value != infinity && rule.cells().continuous();
    const std::string heading = numbered ? fmt::format("{} = {:.{}f}", first.label, value, value < 1 ? 3 : 1)
                                         : (rule.notation().starts_with("/") ? "Rule " : "") + rule.notation();
    write(card, heading, {margin, margin}, heading.size() > 16 ? unit * 4 / 5 : unit * 8 / 5, curve_inks.front());
    Coord top = margin + 2 * unit;
    for (const Image& letters : lines) {
        blend_onto(card, letters, {margin, top});
        top += letters.height() + unit / 5;
    }
    if (chart)
        draw_chart(card, *chart, {margin, chart_top + margin, width - 2 * margin, chart_height}, unit);
    return card;
}

} // namespace betalife
