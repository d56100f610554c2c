#include "engine/base/base64.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <nettle/base64.h>

namespace betalife {

std::string to_base64(std::string_view bytes) {
    constexpr std::size_t bytes_per_line = 75;
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += bytes_per_line) {
        const std::size_t count = std::min(bytes_per_line, bytes.size() - at);
        std::string line(BASE64_ENCODE_RAW_LENGTH(count), '\0');
        base64_encode_raw(line.data(), count, reinterpret_cast<const std::uint8_t*>(&bytes[at]));
        text += line + '\n';
    }
    return text;
}

std::string from_base64(std::string_view text) {
    base64_decode_ctx decoder{};
    base64_decode_init(&decoder);
    std::string bytes;
    for (const char c : text) {
        std::uint8_t byte = 0;
        const int count = c == '=' ? 0 : base64_decode_single(&decoder, &byte, c);
        if (count < 0)
            throw InputError("{} is not a digit of base64", in_quotes({&c, 1}));
        bytes.append(count, static_cast<char>(byte));
    }
    return bytes;
}

} // namespace betalife
