#include "engine/scene/player.hpp"

#include "engine/rules/registry.hpp"
#include "engine/scene/brush.hpp"

#include <cmath>

namespace betalife {

Player::Player(Scene scene, std::unique_ptr<Simulation> simulation)
    : scene_(std::move(scene)), world_(std::move(simulation), start_state(scene_)) {
    restart_count();
}

void Player::apply(const Command& command) {
    const Generation generation = world_.generation();
    std::visit([this](const auto& alternative) { carry_out(alternative); }, command);
    if (listener_)
        listener_({time_, generation, command});
}

Generation Player::backlog() const {
    if (!running_)
        return 0;
    if (scene_.pace.speed == infinity)
        return no_limit;
    // Frame times such as 1/30 are not exact, and must not land just short of their generation.
    constexpr double slack = 1e-6;
    const double due = std::floor(count_generation_ + (time_ - count_time_) * scene_.pace.speed + slack);
    return std::max<Generation>(0, static_cast<Generation>(due) - (world_.generation() - scene_.start_generation));
}

void Player::advance_to(Seconds time, Generation budget) {
    time_ = time;
    run(std::min(backlog(), budget));
}

void Player::drop_backlog() {
    if (backlog() > 0)
        restart_count();
}

void Player::restart_count() {
    count_time_ = time_;
    count_generation_ = static_cast<double>(world_.generation() - scene_.start_generation);
}

void Player::run(Generation generations) {
    if (generations == 0)
        return;
    if (std::exchange(start_edited_, false))
        scene_.start = std::make_shared<const Patch>(world_.state().patch);
    world_.advance(generations);
}

void Player::start_over(Scene scene) {
    world_.load(start_state(scene));
    scene_ = std::move(scene);
    start_edited_ = false;
    restart_count();
}

void Player::change_rule(const RulePtr& rule) {
    world_.set_rule(rule);
    scene_.rule = rule;
}

void Player::carry_out(const command::Load& load) {
    start_over(load.scene);
}

void Player::carry_out(command::Restart) {
    if (!start_edited_)
        start_over(scene_);
}

void Player::carry_out(const command::NewSoup& soup) {
    Scene scene = scene_;
    scene.name = "soup";
    scene.origin = {};
    scene.start = soup.soup;
    scene.start_generation = 0;
    start_over(std::move(scene));
}

void Player::carry_out(const command::Reshape& reshape) {
    WorldState state = world_.state();
    state.space = reshape.space;
    world_.load(state);
    scene_.space = reshape.space;
    // The run may have travelled far from its start, which a restart must still find.
    const auto* start = std::get_if<StartCells>(&scene_.start);
    if (const Rect area = start_area(scene_); start != nullptr && reshape.space.clip(area) != area) {
        const Point corner = Rect::centred(area.size()).corner() + reshape.space.bounds.centre();
        scene_.start = std::make_shared<const Patch>(Patch{corner, (*start)->cells});
    }
}

void Player::carry_out(const command::SetRule& set) {
    change_rule(with_parameters_of(set.rule, *scene_.rule));
}

void Player::carry_out(const command::SetParameter& set) {
    Scene scene = scene_;
    set_parameter(scene, set.id, set.value);
    if (set.id.group == Group::rule)
        change_rule(scene.rule);
    if (set.id == speed_id) {
        // The part of a generation that has gone by is kept, or dragging the speed would hold the run still.
        const double gone = (time_ - count_time_) * scene_.pace.speed + count_generation_;
        const bool counting = running_ && backlog() == 0;
        restart_count();
        if (counting)
            count_generation_ = std::max(count_generation_, gone);
    }
    scene_ = std::move(scene);
}

void Player::carry_out(const command::SetCamera& set) {
    scene_.camera = set.camera;
}

void Player::carry_out(command::SetRunning set) {
    if (std::exchange(running_, set.running) != set.running)
        restart_count();
}

void Player::carry_out(command::Step step) {
    run(step.generations);
    restart_count();
}

void Player::carry_out(const command::Stroke& stroke) {
    paint(world_, stroke);
    start_edited_ = world_.generation() == scene_.start_generation;
}

} // namespace betalife
