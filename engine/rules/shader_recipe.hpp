#pragma once

#include "engine/cells/grid.hpp"

#include <array>
#include <memory>
#include <string>
#include <variant>

// A description of how to step a rule in fragment shaders. It is plain data, so the engine needs no GL.
namespace betalife {

/// One run of a fragment shader over a whole texture.
struct ShaderPass {
    struct Uniform {
        std::string name;
        /// A float, or an ivec2.
        std::variant<double, Point> value;
    };
    /// Binds the buffer at this index of ShaderRecipe::buffers to a sampler uniform.
    struct Input {
        std::string sampler;
        std::size_t buffer = 0;
    };

    /// The shader's path under shaders/. It can read the cells by including common/cells.glsl.
    std::string file;
    /// Generated GLSL, which the file includes as "generated".
    std::string generated;
    std::vector<Uniform> uniforms;
    std::vector<Input> inputs;
    /// The index of the buffer that the pass writes. The last pass writes the next cells instead.
    std::size_t output = 0;
    /// The texture fetches for each texel, if there are many. It bounds the work of one draw.
    Coord cost = 0;
};

/// An RGBA32F texture.
struct ShaderBuffer {
    using Texels = Grid<std::array<float, 4>>;

    Size size;
    /// The contents of a look-up table; null for a buffer that passes write. A table is uploaded again only when this
    /// pointer changes.
    std::shared_ptr<const Texels> table;
};

struct ShaderRecipe {
    /// The pass that writes the next cells, shifted by half a texel (see app/gpu/cells/cell_texture.hpp). If it is the
    /// only pass, the rule must be a 3×3 one, and the shader is built twice: with AT_EDGE defined for the texels whose
    /// neighbourhood crosses the world's edge, and without for the rest.
    ShaderPass last;
    /// The most generations that one pass should advance. The shader gets the actual number as GENERATIONS.
    int generations_per_pass = 1;
    std::vector<ShaderBuffer> buffers;
    /// The passes that run before `last`, in order.
    std::vector<ShaderPass> earlier;
};

} // namespace betalife
