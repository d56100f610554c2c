#pragma once

#include <new>
#include <vector>

namespace betalife {

/// Allocates at the start of a cache line. A SIMD vector that straddles two lines takes twice as long to load or store.
template <class T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, alignment); }

    friend bool operator==(CacheLineAllocator, CacheLineAllocator) = default;
};

template <class T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

} // namespace betalife
