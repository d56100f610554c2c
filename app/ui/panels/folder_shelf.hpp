#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/scene/file/pattern_folder.hpp"

#include <map>

namespace betalife::ui {

/// A folder of patterns in the Library. It is listed on another thread, and so are the thumbnails made, as they come
/// into sight.
class FolderShelf {
public:
    explicit FolderShelf(std::filesystem::path folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// Nothing until the folder has been read.
    [[nodiscard]] const std::optional<FolderListing>& listing() const { return listing_; }
    /// Why it could not be read; or empty.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    [[nodiscard]] bool busy() const { return lister_ || painter_ || !wanted_.empty(); }

    /// The entries that match, with the best first.
    const std::vector<const LibraryEntry*>& find(const std::string& search);
    /// 0 until the picture is ready.
    GLuint texture_of(const LibraryEntry& entry);
    /// Call it before each frame.
    void update();

private:
    using Pictures = std::vector<std::pair<std::string, Image>>;

    std::filesystem::path folder_;
    std::unique_ptr<Task<FolderListing>> lister_;
    std::optional<FolderListing> listing_;
    std::string problem_;
    std::optional<std::string> search_;
    std::vector<const LibraryEntry*> found_;
    /// The files that were in sight in the last frame, and had no picture.
    std::vector<std::string> wanted_;
    std::unique_ptr<Task<Pictures>> painter_;
    std::map<std::string, gl::Texture> textures_;
};

} // namespace betalife::ui
