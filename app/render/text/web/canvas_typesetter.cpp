#include "app/render/text/typesetter.hpp"

#include <emscripten/val.h>

namespace betalife {

// app/web/site/typesetter.js does the work.
Image typeset(std::string_view text, const TextStyle& style) {
    using emscripten::val;
    val options = val::object();
    options.set("lineHeight", static_cast<double>(std::max<Coord>(1, style.line_height)));
    options.set("maxWidth", static_cast<double>(style.max_width));
    options.set("ink", val::array(std::vector<int>{style.ink.red, style.ink.green, style.ink.blue}));
    options.set("font", style.font);
    options.set("bold", style.bold);
    const val drawn = val::module_property("typeset")(std::string(text), options);
    Image image({drawn["width"].as<int>(), drawn["height"].as<int>()});
    val(emscripten::typed_memory_view(image.values().size_bytes(), &image(0, 0).red)).call<void>("set", drawn["data"]);
    return image;
}

// A page is not told which fonts there are, nor which letters they lack.
std::string missing_letters(std::string_view /*text*/) {
    return "";
}

const std::vector<std::string>& font_families() {
    static const std::vector<std::string> names = {"cursive", "Inter", "monospace", "sans-serif", "serif"};
    return names;
}

} // namespace betalife
