#include "app/gpu/volume/gpu_volume_simulation.hpp"

#include "app/gpu/volume/volume_texture.hpp"

namespace betalife {
namespace {

class GpuVolumeSimulation final : public VolumeSimulation {
public:
    explicit GpuVolumeSimulation(gl::Device& device) : device_(device) {}

    [[nodiscard]] Engine engine() const override { return Engine::gpu; }
    void reset(const VolumePtr& cells, Edge edge, const RulePtr& rule) override {
        VolumeTexture texture(cells->size(), cells->type());
        texture.write(0, cells->stacked());
        set_recipe(rule->volume_steps()->volume_shader(cells->size().plane()));
        cells_ = std::move(texture);
        spare_ = {};
        earlier_ = {};
        wraps_ = edge == Edge::wrap;
    }
    void set_rule(const RulePtr& rule) override {
        set_recipe(rule->volume_steps()->volume_shader(cells_.size().plane()));
    }

    void advance(Generation generations) override {
        // These are made only now, when the start that was uploaded may have been freed.
        if (spare_.size().empty())
            spare_ = VolumeTexture(cells_.size(), cells_.type());
        if (earlier_.size().empty() && !recipe_.earlier.empty())
            earlier_ = cells_.make_layer();
        for (Generation done = 1; done <= generations; ++done) {
            for (const ShaderPass& pass : recipe_.earlier) {
                use(pass);
                device_.fill(earlier_);
            }
            if (const gl::Program& program = use(recipe_.last); !recipe_.earlier.empty())
                program.set("u_earlier", earlier_, 1);
            device_.fill(spare_.texture());
            std::swap(cells_, spare_);
            // Wait now and then, or the driver's queue would grow without limit in a long run.
            if (done % 32 == 0)
                finish();
        }
    }

    void finish() override {
        gl::finish();
        gl::Device::check();
    }

    [[nodiscard]] VolumePtr read() override {
        auto cells = std::make_shared<const Volume>(cells_.read());
        gl::Device::check();
        return cells;
    }
    void write_plane(Coord z, const Field& cells) override { cells_.write(z, cells); }

private:
    void set_recipe(ShaderRecipe recipe) {
        for (const ShaderBuffer& wanted : recipe.buffers) {
            if (!recipe_.buffers.empty() && recipe_.buffers.front().table == wanted.table)
                continue;
            table_ = gl::Texture(wanted.size, gl::rgba32f);
            table_.upload(Rect::of(wanted.size), wanted.table->values().data());
        }
        recipe_ = std::move(recipe);
    }

    const gl::Program& use(const ShaderPass& pass) {
        const gl::Program& program = device_.use(pass.file, cells_.defines(wraps_), pass.generated);
        cells_.bind(program);
        for (const ShaderPass::Uniform& uniform : pass.uniforms)
            std::visit([&](auto value) { program.set(uniform.name.c_str(), value); }, uniform.value);
        for (const ShaderPass::Input& input : pass.inputs)
            program.set(input.sampler.c_str(), table_, 2);
        return program;
    }

    gl::Device& device_;
    ShaderRecipe recipe_;
    VolumeTexture cells_;
    VolumeTexture spare_;
    /// What the recipe's earlier pass writes.
    gl::Texture earlier_;
    gl::Texture table_;
    bool wraps_ = true;
};

} // namespace

std::unique_ptr<VolumeSimulation> make_gpu_volume_simulation(gl::Device& device) {
    return std::make_unique<GpuVolumeSimulation>(device);
}

} // namespace betalife
