#pragma once

#include "app/export/export.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

struct TestListener final : ExportListener {
    [[nodiscard]] StopRequest stop_request() const override {
        return done >= abandon_at ? StopRequest::abandon : StopRequest::none;
    }
    void progress(double frames, std::int64_t /*total*/) override { done = static_cast<std::int64_t>(frames); }
    void remark(const std::string& text) override { remarks += text; }

    void flashing_reduced(Seconds duration) override { reduced = duration; }

    Seconds reduced = 0;
    std::int64_t abandon_at = 1 << 30;
    std::int64_t done = 0;
    std::string remarks;
};

inline Scene brief(const std::string& name, const std::string& seconds, SceneSpec overrides = {}) {
    overrides.exports.insert(overrides.exports.begin(),
                             {{"", "resolution", "128x72"}, {"", "fps", "10"}, {"", "seconds", seconds}});
    return builtin_scene(name, overrides);
}

inline std::vector<Image> exported(const Scene& scene, const std::string& path, FrameRange frames = {}) {
    TestListener listener;
    export_film({scene, path, frames}, device(), gpu_world, listener);
    return decode_video(path);
}

inline double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.values().size(); ++index)
        sum += std::abs(a.values()[index].green - b.values()[index].green);
    return sum / static_cast<double>(a.values().size());
}

} // namespace betalife::test
