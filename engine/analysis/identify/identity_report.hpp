#pragma once

#include "engine/analysis/identify/identity.hpp"
#include "engine/analysis/objects/naming.hpp"
#include "engine/formats/json_report.hpp"

namespace betalife {

/// What Identify found, under the keys of `betalife info --json`.
inline Json identity_json(const Identity& identity) {
    return {{"kind", identity.kind_name()},
            {"period", identity.period > 0 ? json_integer(identity.period) : Json()},
            {"speed", text_or_null(identity.speed())},
            {"dx", identity.shift.x},
            {"dy", identity.shift.y},
            {"settles_after", identity.repeats() ? json_integer(identity.after) : Json()},
            {"lifespan", identity.lifespan ? json_integer(*identity.lifespan) : Json()},
            {"apgcode", text_or_null(identity.apgcode)},
            {"common_name", text_or_null(common_name(identity.apgcode))},
            {"heat", or_null(identity.heat)},
            {"box_width", identity.box ? Json(identity.box->width) : Json()},
            {"box_height", identity.box ? Json(identity.box->height) : Json()}};
}

} // namespace betalife
