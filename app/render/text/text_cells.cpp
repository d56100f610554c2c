#include "app/render/text/text_cells.hpp"

#include "app/render/text/typesetter.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace betalife {

Snapshot TextStamp::cells() const {
    require_font(font);
    if (const std::string missing = missing_letters(text); !missing.empty())
        throw InputError("no font on this system has {}", in_quotes(missing));
    const Image letters = typeset(text, {.line_height = height, .font = font});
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

} // namespace betalife
