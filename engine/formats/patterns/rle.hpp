#pragma once

#include "engine/formats/format.hpp"

namespace betalife {

/// Run-length encoding, with Golly's extensions for states, position and generation.
Format rle_format();

} // namespace betalife
