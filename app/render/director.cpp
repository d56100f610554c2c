#include "app/render/director.hpp"

namespace betalife {

void Director::fill_stacks(Size size) {
    const Generation depth = player_.scene().view.layers();
    player_.watch(depth, [this] { renderer_.stack_generation(player_); });
    renderer_.prepare_stacks(player_, size);
    renderer_.stack_generation(player_);
    if (history_.timeline().empty() || history_.seeking())
        return;
    const Generation oldest = std::max(player_.world().generation() - depth + 1, history_.timeline().earliest());
    const auto [first, starts] = renderer_.stacked();
    if (first <= oldest || starts == filled_starts_)
        return;
    history_.rerun(oldest);
    renderer_.stack_generation(player_);
    filled_starts_ = renderer_.stacked().starts;
}

const gl::Texture& Director::shoot(Size size, View::Quality limit) {
    follower_.update(player_, size);
    if (player_.scene().view.kind == View::spacetime)
        fill_stacks(size);
    else
        player_.watch(0, nullptr);
    return renderer_.draw(player_, size, limit);
}

} // namespace betalife
