#include "engine/base/text.hpp"

#include "engine/base/error.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <unistr.h>

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace betalife {
namespace {

/// Fails unless all of the text is one number. Floats go to fast_float, as libc++ has no std::from_chars for them.
template <class Number>
std::optional<Number> parse_all(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const char* first = text.data();
    const char* end = first + text.size();
    const auto [stop, error] = [&] {
        if constexpr (std::is_floating_point_v<Number>)
            return fast_float::from_chars(first, end, value);
        else
            return std::from_chars(first, end, value);
    }();
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// The Levenshtein distance.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::string name_key(std::string_view name) {
    std::string key;
    for (const char c : name) {
        if (c == '&')
            key += "and";
        else if (is_letter(c) || is_digit(c))
            key += to_lower(c);
    }
    return key;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::size_t length = std::min(text.size(), longest);
    // The cut moves back to the start of a UTF-8 character, which is at most three bytes away.
    while (length < text.size() && length > longest - 3 &&
           u8_mblen(reinterpret_cast<const std::uint8_t*>(&text[length]), text.size() - length) < 0)
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, '?');
    return fmt::format("\"{}{}\"", shown, length < text.size() ? "..." : "");
}

std::string with_thousands(BigInt number) {
    std::string digits = fmt::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3)
        digits.insert(at, ",");
    return digits;
}

std::string duration_text(Seconds duration) {
    const auto whole = static_cast<std::int64_t>(duration);
    if (whole >= 3600)
        return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::optional<double> to_number(std::string_view text) {
    const auto number = parse_all<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    return parse_all<std::int64_t>(text);
}

double parse_number(std::string_view text, double low, double high) {
    const auto number = to_number(text);
    if (!number || *number < low || *number > high)
        throw InputError("{} is not a number from {} to {}", in_quotes(text), low, high);
    return *number;
}

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
    const auto number = to_integer(text);
    if (!number || *number < low || *number > high)
        throw InputError("{} is not a whole number from {} to {}", in_quotes(text), with_thousands(low),
                         with_thousands(high));
    return *number;
}

std::optional<bool> to_truth(std::string_view text) {
    constexpr auto words = std::to_array<std::string_view>({"false", "true", "off", "on", "no", "yes", "0", "1"});
    const auto found = std::ranges::find(words, lowercase(trim(text)));
    return found != words.end() ? std::optional((found - words.begin()) % 2 == 1) : std::nullopt;
}

bool parse_truth(std::string_view text) {
    if (const auto truth = to_truth(text))
        return *truth;
    throw InputError("{} is neither true nor false", in_quotes(text));
}

std::optional<int> to_rgb(std::string_view text) {
    const std::string digits = lowercase(text.substr(text.starts_with('#') ? 1 : 0));
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
        return std::nullopt;
    return std::stoi(digits, nullptr, 16);
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, lowercase(trim(text)));
    if (found == choices.end())
        throw InputError("{} is not one of: {}", in_quotes(text), fmt::join(choices, ", "));
    return found - choices.begin();
}

std::string suggestion(std::string_view text, std::span<const std::string_view> names) {
    const std::string wanted = lowercase(text.substr(0, 64));
    std::string_view best;
    std::size_t best_distance = wanted.size() < 4 ? 2 : (wanted.size() < 12 ? 3 : 4);
    for (const std::string_view name : names) {
        if (const std::size_t distance = edit_distance(wanted, lowercase(name)); distance < best_distance) {
            best = name;
            best_distance = distance;
        }
    }
    return best.empty() ? "" : fmt::format(" (did you mean {}?)", best);
}

} // namespace betalife
