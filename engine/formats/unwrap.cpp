#include "engine/formats/unwrap.hpp"

#include "engine/base/error.hpp"
#include "engine/base/task.hpp"
#include "engine/base/text.hpp"
#include "engine/os/files.hpp"

#include <rapidjson/encodedstream.h>
#include <uniconv.h>
#include <unistr.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>

namespace betalife {
namespace {

constexpr std::string_view gzip_magic = "\x1F\x8B";
constexpr int gzip_window = 16 + MAX_WBITS;

z_stream stream_over(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Calls take(piece) with successive pieces of the unpacked data. A gzip file may be several streams end to end.
template <class Take>
void inflate_all(std::string_view bytes, bool check_sums, Take take) {
    z_stream stream = stream_over(bytes);
    if (inflateInit2(&stream, gzip_window) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    inflateValidate(&stream, check_sums ? 1 : 0);
    std::string piece(std::size_t{1} << 18, '\0');
    while (true) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        const int result = inflate(&stream, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END)
            throw InputError("the gzip data is {}", result == Z_BUF_ERROR ? "cut short" : "damaged");
        take(std::string_view(piece).substr(0, piece.size() - stream.avail_out));
        if (result != Z_STREAM_END)
            continue;
        if (!bytes.substr(bytes.size() - stream.avail_in).starts_with(gzip_magic))
            return;
        inflateReset(&stream);
    }
}

void append_utf8(std::string& text, ucs4_t code) {
    std::array<std::uint8_t, 4> encoded{};
    text.append(encoded.begin(), encoded.begin() + u8_uctomb(encoded.data(), code, encoded.size()));
}

/// RapidJSON's input stream tells UTF-16 by its byte-order mark or, without one, by its zero bytes (RFC 4627).
std::optional<std::string> from_utf16(std::string_view bytes) {
    rapidjson::MemoryStream source(bytes.data(), bytes.size()); // NOLINT(*-stringview-data-usage)
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> stream(source);
    if (stream.GetType() != rapidjson::kUTF16LE && stream.GetType() != rapidjson::kUTF16BE)
        return std::nullopt;
    std::vector<std::uint16_t> units(bytes.size() / 2 - (stream.HasBOM() ? 1 : 0));
    std::ranges::generate(units, [&] { return static_cast<std::uint16_t>(stream.Take()); });
    std::string text;
    ucs4_t code = 0;
    for (std::size_t at = 0; at < units.size(); append_utf8(text, code))
        at += u16_mbtouc(&code, &units[at], units.size() - at); // an unpaired surrogate gives U+FFFD
    return text;
}

/// Converts to UTF-8 from an encoding that libunistring knows by name.
std::string decode(std::string_view text, const char* encoding) {
    std::size_t size = 0;
    const std::unique_ptr<std::uint8_t, void (*)(void*)> utf8( // NOLINTNEXTLINE(*-stringview-data-usage)
        u8_conv_from_encoding(encoding, iconveh_question_mark, text.data(), text.size(), nullptr, nullptr, &size),
        std::free);
    return {utf8.get(), utf8.get() + size};
}

/// Text that editors, forums and chat programs add around a pattern.
struct Clutter {
    std::string_view text;
    std::string_view replacement;
};

constexpr auto clutter = std::to_array<Clutter>({
    {"\xEF\xBB\xBF", ""},
    {"\xC2\xA0", " "},
    {"\xE2\x80\x8B", ""},
    {"\xE2\x80\xAF", " "},
    {"\x1A", ""},
    {"[code]", ""},
    {"[/code]", ""},
    {"[CODE]", ""},
    {"[/CODE]", ""},
    {"```", ""},
});

std::string without_clutter(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const auto found = std::ranges::find_if(clutter, [&](Clutter one) { return text.starts_with(one.text); });
        if (found == clutter.end()) {
            clean += text.front();
            text.remove_prefix(1);
            continue;
        }
        clean += found->replacement;
        text.remove_prefix(found->text.size());
        // An opening code fence may be followed by the name of a language, as in ```text.
        if (const auto end = std::ranges::find_if_not(text, is_letter);
            found->text == "```" && end != text.end() && is_space(*end))
            text.remove_prefix(end - text.begin());
    }
    return clean;
}

} // namespace

std::optional<std::string> gunzip(std::string_view bytes) {
    if (!bytes.starts_with(gzip_magic))
        return std::nullopt;
    // The size in a gzip trailer cannot be trusted, so a first pass measures the data without keeping any.
    std::size_t size = 0;
    inflate_all(bytes, false, [&](std::string_view piece) {
        size += piece.size();
        if (size > max_input_bytes)
            throw InputError("unpacked, it is larger than the limit of {} MiB", max_input_bytes >> 20);
    });
    std::string contents;
    contents.reserve(size);
    inflate_all(bytes, true, [&](std::string_view piece) { contents += piece; });
    return contents;
}

std::string gzip(std::string_view bytes, Compression compression) {
    const int level = compression == Compression::best ? Z_BEST_COMPRESSION : Z_BEST_SPEED;
    z_stream stream = stream_over(bytes);
    if (deflateInit2(&stream, level, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    // In pieces, so that a large autosave does not hold up a browser's page.
    constexpr std::size_t piece = std::size_t{1} << 17;
    for (std::size_t left = bytes.size(); left > piece; left -= piece) {
        stream.avail_in = piece;
        deflate(&stream, Z_NO_FLUSH);
        offer_turn();
    }
    stream.avail_in = static_cast<uInt>(bytes.size() - stream.total_in);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

std::optional<std::string> plain_text(std::string_view bytes) {
    if (const auto text = from_utf16(bytes))
        return without_clutter(*text);
    if (std::ranges::any_of(clutter, [&](Clutter one) { return bytes.find(one.text) != std::string_view::npos; }))
        return without_clutter(bytes);
    return std::nullopt;
}

std::string to_utf8(std::string_view text) {
    // Whatever is not valid UTF-8 is read as Latin-1. Statistical detectors (ICU, uchardet) often guess wrong on text
    // as short as a name, and libunistring's own "autodetect_utf8" works only with glibc, which the browser lacks.
    const bool valid = u8_check(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()) == nullptr;
    const std::string utf8 = valid ? std::string(text) : decode(text, "ISO-8859-1");
    std::string result;
    for (std::size_t at = 0; at < utf8.size();) {
        ucs4_t code = 0;
        at += u8_mbtouc(&code, reinterpret_cast<const std::uint8_t*>(&utf8[at]), utf8.size() - at);
        if (code >= 0x80 && code < 0xA0) // as in web browsers, these unused Latin-1 codes are Windows-1252's
            result += decode(std::string(1, static_cast<char>(code)), "CP1252");
        else
            append_utf8(result, code < ' ' && code != '\n' ? ' ' : code);
    }
    return result;
}

} // namespace betalife
