#pragma once

#include "engine/scene/commands.hpp"

namespace betalife {

void paint(World& world, const command::Stroke& stroke);

} // namespace betalife
