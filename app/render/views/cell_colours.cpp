#include "app/render/views/cell_colours.hpp"

namespace betalife {

// These were found by measuring the light of foam as it fades.
double CellColours::linearity(const Look& look) const {
    return !solid_ && look.cell_shape == Look::smooth ? std::lerp(0.45, 0.7, look.relief) : 0;
}

const gl::Program& CellColours::use_on_cells(std::string_view file, const PaneInput& input,
                                             const PaletteTexture& palette) {
    const Look& look = input.presentation.look;
    const bool stretched = input.world.rule()->cells().continuous() && (look.value_low > 0 || look.value_high != 1);
    const gl::Program& program =
        feed_.use(device_, file, palette,
                  input.discrete != nullptr ? "#define DIVERGENCE\n" : (stretched ? "#define LEVELS\n" : ""));
    program.set("u_levels", Vec2{look.value_low, std::max(look.value_high, look.value_low + 1e-3)});
    return program;
}

void CellColours::remember(const PaneInput& input, BlockArea blocks, const Look& look, const PaletteTexture& palette) {
    const bool by_state = !palette.states().empty();
    const bool fresh = std::exchange(remembers_states_, by_state) != by_state || load_id_ != input.world.load_id();
    const auto elapsed = static_cast<double>(std::max<Generation>(0, input.world.generation() - generation_));
    load_id_ = input.world.load_id();
    generation_ = input.world.generation();
    std::swap(memory_, earlier_memory_);
    memory_.resize(device_, blocks, by_state ? gl::rgba32f : gl::rgba16f);
    if (fresh)
        earlier_memory_.blocks = {};

    const gl::Program& program = use_on_cells("views/cell_memory.frag", input, palette);
    earlier_memory_.bind(program, "u_earlier", 2, blocks, input);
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
    memory_.fill(device_);
}

void CellColours::ease(const PaneInput& input, EasingStep step, const PaletteTexture& palette) {
    const BlockArea blocks = colours_.blocks;
    const bool new_goal = step.new_goal || earlier_eased_.blocks.area.empty();
    if (new_goal)
        goal_.resize(device_, blocks, gl::rgba16f);
    eased_.resize(device_, blocks, gl::rgba16f, solid_);

    const auto pass = [&](const BlockTexture& from, const BlockTexture& to, const BlockTexture& target) {
        const gl::Program& program = device_.use("views/ease.frag");
        program.set("u_present", colours_.texture, 0);
        palette.bind(program, linearity(input.presentation.look));
        from.bind(program, "u_shown", 2, blocks, input);
        to.bind(program, "u_goal", 3, blocks, input);
        program.set("u_fraction", step.fraction);

        target.fill(device_);
    };
    if (new_goal)
        pass(colours_, colours_, goal_);
    pass(earlier_eased_.blocks.area.empty() ? earlier_colours_ : earlier_eased_, goal_, eased_);
}

const gl::Texture& CellColours::update(const PaneInput& input, BlockArea blocks, const Look& look,
                                       const PaletteTexture& palette) {
    if (const std::uint64_t before = std::exchange(frame_number_, input.options.frame_number);
        before != frame_number_) {
        std::swap(colours_, earlier_colours_);
        std::swap(eased_, earlier_eased_);
        eased_.blocks = {};
        if (before + 1 != frame_number_) // another view has been showing
            earlier_colours_.blocks = earlier_eased_.blocks = {};
    }
    colours_.resize(device_, blocks, gl::srgb8, solid_);
    // The smooth shape reads a little past the world's sides, where a torus has its other side, and not dead cells.
    const Topology& topology = input.world.topology();
    const bool wraps = input.repeats() || (!solid_ && look.cell_shape == Look::smooth && blocks.side == 1 &&
                                           topology.edges == Edges::all(Edge::wrap) && !topology.contains(blocks.area));
    const CellTexture& cells = feed_.cover(input.world, blocks, wraps);
    if (input.discrete != nullptr) {
        const CellTexture& discrete = discrete_feed_.cover(*input.discrete, blocks, wraps);
        discrete_values_.ensure(cells.texture().size(), gl::rgba32f);
        discrete.bind(device_.use("common/as_values.frag", discrete.defines()));
        device_.fill(discrete_values_);
    }
    // A block of several cells has no one state to remember.
    const bool by_state = !palette.states().empty();
    if (look.remembers() && input.discrete == nullptr && (!by_state || blocks.side == 1)) {
        remember(input, blocks, look, palette);
        const gl::Program& program =
            device_.use("views/memory_colours.frag", by_state ? "#define STATE_COLOURS\n" : "");
        program.set("u_memory", memory_.texture, 0);
        program.set("u_fade", look.cross_fade ? input.fade : 1.0);
        palette.bind(program);
    } else {
        load_id_ = 0;
        use_on_cells("views/cell_colours.frag", input, palette).set("u_discrete", discrete_values_, 2);
    }
    colours_.fill(device_);
    if (!input.options.easing)
        return colours_.texture;
    ease(input, *input.options.easing, palette);
    return eased_.texture;
}

const gl::Texture& CellColours::states(const PaletteTexture& palette) {
    states_.resize(device_, colours_.blocks, gl::rgba8);
    feed_.use(device_, "views/cell_states.frag", palette);
    states_.fill(device_);
    return states_.texture;
}

} // namespace betalife
