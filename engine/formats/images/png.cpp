
#include "engine/cells/shades.hpp"
#include "engine/formats/boards/board.hpp"
#include "engine/formats/images/picture.hpp"

#include <png.h>

#include <cmath>

namespace betalife {
namespace {

// The polarity note: a tEXt chunk at the start of our own PNGs that says which shade is alive, so that the reader need
// not guess. This is a stored format, and the number is its version.
constexpr const char* dark_alive_note = "betalife 1: dark is alive";
constexpr const char* light_alive_note = "betalife 1: light is alive";

constexpr const char* scene_keyword = "betalife scene";

/// Owns libpng's state for reading or writing one file. libpng's errors become exceptions.
struct Png {
    bool writing;
    png_structp state = (writing ? png_create_write_struct : png_create_read_struct)(
        PNG_LIBPNG_VER_STRING, nullptr, writing ? fail_writing : fail_reading, [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(state);

    ~Png() {
        if (writing)
            png_destroy_write_struct(&state, &info);
        else
            png_destroy_read_struct(&state, &info, nullptr);
    }

    static void fail_reading(png_structp, const char*) { throw DamagedPicture(); }
    static void fail_writing(png_structp, const char* cause) { throw RunError("cannot encode the picture: {}", cause); }
};

/// One channel of a 16-bit RGBA pixel, which PNG stores with the high byte first.
float level_of(const png_byte* pixel, int channel) {
    return static_cast<float>(png_get_uint_16(pixel + 2 * channel));
}

/// The three cases differ only in rounding, which must not change: dithering turns the last bit into other cells.
float shade_of(const png_byte* pixel, int colour_type) {
    const auto channel = [&](int index, float unit) { return level_of(pixel, index) / unit; };
    if (colour_type == PNG_COLOR_TYPE_PALETTE)
        return luma(channel(0, 257), channel(1, 257), channel(2, 257)) / 255;
    if ((colour_type & PNG_COLOR_MASK_COLOR) == 0)
        return channel(0, 65535);
    return luma(channel(0, 65535), channel(1, 65535), channel(2, 65535));
}

/// The keywords that the PNG standard gives to the parts of Notes.
constexpr auto note_keywords = std::to_array<std::pair<const char*, std::string Notes::*>>(
    {{"Title", &Notes::name}, {"Author", &Notes::author}, {"Description", &Notes::description}});

std::span<const png_text> texts_in(const Png& png) {
    png_textp chunks = nullptr;
    const int count = png_get_text(png.state, png.info, &chunks, nullptr);
    return {chunks, static_cast<std::size_t>(count)};
}

Notes notes_in(const Png& png) {
    Notes notes;
    for (const png_text& chunk : texts_in(png)) {
        for (const auto& [keyword, member] : note_keywords) {
            if (std::string_view(chunk.key) == keyword)
                notes.*member = std::string_view(chunk.text).substr(0, Notes::most_bytes);
        }
    }
    return notes;
}

/// Reads all that comes before the pixels. libpng consumes `bytes` from the front, so that must outlive `png`.
void read_header(const Png& png, std::string_view& bytes) {
    png_set_read_fn(png.state, &bytes, [](png_structp state, png_bytep into, std::size_t count) {
        auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(state));
        if (rest.copy(reinterpret_cast<char*>(into), count) < count)
            throw DamagedPicture();
        rest.remove_prefix(count);
    });
    png_set_user_limits(png.state, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // our limit is on the area, not on a side
    png_set_crc_action(png.state, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_read_user_chunk_fn(png.state, nullptr, [](png_structp, png_unknown_chunkp) { return 1; }); // skip them
    png_set_option(png.state, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON); // some writers understate the window
    png_set_chunk_malloc_max(png.state, std::size_t{256} << 20);          // for a still's scene
    png_read_info(png.state, png.info);
}

DecodedPicture decode_png(std::string_view file) try {
    std::string_view bytes = file;
    const Png png{.writing = false};
    read_header(png, bytes);
    const Size size{png_get_image_width(png.state, png.info), png_get_image_height(png.state, png.info)};
    require_picture_within_limit(size);
    const int colour_type = png_get_color_type(png.state, png.info);
    png_set_expand_16(png.state);
    png_set_gray_to_rgb(png.state);
    png_set_add_alpha(png.state, 0xFFFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png.state);
    png_read_update_info(png.state, png.info);

    // An interlaced picture arrives in several passes, so then every row must be kept, and otherwise only one.
    Grid<png_byte> rows({8 * size.width, passes > 1 ? size.height : 1});
    for (Coord index = 0; index < (passes - 1) * size.height; ++index)
        png_read_row(png.state, &rows(0, index % size.height), nullptr);
    const bool coloured = (colour_type & PNG_COLOR_MASK_COLOR) != 0;
    DecodedPicture picture{ValueGrid(size), {}, notes_in(png), Image(coloured ? size : Size{})};
    for (Coord y = 0; y < size.height; ++y) {
        png_byte* pixel = &rows(0, y % rows.height());
        png_read_row(png.state, pixel, nullptr);
        for (Coord x = 0; x < size.width; ++x, pixel += 8) {
            picture.shades(x, y) = std::min(1.0F, shade_of(pixel, colour_type));
            picture.set_opacity(x, y, level_of(pixel, 3) / 65535);
            if (coloured)
                picture.colours(x, y) = {pixel[0], pixel[2], pixel[4], pixel[6]};
        }
    }
    return picture;
} catch (const DamagedPicture&) {
    return decode_refused_picture(file);
}

/// What stands out from the background is alive: a shape on transparency, ink on white, and otherwise light.
Document read_png(std::string_view bytes) {
    auto [shades, opacities, notes, colours] = decode_png(bytes);
    const auto has_note = [&](std::string_view note) {
        return bytes.substr(0, 256).find(fmt::format("tEXtComment{}{}", '\0', note)) != std::string_view::npos;
    };
    const std::span<float> shade = shades.values();
    const std::span<const float> opacity = opacities.values();
    const bool inverted =
        opacity.empty() && (has_note(dark_alive_note) || (!has_note(light_alive_note) && has_light_background(shades)));
    if (inverted)
        invert(shades);
    double lightness = 0;
    for (std::size_t index = 0; index < opacity.size(); ++index)
        lightness += opacity[index] * (shade[index] - 0.5);
    for (std::size_t index = 0; index < opacity.size(); ++index)
        shade[index] = opacity[index] * (lightness < 0 ? 1 - shade[index] : shade[index]);
    const bool own = has_note(dark_alive_note) || has_note(light_alive_note);
    Document document =
        picture_document(std::move(shades), colours, own ? std::nullopt : std::optional(!inverted && lightness >= 0));
    document.name = std::move(notes.name);
    document.author = std::move(notes.author);
    document.description = std::move(notes.description);
    document.lossy = !own;
    return document;
}

/// row(y) gives the samples of each row in turn. `polarity`, unless empty, goes in the first text chunk.
std::string encode_rows(Size size, int depth, int colour_type, std::string polarity, Notes notes,
                        const std::function<const png_byte*(Coord)>& row, std::string scene = "") {
    std::string file;
    const Png png{.writing = true};
    const auto append = [](png_structp state, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(state))->append(reinterpret_cast<const char*>(bytes), count);
    };
    png_set_write_fn(png.state, &file, append, [](png_structp) {});
    png_set_user_limits(png.state, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png.state, png.info, static_cast<png_uint_32>(size.width), static_cast<png_uint_32>(size.height),
                 depth, colour_type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_set_filter(png.state, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE); // trying each filter on each row is slow
    const png_text comment{PNG_TEXT_COMPRESSION_NONE, const_cast<char*>("Comment"), polarity.data()};
    png_set_text(png.state, png.info, &comment, polarity.empty() ? 0 : 1);
    for (const auto& [keyword, member] : note_keywords) {
        const png_text chunk{PNG_ITXT_COMPRESSION_NONE, const_cast<char*>(keyword), (notes.*member).data()};
        png_set_text(png.state, png.info, &chunk, (notes.*member).empty() ? 0 : 1);
    }
    const png_text carried{PNG_ITXT_COMPRESSION_zTXt, const_cast<char*>(scene_keyword), scene.data()};
    png_set_text(png.state, png.info, &carried, scene.empty() ? 0 : 1);
    png_write_info(png.state, png.info);
    for (Coord y = 0; y < size.height; ++y)
        png_write_row(png.state, row(y));
    png_write_end(png.state, nullptr);
    return file;
}

/// Discrete cells are 1-bit and black on white, as Golly reads them. Values are 16-bit greys, with 1 as white.
void write_png(const WorldState& state, const Notes& notes, Output& output) {
    const Field board = whole_board(state);
    const Size size = board.size();

    const bool continuous = board.type().continuous();
    std::vector<png_byte> samples;
    const auto row = [&](Coord y) {
        samples.assign(continuous ? 2 * size.width : ceil_div(size.width, 8), 0xFF);
        for (Coord x = 0; x < size.width; ++x) {
            if (continuous)
                png_save_uint_16(&samples[2 * x], static_cast<unsigned>(std::lround(board.get({x, y}) * 65535)));
            else if (board.get({x, y}) != 0)
                samples[x / 8] ^= static_cast<png_byte>(0x80 >> x % 8);
        }
        return samples.data();
    };
    output.write(encode_rows(size, continuous ? 16 : 1, PNG_COLOR_TYPE_GRAY,
                             continuous ? light_alive_note : dark_alive_note, notes, row));
}

} // namespace

std::string encode_png(Size size, const std::function<std::span<const Pixel>(Coord)>& row, const std::string& scene) {
    return encode_rows(size, 8, PNG_COLOR_TYPE_RGBA, "", {}, [&](Coord y) { return &row(y).front().red; }, scene);
}

std::string scene_in_png(std::string_view bytes) try {
    const Png png{.writing = false};
    read_header(png, bytes);
    const std::span<const png_text> texts = texts_in(png);
    const auto found =
        std::ranges::find_if(texts, [](const png_text& text) { return std::string_view(text.key) == scene_keyword; });
    return found != texts.end() ? found->text : "";
} catch (const DamagedPicture&) {
    return ""; // reading it as a picture will say what is wrong
}

/// PNG, through libpng: every colour type and depth is read.
Format png_format() {
    const auto is_png = [](std::string_view bytes) { return bytes.starts_with("\x89PNG"); };
    return {"PNG", {".png"}, is_png, read_png, write_png, Holds::greys, true, Metadata::notes, max_continuous_cells};
}

} // namespace betalife
