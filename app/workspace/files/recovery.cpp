#include "app/workspace/files/recovery.hpp"

#include "engine/base/text.hpp"
#include "engine/os/files.hpp"
#include "engine/os/process.hpp"

#include <algorithm>
#include <fmt/chrono.h>

namespace betalife {

namespace fs = std::filesystem;

std::vector<fs::path> Recovery::files(Kind kind) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder_of(kind), error);
         !folder_.empty() && !error && entry != fs::directory_iterator(); entry.increment(error)) {
        if (std::error_code gone; entry->path().extension() == ".toml")
            found.emplace_back(entry->last_write_time(gone), entry->path());
    }
    std::ranges::sort(found, std::greater());
    std::vector<fs::path> paths(found.size());
    std::ranges::transform(found, paths.begin(), [](const auto& one) { return one.second; });
    return paths;
}

fs::path Recovery::new_file(Kind kind, std::string_view scene_name) const {
    if (folder_.empty())
        return {};
    const std::size_t most = kind == Kind::unsaved ? 20 : 5;
    const std::vector<fs::path> earlier = files(kind);
    std::error_code reported_on_creating;
    for (std::size_t index = most - 1; index < earlier.size(); ++index)
        fs::remove(earlier[index], reported_on_creating);

    std::string name = in_quotes(scene_name); // which also shortens it
    std::erase(name, '"');
    std::ranges::replace(name, '/', '-');
    fs::create_directories(folder_of(kind), reported_on_creating);
    const fs::path wanted = folder_of(kind) / fmt::format("{:%Y-%m-%d %H.%M} {}.toml", local_time(), name);
    while (true) { // another window may take the name first
        if (fs::path path = unused_name(wanted); create_new_file(path))
            return path;
    }
}

fs::path Recovery::file_with(Kind kind, std::string_view text) const {
    for (const fs::path& path : files(kind)) {
        if (std::error_code gone; fs::file_size(path, gone) == text.size() && read_bytes(path) == text)
            return path;
    }
    return {};
}

void Recovery::keep_closed(std::string_view scene_name, std::string_view text) const {
    if (file_with(Kind::unsaved, text).empty() && file_with(Kind::closed, text).empty())
        write_kept_file(new_file(Kind::closed, scene_name), text);
}

} // namespace betalife
