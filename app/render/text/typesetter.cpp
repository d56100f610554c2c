#include "app/render/text/typesetter.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace betalife {

bool has_font(std::string_view family) {
    return family.empty() || std::ranges::count(font_families(), lowercase(family), lowercase) > 0;
}

void require_font(std::string_view family) {
    if (has_font(family))
        return;
    const std::vector<std::string_view> names(font_families().begin(), font_families().end());
    throw InputError("this system has no font {}{}", in_quotes(family), suggestion(family, names));
}

} // namespace betalife
