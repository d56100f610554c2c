#include "app/video/ffmpeg.hpp"

#include "engine/core/error.hpp"

#include <array>

namespace betalife::av {
namespace {

/// Without the prefix, a colon in the name would be read as a protocol.
std::string url_of(const std::filesystem::path& path) {
    return "file:" + path.string();
}

} // namespace

Options::Options(std::initializer_list<std::pair<const char*, const char*>> entries) {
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

InputFile open_input(const std::filesystem::path& path, const char* container) {
    silence_log();
    AVFormatContext* opened = nullptr;
    check(avformat_open_input(&opened, url_of(path).c_str(), av_find_input_format(container), nullptr),
          "read the video");
    InputFile file(opened);
    check(avformat_find_stream_info(opened, nullptr), "read the video");
    return file;
}

OutputFile open_output(const std::filesystem::path& path, const char* container) {
    silence_log();
    AVFormatContext* made = nullptr;
    check(avformat_alloc_output_context2(&made, nullptr, container, url_of(path).c_str()), "start the video");
    OutputFile file(made);
    check(avio_open(&file->pb, file->url, AVIO_FLAG_WRITE), "create the file");
    return file;
}

void finish_output(OutputFile file) {
    check(av_write_trailer(file.get()), "write");
    check(avio_closep(&file->pb), "write");
}

} // namespace betalife::av
