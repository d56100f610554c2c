#pragma once

#include "app/render/views/generation_stack.hpp"
#include "app/render/views/solid_view.hpp"

namespace betalife {

/// Draws the latest generations as a volume, with the present one on top.
class SpacetimeView final : public SolidView {
public:
    explicit SpacetimeView(gl::Device& device) : SolidView(device), stack_(device) {}

    GenerationStack* prepare_stack(const PaneInput& input) override {
        const SpacetimeGeometry geometry(input.presentation, input.world.topology(), input.area.size());
        stack_.colour(input.presentation.look, *input.world.rule());
        stack_.cover(geometry.cells(), input.world.topology(), geometry.block(), input.presentation.view.layers());
        return &stack_;
    }

    void draw(const PaneInput& input, const Tile& tile) override {
        const World& world = input.world;
        const View& view = input.presentation.view;
        const SpacetimeGeometry geometry(input.presentation, world.topology(), input.area.size());
        const gl::LinearLight linear_light;
        prepare(input, tile);
        const std::string defines = effort_of(view).defines(effort_of(view).stack_stride);
        const bool continuous = world.rule()->cells().continuous();
        const gl::Program& program =
            device_.use("views/spacetime.frag", defines + (continuous ? "#define SMOOTH\n" : "") +
                                                    (palette_.states().empty() ? "" : "#define STATE_COLOURS\n"));
        const gl::Texture3D& voxels = stack_.voxels();
        voxels.bind(2);
        stack_.bricks().bind(3);
        program.set("u_voxels", 2);
        program.set("u_bricks", 3);
        const Vec2 count = corner_of({voxels.size().width, voxels.size().height});
        program.set("u_voxel_size", gl::Vec3{1 / count.x, 1 / count.y, 1 / static_cast<double>(voxels.layers())});

        const auto side = static_cast<double>(stack_.blocks().side);
        const auto in_voxels = [&](Place point) {
            return (point - Place::of(stack_.blocks().cells().corner())) / side;
        };
        const auto top =
            static_cast<double>(floor_mod(GenerationStack::layer_of(world.generation()), voxels.layers()) + 1);
        const auto held =
            static_cast<double>(std::min<Generation>(view.layers(), world.generation() - stack_.first() + 1));
        const Vec2 centre = in_voxels(input.presentation.camera.centre);
        const Vec2 low = in_voxels(Place::of(geometry.cells().corner()));
        const Vec2 high = in_voxels(Place::of({geometry.cells().right(), geometry.cells().bottom()}));
        program.set("u_scale", gl::Vec3{1 / side, 1 / side, 1 / geometry.relief()});
        program.set("u_origin", gl::Vec3{centre.x, centre.y, top});
        program.set("u_low", gl::Vec3{low.x, low.y, top - held});
        program.set("u_high", gl::Vec3{high.x, std::lerp(high.y, low.y, view.cut), top});
        program.set("u_depth", view.depth);
        program.set("u_level", continuous ? view.level : 0.08);
        trace(program, geometry, input, tile);
    }

private:
    GenerationStack stack_;
};

} // namespace betalife
