#pragma once

#include "app/gpu/cells/active_areas.hpp"
#include "app/gpu/cells/gpu_counter.hpp"
#include "app/gpu/cells/step_passes.hpp"
#include "engine/worlds/grid/grid_world.hpp"

namespace betalife {

/// The GPU engine. It steps the cells in fragment shaders, from one CellTexture into a second, and swaps the two
/// (ping-pong). It knows no rule: a rule describes its passes in a ShaderRecipe, and StepPasses runs them.
///
/// One step runs the recipe's earlier passes, if any, and then its last pass, which writes the cells. For a 3×3 rule
/// that pass is drawn in two variants: a quick one for the interior, and one built with AT_EDGE, which wraps or masks,
/// for the border. ActiveAreas leaves out the empty and still parts of a large world.
///
/// A parameter such as β reaches the shader like this:
/// 1. Rule::with() makes a new rule with the new value, and World::set_rule() passes it to set_rules() here.
/// 2. Rule::shader() returns a recipe in which the value is a named uniform, such as {"u_beta", 24}.
/// 3. Before each pass, StepPasses gets the program from gl::Device, and sets each of the uniforms by name.
///
/// The value is not in the shader's source, and programs are cached by their source, so dragging a slider compiles
/// nothing. A change between finite and infinite β changes the cell type, so the world calls reset() instead.
///
/// advance() only queues work for the GPU. read(), summary(), advance_measured() and finish() wait for it.
class GpuSimulation final : public Simulation {
public:
    explicit GpuSimulation(gl::Device& device)
        : device_(device), passes_{StepPasses(device), StepPasses(device)}, active_(device), counter_(device) {}

    [[nodiscard]] const CellTexture* texture() const override { return &cells_; }

    [[nodiscard]] bool can_hold(const Topology& grid, const Rule& rule) const override;
    [[nodiscard]] Engine engine() const override { return Engine::gpu; }
    void reset(const Topology& grid, const RuleCycle& rules, Generation generation) override;
    void set_rules(const RuleCycle& rules, Generation generation) override;
    void advance(Generation generations) override;
    StepStats advance_measured(Size) override;
    void finish() override;
    [[nodiscard]] Field read(Rect area) const override;
    void write(Point corner, const Field& cells) override;
    [[nodiscard]] CellSummary summary() const override { return counter_.count(cells_, active_.occupied()); }

    [[nodiscard]] CellSummary recent_summary() const override {
        return counter_.count_with_latency(cells_, active_.occupied());
    }

private:
    /// Throws InputError, stating the limit, unless can_hold().
    void require_room(const Topology& grid, const Rule& rule) const;
    void set_recipes(const RuleCycle& rules, const Topology& grid, Generation generation);
    void activate_all() { active_.reset(cells_, grid_, phases_ == 1); }
    StepPasses& passes() { return passes_.at(phase_); }
    /// Writes the cells of this many generations later into spare_, in one run of the recipe.
    void step(int generations);
    /// Runs the last pass on the `active` texels, built with AT_EDGE for those outside `inner`.
    void fill_spare(std::span<const Rect> active, Rect inner, const std::string& defines);

    gl::Device& device_;
    CellTexture cells_;
    CellTexture spare_;
    Topology grid_;
    /// For each rule of the cycle, of which there are phases_.
    std::array<StepPasses, 2> passes_;
    std::size_t phases_ = 1;
    std::size_t phase_ = 0;
    /// True if empty space stays empty under the rule, and nothing can reach it by way of a Join.
    bool skips_empty_ = false;
    ActiveAreas active_;
    mutable GpuCounter counter_;
};

/// The GPU engine needs a device; the others ignore it.
std::unique_ptr<Simulation> make_simulation(Engine engine, gl::Device* device);
/// A flat world or a volume on one of the three grid engines, likewise.
std::unique_ptr<World> make_grid_world(Engine engine, gl::Device* device, const WorldState& state);
/// Makes worlds on the engine that was `asked` for. Without one, a world goes between HashLife and the engine that its
/// state names, or else the GPU; the CPU stands in for that if `device` is null. `memory` is as in HashLifeLimits.
WorldFactory world_factory(std::optional<Engine> asked, gl::Device* device, std::size_t memory = 0);

} // namespace betalife
