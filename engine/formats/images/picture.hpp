#pragma once

#include "engine/cells/image.hpp"
#include "engine/formats/format.hpp"
#include "engine/formats/notes.hpp"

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

    void set_opacity(Coord x, Coord y, float opacity) {
        if (opacity < 1 && opacities.size().empty())
            opacities = ValueGrid(shades.size(), 1);
        if (opacity < 1)
            opacities(x, y) = opacity;
    }
};

/// Decodes what libpng and libjpeg refuse. At start-up, register_ffmpeg_readers() sets it to FFmpeg's decoder, which
/// also opens lossless and 12-bit JPEG and slightly malformed files. The first release opened all pictures that way,
/// and they must still open.
inline DecodedPicture (*decode_refused_picture)(std::string_view bytes) = [](std::string_view) -> DecodedPicture {
    throw DamagedPicture();
};

/// `values` run from 0 for a dead cell to 1 for a live one.
inline Document picture_document(ValueGrid values) {
    const Size size = values.size();
    return {.role = Document::Role::picture, .cells = Snapshot(std::move(values)), .frame = size};
}

/// Encodes an image as an 8-bit RGBA PNG file.
std::string encode_png(const Image& image);

} // namespace betalife
