#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The layers around a file's contents that are the same for every format: gzip, and the text encoding. The functions
// that return an optional return nothing if their layer is absent, so that a large file is not copied.
namespace betalife {

/// Throws InputError if the data is damaged or unpacks to more than max_input_bytes, which is checked before
/// allocating.
std::optional<std::string> gunzip(std::string_view bytes);

/// Converts UTF-16 to UTF-8, and removes a byte-order mark and what a copy from a web page brings along (no-break
/// spaces, code fences and [code] tags). Line numbers do not change.
std::optional<std::string> plain_text(std::string_view bytes);

/// Converts a name or comment from UTF-8, Latin-1 or Windows-1252 to valid UTF-8. Control characters other than
/// newline become spaces, since the text is printed on terminals.
std::string to_utf8(std::string_view text);

/// The best compression takes several times as long as the quickest.
enum class Compression : std::uint8_t { quickest, best };
std::string gzip(std::string_view bytes, Compression compression = Compression::quickest);

} // namespace betalife
