#pragma once

#include <cstddef>
#include <memory>

namespace betalife {

/// Zeroed memory straight from the system, in huge pages where it has them, since those make scattered reads much
/// quicker. It takes up room only once it is touched, and goes back to the system when it is freed.
class Pages {
public:
    Pages() = default;
    /// Throws std::bad_alloc.
    explicit Pages(std::size_t bytes);

    template <class Value>
    [[nodiscard]] Value* as() const {
        return static_cast<Value*>(start_);
    }

private:
    std::shared_ptr<void> mapping_;
    void* start_ = nullptr;
};

/// The machine's physical memory.
std::size_t machine_bytes();

} // namespace betalife
