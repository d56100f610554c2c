#include "app/export/video/encoder.hpp"

#include "app/export/video/sound.hpp"
#include "app/export/yuv_kernel.hpp"

#include <cstring>

namespace betalife {

static av::Owned<AVFrame> make_frame(AVPixelFormat pixels, Size size) {
    av::Owned<AVFrame> frame = av::own(av_frame_alloc());
    frame->format = pixels;
    frame->width = static_cast<int>(size.width);
    frame->height = static_cast<int>(size.height);
    av::check(av_frame_get_buffer(frame.get(), 0), "make room for a frame");
    return frame;
}

static AVPixelFormat rgb_format(const Encoding& encoding) {
    return encoding.transparent ? AV_PIX_FMT_RGBA : AV_PIX_FMT_RGB0;
}

Encoder::Encoder(const std::filesystem::path& path, VideoKind kind, const Encoding& encoding,
                 const std::string& comment)
    : codec_(open_codec(kind, encoding)), frame_(make_frame(codec_.pixels, encoding.format.size)),
      padded_(codec_.pixels == AV_PIX_FMT_YUV420P ? nullptr : make_frame(rgb_format(encoding), encoding.format.size)) {
    const int width = codec_.context->width;
    const int height = codec_.context->height;
    converter_ = av::own(sws_getContext(width, height, rgb_format(encoding), width, height, codec_.pixels,
                                        SWS_BILINEAR | SWS_ACCURATE_RND, nullptr, nullptr, nullptr));
    // swscale converts with the BT.601 matrix by default, even though the stream is tagged as BT.709.
    const int* bt709 = sws_getCoefficients(SWS_CS_ITU709);
    sws_setColorspaceDetails(converter_.get(), bt709, 1, bt709, 0, 0, 1 << 16, 1 << 16);

    file_ = av::open_output(path, container_of(kind).name);
    av::add_stream(*file_, *codec_.context);
    av::write_header(*file_, comment, container_of(kind).part_options);
}

void Encoder::write(const Image& image) {
    if (image.size() != Size{frame_->width, frame_->height}) // the conversions would write past the frame
        throw RunError("a frame of {} does not suit the video", size_text(image.size()));
    av::check(av_frame_make_writable(frame_.get()), "make room for a frame");
    if (codec_.pixels == AV_PIX_FMT_YUV420P) {
        convert_to_yuv420(image, {{frame_->data[0], frame_->data[1], frame_->data[2]},
                                  {frame_->linesize[0], frame_->linesize[1], frame_->linesize[2]}});
    } else {
        for (Coord y = 0; y < image.height(); ++y)
            std::memcpy(padded_->data[0] + y * padded_->linesize[0], image.row(y).data(), image.row(y).size_bytes());
        sws_scale(converter_.get(), padded_->data, padded_->linesize, 0, frame_->height, frame_->data,
                  frame_->linesize);
    }
    frame_->pts = frames_++;
    if (codec_.context->hw_frames_ctx == nullptr) {
        av::encode(*codec_.context, frame_.get(), *file_);
        return;
    }
    const av::Owned<AVFrame> uploaded = av::own(av_frame_alloc());
    av::check(av_hwframe_get_buffer(codec_.context->hw_frames_ctx, uploaded.get(), 0), "make room on the GPU");
    av::check(av_hwframe_transfer_data(uploaded.get(), frame_.get(), 0), "send a frame to the GPU");
    uploaded->pts = frame_->pts;
    av::encode(*codec_.context, uploaded.get(), *file_);
}

void Encoder::finish() {
    av::encode(*codec_.context, nullptr, *file_);
    av::finish_output(std::move(file_));
}

void remux(const std::filesystem::path& from, const std::filesystem::path& to, VideoKind kind,
           const std::string& comment, const Soundtrack& sound, Seconds length) {
    const Container& container = container_of(kind);
    AVFormatContext* opened = nullptr;
    av::check(avformat_open_input(&opened, av::url_of(from).c_str(), av_find_input_format(container.name), nullptr),
              "read the video");
    const av::InputFile input(opened);
    av::check(avformat_find_stream_info(opened, nullptr), "read the video");
    av::check(input->nb_streams == 1 ? 0 : AVERROR_INVALIDDATA, "read the video");
    const AVStream* source = input->streams[0];
    av::OutputFile output = av::open_output(to, container.name);
    AVStream* stream = av::allocated(avformat_new_stream(output.get(), nullptr));
    av::check(avcodec_parameters_copy(stream->codecpar, source->codecpar), "start the video");
    stream->time_base = source->time_base;
    stream->avg_frame_rate = source->avg_frame_rate;
    av::check(av_dict_copy(&stream->metadata, source->metadata, 0),
              "start the video"); // a WebM says there that it has alpha
    std::optional<SoundWriter> sound_writer;
    if (!sound.file.empty())
        sound_writer.emplace(sound, length, kind, *output);
    av::write_header(*output, comment, container.final_options);
    const av::Owned<AVPacket> packet = av::own(av_packet_alloc());
    for (int result = 0; (result = av_read_frame(opened, packet.get())) != AVERROR_EOF;) {
        av::check((packet->flags & AV_PKT_FLAG_CORRUPT) != 0 ? AVERROR_INVALIDDATA : result, "read the video back");
        if (sound_writer)
            sound_writer->write_until(static_cast<double>(packet->pts) * av_q2d(source->time_base));
        av_packet_rescale_ts(packet.get(), source->time_base, stream->time_base);
        av::check(av_interleaved_write_frame(output.get(), packet.get()), "write"); // also empties the packet
    }
    if (sound_writer)
        sound_writer->write_until(std::numeric_limits<Seconds>::infinity());
    av::finish_output(std::move(output));
}

} // namespace betalife
