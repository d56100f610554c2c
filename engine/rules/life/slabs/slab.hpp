#pragma once

#include "engine/base/aligned_vector.hpp"
#include "engine/cells/bit_grid.hpp"
#include "engine/cells/topology.hpp"

// The CPU engine's layout for a busy world, in which counting neighbours needs no shifts. A slab is a large rectangle
// of cells, cut into eight bands from top to bottom. A byte holds the cells at the same place in each band, one in each
// bit. Columns are dealt out among eight sheets of such bytes:
//
//     sheet 0: columns 0, 8, 16 ...     sheet 1: columns 1, 9, 17 ...     ...     sheet 7: columns 7, 15, 23 ...
//
// So the neighbours of a whole vector are whole vectors: in the rows above and below, and in the sheets before and
// after. From sheet 7 to sheet 0 the step is one byte, which an unaligned load gives. Each sheet has a halo row above
// and below, which continues each band with the next. This layout and the world's differ by transposing 8×8 bits.
//
// As with tiles, each generation spoils one more cell at the slab's outside, so slabs overlap by a rim. An axis on
// which one slab spans the whole world needs no rim, since the cells just past its ends can be set in each generation.
namespace betalife::life {

class Slab {
public:
    static constexpr Coord bands = 8;
    static constexpr Coord sheets = 8;
    /// The most rows in a band, and the bytes from one row to the next. A slab of two-state cells then fits a
    /// second-level cache of 512 KiB.
    static constexpr Coord most_rows = 144;
    static constexpr Coord pitch = 320;
    /// The bytes that a slab without a rim keeps free at each end of a row.
    static constexpr Coord margin = 16;
    /// Each generation overwrites the last, this many rows higher or lower by turns.
    static constexpr Coord displacement = 17;
    static constexpr Coord sheet_bytes = (most_rows + displacement + 2) * pitch + 64;
    static constexpr Coord plane_bytes = sheets * sheet_bytes;

    explicit Slab(int planes);

    /// From -1 to band_rows(), with the halo.
    [[nodiscard]] std::byte* row(Coord y, Coord sheet, int plane = 0) { return &bytes_[offset_of(y, sheet, plane)]; }
    [[nodiscard]] const std::byte* row(Coord y, Coord sheet, int plane = 0) const {
        return &bytes_[offset_of(y, sheet, plane)];
    }
    [[nodiscard]] Coord band_rows() const { return area_.height / bands; }
    [[nodiscard]] Coord row_bytes() const { return area_.width / sheets; }
    /// How many rows further down the next generation must be written.
    [[nodiscard]] Coord next_displacement() const { return first_row_ == 0 ? displacement : -displacement; }
    /// Makes that generation the present one.
    void displace() { first_row_ += next_displacement(); }

    /// `area` may reach past the world's sides. Its x is a multiple of 8, its rows are whole vectors, and its bands are
    /// equally high.
    void load(const BitGrid& world, const Topology& grid, Rect area);
    /// Stores the cells of `inside`, which lies in the world and starts at a multiple of 8.
    void store(Rect inside, BitGrid& world) const;
    /// Prepares for a generation: sets the cells just outside the world, and fills the halo.
    void close_edges(const Topology& grid);

private:
    [[nodiscard]] Coord offset_of(Coord y, Coord sheet, int plane) const {
        return 64 + plane * plane_bytes + sheet * sheet_bytes + (first_row_ + y + 1) * pitch;
    }
    /// Each copies the line `source`, or without one clears it. Lines are counted from the slab's corner.
    void set_column(Coord x, std::optional<Coord> source, int plane);
    void set_row(Coord y, std::optional<Coord> source, int plane, Coord extra_bytes);
    void fill_halo(int plane, Coord extra_bytes);

    int planes_;
    Rect area_;
    Coord first_row_ = 0;
    AlignedVector<std::byte> bytes_;
};

/// Transposes the 8×8 bits at each of `bytes` places in eight rows. That is a whole number of vectors.
void transpose_bits(const std::array<const std::byte*, 8>& from, const std::array<std::byte*, 8>& to, Coord bytes);

/// The size of the vectors that the CPU engine uses on this processor.
Coord vector_bytes();

} // namespace betalife::life
