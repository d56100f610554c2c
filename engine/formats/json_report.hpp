#pragma once

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/unwrap.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace betalife {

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

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

inline Json text_or_null(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

/// Reads one of a report's keys. Throws InputError, naming the key, if its value is anything else.
inline std::int64_t whole_number(const Json& report, const char* key, std::int64_t low, std::int64_t high) {
    return with_error_context(key, [&] { return parse_integer(report.at(key).dump(), low, high); });
}

/// Throws InputError unless the report's "format" is "betalife " and `kind`, in a version up to `newest`.
inline void require_report(const Json& report, std::string_view kind, int newest) {
    if (!report.is_object() || report.value("format", "") != fmt::format("betalife {}", kind))
        throw InputError("it is not the JSON report of a {}", kind);
    if (const std::int64_t version = whole_number(report, "version", 1, 1'000'000); version > newest)
        throw InputError("its version is {}, and this betalife reads up to version {}", version, newest);
}

/// Gives read(report) for the text of a report. Throws InputError if that is not JSON, or lacks what `read` asks for.
template <class Read>
auto read_report(std::string_view text, std::string_view kind, const Read& read) {
    try {
        return read(Json::parse(plain_text(text).value_or(std::string(text))));
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError("it is not the whole JSON report of a {}: {}", kind, cause.substr(cause.find(' ') + 1, 160));
    }
}

} // namespace betalife
