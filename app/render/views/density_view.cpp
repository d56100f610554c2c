#include "app/render/views/density_view.hpp"

#include "engine/views/flat_projection.hpp"

namespace betalife {
namespace {

/// The base-2 logarithm of the cells across a pixel.
double level_of(const Camera& camera, Size pane) {
    return -std::log2(camera.pixels_per_cell(pane));
}

/// A state weighs more the more it stands out, so that electrons still show among their wires.
std::vector<Tint> tints_of(std::span<const ShownState> states) {
    std::vector<Tint> tints;
    for (const auto [colour, height] : states) {
        const double weight = 0.02 + height * height;
        const gl::Vec3 light = linear_rgb(colour);
        tints.push_back({static_cast<float>(weight * light[0]), static_cast<float>(weight * light[1]),
                         static_cast<float>(weight * light[2]), static_cast<float>(weight)});
    }
    return tints;
}

} // namespace

double DensityView::share(const World& world, const Camera& camera, Size pane) {
    // A grid is made into a tree for each frame. One that is too large for that is dense, and averaging it will do.
    constexpr std::size_t largest_grid = 16 << 20;
    const bool suits = world.topology().edges == Edges::all(Edge::infinite) &&
                       (world.engine() == Engine::hashlife || world.bytes() <= largest_grid);
    return suits ? std::clamp(level_of(camera, pane) / std::log2(4.0 / 3) - 1e-9, 0.0, 1.0) : 0;
}

const DensityView::Level& DensityView::update(int level, const PaneInput& input, Rect pixels) {
    const Size pane = input.area.size();
    const Coord side = Coord{1} << level;
    const auto blocks_in = [&](Rect part) {
        const Rect blocks = FlatProjection(input.presentation, pane).cells_in(part).in_blocks({side, side}).grown(1, 1);
        return Rect::at(blocks.corner(), {round_up(blocks.width, 4), blocks.height});
    };
    const BlockArea blocks{blocks_in(pixels), side};
    const Rect in_pane = blocks_in(Rect::of(pane));
    Level& own = levels_.at(level % 2);
    if (own.revision == revision_ && own.blocks == blocks && own.in_pane == in_pane)
        return own;
    const auto roomy = [&](Coord had, Coord needed, Coord most) {
        return std::min(std::max(had, round_up(needed, 256)), most);
    };
    const bool coloured = !tints_.of_states().empty();
    own.texture.ensure({roomy(own.texture.size().width, blocks.area.width, device_.max_texture().width),
                        roomy(own.texture.size().height, blocks.area.height, device_.max_texture().height)},
                       coloured ? gl::rgba8 : gl::r8, gl::Filter::linear);
    const DensityMap densities(cells_, in_pane, side);
    if (coloured)
        own.texture.upload(Rect::of(blocks.area.size()),
                           densities.coloured_light(blocks.area, densities.typical(), tints_).values().data());
    else
        own.texture.upload(Rect::of(blocks.area.size()),
                           densities.light(blocks.area, densities.typical()).values().data());
    own.blocks = blocks;
    own.revision = revision_;
    own.in_pane = in_pane;
    return own;
}

void DensityView::draw(const PaneInput& input, const Tile& tile) {
    const Camera& camera = input.presentation.camera;
    const Rect pane = input.area;
    const Rect pixels = pane.clipped(tile.area()).moved(-pane.corner());
    if (pixels.empty())
        return;
    if (std::vector<Tint> tints = tints_of(shown_states(input.presentation.look, *input.world.rule()));
        tints != tints_.of_states()) {
        tints_ = StateTints(std::move(tints));
        revision_ = levels_[0].revision = levels_[1].revision = 0;
    }
    if (std::exchange(revision_, input.world.revision()) != input.world.revision())
        cells_ = input.world.tree();
    tints_.forget_beyond(cells_.nodes());
    const FlatProjection projection(input.presentation, pane.size());
    constexpr double coarsest = 57; // in a picture of only a few pixels, larger blocks would not fit a Coord
    const double between = std::clamp(level_of(camera, pane.size()), 1.0, coarsest);
    const int finer = static_cast<int>(between);
    const bool both_fit =
        device_.max_texture().holds(projection.hexagons() ? Size{3 * (pixels.width + pixels.height), 3 * pixels.height}
                                                          : Size{2 * pixels.width + 8, 2 * pixels.height + 8});
    const double coarse_share = both_fit ? between - finer : 1;
    const Level& fine = update(coarse_share < 1 ? finer : finer + 1, input, pixels);
    const Level& coarse = coarse_share > 0 ? update(finer + 1, input, pixels) : fine;

    palette_.show(input.presentation.look.palette());
    const gl::Program& program =
        device_.use("views/density.frag", tints_.of_states().empty() ? "" : "#define STATE_COLOURS\n");
    program.set("u_down", projection.down());
    const Place corner = projection.to_world(corner_of(Point{tile.corner.x, tile.area().bottom()} - pane.corner()));
    const auto bind = [&](const Level& level, const std::string& name, int unit) {
        const Vec2 texel = level.texture.texel_size() / static_cast<double>(level.blocks.side);
        const Vec2 first = corner - Place::of(level.blocks.cells().corner());
        const double step = 1 / camera.pixels_per_cell(pane.size());
        program.set(name.c_str(), level.texture, unit);
        program.set((name + "_place").c_str(),
                    gl::Vec4{first.x * texel.x, first.y * texel.y, step * texel.x, step * texel.y});
    };
    bind(fine, "u_fine", 0);
    bind(coarse, "u_coarse", 2);
    palette_.bind(program);
    program.set("u_coarse_share", coarse_share);
    program.set("u_transparent", input.options.transparent ? 1.0 : 0.0);
    const double own_share = share(input.world, camera, pane.size());
    std::optional<gl::Enabled> blending;
    if (own_share < 1) {
        blending.emplace(GL_BLEND);
        glBlendColor(0, 0, 0, static_cast<float>(own_share));
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    }
    device_.fill(tile.texture, tile.texels(pane));
}

} // namespace betalife
