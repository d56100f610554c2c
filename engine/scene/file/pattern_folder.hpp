#pragma once

#include "engine/base/task.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife {

struct FolderListing {
    static constexpr std::size_t most_entries = 50'000;

    /// In the order of their paths. A key is the file's path, the facts are the folder that it is in, and the
    /// description is the comments at its top.
    std::vector<LibraryEntry> entries;
    /// False if the folder has more than most_entries, or far more files of other kinds.
    bool whole = true;
};

/// The pattern and scene files in a folder and in all below it, by their extensions. Hidden ones are left out, and
/// links to folders are not followed. Throws InputError if the folder cannot be read.
FolderListing list_patterns_in(const std::filesystem::path& folder, const TaskControl& control);

/// The cells of such a file, with the rule files beside it within reach: of a collection its first entry's, and of a
/// scene its start. Throws InputError.
Document pattern_in_file(const std::filesystem::path& path);

} // namespace betalife
