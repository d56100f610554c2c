#pragma once

#include "app/gl/device.hpp"
#include "engine/scene/scene.hpp"

#include <filesystem>

namespace betalife {

struct FrameRange {
    std::int64_t first = 0;
    /// Nothing for the film's own end.
    std::optional<std::int64_t> end;
};

struct ExportRequest {
    Scene scene;
    std::filesystem::path path;
    FrameRange frames;
};

/// Whoever waits for an export. It is called on the thread that works.
class ExportWatcher {
public:
    enum class Wish : std::uint8_t { go_on, finish_now, abandon };

    virtual ~ExportWatcher() = default;
    [[nodiscard]] virtual Wish wish() const = 0;
    virtual void progress(std::int64_t done, std::int64_t total) = 0;
    virtual void remark(const std::string& text) = 0;
};

/// Throws InputError for what can be seen to be wrong without running anything.
void check_request(const ExportRequest& request);

/// Renders a scene into a file, for the command line and the window alike. Returns what it made, in words.
std::string export_film(const ExportRequest& request, gl::Device& device, const SimulationFactory& make,
                        ExportWatcher& watcher);

} // namespace betalife
