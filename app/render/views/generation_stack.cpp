#include "app/render/views/generation_stack.hpp"

namespace betalife {

void GenerationStack::colour(const Look& look, const Rule& rule) {
    const std::vector<ShownState> before = palette_.states();
    palette_.show(look, rule, true);
    if (palette_.states() != before)
        voxels_ = {};
}

void GenerationStack::cover(Rect cells, Topology topology, Coord block, Generation depth) {
    const Coord layers = round_up(saturated(depth), 64) + 2 * brick;
    if (blocks_.side == block && blocks_.area.contains(cells.in_blocks({block, block})) && voxels_.layers() == layers)
        return;
    // With room to spare, so that a moving camera seldom makes the stack start again.
    const Rect roomy =
        topology.clip(cells.grown(cells.width / 4 + 16, cells.height / 4 + 16)).joined(cells).in_blocks({block, block});
    const Size size{round_up(roomy.width, brick), round_up(roomy.height, brick)};
    if (voxels_.size() != size || voxels_.layers() != layers) {
        voxels_ = gl::Texture3D(size, layers, gl::Filter::linear, palette_.states().empty() ? gl::r8 : gl::rgba8);
        bricks_ = gl::Texture3D({size.width / brick, size.height / brick}, layers / brick, gl::Filter::nearest);
    }
    blocks_ = {Rect::at(roomy.corner(), size), block};
    last_.reset();
}

void GenerationStack::mark_bricks(Coord generation) {
    const gl::Program& program = device_.use("views/brick_layer.frag");
    voxels_.bind(0);
    program.set("u_voxels", 0);
    program.set("u_size", voxels_.size());
    program.set("u_layer", gl::to_gl(floor_mod(generation, voxels_.layers())));
    const gl::Enabled blending(GL_BLEND);
    glBlendEquation(GL_MAX);
    for (Coord layer = floor_div(generation - 1, brick); layer <= floor_div(generation + 1, brick); ++layer) {
        bricks_.draw_into(layer);
        device_.fill();
    }
    glBlendEquation(GL_FUNC_ADD);
}

void GenerationStack::add(const World& world, std::uint64_t load_id) {
    const Generation generation = world.generation();
    const bool same_run = load_id_ == load_id;
    const bool unchanged = revision_ == world.revision();
    load_id_ = load_id;
    revision_ = world.revision();
    // A new rule's states get their colours with the next frame, which then starts the stack again.
    const bool coloured_for_other_rule =
        std::ssize(palette_.states()) != (world.rule()->state_styles() != nullptr ? world.rule()->cells().states() : 0);
    if (blocks_.area.empty() || coloured_for_other_rule || (same_run && unchanged && last_))
        return;
    if (!same_run || (last_ != generation && last_ != generation - 1)) {
        first_ = generation;
        ++starts_;
        for (Coord layer = 0; layer < bricks_.layers(); ++layer)
            bricks_.clear(layer);
    } else if (last_ != generation && floor_mod(layer_of(generation) + 1, brick) == 0) {
        bricks_.clear(floor_div(layer_of(generation) + 1, brick));
    }
    last_ = generation;

    feed_.cover(world, blocks_);
    feed_.use(device_, "views/voxel_layer.frag", palette_);
    voxels_.draw_into(layer_of(generation));
    device_.fill();
    mark_bricks(layer_of(generation));
}

} // namespace betalife
