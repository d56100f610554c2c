#pragma once

#include "app/ui/panels/folder_shelf.hpp"
#include "app/ui/panels/thumbnails.hpp"

namespace betalife::ui {

struct Context;

/// Lists one shelf of patterns: what is built in, the collection that was last opened, or a folder.
class LibraryPanel {
public:
    [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }
    [[nodiscard]] bool busy() const { return thumbnails_.pending() || next_folder_ || (folder_ && folder_->busy()); }
    void show_collection() {
        next_folder_ = "";
        shows_collection_ = true;
        search_.clear();
    }
    /// Call it before each frame.
    void update();
    void draw(Context& context);

private:
    void shelf_row(Context& context);
    void folder_list(Context& context, FolderShelf& shelf);

    std::string search_;
    bool shows_collection_ = false;
    std::unique_ptr<FolderShelf> folder_;
    std::string shelf_name_;
    /// The folder to show from the next frame on, when none of the present one's textures is in use; empty for none.
    std::optional<std::filesystem::path> next_folder_;
    Thumbnails thumbnails_;
};

} // namespace betalife::ui
