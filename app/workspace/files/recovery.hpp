#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace betalife {

/// The folders of scene files behind File → Recover. Each keeps only its latest files.
class Recovery {
public:
    enum class Kind : std::uint8_t {
        /// Work that was never saved.
        unsaved,
        /// The last world of an earlier window. These are kept apart, so that they cannot crowd work out.
        closed,
    };

    /// With an empty path, nothing is kept.
    explicit Recovery(std::filesystem::path state_folder) : folder_(std::move(state_folder)) {}

    /// The newest first. A file's stem is its time and its scene's name.
    [[nodiscard]] std::vector<std::filesystem::path> files(Kind kind) const;
    /// Claims a name for a new file, and removes the oldest files to make room. Empty if nothing is kept.
    [[nodiscard]] std::filesystem::path new_file(Kind kind, std::string_view scene_name) const;
    /// The file that has this text; empty if none does.
    [[nodiscard]] std::filesystem::path file_with(Kind kind, std::string_view text) const;
    /// Keeps the last world of the previous window, unless a file already has that text.
    void keep_closed(std::string_view scene_name, std::string_view text) const;

private:
    [[nodiscard]] std::filesystem::path folder_of(Kind kind) const {
        return folder_ / (kind == Kind::unsaved ? "unsaved" : "closed");
    }

    std::filesystem::path folder_;
};

} // namespace betalife
