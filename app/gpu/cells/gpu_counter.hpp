#pragma once

#include "app/gpu/cells/cell_texture.hpp"
#include "app/gpu/gl/readback.hpp"
#include "engine/cells/step_stats.hpp"

namespace betalife {

/// Counts cells on the GPU, and downloads only the sums for each block of 16×16 texels.
class GpuCounter {
public:
    explicit GpuCounter(gl::Device& device) : device_(device) {}

    /// Summarises the cells, all of which must lie in the rectangles of texels `areas`.
    CellSummary count(const CellTexture& cells, std::span<const Rect> areas);
    /// Starts such a count, and returns the result of the one before. It waits only if there was none.
    CellSummary count_with_latency(const CellTexture& cells, std::span<const Rect> areas);
    /// Drops the count that was started, since it was of another grid.
    void forget() { readback_.cancel(); }

    /// The statistics of a step. `after` must be the result of a single pass, of one generation, on `before`.
    StepStats compare(const CellTexture& before, const CellTexture& after);

private:
    /// A texel of summary.frag.
    struct BlockSummary {
        float population;
        float columns;
        float rows;
        float unused;
    };

    void summarise_blocks(const CellTexture& cells, std::span<const Rect> areas);
    static CellSummary total(const Grid<BlockSummary>& summaries, Size texel, Point offset);

    gl::Device& device_;
    gl::Texture summaries_;
    gl::Texture sums_;
    gl::Readback readback_;
    /// The cells' offset when that download was started.
    Point counted_offset_;
};

} // namespace betalife
