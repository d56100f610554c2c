#include "app/live/stepper.hpp"

#include <chrono>

namespace betalife::live {

void Stepper::set_checking(bool checking) {
    check_ = checking ? std::make_unique<BackgroundCheck>() : nullptr;
}

/// Returns how much of the budget it used.
Generation Stepper::advance_checked(Player& player, Seconds time, Generation budget) {
    const Generation stretch = check_ ? std::min({check_->wanted(player.world()), budget, player.backlog()}) : 0;
    if (stretch > 0) {
        WorldState before = player.world().state();
        player.advance_to(time, stretch);
        check_->submit(std::move(before), player.world().state());
    }
    return stretch;
}

bool Stepper::advance(Player& player, Seconds time, Seconds frame) {
    const World& world = player.world();
    const Size size = world.space().bounds.size();
    if (std::exchange(paced_kind_, world.rule()->cells()) != world.rule()->cells() ||
        size.area() > 2 * paced_size_.area())
        pacer_.start_again();
    paced_size_ = size;

    player.advance_to(time, 0);
    const Generation left = pacer_.budget() - advance_checked(player, time, pacer_.budget());
    const Generation generations = std::min(left, player.backlog());
    if (generations > 0) {
        const auto start = std::chrono::steady_clock::now();
        player.advance_to(time, generations);
        player.finish();
        const Seconds spent = std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - start).count();
        pacer_.learn(generations, spent, frame - std::exchange(last_spent_, spent));
    }
    return player.backlog() == 0;
}

} // namespace betalife::live
