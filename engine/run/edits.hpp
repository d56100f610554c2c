#pragma once

#include "engine/scene/commands.hpp"

// The commands that edit cells. If one throws InputError, it has changed nothing.
namespace betalife {

void apply_edit(World& world, const command::Stroke& stroke);
void apply_edit(World& world, const command::Paste& paste);
void apply_edit(World& world, const command::Fill& fill);
void apply_edit(World& world, const command::Transform& transform);
void apply_edit(World& world, const command::OnSlice& sliced);

/// The cells of an area of any size, at their place.
Snapshot copy_of(const World& world, Rect area);

} // namespace betalife
