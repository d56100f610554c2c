#pragma once

#include "app/workspace/editor.hpp"
#include "app/workspace/files/recovery.hpp"
#include "engine/base/task.hpp"

namespace betalife {

/// Saves the open scene as the last world: soon after each change, so that a drawing survives a crash, and at the end.
/// Unsaved work also gets a file of its own, which outlasts the next scene.
class Autosave {
public:
    /// A larger world would keep the disk, and a closing window, busy.
    static constexpr std::size_t most_bytes = std::size_t{32} << 20;

    /// With an empty folder, nothing is saved.
    Autosave(Editor& editor, const std::filesystem::path& state_folder)
        : editor_(editor), path_(last_world_in(state_folder)), recovery_(state_folder) {}

    static std::filesystem::path last_world_in(const std::filesystem::path& state_folder) {
        return state_folder.empty() ? "" : state_folder / "last-world.toml";
    }

    void tick(Seconds elapsed);
    /// Saves any change at once. Call it before a rewind or an Open, which take the latest change out of sight.
    void save_now();
    /// Saves again soon, for when another tab may have become the last world.
    void renew() { --saved_changes_; }
    /// Saves the world as it is now, with its camera and look, and waits for the file.
    void flush();
    /// Saves for the last time, and waits for the file.
    void finish();

    /// True if a change has not been written yet.
    [[nodiscard]] bool pending() const { return writing_ || (!path_.empty() && editor_.changes() != saved_changes_); }
    /// True if the open scene is one that gets saved.
    [[nodiscard]] bool covers_scene() const {
        return !path_.empty() && editor_.mode().run().worlds().bytes() <= most_bytes;
    }
    [[nodiscard]] const Recovery& recovery() const { return recovery_; }

private:
    void start_writing();
    void wait();

    Editor& editor_;
    std::filesystem::path path_;
    Recovery recovery_;
    std::uint64_t saved_changes_ = 0;
    std::optional<std::uint64_t> saved_revision_;
    Seconds waited_ = 0;
    std::unique_ptr<Task<void>> writing_;
};

} // namespace betalife
