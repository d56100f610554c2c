#pragma once

// The only header that includes FFmpeg. It adds RAII owners for FFmpeg's objects, and turns error codes into
// exceptions.
extern "C" {
#include "engine/base/non_copyable.hpp"

#include <libavcodec/avcodec.h>
#include <libavfilter/avfilter.h>
#include <libavfilter/buffersink.h>
#include <libavformat/avformat.h>
#include <libavutil/hwcontext.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace betalife::av {

struct Free {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(AVFilterGraph* graph) const { avfilter_graph_free(&graph); }
    void operator()(AVBufferRef* buffer) const { av_buffer_unref(&buffer); }
    void operator()(AVIOContext* reader) const {
        av_freep(static_cast<void*>(&reader->buffer));
        avio_context_free(&reader);
    }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
};

struct CloseInput {
    void operator()(AVFormatContext* file) const { avformat_close_input(&file); }
};

struct CloseOutput {
    void operator()(AVFormatContext* file) const {
        avio_closep(&file->pb);
        avformat_free_context(file);
    }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;
using InputFile = std::unique_ptr<AVFormatContext, CloseInput>;
using OutputFile = std::unique_ptr<AVFormatContext, CloseOutput>;

using Entries = std::vector<std::pair<const char*, const char*>>;

/// An AVDictionary of options for an encoder, muxer or demuxer.
class Options : NonCopyable {
public:
    explicit Options(const Entries& entries);
    ~Options() { av_dict_free(&dictionary_); }

    AVDictionary** get() { return &dictionary_; }

private:
    AVDictionary* dictionary_ = nullptr;
};

/// Throws RunError, "cannot <action>: <cause>", for a negative result.
int check(int result, std::string_view action);

/// Throws std::bad_alloc if FFmpeg returned null.
template <class T>
T* allocated(T* object) {
    return object != nullptr ? object : throw std::bad_alloc();
}

template <class T>
Owned<T> own(T* object) {
    return Owned<T>(allocated(object));
}

/// Turns off FFmpeg's log, which would mix with our own messages on standard error.
void silence_log();

/// The path as FFmpeg must be given it. Without the prefix, a colon in the name would be read as a protocol.
inline std::string url_of(const std::filesystem::path& path) {
    return "file:" + path.string();
}

/// Throws RunError if this FFmpeg lacks the filter.
const AVFilter* filter_named(const char* name);
/// Adds one of FFmpeg's filters to the graph, with these filters linked to its inputs in order. The options are never
/// parsed as a filter string, so they may hold any text.
AVFilterContext* add_filter(AVFilterGraph& graph, const char* name, const Entries& options,
                            const std::vector<AVFilterContext*>& inputs = {});

OutputFile open_output(const std::filesystem::path& path, const char* container);
AVStream& add_stream(AVFormatContext& file, const AVCodecContext& codec);
/// Starts the file, with `comment` in its metadata unless that is empty.
void write_header(AVFormatContext& file, const std::string& comment, const Entries& options);
/// Sends the encoder a frame, or null to flush at the end, and writes the packets that are ready.
void encode(AVCodecContext& codec, const AVFrame* frame, AVFormatContext& file, int stream = 0);
/// Writes the trailer and closes the file, and throws if either fails, which the deleter could not do.
void finish_output(OutputFile file);

} // namespace betalife::av
