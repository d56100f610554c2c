#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace betalife {

/// A world on the fast CPU engine, under any rule that betalife runs. Bad input throws std::invalid_argument, and any
/// other failure std::runtime_error. A moved-from Universe can only be assigned to or destroyed.
class [[gnu::visibility("default")]] Universe {
public:
    /// Opens a file (a pattern, a board, a PNG or JPEG picture, or a scene), an apgcode or a built-in name. Only the
    /// program can open the scene in a video.
    static Universe open(const std::string& source);
    /// Like open(), from the contents of a file.
    static Universe parse(std::string text);

    Universe(Universe&& other) noexcept;
    Universe& operator=(Universe&& other) noexcept;
    ~Universe();

    /// Steps the world. If a scene was opened, its keyframes apply along the way.
    void advance(std::int64_t generations);

    [[nodiscard]] std::int64_t generation() const;
    /// The number of cells that are not dead or, under a continuous rule, the sum of all values.
    [[nodiscard]] double population() const;
    /// A cell's state or value. The start is centred on (0, 0) as in Golly, and y grows downwards.
    /// In a volume it is on the middle plane; save_as(".npy") gives them all.
    [[nodiscard]] float cell(std::int64_t x, std::int64_t y) const;
    /// Returns the world as the contents of a file with this extension, such as ".rle" or ".npy".
    [[nodiscard]] std::string save_as(const std::string& extension) const;

private:
    struct State;

    explicit Universe(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace betalife
