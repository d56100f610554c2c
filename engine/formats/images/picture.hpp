#pragma once

#include "engine/cells/image.hpp"
#include "engine/formats/format.hpp"
#include "engine/formats/images/logo.hpp"
#include "engine/formats/notes.hpp"

#include <functional>
#include <string>
#include <string_view>

// What the picture formats share, and what they offer to the rest of the program.
namespace betalife {

/// The Rec. 709 weights of red, green and blue in a pixel's brightness.
inline float luma(float red, float green, float blue) {
    return 0.2126F * red + 0.7152F * green + 0.0722F * blue;
}

/// Call this with the size in a picture's header, before decoding. Each pixel becomes a continuous cell.
inline void require_picture_within_limit(Size size) {
    if (!CellType::real().within_limit(size))
        throw InputError("the picture is past the limit of 2^26 pixels (8192x8192)");
}

struct DamagedPicture : InputError {
    DamagedPicture() : InputError("the picture is damaged or cut short") {}
};

/// Each pixel's brightness and opacity, from 0 to 1. `opacities` is empty if every pixel is opaque.
struct DecodedPicture {
    ValueGrid shades;
    ValueGrid opacities;
    Notes notes;
    /// Empty if the file has only greys.
    Image colours;

    void set_opacity(Coord x, Coord y, float opacity) {
        if (opacity < 1 && opacities.size().empty())
            opacities = ValueGrid(shades.size(), 1);
        if (opacity < 1)
            opacities(x, y) = opacity;
    }
};

/// Decodes what libpng and libjpeg refuse. At start-up, register_media_readers() sets it to FFmpeg's decoder, which
/// also opens lossless and 12-bit JPEG and slightly malformed files. The first release opened all pictures that way,
/// and they must still open.
inline DecodedPicture (*decode_refused_picture)(std::string_view bytes) = [](std::string_view) -> DecodedPicture {
    throw DamagedPicture();
};

/// `values` run from 0 for a dead cell to 1 for a live one. `light_is_alive` says which way round they were taken from
/// an opaque picture.
inline Document picture_document(ValueGrid values, const Image& colours, std::optional<bool> light_is_alive) {
    const auto is_midtone = [](float value) { return value > 0.1F && value < 0.9F; };
    const bool photograph = 4 * std::ranges::count_if(values.values(), is_midtone) > values.size().area();
    const Size size = values.size();
    Document document{.role = Document::Role::picture, .cells = Snapshot(std::move(values)), .frame = size};
    if (std::optional<ValueGrid> shape = logo_shape(colours))
        document.as_logo = Snapshot(std::move(*shape));
    else if (photograph)
        document.light_is_alive = light_is_alive;
    return document;
}

/// Encodes an 8-bit RGBA PNG file. row(y) gives each row in turn, from the top. `scene`, unless empty, goes in a text
/// chunk.
std::string encode_png(Size size, const std::function<std::span<const Pixel>(Coord)>& row,
                       const std::string& scene = "");
inline std::string encode_png(const Image& image, const std::string& scene = "") {
    return encode_png(image.size(), [&](Coord y) { return image.row(y); }, scene);
}

/// The scene that a still carries; empty if these bytes have none. The picture itself is not decoded.
std::string scene_in_png(std::string_view bytes);

} // namespace betalife
