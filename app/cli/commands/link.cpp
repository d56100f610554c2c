#include "engine/scene/file/link.hpp"

#include "app/cli/console.hpp"
#include "app/cli/options.hpp"

namespace betalife::cli {

Exit make_link(const Options& options) {
    const std::optional<std::string> link = link_to(scene_to_show(options, options.picture), options.site);
    if (!link)
        throw too_large_for_link();
    print((options.embed ? embed_code(*link) : *link) + '\n');
    return Exit::done;
}

} // namespace betalife::cli
