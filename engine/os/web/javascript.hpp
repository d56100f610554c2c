#pragma once

#include "engine/base/error.hpp"
#include "engine/os/web/threads.hpp"

#include <emscripten/val.h>

namespace betalife {

using JsValue = emscripten::val;

/// One of the objects that app/web/site/main.js hands to the program, such as "desktop".
inline JsValue page_service(const char* name) {
    return JsValue::module_property(name);
}

/// Waits for a promise while the other threads and the browser go on. Throws RunError with the message that it is
/// rejected with. It needs threads_take_turns().
inline JsValue wait_for(const JsValue& promise) {
    const JsValue outcome = page_service("watch")(promise);
    while (!outcome["settled"].as<bool>())
        wait_a_turn();
    if (!outcome["error"].isUndefined())
        throw RunError("{}", outcome["error"].as<std::string>());
    return outcome["value"];
}

} // namespace betalife
