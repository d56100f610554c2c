#include "engine/cells/geometry.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace betalife {

std::string size_text(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

std::string area_text(Rect area) {
    return fmt::format("{} at ({}, {})", size_text(area.size()), area.x, area.y);
}

Size parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto width = to_integer(text.substr(0, cross));
    const auto height = cross == std::string_view::npos ? std::nullopt : to_integer(text.substr(cross + 1));
    if (!width || !height || *width < 1 || *height < 1)
        throw InputError("{} is not a size such as 640x360, with both sides at least 1", in_quotes(text));
    return {*width, *height};
}

} // namespace betalife
