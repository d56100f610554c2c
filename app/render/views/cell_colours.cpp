#include "app/render/views/cell_colours.hpp"

namespace betalife {

void CellColours::make_room(gl::Texture& texture, Size needed, gl::TexelFormat format) const {
    const auto side = [](Coord had, Coord wanted, Coord most) {
        return std::min(std::max(had, round_up(wanted, 256)), most);
    };
    const Size most = device_.max_texture();
    texture.ensure(
        {side(texture.size().width, needed.width, most.width), side(texture.size().height, needed.height, most.height)},
        format, gl::Filter::linear);
}

void CellColours::remember(const PaneInput& input, BlockArea blocks, const Look& look, const PaletteTexture& palette) {
    const bool fresh = load_id_ != input.world.load_id();
    const auto elapsed = static_cast<double>(std::max<Generation>(0, input.world.generation() - generation_));
    load_id_ = input.world.load_id();
    generation_ = input.world.generation();
    const BlockArea before = std::exchange(remembered_, blocks);
    make_room(earlier_, blocks.area.size(), gl::rgba16f);
    std::swap(memory_, earlier_);

    const gl::Program& program = feed_.use(device_, "views/cell_memory.frag", palette);
    const Vec2 moved = corner_of(blocks.cells().corner() - before.cells().corner());
    const auto earlier_side = static_cast<double>(before.side);
    program.set("u_earlier", earlier_, 2);
    program.set("u_earlier_used", fresh ? Size{} : before.area.size());
    program.set("u_earlier_corner", fresh ? Vec2{} : moved / earlier_side);
    program.set("u_earlier_scale", static_cast<double>(blocks.side) / earlier_side);
    program.set("u_elapsed", elapsed);
    const Rect written = input.world.written_since(std::exchange(revision_, input.world.revision()));
    const Rect edited = written.in_blocks({blocks.side, blocks.side})
                            .moved(-blocks.area.corner())
                            .clipped(Rect::of(blocks.area.size()));
    program.set("u_edited_corner", edited.corner());
    program.set("u_edited_size", edited.size());
    constexpr double faint = 0.05; // what is left of a trail at its end
    program.set("u_decay", look.trails > 0 ? std::pow(faint, elapsed / look.trails) : 0.0);
    program.set("u_trail_shade", look.trails > 0 ? 0.42 : 0.0);
    program.set("u_unknown_age", fresh ? 0.0 : 100.0);
    program.set("u_ageing", look.colouring == Look::age ? 1.0 : 0.0);
    device_.fill(memory_, Rect::of(blocks.area.size()));
}

const gl::Texture& CellColours::update(const PaneInput& input, BlockArea blocks, const Look& look,
                                       const PaletteTexture& palette) {
    if (!repeating_)
        make_room(colours_, blocks.area.size(), gl::srgb8);
    else if (colours_.ensure(blocks.area.size(), gl::srgb8, gl::Filter::linear))
        colours_.repeat();
    const CellTexture& cells = feed_.cover(input.world, blocks);
    if (input.discrete != nullptr) {
        const CellTexture& discrete = discrete_feed_.cover(*input.discrete, blocks);
        discrete_values_.ensure(cells.texture().size(), gl::rgba32f);
        discrete.bind(device_.use("common/as_values.frag", discrete.defines()));
        device_.fill(discrete_values_);
    }
    if (look.remembers() && input.discrete == nullptr) {
        remember(input, blocks, look, palette);
        const gl::Program& program = device_.use("views/memory_colours.frag");
        program.set("u_memory", memory_, 0);
        program.set("u_fade", look.cross_fade ? input.fade : 1.0);
        palette.bind(program);
    } else {
        load_id_ = 0;
        feed_.use(device_, "views/cell_colours.frag", palette, input.discrete != nullptr ? "#define DIVERGENCE\n" : "")
            .set("u_discrete", discrete_values_, 2);
    }
    device_.fill(colours_, Rect::of(blocks.area.size()));
    return colours_;
}

} // namespace betalife
