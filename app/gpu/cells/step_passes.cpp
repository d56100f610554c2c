#include "app/gpu/cells/step_passes.hpp"

namespace betalife {

void StepPasses::set_recipe(ShaderRecipe recipe, const Topology& grid) {
    const auto reusable = [&](std::size_t index) {
        return index < buffers_.size() && buffers_[index].size() == recipe.buffers[index].size;
    };
    // Allocate first, since that can throw, and only then take textures from the old recipe.
    std::vector<gl::Texture> buffers(recipe.buffers.size());
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        if (!reusable(index))
            buffers[index] = gl::Texture(recipe.buffers[index].size, gl::rgba32f);
    }
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        const ShaderBuffer& wanted = recipe.buffers[index];
        const bool reused = reusable(index);
        if (reused)
            buffers[index] = std::move(buffers_[index]);
        if (wanted.table && (!reused || wanted.table != recipe_.buffers[index].table))
            buffers[index].upload(Rect::of(wanted.size), wanted.table->values().data());
    }
    buffers_ = std::move(buffers);
    recipe_ = std::move(recipe);
    grid_ = grid;
}

void StepPasses::use(const ShaderPass& pass, const CellTexture& cells, const std::string& defines) {
    const gl::Program& program = device_.use(
        pass.file, cells.defines() + defines + (grid_.edges.joined() ? "#define JOINED\n" : ""), pass.generated);
    device_.set_cost(pass.cost);
    cells.bind(program);
    program.set("u_wraps", Point{grid_.edges.x == Edge::wrap ? 1 : 0, grid_.edges.y == Edge::wrap ? 1 : 0});
    if (const Join join = grid_.edges.join; grid_.edges.joined()) {
        program.set("u_mirrors", Point{join.mirrors_x() ? 1 : 0, join.mirrors_y() ? 1 : 0});
        program.set("u_shift", join.shift);
        program.set("u_sphere", join.kind == Join::sphere ? 1 : 0);
    }
    for (const ShaderPass::Uniform& uniform : pass.uniforms)
        std::visit([&](auto value) { program.set(uniform.name.c_str(), value); }, uniform.value);
    int unit = 0;
    for (const ShaderPass::Input& input : pass.inputs)
        program.set(input.sampler.c_str(), buffers_[input.buffer], ++unit);
}

void StepPasses::run_earlier(const CellTexture& cells) {
    for (const ShaderPass& pass : recipe_.earlier) {
        use(pass, cells, "");
        device_.fill(buffers_[pass.output]);
    }
}

} // namespace betalife
