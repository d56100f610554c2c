#pragma once

#include "app/gpu/gl/device.hpp"
#include "engine/scene/scene.hpp"

#include <filesystem>

namespace betalife {

struct FrameRange {
    std::int64_t first = 0;
    /// The frame after the last one; nothing means the end of the film.
    std::optional<std::int64_t> end;
};

struct ExportRequest {
    Scene scene;
    std::filesystem::path path;
    FrameRange frames;
};

/// Hears how an export is going, and can stop it. Its functions are called on the exporting thread.
class ExportListener {
public:
    /// With `keep_part` the export fails, and leaves its frames in the part file and any older video as it was.
    enum class StopRequest : std::uint8_t { none, finish_now, keep_part, abandon };

    virtual ~ExportListener() = default;
    [[nodiscard]] virtual StopRequest stop_request() const = 0;
    /// How far the search for a loop's period has come, from 0 to 1.
    virtual void searching(double /*done*/) {}
    /// `done` includes the part of the next frame's generations that has been run.
    virtual void progress(double done, std::int64_t total) = 0;
    virtual void remark(const std::string& text) = 0;
    /// Called at the end if flash reduction has changed this much of the film.
    virtual void flashing_reduced(Seconds /*duration*/) {}
};

/// Throws InputError for any fault that shows without running the film.
void check_request(const ExportRequest& request);

/// Renders a scene into a file, for the command line and the window alike. Returns a sentence on what was written.
std::string export_film(ExportRequest request, gl::Device& device, const WorldFactory& make, ExportListener& listener);

} // namespace betalife
