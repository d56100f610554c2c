#pragma once

#include "engine/cells/volume/volume_soup.hpp"
#include "engine/rules/rule.hpp"

namespace betalife {

/// A soup from which a rule is known to grow something worth seeing.
struct UsualSoup {
    double density = 0.2;
    SoupShape shape;
};

/// The capability of a rule in three dimensions: its step on each engine. All six sides of a volume have one `edge`,
/// which is dead or wraps.
class VolumeSteps {
public:
    virtual ~VolumeSteps() = default;

    /// Advances the cells, whose planes lie one below the other as a Volume's do, on the reference engine.
    virtual void step_volume_reference(PlainGrid& cells, Size3 size, Edge edge) const = 0;
    /// Overwrites `next`, which has the size and type of `cells`, with their next generation.
    virtual void step_volume(const Volume& cells, Volume& next, Edge edge, ThreadPool& pool) const = 0;
    /// The passes read the cells by shaders/rules/volume/atlas.glsl. An earlier pass, of which there is at most one,
    /// writes a texture of the same layout, which the last reads as u_earlier. The last may also read one table.
    [[nodiscard]] virtual ShaderRecipe volume_shader(Size plane) const = 0;
    [[nodiscard]] virtual UsualSoup usual_soup() const = 0;
};

} // namespace betalife
