#include "app/render/text/text_cells.hpp"

#include "app/render/text/typesetter.hpp"
#include "engine/base/error.hpp"
#include "engine/base/lines.hpp"
#include "engine/base/text.hpp"

namespace betalife {

namespace {

/// Live cells in the shape of the letters, at (0, 0).
Snapshot letter_cells(const std::string& text, const TextStyle& style) {
    require_font(style.font);
    if (const std::string missing = missing_letters(text); !missing.empty())
        throw InputError("no font on this system has {}", in_quotes(missing));
    const Image letters = typeset(text, style);
    BitGrid shape(letters.size());
    for (Coord y = 0; y < letters.height(); ++y) {
        for (Coord x = 0; x < letters.width(); ++x)
            shape.set(x, y, letters(x, y).alpha >= 128 ? 1 : 0);
    }
    const Snapshot trimmed = Snapshot(std::move(shape)).trimmed();
    if (trimmed.size().empty())
        throw InputError("{} leaves no cell alive", in_quotes(text));
    return trimmed.moved_to({});
}

/// A width at which the lines make a block of about this shape, and no word is broken.
Coord width_for_shape(const std::string& text, const TextStyle& style, Size shape) {
    const Size unbroken = typeset(text, style).size();
    Coord width = std::lround(1.5 * std::sqrt(static_cast<double>(unbroken.area()) * shape.aspect()));
    for (std::string_view rest = trim(text); !rest.empty(); rest = trim(rest))
        width = std::max(width, std::min(typeset(take_word(rest), style).width() + 2, 10 * style.line_height));
    return width;
}

} // namespace

Snapshot TextStamp::cells() const {
    return letter_cells(text, {.line_height = height, .font = font});
}

Document text_to_grow(const std::string& text, const std::string& font, Size shape, std::optional<Coord> height) {
    constexpr Coord usual_height = 128;
    TextStyle style{.line_height = height.value_or(usual_height), .font = font, .bold = true};
    style.max_width = width_for_shape(text, style, shape);
    const Snapshot letters = letter_cells(text, style);
    if (height)
        return {
            .role = Document::Role::board, .cells = letters, .frame = letters.size(), .format = "text", .name = text};
    // The frame has exactly the shape, if its height can be a multiple of 18; that serves 16:9, 1:1 and others.
    const double least_height = 1.2 * std::max(static_cast<double>(letters.size().height),
                                               static_cast<double>(letters.size().width) / shape.aspect());
    const Coord frame_height = 18 * std::lround(std::ceil(least_height / 18));
    const Size frame{std::lround(static_cast<double>(frame_height) * shape.aspect()), frame_height};
    const Field framed = letters.read(Rect::centred(frame).moved(-Rect::centred(letters.size()).corner()));
    return {.role = Document::Role::picture,
            .cells = Snapshot(framed.converted(CellType::real())),
            .frame = frame,
            .format = "text",
            .name = text};
}

} // namespace betalife
