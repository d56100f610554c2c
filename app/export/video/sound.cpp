#include "app/export/video/sound.hpp"

#include "app/export/video/waveform.hpp"

namespace betalife {
namespace {

constexpr int sample_rate = 48'000;

/// The name of the file's demuxer. Without the whitelist, FFmpeg would also follow playlists to other files.
std::string sound_format(const std::filesystem::path& file) {
    av::silence_log();
    if (std::error_code unknown; !std::filesystem::is_regular_file(file, unknown))
        throw InputError("there is no such file");
    AVFormatContext* opened = nullptr;
    av::Options only({{"format_whitelist", "wav,w64,aiff,caf,au,flac,mp3,aac,ac3,ogg,wv,asf,mov,mp4,matroska,webm"},
                      {"protocol_whitelist", "file"}});
    if (avformat_open_input(&opened, av::url_of(file).c_str(), nullptr, only.get()) < 0)
        throw InputError("it is not a sound file such as WAV, FLAC, MP3, Ogg or M4A, or it is damaged");
    const av::InputFile input(opened);
    if (avformat_find_stream_info(opened, nullptr) < 0 ||
        av_find_best_stream(opened, AVMEDIA_TYPE_AUDIO, -1, -1, nullptr, 0) < 0)
        throw InputError("it holds no sound");
    const std::string_view names = input->iformat->name;
    return std::string(names.substr(0, names.find(',')));
}

/// Adds filters that decode the file into stereo floats at `sample_rate`, and returns the last.
AVFilterContext* add_decoder(AVFilterGraph& graph, const std::filesystem::path& file) {
    const std::string format = sound_format(file);
    const std::string url = av::url_of(file);
    const std::string rate = std::to_string(sample_rate);
    AVFilterContext* source =
        av::add_filter(graph, "amovie", {{"filename", url.c_str()}, {"format_name", format.c_str()}});
    return av::add_filter(graph, "aformat",
                          {{"sample_fmts", "flt"}, {"sample_rates", rate.c_str()}, {"channel_layouts", "stereo"}},
                          {source});
}

av::Owned<AVCodecContext> open_sound_codec(VideoKind kind) {
    const char* name = kind == VideoKind::mp4 ? "aac" : (kind == VideoKind::webm ? "libopus" : "pcm_s16le");
    const AVCodec* encoder = avcodec_find_encoder_by_name(name);
    if (encoder == nullptr)
        throw RunError("this FFmpeg has no {} encoder; install a full one, or export another format", name);
    av::Owned<AVCodecContext> codec = av::own(avcodec_alloc_context3(encoder));
    codec->sample_fmt = kind == VideoKind::mp4 ? AV_SAMPLE_FMT_FLTP : AV_SAMPLE_FMT_S16;
    codec->sample_rate = sample_rate;
    codec->time_base = {1, sample_rate};
    codec->bit_rate = 192'000;
    codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    av_channel_layout_default(&codec->ch_layout, 2);
    av::check(avcodec_open2(codec.get(), encoder, nullptr), fmt::format("start the {} encoder", name));
    return codec;
}

std::string in_samples(Seconds time) {
    return std::to_string(std::llround(time * sample_rate));
}

} // namespace

Waveform read_waveform(const std::filesystem::path& file, Seconds length, const TaskControl* control) {
    return with_error_context(file.string(), [&] {
        Waveform waveform;
        try {
            const av::Owned<AVFilterGraph> graph = av::own(avfilter_graph_alloc());
            AVFilterContext* sink = av::add_filter(*graph, "abuffersink", {}, {add_decoder(*graph, file)});
            av::check(avfilter_graph_config(graph.get(), nullptr), "decode it");
            while (waveform.length() <= length && (control == nullptr || !control->cancelled())) {
                const av::Owned<AVFrame> frame = av::own(av_frame_alloc());
                const int result =
                    av_buffersink_get_samples(sink, frame.get(), sample_rate / Waveform::peaks_per_second);
                if (result == AVERROR_EOF)
                    break;
                av::check(result, "decode it");
                float& peak = waveform.peaks.emplace_back();
                for (const float sample : std::span(reinterpret_cast<const float*>(frame->data[0]),
                                                    2 * static_cast<std::size_t>(frame->nb_samples)))
                    peak = std::min(1.0F, std::max(peak, std::abs(sample)));
            }
        } catch (const RunError& error) {
            throw InputError("{}", error.what());
        }
        if (waveform.peaks.empty() && (control == nullptr || !control->cancelled()))
            throw InputError("it holds no sound");
        return waveform;
    });
}

void require_sound_support(VideoKind kind) {
    for (const char* name : {"asetpts", "apad", "afade", "atrim"})
        av::filter_named(name);
    open_sound_codec(kind);
}

SoundWriter::SoundWriter(const Soundtrack& sound, Seconds length, VideoKind kind, AVFormatContext& file)
    : file_(file), codec_(open_sound_codec(kind)) {
    constexpr Seconds fade_in = 0.02; // only against a click
    const Seconds fade_out = std::min(0.5, length / 4);
    const Seconds end = sound.start + length;
    sink_ = with_error_context(sound.file.string(), [&] { return add_decoder(*graph_, sound.file); });
    const auto then = [&](const char* name, const av::Entries& options) {
        sink_ = av::add_filter(*graph_, name, options, {sink_});
    };
    then("asetpts", {{"expr", "N/SR/TB"}}); // the fades go by time stamps, which need not start at 0
    then("apad", {});
    then("afade", {{"type", "in"}, {"nb_samples", in_samples(fade_in).c_str()}});
    if (sound.fades_out)
        then("afade", {{"type", "out"},
                       {"start_sample", in_samples(end - fade_out).c_str()},
                       {"nb_samples", in_samples(fade_out).c_str()}});
    then("atrim", {{"start_sample", in_samples(sound.start).c_str()}, {"end_sample", in_samples(end).c_str()}});
    then("aformat", {{"sample_fmts", av_get_sample_fmt_name(codec_->sample_fmt)}, {"channel_layouts", "stereo"}});
    then("abuffersink", {});
    av::check(avfilter_graph_config(graph_.get(), nullptr), "decode the sound");
    stream_ = av::add_stream(file_, *codec_).index;
}

void SoundWriter::write_until(Seconds time) {
    while (!finished_ && static_cast<Seconds>(samples_) / sample_rate < time) {
        const av::Owned<AVFrame> frame = av::own(av_frame_alloc());
        const int result =
            av_buffersink_get_samples(sink_, frame.get(), codec_->frame_size > 0 ? codec_->frame_size : 1024);
        finished_ = result == AVERROR_EOF;
        av::check(finished_ ? 0 : result, "decode the sound");
        frame->pts = std::exchange(samples_, samples_ + frame->nb_samples);
        av::encode(*codec_, finished_ ? nullptr : frame.get(), file_, stream_);
    }
}

} // namespace betalife
