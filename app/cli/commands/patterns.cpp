#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife::cli {

Exit list_patterns(const Options& options) {
    std::vector<LibraryEntry> entries(library().begin(), library().end());
    if (!options.source.empty()) {
        const auto collection = collection_of(open_source(options.source), options.source);
        if (!collection)
            throw InputError("{}: it is not a collection; `betalife info` describes a single pattern",
                             source_title(options.source));
        entries.clear();
        std::ranges::transform(collection->entries, std::back_inserter(entries), entry_of);
    }
    Json list = Json::array();
    for (const LibraryEntry& entry : entries) {
        list.push_back({{"name", entry.key},
                        {"title", entry.name},
                        {"kind", entry.kind()},
                        {"facts", entry.facts},
                        {"discoverer", entry.discoverer},
                        {"description", entry.description}});
        if (!options.json)
            print(fmt::format("{:18} {:38} {}{}\n", entry.key, options.source.empty() ? entry.facts : entry.name,
                              entry.description, entry.discoverer.empty() ? "" : " (" + entry.discoverer + ")"));
    }
    if (options.json)
        print_json(list);
    return Exit::done;
}

} // namespace betalife::cli
