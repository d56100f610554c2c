#pragma once

#include "engine/film/playback.hpp"
#include "engine/python/request.hpp"

namespace betalife::python {

/// What runs a universe's rule.
struct Machinery {
    /// "cpu", "hashlife" or "reference"; empty to choose between the first two as it goes.
    std::string engine;
    /// 0 for one on each core.
    int threads = 0;
};

/// The engine's side of betalife.Universe. It knows nothing of Python, and betalife/_universe.py holds a lock around
/// each call.
class Universe {
public:
    /// All that is needed to go on: the present run as a scene file, and any film with how far it has been played.
    struct Saved {
        std::string present;
        std::string film;
        RunPosition position;
    };

    Universe(const Scene& scene, const Machinery& machinery);
    static std::unique_ptr<Universe> restored(const Saved& saved, const Machinery& machinery);

    [[nodiscard]] const World& world() const { return playback_.run().world(); }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return playback_.scene().run.origin.warnings; }
    /// A run that starts from the present cells, or from the soup itself while that is untouched.
    [[nodiscard]] RunSpec present() const;
    /// All of a bounded world, and along an infinite axis the extent of the cells.
    [[nodiscard]] Rect bounds() const;
    /// A volume is read whole.
    [[nodiscard]] Snapshot read(Rect area) const;
    /// The contents of a PNG file.
    [[nodiscard]] std::string picture(Coord longest_side) const;
    [[nodiscard]] Saved saved() const;
    /// Returns a warning about what the file does not keep; usually empty.
    [[nodiscard]] std::string save(const std::filesystem::path& path) const;

    bool advance(Generation generations, const TaskControl& control) {
        return playback_.step_interruptibly(generations, control);
    }
    /// `corner.z` counts from a volume's lowest plane.
    void write(const Snapshot& cells, Point3 corner);
    /// Takes the rule, its parameters and its β map from the spec. If it throws, nothing has changed.
    void set(const SceneSpec& spec);

private:
    Playback playback_;
};

} // namespace betalife::python
