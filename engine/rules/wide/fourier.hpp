#pragma once

#include "engine/rules/shader_recipe.hpp"
#include "engine/rules/wide/kernel.hpp"

namespace betalife {
class ThreadPool;
}

namespace betalife::wide {

/// A kernel's Fourier transform on a tile, divided by the tile's area. It is real, as the kernel is symmetric.
struct Spectrum {
    /// Texel (y, x / 4) holds frequencies x to x + 3 of row y: as the CPU's columns lie. The GPU reads it so too.
    ShaderBuffer::Texels by_columns;
};

/// One that is still in use is found again, so that a change of any other parameter costs no transform.
std::shared_ptr<const Spectrum> spectrum_of(const Kernel& kernel, Size tile);

/// Circular convolution of two real tiles at once, as the two halves of a complex one. The tile's sides are multiples
/// of four.
class Convolver {
public:
    /// One row of both tiles.
    struct Row {
        float* first;
        float* second;
    };
    using FillRow = std::function<void(Coord y, Row row)>;
    /// With a row for each spectrum.
    using UseRow = std::function<void(Coord y, std::span<const Row> rows)>;

    explicit Convolver(Size tile);
    Convolver(const Convolver&) = delete;
    Convolver& operator=(const Convolver&) = delete;
    ~Convolver();

    [[nodiscard]] Size tile() const { return tile_; }
    /// Gives `use` the rows from `first` up to `end`. Both functions are called from several threads, and the results
    /// do not depend on how many.
    void convolve(const FillRow& fill, std::span<const std::shared_ptr<const Spectrum>> spectra, Coord first, Coord end,
                  const UseRow& use, ThreadPool& pool);
    /// Of a symmetric tile in the first half.
    Spectrum transform(const FillRow& fill);

private:
    struct Work;

    Size tile_;
    std::unique_ptr<Work> work_;
};

} // namespace betalife::wide
