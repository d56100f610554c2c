#include "engine/os/pages.hpp"

#include <cstdlib>

namespace betalife {

// WebAssembly has one block of memory, which never shrinks, so these come from the heap like everything else.
Pages::Pages(std::size_t bytes) {
    constexpr std::size_t alignment = 64;
    std::size_t taken = bytes + alignment;
    start_ = std::calloc(taken, 1);
    if (start_ == nullptr)
        throw std::bad_alloc();
    mapping_ = {start_, std::free};
    std::align(alignment, bytes, start_, taken);
}

// Half of what a page may have, since a growing table needs its old and its new room at once.
std::size_t machine_bytes() {
    return std::size_t{1} << 30;
}

} // namespace betalife
