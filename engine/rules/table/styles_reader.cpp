#include "engine/rules/table/styles_reader.hpp"

namespace betalife::table {
namespace {

void read_names(Lines lines, StateStyles& styles) {
    while (lines.next_content("#")) {
        std::string_view rest = lines.text();
        if (const std::int64_t state = to_integer(take_word(rest)).value_or(-1);
            state >= 0 && state < std::ssize(styles.states))
            styles.states[state].name = rest;
    }
}

/// A line is a state and its colour, or two colours between which all states but 0 are spread.
void read_colours(Lines lines, StateStyles& styles) {
    const auto count = std::ssize(styles.states);
    while (lines.next_content("#")) {
        std::vector<double> numbers;
        std::string_view rest = lines.text();
        while (const std::optional<std::int64_t> number = to_integer(take_word(rest)))
            numbers.push_back(static_cast<double>(*number));
        const auto blend = [&](std::size_t from, std::size_t to, double along) {
            int rgb = 0;
            for (std::size_t channel = 0; channel < 3; ++channel)
                rgb = rgb << 8 |
                      static_cast<int>(std::clamp(
                          std::round(std::lerp(numbers[from + channel], numbers[to + channel], along)), 0.0, 255.0));
            return rgb;
        };
        if (numbers.size() >= 6) {
            for (Coord state = 1; state < count; ++state)
                styles.states[state].colour =
                    blend(0, 3, static_cast<double>(state - 1) / static_cast<double>(std::max<Coord>(count - 2, 1)));
        } else if (numbers.size() >= 4 && numbers[0] >= 0 && numbers[0] < static_cast<double>(count)) {
            styles.states[static_cast<std::size_t>(numbers[0])].colour = blend(1, 1, 0);
        }
    }
}

/// The next line that starts with a quoted string, without the quotes.
std::string_view next_xpm_string(Lines& lines) {
    if (!lines.next_content("#/") || !lines.text().starts_with('"'))
        throw lines.error("the XPM is cut short");
    return lines.text().substr(1, lines.text().find('"', 1) - 1);
}

Pixel xpm_colour(std::string_view text, const Lines& lines) {
    take_word(text); // the key "c"
    if (lowercase(text) == "none")
        return {};
    const bool long_form = text.size() == 13; // four digits for each channel
    const std::optional<int> rgb = to_rgb(
        long_form ? fmt::format("{}{}{}", text.substr(0, 3), text.substr(5, 2), text.substr(9, 2)) : std::string(text));
    if (!rgb)
        throw lines.error("{} is not a colour such as #FF8000", in_quotes(text));
    return {static_cast<std::uint8_t>(*rgb >> 16), static_cast<std::uint8_t>(*rgb >> 8),
            static_cast<std::uint8_t>(*rgb)};
}

/// A strip of square icons, one under another.
Image read_xpm(Lines& lines) {
    std::string_view header = next_xpm_string(lines);
    const auto number = [&](Coord most) {
        return with_error_context(fmt::format("line {}", lines.number()),
                                  [&] { return parse_integer(take_word(header), 1, most); });
    };
    const Size size{number(64), number(64 * 256)};
    const Coord colour_count = number(1 << 16);
    const std::size_t key_length = number(2);
    if (size.height % size.width != 0)
        throw lines.error("the height of an XPM must be a multiple of its width");
    std::map<std::string_view, Pixel> colours;
    for (Coord index = 0; index < colour_count; ++index) {
        const std::string_view text = next_xpm_string(lines);
        colours[text.substr(0, key_length)] = xpm_colour(text.substr(std::min(key_length, text.size())), lines);
    }
    Image strip(size);
    for (Coord y = 0; y < size.height; ++y) {
        const std::string_view row = next_xpm_string(lines);
        for (Coord x = 0; x < size.width; ++x) {
            const auto found = colours.find(row.substr(std::min<std::size_t>(x * key_length, row.size()), key_length));
            if (found == colours.end())
                throw lines.error("the row is too short, or has a colour that the XPM does not list");
            strip(x, y) = found->second;
        }
    }
    return strip;
}

constexpr std::array<std::string_view, 4> shape_words = {"circles", "diamonds", "hexagons", "triangles"};

/// How far a point of a cell, from -1 to 1 along each axis, lies inside one of the shapes that a rule can ask for by
/// name.
double depth_in_shape(std::string_view shape, Coord icon, double x, double y) {
    if (shape == "circles")
        return 0.94 - std::hypot(x, y);
    if (shape == "diamonds")
        return (1 - std::abs(x) - std::abs(y)) * 0.7;
    const double in_square = 0.95 - std::max(std::abs(x), std::abs(y));
    if (shape == "hexagons") // slanted, as the grid is
        return std::min(in_square, (1.05 - std::abs(x - y)) * 0.7);
    // A cell is two triangles: state 1 is the lower, state 2 the upper, and state 3 both.
    return std::min(in_square, (icon == 0 ? y - x : (icon == 1 ? x - y : std::abs(x - y))) * 0.7 - 0.04);
}

Image shape_strip(std::string_view shape) {
    constexpr Coord side = 64;
    Image strip({side, 3 * side});
    for (Coord y = 0; y < strip.height(); ++y) {
        for (Coord x = 0; x < side; ++x) {
            const auto centred = [](Coord at) { return static_cast<double>(2 * (at % side) + 1) / side - 1; };
            const double depth = depth_in_shape(shape, y / side, centred(x), centred(y));
            const auto grey = static_cast<std::uint8_t>(255 * std::clamp(depth * side / 2 + 0.5, 0.0, 1.0));
            strip(x, y) = {grey, grey, grey};
        }
    }
    return strip;
}

/// Takes the largest icons. Black is transparent; if all is grey, the grey is how opaque a pixel is.
void read_icons(Lines lines, StateStyles& styles) {
    Image strip;
    while (lines.next_content("#/")) {
        const bool named = std::ranges::count(shape_words, lines.text()) > 0;
        Image found = named ? shape_strip(lines.text()) : (lines.text() == "XPM" ? read_xpm(lines) : Image());
        if (found.width() > strip.width())
            strip = std::move(found);
    }
    styles.icons_have_colours = std::ranges::any_of(
        strip.values(), [](Pixel pixel) { return pixel.red != pixel.green || pixel.green != pixel.blue; });
    for (Pixel& pixel : strip.values())
        pixel.alpha = !styles.icons_have_colours ? pixel.red : (pixel == Pixel{} ? 0 : 255);
    // The last icon also serves all later states.
    const Coord side = strip.width();
    for (Coord state = 1; state < std::ssize(styles.states) && side > 0; ++state) {
        styles.states[state].icon = Image({side, side});
        styles.states[state].icon.paste(strip, {0, -std::min((state - 1) * side, strip.height() - side)});
    }
}

} // namespace

StateStyles read_styles(const RuleFile& file, int states) {
    StateStyles styles{std::vector<StateStyle>(states)};
    if (const RuleFile::Section* names = file.section("NAMES"))
        read_names(names->lines(), styles);
    if (const RuleFile::Section* colours = file.section("COLORS"))
        read_colours(colours->lines(), styles);
    try {
        if (const RuleFile::Section* icons = file.section("ICONS"))
            read_icons(icons->lines(), styles);
    } catch (const InputError& error) {
        styles.warning = fmt::format("the icons of {} are left out: {}", file.name(), error.what());
    }
    return styles;
}

} // namespace betalife::table
