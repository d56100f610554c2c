#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/analysis/sweep/surprise.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife::ui {

struct Context;

/// "Surprise me", and the pictures of what it has found.
class SurprisePage {
public:
    void draw(Context& context);

private:
    void paint_pictures(const Context& context);

    std::shared_ptr<const std::vector<Surprise>> painted_;
    std::array<Colour, 2> painted_colours_;
    std::vector<gl::Texture> pictures_;
};

} // namespace betalife::ui
