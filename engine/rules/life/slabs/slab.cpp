#include "engine/rules/life/slabs/slab.hpp"

#include <cstring>

namespace betalife::life {
namespace {

/// One row of a slab, as the world stores it.
struct alignas(64) PlainRow {
    std::array<Word, Slab::pitch / sizeof(Word)> words{};

    std::byte* bytes() { return reinterpret_cast<std::byte*>(words.data()); }
};

const std::byte* bytes_of(std::span<const Word> row) {
    return std::as_bytes(row).data();
}

/// The processor does not foresee a walk down the rows of eight bands, so each row is asked for this much earlier.
constexpr Coord prefetch_rows = 3;

template <bool ForWriting>
void prefetch_cells(std::span<const Word> row, Coord first, Coord count) {
    const std::byte* last = bytes_of(row) + (first + count - 1) / 8;
    for (const std::byte* at = bytes_of(row) + first / 8; at < last; at += 64)
        __builtin_prefetch(at, ForWriting ? 1 : 0);
    __builtin_prefetch(last, ForWriting ? 1 : 0);
}

/// Copies an area's columns from rows of the world, wrapping as the grid does. It leaves alone those past a dead edge.
class RowGatherer {
public:
    RowGatherer(const Topology& grid, Rect area) {
        grid.x().for_each_span(area.x, area.right(), [&](Coord at, Coord source, Coord count) {
            spans_.push_back({at - area.x, source, count});
        });
    }

    const std::byte* gather(std::span<const Word> row, PlainRow& result) const {
        for (const auto [at, source, count] : spans_) {
            if ((at | source | count) % 8 == 0)
                std::memcpy(result.bytes() + at / 8, bytes_of(row) + source / 8, count / 8);
            else
                copy_bits(row.data(), source, result.words.data(), at, count);
        }
        return result.bytes();
    }

    void prefetch(std::span<const Word> row) const {
        for (const Span& span : spans_)
            prefetch_cells<false>(row, span.source, span.count);
    }

private:
    struct Span {
        Coord at;
        Coord source;
        Coord count;
    };

    std::vector<Span> spans_;
};

/// Whether the slab's part of an axis is all of it, with no rim.
bool spans(Axis slab, Axis world) {
    return slab.first == 0 && slab.length >= world.length;
}

/// Calls set(line, source) for the lines just outside the world that the slab does not get right by its rim.
template <class Set>
void for_each_ghost_line(Axis slab, Axis world, Set set) {
    for (const Coord line : {Coord{-1}, world.length}) {
        const bool in_rim = line >= slab.first && line < slab.first + slab.length;
        if (spans(slab, world) || (world.edge == Edge::dead && in_rim))
            set(line - slab.first, world.resolve(line));
    }
}

/// Replaces each word at `to` with combine(that word, the word at `from`). The rows may be the same one.
template <class Combine>
void combine_words(std::byte* to, const std::byte* from, Coord bytes, Combine combine) {
    // Two words at a time, which compilers turn into one vector.
    std::array<Word, 2> old{};
    std::array<Word, 2> other{};
    for (Coord at = 0; at < bytes; at += sizeof(old)) {
        std::memcpy(old.data(), to + at, sizeof(old));
        std::memcpy(other.data(), from + at, sizeof(old));
        old = {combine(old[0], other[0]), combine(old[1], other[1])};
        std::memcpy(to + at, old.data(), sizeof(old));
    }
}

} // namespace

Slab::Slab(int planes) : planes_(planes), bytes_(64 + planes * plane_bytes) {}

void Slab::load(const BitGrid& world, const Topology& grid, Rect area) {
    area_ = area;
    const RowGatherer gatherer(grid, area);
    const bool whole_rows = area_.x >= 0 && area_.right() <= world.width();
    std::array<PlainRow, bands> gathered;
    PlainRow dead;
    std::array<const std::byte*, bands> from{};
    std::array<std::byte*, sheets> to{};
    for (int plane = 0; plane < planes_; ++plane) {
        for (Coord y = 0; y < band_rows(); ++y) {
            for (Coord band = 0; band < bands; ++band) {
                to[band] = row(y, band, plane);
                from[band] = dead.bytes();
                const std::optional<Coord> source = grid.y().resolve(area_.y + band * band_rows() + y);
                if (!source)
                    continue;
                gatherer.prefetch(world.row(std::min(*source + prefetch_rows, world.height() - 1), plane));
                const std::span<const Word> cells = world.row(*source, plane);
                from[band] = whole_rows ? bytes_of(cells) + area_.x / 8 : gatherer.gather(cells, gathered[band]);
            }
            transpose_bits(from, to, row_bytes());
        }
    }
}

void Slab::store(Rect inside, BitGrid& world) const {
    const Coord bytes = ceil_div(inside.width, 8);
    const Coord padding = bytes * 8 - inside.width;
    std::array<PlainRow, bands> plain;
    std::array<const std::byte*, sheets> from{};
    std::array<std::byte*, bands> to{};
    std::ranges::transform(plain, to.begin(), &PlainRow::bytes);
    for (int plane = 0; plane < planes_; ++plane) {
        for (Coord y = 0; y < band_rows(); ++y) {
            for (Coord sheet = 0; sheet < sheets; ++sheet)
                from[sheet] = row(y, sheet, plane);
            transpose_bits(from, to, row_bytes());
            for (Coord band = 0; band < bands; ++band) {
                const Coord target = area_.y + band * band_rows() + y;
                if (target < inside.y || target >= inside.bottom())
                    continue;
                prefetch_cells<true>(world.row(std::min(target + prefetch_rows, world.height() - 1), plane), inside.x,
                                     inside.width);
                std::byte* result = std::as_writable_bytes(world.row(target, plane)).data() + inside.x / 8;
                std::memcpy(result, to[band] + (inside.x - area_.x) / 8, bytes);
                if (padding > 0)
                    result[bytes - 1] &= std::byte{0xFF} >> padding;
            }
        }
    }
}

void Slab::set_column(Coord x, std::optional<Coord> source, int plane) {
    const auto top_of = [&](Coord column) {
        return row(0, floor_mod(column, sheets), plane) + floor_div(column, sheets);
    };
    std::byte* to = top_of(x);
    const std::byte* from = top_of(source.value_or(0));
    const std::byte kept{source ? std::uint8_t{0xFF} : std::uint8_t{0}};
    for (Coord at = 0, end = band_rows() * pitch; at < end; at += pitch)
        to[at] = from[at] & kept;
}

void Slab::set_row(Coord y, std::optional<Coord> source, int plane, Coord extra_bytes) {
    constexpr Word lowest_bits = 0x0101010101010101;
    // The rows just outside the slab are in the halo of its first and last band.
    const Coord band = std::clamp<Coord>(y / band_rows(), 0, bands - 1);
    const Coord source_band = source.value_or(0) / band_rows();
    const Word copied = source ? lowest_bits : 0;
    for (Coord sheet = 0; sheet < sheets; ++sheet) {
        combine_words(row(y - band * band_rows(), sheet, plane) - extra_bytes,
                      row(source.value_or(0) % band_rows(), sheet, plane) - extra_bytes, row_bytes() + 2 * extra_bytes,
                      [=](Word old, Word cells) {
                          return (old & ~(lowest_bits << band)) | (cells >> source_band & copied) << band;
                      });
    }
}

void Slab::fill_halo(int plane, Coord extra_bytes) {
    constexpr Word first_band = 0x0101010101010101;
    constexpr Word last_band = first_band << (bands - 1);
    const Coord bytes = row_bytes() + 2 * extra_bytes;
    for (Coord sheet = 0; sheet < sheets; ++sheet) {
        const auto at = [&](Coord y) { return row(y, sheet, plane) - extra_bytes; };
        combine_words(at(-1), at(band_rows() - 1), bytes,
                      [](Word old, Word cells) { return (old & first_band) | (cells << 1 & ~first_band); });
        combine_words(at(band_rows()), at(0), bytes,
                      [](Word old, Word cells) { return (old & last_band) | (cells >> 1 & ~last_band); });
    }
}

void Slab::close_edges(const Topology& grid) {
    const Topology own{area_};
    const Coord extra_bytes = spans(own.x(), grid.x()) ? margin : 0;
    for (int plane = 0; plane < planes_; ++plane) {
        for_each_ghost_line(own.x(), grid.x(),
                            [&](Coord x, std::optional<Coord> source) { set_column(x, source, plane); });
        for_each_ghost_line(own.y(), grid.y(),
                            [&](Coord y, std::optional<Coord> source) { set_row(y, source, plane, extra_bytes); });
        fill_halo(plane, extra_bytes);
    }
}

} // namespace betalife::life
