#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace betalife {

/// A world on the fast CPU engine, under any rule that betalife runs. Bad input throws std::invalid_argument, and any
/// other failure std::runtime_error. One that has been moved from can only be assigned to or destroyed.
class [[gnu::visibility("default")]] Universe {
public:
    /// A file, an apgcode or a built-in name. Pictures and videos need the program.
    static Universe open(const std::string& source);
    /// The contents of a pattern, a board or a scene.
    static Universe parse(std::string text);

    Universe(Universe&& other) noexcept;
    Universe& operator=(Universe&& other) noexcept;
    ~Universe();

    /// It follows a scene's keyframes.
    void advance(std::int64_t generations);

    [[nodiscard]] std::int64_t generation() const;
    /// The cells that are not dead, or the sum of all values.
    [[nodiscard]] double population() const;
    /// A cell's state or value. The start is centred on (0, 0) as in Golly, and y grows downwards.
    [[nodiscard]] float cell(std::int64_t x, std::int64_t y) const;
    /// The contents of a file with this extension, such as ".rle" or ".npy".
    [[nodiscard]] std::string save_as(const std::string& extension) const;

private:
    struct State;

    explicit Universe(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace betalife
