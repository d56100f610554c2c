
#include "engine/cells/shades.hpp"
#include "engine/formats/images/picture.hpp"

#include <cstdio> // jpeglib.h needs FILE

#include <jpeglib.h>

#include <jerror.h>
#include <libexif/exif-data.h>

namespace betalife {
namespace {

/// The EXIF orientation tag, from 1 (stored upright) to 8.
int exif_orientation(const jpeg_decompress_struct& jpeg) {
    for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
        const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
            exif_data_new_from_data(marker->data, marker->data_length), exif_data_unref);
        const ExifEntry* tag = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        if (tag != nullptr && tag->format == EXIF_FORMAT_SHORT)
            return exif_get_short(tag->data, exif_data_get_byte_order(exif.get()));
    }
    return 1;
}

/// libjpeg only warns of missing or undecodable pixels, and fills them with grey. Other warnings are harmless.
void refuse_lost_pixels(j_common_ptr jpeg, int /*level*/) {
    const int code = jpeg->err->msg_code;
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        throw DamagedPicture();
}

/// The brightness of one pixel. The colour spaces for print store ink inverted, so a K of 255 is no black ink.
float jpeg_shade(const JSAMPLE* pixel, J_COLOR_SPACE colours) {
    const auto channel = [&](int index) { return static_cast<float>(pixel[index]) / 255; };
    if (colours == JCS_YCCK)
        return (1 - channel(0)) * channel(3);
    if (colours == JCS_RGB || colours == JCS_CMYK)
        return std::min(1.0F, luma(channel(0), channel(1), channel(2))) * (colours == JCS_CMYK ? channel(3) : 1);
    return channel(0);
}

/// Each pixel's brightness, as stored.
ValueGrid decode(jpeg_decompress_struct& jpeg, std::string_view bytes) try {
    jpeg_read_header(&jpeg, TRUE);
    const Size size{jpeg.image_width, jpeg.image_height};
    require_picture_within_limit(size);
    jpeg.out_color_space = jpeg.jpeg_color_space == JCS_YCbCr ? JCS_GRAYSCALE : jpeg.jpeg_color_space;
    jpeg_start_decompress(&jpeg);
    ValueGrid shades(size);
    std::vector<JSAMPLE> row(size.width * jpeg.output_components);
    for (Coord y = 0; y < size.height; ++y) {
        JSAMPLE* samples = row.data();
        jpeg_read_scanlines(&jpeg, &samples, 1);
        for (Coord x = 0; x < size.width; ++x)
            shades(x, y) = jpeg_shade(&row[x * jpeg.output_components], jpeg.out_color_space);
    }
    return shades;
} catch (const DamagedPicture&) {
    return decode_refused_picture(bytes).shades;
}

/// The picture's colours, as stored; empty unless it is an ordinary colour JPEG. They take a decoding of their own,
/// since brightness worked out from them would round differently.
Image decode_colours(jpeg_decompress_struct& jpeg, std::string_view bytes) try {
    jpeg_abort_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_read_header(&jpeg, TRUE);
    if (jpeg.out_color_space != JCS_RGB)
        return {};
    jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    Image colours({jpeg.image_width, jpeg.image_height});
    for (Coord y = 0; y < colours.height(); ++y) {
        JSAMPLE* samples = &colours(0, y).red;
        jpeg_read_scanlines(&jpeg, &samples, 1);
    }
    return colours;
} catch (const DamagedPicture&) {
    return {};
}

/// Each EXIF orientation flips the stored axes or not, and then swaps them or not.
template <class T>
Grid<T> upright(const Grid<T>& stored, int orientation) {
    const bool flip_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const bool swapped = orientation >= 5 && orientation <= 8;
    Grid<T> shown(swapped ? Size{stored.height(), stored.width()} : stored.size());
    for (Coord y = 0; y < stored.height(); ++y) {
        for (Coord x = 0; x < stored.width(); ++x)
            (swapped ? shown(y, x) : shown(x, y)) =
                stored(flip_x ? stored.width() - 1 - x : x, flip_y ? stored.height() - 1 - y : y);
    }
    return shown;
}

Document read_jpeg(std::string_view bytes) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors)};
    errors.error_exit = [](j_common_ptr) { throw DamagedPicture(); }; // libjpeg's own handler ends the process
    errors.emit_message = refuse_lost_pixels;
    jpeg_create_decompress(&jpeg);
    const std::unique_ptr<jpeg_decompress_struct, void (*)(j_decompress_ptr)> closer(&jpeg, jpeg_destroy_decompress);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xFFFF); // EXIF is in an APP1 segment
    ValueGrid shades = decode(jpeg, bytes);
    const int orientation = exif_orientation(jpeg);
    shades = upright(shades, orientation);
    const bool inverted = has_light_background(shades);
    if (inverted)
        invert(shades);
    return picture_document(std::move(shades), upright(decode_colours(jpeg, bytes), orientation), !inverted);
}

} // namespace

/// JPEG, through libjpeg, turned upright as its EXIF data says. Ink on white is alive, and otherwise light is.
Format jpeg_format() {
    const auto is_jpeg = [](std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); };
    return {"JPEG", {".jpg", ".jpeg"}, is_jpeg, read_jpeg, nullptr, Holds::greys, true};
}

} // namespace betalife
