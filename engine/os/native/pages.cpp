#include "engine/os/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace betalife {

Pages::Pages(std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    std::size_t mapped = bytes + huge_page;
    start_ = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start_ == MAP_FAILED)
        throw std::bad_alloc();
    mapping_ = {start_, [mapped](void* mapping) { munmap(mapping, mapped); }};
    std::align(huge_page, bytes, start_, mapped);
#ifdef MADV_HUGEPAGE
    madvise(start_, bytes, MADV_HUGEPAGE);
#endif
}

std::size_t machine_bytes() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

} // namespace betalife
