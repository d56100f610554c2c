#include "engine/base/big_int.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

constexpr BigInt largest_parsed = power_of_two(120);

std::optional<BigInt> from_digits(std::string_view digits) {
    BigInt number = 0;
    for (const char digit : digits) {
        if (!is_digit(digit) || number > largest_parsed)
            return std::nullopt;
        number = 10 * number + (digit - '0');
    }
    return digits.empty() ? std::nullopt : std::optional(number);
}

std::optional<BigInt> times_power(std::optional<BigInt> number, std::optional<BigInt> base,
                                  std::optional<BigInt> exponent) {
    if (!number || !base || !exponent || *base == 0 || *exponent < 0 || *exponent > 200)
        return std::nullopt;
    BigInt product = *number;
    for (BigInt count = 0; count < *exponent; ++count) {
        if (product > largest_parsed / *base)
            return std::nullopt;
        product *= *base;
    }
    return product;
}

std::optional<BigInt> to_unsigned_big_int(std::string text) {
    if (const std::size_t caret = text.find('^'); caret != std::string::npos)
        return times_power(1, from_digits(text.substr(0, caret)), from_digits(text.substr(caret + 1)));
    if (const std::size_t mark = text.find_first_of("eE"); mark != std::string::npos) {
        const std::optional<std::int64_t> exponent = to_integer(text.substr(mark + 1));
        text.erase(mark);
        const std::size_t point = std::min(text.find('.'), text.size());
        text.erase(point, 1);
        const auto decimals = static_cast<BigInt>(text.size() - point);
        return exponent ? times_power(from_digits(text), 10, *exponent - decimals) : std::nullopt;
    }
    for (auto comma = std::ssize(text) - 4; comma > 0 && text[comma] == ','; comma -= 4)
        text.erase(comma, 1);
    return from_digits(text);
}

std::string bound_text(BigInt bound) {
    for (int exponent = 40; exponent < 120; ++exponent) {
        if (magnitude(bound) == power_of_two(exponent))
            return fmt::format("{}2^{}", bound < 0 ? "-" : "", exponent);
    }
    return with_thousands(bound);
}

} // namespace

BigInt parse_big_int(std::string_view text, BigInt low, BigInt high) {
    std::string_view rest = trim(text);
    const BigInt sign = rest.starts_with('-') ? -1 : 1;
    rest.remove_prefix(sign < 0 || rest.starts_with('+') ? 1 : 0);
    const std::optional<BigInt> number = to_unsigned_big_int(std::string(rest));
    if (!number || sign * *number < low || sign * *number > high)
        throw InputError("{} is not a whole number from {} to {}", in_quotes(text), bound_text(low), bound_text(high));
    return sign * *number;
}

} // namespace betalife
