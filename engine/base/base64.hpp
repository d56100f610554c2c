#pragma once

#include <string>
#include <string_view>

namespace betalife {

/// Encodes in lines of 100 characters, each ended by a newline.
std::string to_base64(std::string_view bytes);
/// Ignores white space, and needs no padding. Throws InputError for any other character that is not base64.
std::string from_base64(std::string_view text);

} // namespace betalife
