#include "app/render/label.hpp"

#include "engine/core/error.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <cmath>
#include <filesystem>
#include <memory>

namespace betalife {
namespace {

/// How much of each pixel the letters cover, in a strip of this height.
Grid<std::uint8_t> draw_letters(std::string_view text, Coord height) {
    FT_Library opened = nullptr;
    FT_Face face = nullptr;
    const std::string_view font = embedded_bytes(embedded_fonts(), "Inter-SemiBold.otf");
    const bool started = FT_Init_FreeType(&opened) == 0;
    const std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library(opened,
                                                                            FT_Done_FreeType); // it owns the face
    if (!started ||
        FT_New_Memory_Face(opened, reinterpret_cast<const FT_Byte*>(font.data()), std::ssize(font), 0, &face) != 0)
        throw RunError("FreeType cannot open the built-in font");
    FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(std::max<Coord>(1, height * 55 / 100)));

    // A path is the standard library's one decoder of UTF-8 that is not deprecated.
    const std::u32string letters = std::filesystem::path(std::u8string(text.begin(), text.end())).u32string();
    Grid<std::uint8_t> strip({std::ssize(letters) * height, height});
    Coord pen = 0;
    for (const char32_t letter : letters) {
        if (FT_Load_Char(face, letter, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT) != 0)
            continue;
        const FT_Bitmap& bitmap = face->glyph->bitmap;
        const Rect glyph{pen + face->glyph->bitmap_left, height * 7 / 10 - face->glyph->bitmap_top, bitmap.width,
                         bitmap.rows};
        const Rect shown = glyph.clipped(Rect::of(strip.size()));
        for (Coord y = shown.y; y < shown.bottom(); ++y) {
            for (Coord x = shown.x; x < shown.right(); ++x)
                strip(x, y) = std::max(strip(x, y), bitmap.buffer[(y - glyph.y) * bitmap.pitch + x - glyph.x]);
        }
        pen += (face->glyph->advance.x + 32) / 64;
    }
    Grid<std::uint8_t> fitted({pen, height});
    fitted.paste(strip, {});
    return fitted;
}

std::uint8_t blend(double from, double to, double share) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, share)));
}

} // namespace

Image make_label(std::string_view text, Coord height) {
    const Grid<std::uint8_t> letters = draw_letters(text, height);
    Grid<std::uint8_t> ink({letters.width() + height * 3 / 4, height});
    ink.paste(letters, {height * 3 / 8, 0});
    Image label(ink.size());
    const double radius = static_cast<double>(height) / 4;
    const auto past_straight = [&](Coord at, Coord length) {
        return std::max(0.0, radius - 0.5 - static_cast<double>(std::min(at, length - 1 - at)));
    };
    for (Coord y = 0; y < height; ++y) {
        for (Coord x = 0; x < ink.width(); ++x) {
            const double plate = std::clamp(
                radius + 0.5 - std::hypot(past_straight(x, ink.width()), past_straight(y, height)), 0.0, 1.0);
            const double letter = ink(x, y) / 255.0;
            label(x, y) = {blend(20, 240, letter), blend(21, 240, letter), blend(31, 245, letter),
                           blend(240 * plate, 255, letter)};
        }
    }
    return label;
}

void lay_over(Image& picture, const Image& label, Point corner) {
    const Rect area = Rect::at(corner, label.size()).clipped(Rect::of(picture.size()));
    for (Coord y = area.y; y < area.bottom(); ++y) {
        for (Coord x = area.x; x < area.right(); ++x) {
            const Pixel top = label(x - corner.x, y - corner.y);
            const double share = top.alpha / 255.0;
            Pixel& under = picture(x, y);
            under = {blend(under.red, top.red, share), blend(under.green, top.green, share),
                     blend(under.blue, top.blue, share)};
        }
    }
}

} // namespace betalife
