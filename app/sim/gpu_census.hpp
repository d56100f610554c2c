#pragma once

#include "app/sim/cell_texture.hpp"
#include "engine/core/vitals.hpp"

namespace betalife {

/// Counts cells on the GPU; only a summary of each block comes back.
class GpuCensus {
public:
    explicit GpuCensus(gl::Device& device) : device_(device) {}

    /// Of the texels in `areas`; all others are dead. `visit` gets the box of each block that has live cells.
    Census count(const CellTexture& cells, std::span<const Rect> areas, const std::function<void(Rect)>& visit = {});
    /// `after` is one pass of one generation later.
    Vitals compare(const CellTexture& before, const CellTexture& after);

private:
    gl::Device& device_;
    gl::Texture summaries_;
    gl::Texture sums_;
};

} // namespace betalife
