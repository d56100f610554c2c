#pragma once

#include "app/cli/console.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace betalife::cli {

using Json = nlohmann::ordered_json;

/// An exact whole number. The library has only 64 bits, so a longer one travels as a binary value
/// that holds its digits. json_text() writes that as a number, if it is one of the report's own keys.
inline Json json_integer(BigInt number) {
    if (number == saturated(number))
        return saturated(number);
    const std::string digits = fmt::format("{}", number);
    return Json::binary({digits.begin(), digits.end()});
}

/// Text from files need not be UTF-8, and must not fail a report.
inline std::string json_text(const Json& report) {
    const auto dumped = [](const Json& value) { return value.dump(2, ' ', false, Json::error_handler_t::replace); };
    if (!report.is_object() || std::ranges::none_of(report, &Json::is_binary))
        return dumped(report) + '\n';
    std::string text;
    for (const auto& [key, value] : report.items()) {
        text += fmt::format("{}\n  {}: {}", text.empty() ? '{' : ',', dumped(key),
                            value.is_binary() ? std::string(value.get_binary().begin(), value.get_binary().end())
                                              : dumped(value));
    }
    return text + "\n}\n";
}

inline void print_json(const Json& report) {
    print(json_text(report));
}

} // namespace betalife::cli
