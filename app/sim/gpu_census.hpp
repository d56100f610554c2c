#pragma once

#include "app/sim/cell_texture.hpp"

namespace betalife {

/// Counts cells on the GPU; only a summary of each block comes back.
class GpuCensus {
public:
    explicit GpuCensus(gl::Device& device) : device_(device) {}

    Census count(const CellTexture& cells);

private:
    gl::Device& device_;
    gl::Texture summaries_;
};

} // namespace betalife
