#include "app/video/encoder.hpp"

#include "engine/core/error.hpp"

#include <array>

namespace betalife {

void Encoder::open_codec(VideoFormat format) {
    av::silence_log();
    const AVCodec* x264 = avcodec_find_encoder_by_name("libx264");
    if (x264 == nullptr)
        throw RunError("this FFmpeg has no libx264 encoder, which MP4 needs");
    codec_ = av::own(avcodec_alloc_context3(x264));
    codec_->width = static_cast<int>(format.size.width);
    codec_->height = static_cast<int>(format.size.height);
    codec_->time_base = {1, format.fps};
    codec_->framerate = {format.fps, 1};
    codec_->gop_size = format.fps; // each key frame closes a fragment
    codec_->thread_count = 0;
    codec_->pix_fmt = AV_PIX_FMT_YUV420P;
    codec_->color_range = AVCOL_RANGE_MPEG;
    codec_->colorspace = AVCOL_SPC_BT709;
    codec_->color_primaries = AVCOL_PRI_BT709;
    codec_->color_trc = AVCOL_TRC_BT709;
    codec_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    av::Options options{{"preset", "veryfast"}, {"crf", "18"}};
    av::check(avcodec_open2(codec_.get(), x264, options.get()), "start the H.264 encoder");
}

Encoder::Encoder(const std::filesystem::path& path, VideoFormat format)
    : frame_(av::own(av_frame_alloc())), packet_(av::own(av_packet_alloc())) {
    open_codec(format);
    const int width = codec_->width;
    const int height = codec_->height;
    to_yuv_ = av::own(sws_getContext(width, height, AV_PIX_FMT_RGB0, width, height, codec_->pix_fmt,
                                     SWS_BILINEAR | SWS_ACCURATE_RND, nullptr, nullptr, nullptr));
    // swscale's own default is BT.601, whatever the tags say.
    const int* bt709 = sws_getCoefficients(SWS_CS_ITU709);
    sws_setColorspaceDetails(to_yuv_.get(), bt709, 1, bt709, 0, 0, 1 << 16, 1 << 16);
    frame_->format = codec_->pix_fmt;
    frame_->width = width;
    frame_->height = height;
    av::check(av_frame_get_buffer(frame_.get(), 0), "make room for a frame");

    file_ = av::open_output(path, "mp4");
    AVStream* stream = avformat_new_stream(file_.get(), nullptr);
    av::check(stream != nullptr ? avcodec_parameters_from_context(stream->codecpar, codec_.get()) : AVERROR(ENOMEM),
              "start the video");
    stream->time_base = codec_->time_base;
    stream->avg_frame_rate = codec_->framerate;
    av::Options options{{"movflags", "+frag_keyframe+delay_moov+default_base_moof"}, {"flush_packets", "1"}};
    av::check(avformat_write_header(file_.get(), options.get()), "write");
}

void Encoder::write(const Image& image) {
    av::check(av_frame_make_writable(frame_.get()), "make room for a frame");
    const std::array<const std::uint8_t*, 4> planes = {&image(0, 0).red};
    const std::array<int, 4> strides = {static_cast<int>(image.row(0).size_bytes())};
    sws_scale(to_yuv_.get(), planes.data(), strides.data(), 0, frame_->height, frame_->data, frame_->linesize);
    frame_->pts = frames_++;
    send(frame_.get());
}

void Encoder::send(const AVFrame* frame) {
    av::check(avcodec_send_frame(codec_.get(), frame), "encode");
    while (true) {
        const int result = avcodec_receive_packet(codec_.get(), packet_.get());
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF)
            return;
        av::check(result, "encode");
        packet_->duration = 1;
        av_packet_rescale_ts(packet_.get(), codec_->time_base, file_->streams[0]->time_base);
        av::check(av_interleaved_write_frame(file_.get(), packet_.get()), "write");
    }
}

void Encoder::finish() {
    send(nullptr);
    av::finish_output(std::move(file_));
}

void copy_with_index(const std::filesystem::path& from, const std::filesystem::path& to) {
    const av::InputFile input = av::open_input(from, "mp4");
    av::check(input->nb_streams == 1 ? 0 : AVERROR_INVALIDDATA, "read the video");
    const AVStream* source = input->streams[0];
    av::OutputFile output = av::open_output(to, "mp4");
    AVStream* stream = avformat_new_stream(output.get(), nullptr);
    av::check(stream != nullptr ? avcodec_parameters_copy(stream->codecpar, source->codecpar) : AVERROR(ENOMEM),
              "start the video");
    stream->time_base = source->time_base;
    stream->avg_frame_rate = source->avg_frame_rate;
    av::Options options{{"movflags", "+faststart"}};
    av::check(avformat_write_header(output.get(), options.get()), "write");

    const av::Owned<AVPacket> packet = av::own(av_packet_alloc());
    for (int result = av_read_frame(input.get(), packet.get()); result != AVERROR_EOF;
         result = av_read_frame(input.get(), packet.get())) {
        av::check(result >= 0 && (packet->flags & AV_PKT_FLAG_CORRUPT) != 0 ? AVERROR_INVALIDDATA : result,
                  "read the video back");
        av_packet_rescale_ts(packet.get(), source->time_base, stream->time_base);
        av::check(av_interleaved_write_frame(output.get(), packet.get()), "write");
    }
    av::finish_output(std::move(output));
}

} // namespace betalife
