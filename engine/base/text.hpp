#pragma once

#include "engine/base/big_int.hpp"
#include "engine/base/time.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Reading and writing numbers and names, the same in every locale. For text that is not valid, the to_ functions
// return nothing and the parse_ functions throw InputError.
namespace betalife {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
/// Lower-case letters and digits only, so that "Day & Night" matches "day-and-night".
std::string name_key(std::string_view name);

/// Quotes the user's text for a message, cut to 60 bytes and without control characters.
std::string in_quotes(std::string_view text);
/// Formats as 1,234,567.
std::string with_thousands(BigInt number);

/// Formats as 1:05, or 2:01:05.
std::string duration_text(Seconds duration);

std::optional<double> to_number(std::string_view text);
std::optional<std::int64_t> to_integer(std::string_view text);
double parse_number(std::string_view text, double low, double high);
std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
/// Reads a boolean: true, on, yes or 1, and their opposites.
std::optional<bool> to_truth(std::string_view text);
bool parse_truth(std::string_view text);
/// Reads "#rrggbb" as 0xRRGGBB.
std::optional<int> to_rgb(std::string_view text);

/// The index of `text` among `choices`, which are in lower case.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices);

/// " (did you mean X?)" when one of `names` is close to `text`, else nothing.
std::string suggestion(std::string_view text, std::span<const std::string_view> names);

/// The name of each of `items`, for parse_choice(), suggestion() or a message. `name` must not return a temporary.
template <class Items, class Name>
std::vector<std::string_view> names_of(const Items& items, Name name) {
    std::vector<std::string_view> names(std::size(items));
    std::ranges::transform(items, names.begin(), name);
    return names;
}

} // namespace betalife
