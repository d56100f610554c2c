#pragma once

#include "engine/scene/file/scene_file.hpp"

namespace betalife {

/// Gives the engine the readers that need FFmpeg or the browser: one for the scene in an exported video's comment and,
/// with FFmpeg, one for the pictures that libpng and libjpeg refuse. Call at start-up.
void register_media_readers();

inline InputError damaged_video() {
    return InputError("it is a video, but too damaged to read a scene from");
}

/// Throws InputError unless a video's comment is a scene.
inline std::string scene_in_comment(std::string comment) {
    if (!is_scene_file(comment))
        throw InputError(
            "it is a video that carries no betalife scene; another program made it, or its scene was left out");
    return comment;
}

} // namespace betalife
