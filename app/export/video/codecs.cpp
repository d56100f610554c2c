#include "app/export/video/codecs.hpp"

namespace betalife {
namespace {

struct Candidate {
    const char* encoder;
    AVPixelFormat pixels;
    av::Entries options;
};

const char* by_quality(const Encoding& encoding, std::array<const char*, 3> values) {
    return values.at(static_cast<std::size_t>(encoding.quality));
}

std::vector<Candidate> hardware_candidates(VideoKind kind, const Encoding& encoding) {
    if (!encoding.hardware || kind != VideoKind::mp4)
        return {};
    const char* level = by_quality(encoding, {"28", "20", "15"});
    return {{"h264_nvenc", AV_PIX_FMT_YUV420P, {{"rc", "constqp"}, {"qp", level}}},
            {"h264_qsv", AV_PIX_FMT_NV12, {{"global_quality", level}}},
            {"h264_vaapi", AV_PIX_FMT_NV12, {{"qp", level}}}};
}

Candidate software_candidate(VideoKind kind, const Encoding& encoding) {
    if (kind == VideoKind::mp4) {
        return {"libx264",
                AV_PIX_FMT_YUV420P,
                {{"preset", by_quality(encoding, {"veryfast", "veryfast", "medium"})},
                 {"crf", by_quality(encoding, {"27", "18", "13"})}}};
    }
    if (kind == VideoKind::webm) {
        return {"libvpx-vp9",
                encoding.transparent ? AV_PIX_FMT_YUVA420P : AV_PIX_FMT_YUV420P,
                {{"crf", by_quality(encoding, {"40", "28", "18"})},
                 {"b", "0"},
                 {"row-mt", "1"},
                 {"deadline", by_quality(encoding, {"realtime", "realtime", "good"})},
                 {"cpu-used", by_quality(encoding, {"7", "6", "3"})}}};
    }
    return kind == VideoKind::mov ? Candidate{"qtrle", encoding.transparent ? AV_PIX_FMT_ARGB : AV_PIX_FMT_RGB24, {}}
                                  : Candidate{"ffv1", AV_PIX_FMT_0RGB32, {{"level", "3"}}};
}

/// Gives the codec a pool of GPU frames, since a VA-API encoder cannot take frames from main memory.
int add_vaapi_frames(AVCodecContext& codec) {
    AVBufferRef* opened = nullptr;
    if (const int result = av_hwdevice_ctx_create(&opened, AV_HWDEVICE_TYPE_VAAPI, nullptr, nullptr, 0); result < 0)
        return result;
    const av::Owned<AVBufferRef> device = av::own(opened);
    codec.hw_frames_ctx = av::own(av_hwframe_ctx_alloc(opened)).release();
    auto& frames = *reinterpret_cast<AVHWFramesContext*>(codec.hw_frames_ctx->data);
    frames.sw_format = std::exchange(codec.pix_fmt, AV_PIX_FMT_VAAPI);
    frames.format = codec.pix_fmt;
    frames.width = codec.width;
    frames.height = codec.height;
    frames.initial_pool_size = 20;
    return av_hwframe_ctx_init(codec.hw_frames_ctx);
}

OpenCodec open_candidate(const Candidate& candidate, VideoFormat format) {
    const AVCodec* encoder = avcodec_find_encoder_by_name(candidate.encoder);
    if (encoder == nullptr)
        throw RunError("this FFmpeg has no {} encoder; install a full one, or export another format",
                       candidate.encoder);
    av::Owned<AVCodecContext> codec = av::own(avcodec_alloc_context3(encoder));
    codec->width = static_cast<int>(format.size.width);
    codec->height = static_cast<int>(format.size.height);
    codec->framerate = av_d2q(format.fps, 1001 * VideoFormat::max_fps);
    codec->time_base = av_inv_q(codec->framerate);
    codec->gop_size = static_cast<int>(std::lround(format.fps)); // each key frame closes a fragment
    codec->thread_count = 0;
    codec->pix_fmt = candidate.pixels;
    codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    if (candidate.pixels == AV_PIX_FMT_YUV420P || candidate.pixels == AV_PIX_FMT_YUVA420P ||
        candidate.pixels == AV_PIX_FMT_NV12) {
        codec->color_range = AVCOL_RANGE_MPEG;
        codec->chroma_sample_location = AVCHROMA_LOC_CENTER;
        codec->colorspace = AVCOL_SPC_BT709;
        codec->color_primaries = AVCOL_PRI_BT709;
        codec->color_trc = AVCOL_TRC_BT709;
    }
    const std::string action = fmt::format("start the {} encoder", candidate.encoder);
    if (std::string_view(candidate.encoder).ends_with("vaapi"))
        av::check(add_vaapi_frames(*codec), action);
    av::check(avcodec_open2(codec.get(), encoder, av::Options(candidate.options).get()), action);
    return {std::move(codec), candidate.pixels};
}

} // namespace

const Container& container_of(VideoKind kind) {
    static const av::Entries clusters = {{"cluster_time_limit", "1000"}, {"flush_packets", "1"}};
    static const std::array<Container, 4> all = {{
        {"mp4",
         ".mp4",
         {{"movflags", "+frag_keyframe+delay_moov+default_base_moof"}, {"flush_packets", "1"}},
         {{"movflags", "+faststart"}}},
        {"webm", ".webm", clusters, {}},
        {"matroska", ".mkv", clusters, {}},
        // QuickTime's own comment atom holds only 64 KiB, so the scene goes in a metadata tag.
        {"mov",
         ".mov",
         {{"movflags", "+frag_keyframe+delay_moov+default_base_moof+use_metadata_tags"}, {"flush_packets", "1"}},
         {{"movflags", "+faststart+use_metadata_tags"}}},
    }};
    return all.at(static_cast<std::size_t>(kind));
}

OpenCodec open_codec(VideoKind kind, const Encoding& encoding) {
    av::silence_log();
    for (const Candidate& candidate : hardware_candidates(kind, encoding)) {
        try {
            OpenCodec codec = open_candidate(candidate, encoding.format);
            codec.remark = fmt::format("encoding with {}", candidate.encoder);
            return codec;
        } catch (const RunError&) {
            continue; // FFmpeg lists these whether or not the machine has their device
        }
    }
    OpenCodec codec = open_candidate(software_candidate(kind, encoding), encoding.format);
    if (encoding.hardware)
        codec.remark = kind == VideoKind::mp4 ? "no hardware encoder would open, so libx264 encodes it"
                                              : "only an MP4 can be encoded in hardware";
    return codec;
}

OpenCodec open_gif_codec(VideoFormat format) {
    return open_candidate({"gif", AV_PIX_FMT_PAL8, {}}, format);
}

} // namespace betalife
