#include "engine/scene/file/pattern_folder.hpp"

#include "engine/base/lines.hpp"
#include "engine/formats/unwrap.hpp"
#include "engine/os/files.hpp"

#include <fstream>

namespace betalife {
namespace {

/// The name without .gz.
std::filesystem::path unpacked_name(const std::filesystem::path& path) {
    return lowercase(path.extension().string()) == ".gz" ? path.stem() : path.filename();
}

bool names_pattern(const std::filesystem::path& path) {
    constexpr auto extensions = std::to_array<std::string_view>(
        {".rle", ".rle3", ".mc", ".cells", ".lif", ".life", ".mcl", ".apg", ".zip", ".toml"});
    return std::ranges::count(extensions, lowercase(unpacked_name(path).extension().string())) > 0;
}

/// The comments at the top of a file, as one line.
std::string leading_comments(const std::filesystem::path& path) {
    std::string head(600, '\0');
    head.resize(std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount());
    std::string comments;
    for (Lines lines(head); lines.next_content("[");) {
        std::string_view line = lines.text();
        if (line.front() != '#' && line.front() != '!')
            break;
        const std::string_view mark = line.front() == '!' ? "!" : take_word(line);
        line.remove_prefix(mark == "!" ? 1 : 0);
        if (mark == "!" || mark == "#" ||
            (mark.size() == 2 && std::string_view("NOCcD").find(mark[1]) != std::string_view::npos))
            comments.append(trim(line)).push_back(' ');
    }
    return to_utf8(trim(comments));
}

} // namespace

FolderListing list_patterns_in(const std::filesystem::path& folder, const TaskControl& control) {
    constexpr int most_visited = 1'000'000;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    if (error)
        throw InputError("{}: {}", folder.string(), error.message());
    FolderListing listing;
    for (int visited = 0; !error && entry != decltype(entry)() && listing.whole && !control.cancelled();
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        listing.whole = ++visited < most_visited && listing.entries.size() < FolderListing::most_entries;
        if (std::error_code broken; path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (listing.whole && names_pattern(path) && entry->is_regular_file(broken)) {
            const std::string within = path.lexically_relative(folder).parent_path().string();
            listing.entries.push_back({path.string(), to_utf8(unpacked_name(path).stem().string()), to_utf8(within),
                                       leading_comments(path), "", names_scene_file(path)});
        }
    }
    listing.whole = listing.whole && !error;
    std::ranges::sort(listing.entries, {},
                      [](const LibraryEntry& one) { return std::pair(lowercase(one.facts), lowercase(one.name)); });
    return listing;
}

Document pattern_in_file(const std::filesystem::path& path) {
    Source source = open_source(path.string());
    if (std::holds_alternative<SceneText>(source)) {
        const WorldState start = start_state(scene_from(std::move(source), path.string(), {}, {16, 9}).run);
        return {.cells = start.cells, .rule = start.rule->notation(), .rule_places = {.in_use = start.rule}};
    }
    Document document = std::get<Document>(std::move(source));
    if (!document.entries.empty())
        document = Document(document.entries.front());
    document.rule_places.folder = path.parent_path();
    return document;
}

} // namespace betalife
