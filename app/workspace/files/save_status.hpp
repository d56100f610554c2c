#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace betalife {

/// How an open scene stands to the disk. The Editor keeps one for each Origin::id, so that undoing an Open brings back
/// the earlier scene's file as well, and Save never writes one scene over another's.
struct SaveStatus {
    /// Where Save writes; empty until the scene has such a file.
    std::filesystem::path file;
    /// The file's time after this window last wrote it. Save asks before it replaces any other contents.
    std::optional<std::filesystem::file_time_type> written;
    /// Its copy among the files that can be recovered; empty if it has none.
    std::filesystem::path recovery_file;
    /// Counts the changes that are the user's work, such as drawing. Running, or trying a β, is none.
    std::uint64_t edits = 0;
    std::uint64_t saved_edits = 0;
    bool notes_edited = false;

    [[nodiscard]] bool unsaved() const { return edits != saved_edits; }
    /// True if writing to the file would replace only what this window wrote there.
    [[nodiscard]] bool owns_file() const {
        std::error_code missing;
        return std::filesystem::last_write_time(file, missing) == written || missing;
    }
};

} // namespace betalife
