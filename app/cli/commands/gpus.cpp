#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "app/gpu/gl/device.hpp"
#include "app/platform/native/headless_context.hpp"

namespace betalife::cli {

Exit list_renderers(const Options& options) {
    Json list = Json::array();
    for (const Gpu& gpu : list_gpus()) {
        const bool software = gl::is_software(gpu.renderer);
        list.push_back(
            {{"number", list.size() + 1}, {"renderer", gpu.renderer}, {"vendor", gpu.vendor}, {"software", software}});
        if (!options.json)
            print(fmt::format("{}  {}{}\n", list.size(), gpu.renderer, software ? ", software" : ""));
    }
    if (options.json)
        print_json(list);
    if (list.empty())
        throw RunError(
            "no driver with OpenGL 3.3 was found; install one (on Debian: libegl-mesa0 and libgl1-mesa-dri)");
    return Exit::done;
}

} // namespace betalife::cli
