#pragma once

#include "app/cli/console.hpp"

#include <nlohmann/json.hpp>

namespace betalife::cli {

using Json = nlohmann::ordered_json;

/// Text from files need not be UTF-8, and must not fail a report.
inline std::string json_text(const Json& report) {
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline void print_json(const Json& report) {
    print(json_text(report));
}

} // namespace betalife::cli
