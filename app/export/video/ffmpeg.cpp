#include "app/export/video/ffmpeg.hpp"

#include "engine/base/error.hpp"

#include <array>

namespace betalife::av {

Options::Options(const Entries& entries) {
    for (const auto& [key, value] : entries)
        av_dict_set(&dictionary_, key, value, 0);
}

int check(int result, std::string_view action) {
    if (result >= 0)
        return result;
    std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
    av_strerror(result, cause.data(), cause.size());
    throw RunError("cannot {}: {}", action, cause.data());
}

void silence_log() {
    [[maybe_unused]] static const bool done = (av_log_set_level(AV_LOG_QUIET), true);
}

const AVFilter* filter_named(const char* name) {
    const AVFilter* kind = avfilter_get_by_name(name);
    return kind != nullptr ? kind : throw RunError("this FFmpeg has no {} filter; install a full one", name);
}

AVFilterContext* add_filter(AVFilterGraph& graph, const char* name, const Entries& options,
                            const std::vector<AVFilterContext*>& inputs) {
    const std::string action = inputs.empty() ? "read the file" : fmt::format("start the {} filter", name);
    AVFilterContext* filter = allocated(avfilter_graph_alloc_filter(&graph, filter_named(name), nullptr));
    check(avfilter_init_dict(filter, Options(options).get()), action);
    for (unsigned pad = 0; pad < inputs.size(); ++pad)
        check(avfilter_link(inputs[pad], 0, filter, pad), action);
    return filter;
}

OutputFile open_output(const std::filesystem::path& path, const char* container) {
    silence_log();
    AVFormatContext* made = nullptr;
    check(avformat_alloc_output_context2(&made, nullptr, container, url_of(path).c_str()), "start the video");
    OutputFile file(made);
    check(avio_open(&file->pb, file->url, AVIO_FLAG_WRITE), "create the file");
    return file;
}

AVStream& add_stream(AVFormatContext& file, const AVCodecContext& codec) {
    AVStream* stream = allocated(avformat_new_stream(&file, nullptr));
    check(avcodec_parameters_from_context(stream->codecpar, &codec), "start the video");
    stream->time_base = codec.time_base;
    stream->avg_frame_rate = codec.framerate;
    return *stream;
}

void write_header(AVFormatContext& file, const std::string& comment, const Entries& options) {
    if (!comment.empty())
        check(av_dict_set(&file.metadata, "comment", comment.c_str(), 0), "keep the scene");
    check(avformat_write_header(&file, Options(options).get()), "write");
}

void encode(AVCodecContext& codec, const AVFrame* frame, AVFormatContext& file, int stream) {
    check(avcodec_send_frame(&codec, frame), "encode");
    const Owned<AVPacket> packet = own(av_packet_alloc());
    while (true) {
        const int result = avcodec_receive_packet(&codec, packet.get());
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF)
            return;
        check(result, "encode");
        packet->stream_index = stream;
        if (codec.codec_type == AVMEDIA_TYPE_VIDEO)
            packet->duration = 1;
        av_packet_rescale_ts(packet.get(), codec.time_base, file.streams[stream]->time_base);
        check(av_interleaved_write_frame(&file, packet.get()), "write");
    }
}

void finish_output(OutputFile file) {
    check(av_write_trailer(file.get()), "write");
    check(avio_closep(&file->pb), "write");
}

} // namespace betalife::av
