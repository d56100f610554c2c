#pragma once

#include "tests/support/system.hpp"

namespace betalife::test {

/// The real binary, run in a scratch folder that is also its home. Mesa keeps compiled shaders elsewhere.
inline Launch betalife_in(const Scratch& scratch, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), BETALIFE_BINARY);
    return {arguments,
            {"HOME=" + scratch.path(), "XDG_CONFIG_HOME=", "XDG_STATE_HOME=", "MESA_SHADER_CACHE_DIR=" SHADER_CACHE},
            scratch.path()};
}

using Words = std::vector<std::string>;

/// A bash script in the same place, in which "$0" is the binary.
inline Launch script_in(const Scratch& scratch, const std::string& script) {
    Launch launch = betalife_in(scratch, {});
    launch.arguments.insert(launch.arguments.begin(), {"bash", "-e", "-o", "pipefail", "-c", script});
    return launch;
}

inline std::uintmax_t size_of(const std::string& path) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(path, missing);
    return missing ? 0 : size;
}

} // namespace betalife::test
