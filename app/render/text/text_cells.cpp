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

/// The height of the smallest frame of this shape that holds `size`.
double frame_height_for(Size size, Size shape) {
    return std::max(static_cast<double>(size.height), static_cast<double>(size.width) / shape.aspect());
}

/// The width at which to break lines, so that the words are largest in a frame of this shape. It is tried on small
/// letters.
Coord width_for_shape(const std::string& text, TextStyle style, Size shape) {
    constexpr Coord trial_height = 32;
    const Coord line_height = std::exchange(style.line_height, trial_height);
    Coord longest_word = 0;
    for (std::string_view rest = trim(text); !rest.empty(); rest = trim(rest))
        longest_word = std::max(longest_word, typeset(take_word(rest), style).width());
    Coord best_width = typeset(text, style).width();
    double least_height = infinity;
    // Scripts without spaces make very long words, which may be broken.
    for (Coord width = best_width; width >= std::min(longest_word, 20 * trial_height) && width > 0;
         width = width * 9 / 10) {
        style.max_width = width + 2;
        // More lines must gain a tenth, or one line reads better.
        if (const double height = frame_height_for(typeset(text, style).size(), shape); height < 0.9 * least_height) {
            least_height = height;
            best_width = width;
        }
    }
    return (best_width + trial_height / 4) * line_height / trial_height;
}

} // namespace

Snapshot TextStamp::cells() const {
    return letter_cells(text, {.line_height = height, .font = font});
}

Document TextToGrow::picture() const {
    constexpr Coord usual_height = 128;
    const Size shape = grid.value_or(film_frame);
    TextStyle style{.line_height = height.value_or(usual_height), .font = font, .bold = true};
    style.max_width = width_for_shape(text, style, shape);
    const Snapshot letters = letter_cells(text, style);
    // With a height that is a multiple of 18, a frame of 16:9 is a whole number of cells wide.
    const Coord snug_height = 18 * std::lround(std::ceil(1.2 * frame_height_for(letters.size(), shape) / 18));
    const Size frame =
        height && grid ? *grid : Size{std::lround(static_cast<double>(snug_height) * shape.aspect()), snug_height};
    if (!frame.holds(letters.size()))
        throw InputError("the words are {} cells, and do not fit the {} grid", size_text(letters.size()),
                         size_text(frame));
    const Field framed = letters.read(Rect::centred(frame).moved(-Rect::centred(letters.size()).corner()));
    return {.role = Document::Role::picture,
            .cells = Snapshot(framed.converted(CellType::real())),
            .frame = frame,
            .format = "text",
            .name = text};
}

} // namespace betalife
