#include "app/render/text/typesetter.hpp"

#include "engine/base/text.hpp"

#include <cstring>
#include <memory>
#include <pango/pangocairo.h>

namespace betalife {
namespace {

struct Release {
    void operator()(void* object) const { g_object_unref(object); }
    void operator()(PangoFontDescription* font) const { pango_font_description_free(font); }
    void operator()(PangoAttrList* attributes) const { pango_attr_list_unref(attributes); }
    void operator()(cairo_font_options_t* options) const { cairo_font_options_destroy(options); }
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
    void operator()(cairo_t* painter) const { cairo_destroy(painter); }
};

template <class T>
using Held = std::unique_ptr<T, Release>;

/// Without hinting, so that text has the same shape at every resolution.
Held<PangoContext> make_text_context() {
    Held<PangoContext> context(pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Held<cairo_font_options_t> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    return context;
}

Held<PangoLayout> lay_out(std::string_view text, const TextStyle& style) {
    thread_local const Held<PangoContext> context = make_text_context(); // Pango's objects are not thread-safe
    Held<PangoLayout> layout(pango_layout_new(context.get()));
    const Held<PangoFontDescription> font(pango_font_description_new());
    pango_font_description_set_family(font.get(),
                                      ((style.font.empty() ? "" : style.font + ",") + "Inter,sans-serif").c_str());
    pango_font_description_set_weight(font.get(),
                                      style.bold ? PANGO_WEIGHT_BOLD
                                                 : (style.font.empty() ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL));
    pango_font_description_set_absolute_size(
        font.get(), 0.72 * PANGO_SCALE * static_cast<double>(std::max<Coord>(2, style.line_height)));
    pango_layout_set_font_description(layout.get(), font.get());
    // Tabular figures all have one width, so a changing counter does not jitter.
    const Held<PangoAttrList> attributes(pango_attr_list_new());
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("tnum"));
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout.get(), attributes.get());
    pango_layout_set_width(layout.get(), static_cast<int>(style.max_width * PANGO_SCALE));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout.get(), std::string(text).c_str(), -1);
    return layout;
}

struct PlacedLine {
    PangoLayoutLine* line;
    /// What it covers, counted from the start of its baseline.
    Rect extent;
};

std::vector<PlacedLine> lines_of(PangoLayout& layout, Coord line_height) {
    std::vector<PlacedLine> lines;
    for (const GSList* item = pango_layout_get_lines_readonly(&layout); item != nullptr; item = item->next) {
        auto* line = static_cast<PangoLayoutLine*>(item->data);
        PangoRectangle ink{};
        PangoRectangle logical{};
        pango_layout_line_get_pixel_extents(line, &ink, &logical);
        const Rect usual{logical.x, -line_height * 77 / 100, std::max(logical.width, 1), line_height};
        lines.push_back({line, usual.joined({ink.x, ink.y, ink.width, ink.height})});
    }
    return lines;
}

/// Cairo's pixels are premultiplied ARGB words.
Pixel straightened(Pixel stored) {
    std::uint32_t word = 0;
    std::memcpy(&word, &stored, sizeof word);
    const std::uint32_t alpha = word >> 24;
    const auto channel = [&](int shift) {
        return static_cast<std::uint8_t>(
            alpha == 0 ? 0 : std::min(255U, ((word >> shift & 0xFF) * 255 + alpha / 2) / alpha));
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

} // namespace

Image typeset(std::string_view text, const TextStyle& style) {
    constexpr Coord largest_side = 1 << 14; // no picture is larger
    const Held<PangoLayout> layout = lay_out(text, style);
    const std::vector<PlacedLine> lines = lines_of(*layout, std::max<Coord>(1, style.line_height));
    Size size{1, 0};
    for (const auto& [line, extent] : lines)
        size = {std::max(size.width, extent.width), size.height + extent.height};
    Image image({std::min(size.width, largest_side), std::min(size.height, largest_side)}, {0, 0, 0, 0});
    {
        const Held<cairo_surface_t> surface(cairo_image_surface_create_for_data(
            &image(0, 0).red, CAIRO_FORMAT_ARGB32, static_cast<int>(image.width()), static_cast<int>(image.height()),
            static_cast<int>(image.row(0).size_bytes())));
        const Held<cairo_t> painter(cairo_create(surface.get()));
        cairo_set_source_rgb(painter.get(), style.ink.red / 255.0, style.ink.green / 255.0, style.ink.blue / 255.0);
        Coord top = 0;
        for (const auto& [line, extent] : lines) {
            const Vec2 origin = corner_of(Point{(size.width - extent.width) / 2, top} - extent.corner());
            cairo_move_to(painter.get(), origin.x, origin.y);
            pango_cairo_show_layout_line(painter.get(), line);
            top += extent.height;
        }
    }
    std::ranges::transform(image.values(), image.values().begin(), straightened);
    return image;
}

std::string missing_letters(std::string_view text) {
    const Held<PangoLayout> layout = lay_out(text, {});
    std::string missing;
    for (const PlacedLine& placed : lines_of(*layout, 1)) {
        for (const GSList* run = placed.line->runs; run != nullptr; run = run->next) {
            const PangoGlyphString& glyphs = *static_cast<const PangoGlyphItem*>(run->data)->glyphs;
            for (const PangoGlyphInfo& info : std::span(glyphs.glyphs, glyphs.num_glyphs)) {
                const gunichar code = info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
                if (code == info.glyph || g_unichar_validate(code) == FALSE || g_unichar_iscntrl(code) != FALSE)
                    continue;
                std::array<char, 6> bytes{};
                const std::string_view letter(bytes.data(), g_unichar_to_utf8(code, bytes.data()));
                missing += missing.find(letter) == std::string::npos ? letter : "";
            }
        }
    }
    return missing;
}

const std::vector<std::string>& font_families() {
    static const std::vector<std::string> names = [] {
        PangoFontFamily** families = nullptr;
        int count = 0;
        pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
        std::vector<std::string> found(count);
        std::ranges::transform(std::span(families, count), found.begin(), pango_font_family_get_name);
        g_free(static_cast<void*>(families));
        std::ranges::sort(found, {}, lowercase);
        return found;
    }();
    return names;
}

} // namespace betalife
