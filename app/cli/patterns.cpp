#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "engine/io/builtins.hpp"

namespace betalife::cli {

Exit list_patterns(const Options& options) {
    Json list = Json::array();
    for (const auto& [key, document] : builtin_patterns()) {
        if (options.json)
            list.push_back({{"name", key},
                            {"title", document.name},
                            {"discoverer", document.author},
                            {"description", document.description}});
        else
            print(fmt::format("{:16} {} ({})\n", key, document.description, document.author));
    }
    if (options.json)
        print_json(list);
    return Exit::done;
}

} // namespace betalife::cli
