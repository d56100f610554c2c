#include "app/export/video/readers.hpp"

#include "app/export/video/ffmpeg.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife {
namespace {

/// An FFmpeg input that consumes bytes from the front of `rest`, which must outlive the input.
av::Owned<AVIOContext> memory_reader(std::string_view& rest) {
    constexpr int buffer_size = 1 << 16;
    const auto read = [](void* source, std::uint8_t* buffer, int size) {
        auto& bytes = *static_cast<std::string_view*>(source);
        const std::size_t count = bytes.copy(reinterpret_cast<char*>(buffer), size);
        bytes.remove_prefix(count);
        return count > 0 ? static_cast<int>(count) : AVERROR_EOF;
    };
    return av::own(avio_alloc_context(static_cast<unsigned char*>(av_malloc(buffer_size)), buffer_size, 0, &rest, read,
                                      nullptr, nullptr));
}

std::string scene_in_video(const std::string& path, std::string_view bytes) {
    av::silence_log();
    const av::Owned<AVIOContext> reader = path.empty() ? memory_reader(bytes) : nullptr;
    AVFormatContext* opened = av::allocated(avformat_alloc_context());
    opened->pb = reader.get();
    // Without these whitelists, FFmpeg would also follow playlists to other files.
    av::Options only({{"format_whitelist", "mov,mp4,matroska,webm"}, {"protocol_whitelist", "file"}});
    if (avformat_open_input(&opened, av::url_of(path).c_str(), nullptr, only.get()) < 0)
        throw damaged_video();
    const av::InputFile file(opened);
    const AVDictionaryEntry* comment = av_dict_get(file->metadata, "comment", nullptr, 0);
    if (comment == nullptr) // the browser's muxer says what a WebM's tags are about, which FFmpeg puts into their names
        comment = av_dict_get(file->metadata, "movie/comment", nullptr, 0);
    return scene_in_comment(comment != nullptr ? comment->value : "");
}

DecodedPicture decode_picture(std::string_view bytes) {
    av::silence_log();
    const AVCodecID id = bytes.starts_with("\x89PNG") ? AV_CODEC_ID_PNG : AV_CODEC_ID_MJPEG;
    const av::Owned<AVCodecContext> codec = av::own(avcodec_alloc_context3(avcodec_find_decoder(id)));
    codec->max_pixels = max_continuous_cells;
    codec->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    av::check(avcodec_open2(codec.get(), nullptr, nullptr), "start the picture decoder");
    const av::Owned<AVPacket> packet = av::own(av_packet_alloc());
    av::check(av_new_packet(packet.get(), static_cast<int>(bytes.size())), "make room for the picture");
    std::ranges::copy(bytes, packet->data);
    const av::Owned<AVFrame> frame = av::own(av_frame_alloc());
    if (avcodec_send_packet(codec.get(), packet.get()) < 0 || avcodec_receive_frame(codec.get(), frame.get()) < 0)
        throw DamagedPicture();

    // The components are read as they are stored, since libswscale would round them.
    const AVPixFmtDescriptor* format = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame->format));
    const auto has = [&](int flags) { return (format->flags & flags) != 0; };
    std::array<const std::uint8_t*, 4> planes = {frame->data[0], frame->data[1], frame->data[2], frame->data[3]};
    const auto level = [&](int x, int y, int component) {
        std::uint16_t stored = 0;
        av_read_image_line(&stored, planes.data(), frame->linesize, format, x, y,
                           has(AV_PIX_FMT_FLAG_PAL) ? 0 : component, 1, 0);
        if (has(AV_PIX_FMT_FLAG_PAL)) // an index into a palette of blue, green, red and alpha
            return static_cast<float>(planes[1][4 * stored + (component == 3 ? 3 : 2 - component)]) / 255;
        return static_cast<float>(stored) / static_cast<float>((1 << format->comp[component].depth) - 1);
    };
    const bool coloured = has(AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL);
    DecodedPicture picture{ValueGrid(Size{frame->width, frame->height}), {}};
    for (int y = 0; y < frame->height; ++y) {
        for (int x = 0; x < frame->width; ++x) {
            const float first = level(x, y, 0);
            picture.shades(x, y) = coloured ? std::min(1.0F, luma(first, level(x, y, 1), level(x, y, 2))) : first;
            picture.set_opacity(x, y, has(AV_PIX_FMT_FLAG_ALPHA) ? level(x, y, coloured ? 3 : 1) : 1);
        }
    }
    return picture;
}

} // namespace

void register_media_readers() {
    register_video_reader(scene_in_video);
    decode_refused_picture = decode_picture;
}

} // namespace betalife
