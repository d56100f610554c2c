#pragma once

#include "app/render/renderer.hpp"
#include "engine/scene/follower.hpp"
#include "engine/scene/history.hpp"

namespace betalife {

/// Makes a player's frames, for the window and for exports alike: it moves the camera, sees that space-time has all of
/// its generations, and draws.
class Director {
public:
    /// From the history, space-time gets back generations that it has not seen.
    Director(gl::Device& device, Player& player, History& history)
        : player_(player), history_(history), renderer_(device) {}
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;
    ~Director() { player_.watch(0, nullptr); }

    /// The scene's quality, or `limit` if that is lower.
    const gl::Texture& shoot(Size size, View::Quality limit = View::best);
    [[nodiscard]] const gl::Texture& picture() const { return renderer_.picture(); }
    /// The picture will go on changing even if the world stands still.
    [[nodiscard]] bool settling() const { return renderer_.settling() || follower_.moving(); }

private:
    void fill_stacks(Size size);

    Player& player_;
    History& history_;
    Renderer renderer_;
    Follower follower_;
    /// The stacks' starts when they were last filled as far as the history goes.
    std::uint64_t filled_starts_ = 0;
};

} // namespace betalife
