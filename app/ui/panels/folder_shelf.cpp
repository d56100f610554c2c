#include "app/ui/panels/folder_shelf.hpp"

#include "app/ui/panels/thumbnails.hpp"
#include "app/workspace/events.hpp"
#include "engine/views/still.hpp"
#include "engine/views/volume/volume_still.hpp"

namespace betalife::ui {
namespace {

/// It is blank if the file is large, or cannot be read; opening it will say why.
Image thumbnail_of_file(const std::string& path) {
    constexpr std::uintmax_t largest = 4 << 20;
    Snapshot cells;
    if (std::error_code gone; std::filesystem::file_size(path, gone) <= largest)
        report_errors([&] { cells = pattern_in_file(path).cells; }, [](const Notice&) {});
    if (const VolumePtr& volume = cells.volume(); volume && !volume->summary().box.empty())
        return paint_volume_still(volume->cropped(volume->summary().box), palettes().front(), Thumbnails::size);
    return paint_still(cells, palettes().front(), Thumbnails::size, 4);
}

} // namespace

FolderShelf::FolderShelf(std::filesystem::path folder)
    : folder_(std::move(folder)), lister_(std::make_unique<Task<FolderListing>>([path = folder_](TaskControl& control) {
          return list_patterns_in(path, control);
      })) {}

const std::vector<const LibraryEntry*>& FolderShelf::find(const std::string& search) {
    if (listing_ && search_ != search) {
        search_ = search;
        found_ = matching_entries(listing_->entries, search);
    }
    return found_;
}

GLuint FolderShelf::texture_of(const LibraryEntry& entry) {
    if (const auto found = textures_.find(entry.key); found != textures_.end())
        return found->second.id();
    wanted_.push_back(entry.key);
    return 0;
}

void FolderShelf::update() {
    constexpr std::size_t most_kept = 500;
    if (lister_ && lister_->done())
        report_errors([&] { listing_ = std::exchange(lister_, nullptr)->take(); },
                      [&](const Notice& notice) { problem_ = notice.text; });
    if (painter_ && painter_->done()) {
        if (textures_.size() > most_kept)
            textures_.clear();
        for (const auto& [path, image] : std::exchange(painter_, nullptr)->take())
            textures_.try_emplace(path, Thumbnails::size, gl::rgba8, gl::Filter::linear)
                .first->second.upload(Rect::of(Thumbnails::size), image.values().data());
    }
    std::erase_if(wanted_, [&](const std::string& path) { return textures_.contains(path); });
    if (!painter_ && !wanted_.empty()) {
        painter_ = std::make_unique<Task<Pictures>>([paths = wanted_](TaskControl& control) {
            Pictures pictures;
            // A slow file does not hold back those that are done.
            for (const Stopwatch stopwatch;
                 pictures.size() < paths.size() && stopwatch.elapsed() < 0.05 && !control.cancelled();)
                pictures.emplace_back(paths[pictures.size()], thumbnail_of_file(paths[pictures.size()]));
            return pictures;
        });
    }
    wanted_.clear();
}

} // namespace betalife::ui
