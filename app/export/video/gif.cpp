#include "app/export/video/encoder.hpp"

namespace betalife {
namespace {

constexpr std::string_view choosing_colours = "choose the GIF's colours";

} // namespace

void require_gif_support(VideoFormat format) {
    for (const char* name : {"movie", "palettegen", "paletteuse", "buffersink"})
        av::filter_named(name);
    open_gif_codec(format);
}

void make_gif(const std::filesystem::path& from, const std::filesystem::path& to, const Encoding& encoding,
              std::int64_t frames) {
    // Two "movie" sources each decode the file. Splitting one source would hold every frame in memory until the
    // palette is ready.
    const av::Owned<AVFilterGraph> graph = av::own(avfilter_graph_alloc());
    const std::string url = av::url_of(from);
    const av::Entries source = {{"filename", url.c_str()}, {"format_name", container_of(VideoKind::gif).name}};
    const bool small = encoding.quality == Encoding::Quality::small;
    AVFilterContext* palette = av::add_filter(*graph, "palettegen", {{"max_colors", small ? "32" : "256"}},
                                              {av::add_filter(*graph, "movie", source)});
    // An ordered (Bayer) dither is the same in every frame, whereas error diffusion would flicker.
    AVFilterContext* dithered =
        av::add_filter(*graph, "paletteuse", {{"dither", small ? "none" : "bayer"}, {"bayer_scale", "4"}},
                       {av::add_filter(*graph, "movie", source), palette});
    AVFilterContext* sink = av::add_filter(*graph, "buffersink", {}, {dithered});
    av::check(avfilter_graph_config(graph.get(), nullptr), choosing_colours);

    const av::Owned<AVCodecContext> codec = open_gif_codec(encoding.format).context;
    av::OutputFile file = av::open_output(to, "gif");
    av::add_stream(*file, *codec);
    av::write_header(*file, "", {{"loop", "0"}});
    for (std::int64_t index = 0; index < frames; ++index) {
        const av::Owned<AVFrame> frame = av::own(av_frame_alloc());
        av::check(av_buffersink_get_frame(sink, frame.get()), "read the video back");
        frame->pts = index;
        av::encode(*codec, frame.get(), *file);
    }
    av::encode(*codec, nullptr, *file);
    av::finish_output(std::move(file));
}

} // namespace betalife
