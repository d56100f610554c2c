#pragma once

#include "app/cli/console.hpp"
#include "engine/formats/json_report.hpp"

namespace betalife::cli {

inline void print_json(const Json& report) {
    print(json_text(report));
}

} // namespace betalife::cli
