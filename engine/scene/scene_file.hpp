#pragma once

#include "engine/scene/player.hpp"
#include "engine/scene/setup.hpp"

// Scenes as TOML. docs/formats.md lists the keys.
namespace betalife {

constexpr int scene_file_version = 1;

bool is_scene_file(std::string_view bytes);

/// Flags override what it says. An InputError names `source` and the line, or the flag.
Scene read_scene(std::string_view text, std::string_view source, const Overrides& overrides, Size picture);

/// A scene that starts where the player's worlds are, bit for bit, and that a restart takes back to the beginning.
std::string scene_text(const Player::Moment& moment);

} // namespace betalife
