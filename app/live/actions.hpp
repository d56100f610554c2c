#pragma once

#include "app/video/video_format.hpp"
#include "engine/scene/commands.hpp"

#include <filesystem>

namespace betalife::live {

// What the interface can ask of a live run, beside the scene's own commands.
namespace action {

/// A file or a built-in name.
struct Open {
    std::string source;
};
/// A file's contents, such as the clipboard's.
struct OpenText {
    std::string text;
};
struct Save {
    std::filesystem::path path;
};
struct CancelChore {
    std::string name;
};
struct StartRecording {
    std::filesystem::path path;
    VideoFormat format;
};
struct StopRecording {};
struct SetChecking {
    bool checking = false;
};

} // namespace action

using Action = std::variant<Command, action::Open, action::OpenText, action::Save, action::CancelChore,
                            action::StartRecording, action::StopRecording, action::SetChecking>;

/// Something to tell the user.
struct Notice {
    enum class Kind : std::uint8_t { news, problem };

    Kind kind = Kind::news;
    std::string text;
};

} // namespace betalife::live
