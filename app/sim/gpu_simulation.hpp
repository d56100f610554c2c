#pragma once

#include "app/sim/gpu_census.hpp"
#include "engine/sim/simulation.hpp"

namespace betalife {

/// Steps a rule's fragment shader between two textures.
class GpuSimulation final : public Simulation {
public:
    explicit GpuSimulation(gl::Device& device) : device_(device), census_(device) {}

    [[nodiscard]] const CellTexture& cells() const { return cells_; }

    [[nodiscard]] bool can_hold(Size size, CellKind kind) const override;
    void reset(Size size, Edges edges, RulePtr rule) override;
    void set_rule(RulePtr rule) override { recipe_ = rule->shader(); }
    void advance(Generation generations) override;
    Vitals advance_measured(Size) override;
    void finish() override;
    [[nodiscard]] Field read(Rect area) const override;
    void write(Point corner, const Field& cells) override { cells_.write(corner, cells); }
    [[nodiscard]] Census census() const override { return census_.count(cells_); }

private:
    const gl::Program& use_step(const std::string& defines);
    void step_bits(int generations);

    gl::Device& device_;
    CellTexture cells_;
    CellTexture spare_;
    Edges edges_;
    ShaderRecipe recipe_;
    mutable GpuCensus census_;
};

/// The GPU engine needs a device; the others ignore it.
std::unique_ptr<Simulation> make_simulation(Engine engine, gl::Device* device);

} // namespace betalife
