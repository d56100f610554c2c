#include "app/platform/native/gpu_choice.hpp"

#include "app/gpu/gl/device.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/os/process.hpp"

namespace betalife {

Gpu find_gpu(const std::vector<Gpu>& gpus, std::string_view wanted) {
    const std::optional<std::int64_t> number = to_integer(wanted);
    if (number && *number >= 1 && *number <= std::ssize(gpus))
        return gpus[*number - 1];
    std::string listed;
    for (std::size_t index = 0; index < gpus.size(); ++index) {
        const Gpu& gpu = gpus[index];
        const std::string names = lowercase(
            fmt::format("{} {} {}", gpu.vendor, gpu.renderer, gl::is_software(gpu.renderer) ? "software" : ""));
        // A small number is a place in the list, while a larger one may be a model's.
        if (number.value_or(100) >= 100 && names.find(lowercase(trim(wanted))) != std::string::npos)
            return gpu;
        listed += fmt::format("{} {}: {}", index == 0 ? "; this machine has" : ",", index + 1, gpu.renderer);
    }
    throw InputError("there is no GPU {}{}", in_quotes(wanted), listed);
}

void prefer_for_windows(const Gpu& gpu) {
    if (gpu.vendor.starts_with("NVIDIA")) {
        set_environment("__NV_PRIME_RENDER_OFFLOAD", "1");
        set_environment("__GLX_VENDOR_LIBRARY_NAME", "nvidia");
        return;
    }
    set_environment("__GLX_VENDOR_LIBRARY_NAME", "mesa");
    if (gl::is_software(gpu.renderer)) {
        set_environment("LIBGL_ALWAYS_SOFTWARE", "1");
        return;
    }
    // Mesa names a device by its PCI address, with 0000:01:00.0 written as pci-0000_01_00_0.
    std::string address = pci_address_of(gpu.device_file);
    std::ranges::replace_if(address, [](char c) { return c == ':' || c == '.'; }, '_');
    if (!address.empty())
        set_environment("DRI_PRIME", "pci-" + address);
}

bool software_requested() {
    return to_truth(environment("LIBGL_ALWAYS_SOFTWARE")).value_or(false);
}

} // namespace betalife
