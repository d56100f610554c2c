#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "engine/scene/library.hpp"

namespace betalife::cli {

Exit list_patterns(const Options& options) {
    Json list = Json::array();
    for (const LibraryEntry& entry : library()) {
        list.push_back({{"name", entry.key},
                        {"title", entry.name},
                        {"kind", entry.kind()},
                        {"facts", entry.facts},
                        {"discoverer", entry.discoverer},
                        {"description", entry.description}});
        if (!options.json)
            print(fmt::format("{:18} {:38} {}{}\n", entry.key, entry.facts, entry.description,
                              entry.is_scene() ? "" : " (" + entry.discoverer + ")"));
    }
    if (options.json)
        print_json(list);
    return Exit::done;
}

} // namespace betalife::cli
