#include "app/ui/widgets/text_preview.hpp"

#include "app/ui/widgets/widgets.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/unwrap.hpp"

#include <fmt/core.h>

namespace betalife::ui {

void TextPreview::draw(std::string_view words, const std::string& font, float width) {
    if (const std::string key = fmt::format("{} {} {}\n{}", width, px(1), font, words);
        std::exchange(key_, key) != key) {
        const std::string valid = to_utf8(words.substr(0, 2000));
        const Image letters =
            typeset(valid, {.line_height = std::lround(px(28)), .max_width = std::lround(width), .font = font});
        Image shown({std::min<Coord>(letters.width(), std::lround(width)),
                     std::min<Coord>(letters.height(), std::lround(px(120)))});
        shown.paste(letters, {});
        texture_.ensure(shown.size(), gl::rgba8);
        texture_.upload(Rect::of(shown.size()), shown.values().data());
        missing_ = missing_letters(valid);
    }
    ImGui::Image(to_image(texture_.id()), to_vec({texture_.size().width, texture_.size().height}));
    if (missing_.empty())
        return;
    text("No font on this system has the boxed letters.", tint::alarm);
    describe_item({"Missing letters", "Install a font for this script, such as one of the Noto family"});
}

void TextImages::trim() {
    constexpr std::size_t most_kept = 512;
    if (textures_.size() > most_kept)
        textures_.clear();
}

void TextImages::draw(std::string_view words, Point left, Coord width, std::uint32_t colour) {
    const Coord height = std::lround(px(16));
    const std::string_view line = words.substr(0, words.find('\n'));
    const auto [found, fresh] = textures_.try_emplace(fmt::format("{} {}", height, line));
    gl::Texture& texture = found->second;
    if (fresh) {
        const Image letters = typeset(line, {.line_height = height, .ink = {255, 255, 255}});
        Image cropped({std::min<Coord>(letters.width(), 4096), std::min(letters.height(), 2 * height)});
        cropped.paste(letters, {});
        texture.ensure(cropped.size(), gl::rgba8);
        texture.upload(Rect::of(cropped.size()), cropped.values().data());
    }
    const Point corner = left - Point{0, texture.size().height / 2};
    const Coord shown = std::min(width, texture.size().width);
    ImGui::GetWindowDrawList()->AddImage(
        to_image(texture.id()), to_vec(corner), to_vec(corner + Point{shown, texture.size().height}), {0, 0},
        {static_cast<float>(shown) / static_cast<float>(texture.size().width), 1}, colour);
}

std::optional<std::string> font_dropdown(std::string_view name, const std::string& current, float width) {
    std::optional<std::string> chosen;
    if (!begin_dropdown({name, "Any font of this system; others supply the letters that it lacks"},
                        current.empty() ? "Usual font" : current, width))
        return chosen;
    if (list_item({"Usual font"}, "Usual font", current.empty()))
        chosen = "";
    for (const std::string& family : font_families()) {
        if (list_item({family, family}, family, family == current))
            chosen = family;
    }
    ImGui::EndCombo();
    return chosen;
}

} // namespace betalife::ui
