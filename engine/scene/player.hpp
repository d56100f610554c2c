#pragma once

#include "engine/scene/commands.hpp"

#include <functional>

namespace betalife {

/// Plays a scene on an engine. It keeps scene time, which only its caller moves on, and carries out commands.
class Player {
public:
    static constexpr Generation no_limit = std::numeric_limits<Generation>::max();

    Player(Scene scene, std::unique_ptr<Simulation> simulation);

    /// With the changes that commands have made.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Seconds time() const { return time_; }
    [[nodiscard]] bool running() const { return running_; }

    /// Throws InputError, with nothing changed, if the command cannot be carried out.
    void apply(const Command& command);
    /// Hears each command that was carried out.
    void listen(std::function<void(const StampedCommand&)> listener) { listener_ = std::move(listener); }

    /// Moves the clock on, and runs the generations that fall due, but no more than `budget` of them.
    void advance_to(Seconds time, Generation budget = no_limit);
    /// The generations that are due and have not been run.
    [[nodiscard]] Generation backlog() const;
    /// Gives those up, so that a slow machine does not fall ever further behind.
    void drop_backlog();
    void finish() { world_.finish(); }

private:
    void run(Generation generations);
    void start_over(Scene scene);
    void change_rule(const RulePtr& rule);
    void restart_count();

    void carry_out(const command::Load& load);
    void carry_out(command::Restart);
    void carry_out(const command::NewSoup& soup);
    void carry_out(const command::Reshape& reshape);
    void carry_out(const command::SetRule& set);
    void carry_out(const command::SetParameter& set);
    void carry_out(const command::SetCamera& set);
    void carry_out(command::SetRunning set);
    void carry_out(command::Step step);
    void carry_out(const command::Stroke& stroke);

    Scene scene_;
    World world_;
    std::function<void(const StampedCommand&)> listener_;
    Seconds time_ = 0;
    bool running_ = true;
    /// Generations fall due at the scene's speed from this moment; counting from one moment keeps rounding from adding
    /// up.
    Seconds count_time_ = 0;
    double count_generation_ = 0;
    /// The world was drawn on before it first ran. As in Golly, that becomes the start.
    bool start_edited_ = false;
};

} // namespace betalife
