#pragma once

#include "app/gpu/gl/program.hpp"
#include "engine/rules/rule.hpp"

namespace betalife {

/// A rule's icons in one texture, 16 to a row, for shaders/views/icons.glsl.
class IconAtlas {
public:
    /// Sets that shader's uniforms for a rule that has icons, with the texture on `unit`.
    void bind(const gl::Program& program, const RulePtr& rule, int unit) {
        const StateStyles& styles = *rule->state_styles();
        const Coord side = styles.states.back().icon.width();
        if (std::exchange(rule_, rule) != rule) {
            Image atlas({16 * side, ceil_div(std::ssize(styles.states), 16) * side});
            // State 0 gets state 1's shape, for its trails and cross-fades.
            for (Coord state = 0; state < std::ssize(styles.states); ++state)
                atlas.paste(styles.states[std::max<Coord>(state, 1)].icon, {state % 16 * side, state / 16 * side});
            texture_.ensure(atlas.size(), gl::srgb8, gl::Filter::linear);
            texture_.upload(Rect::of(atlas.size()), atlas.values().data());
        }
        program.set("u_icons", texture_, unit);
        program.set("u_icon_side", static_cast<double>(side));
        program.set("u_icons_have_colours", styles.icons_have_colours ? 1 : 0);
    }

private:
    RulePtr rule_;
    gl::Texture texture_;
};

} // namespace betalife
