#include "engine/rules/life/slabs/slab.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/slabs/slab_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, 8>;
using Bits = hn::Vec<Tag>;

/// Exchanges the bits of `lower` that are in Mask with those Shift places higher in `upper`.
template <int Shift, Word Mask>
HWY_INLINE void exchange_bits(Bits& upper, Bits& lower) {
    const Bits unlike = hn::And(hn::Xor(hn::ShiftRight<Shift>(upper), lower), hn::Set(Tag(), Mask));
    lower = hn::Xor(lower, unlike);
    upper = hn::Xor(upper, hn::ShiftLeft<Shift>(unlike));
}

template <int Shift, Word Mask>
HWY_INLINE void exchange_squares(std::array<Bits, 8>& rows) {
    HWY_UNROLL(8)
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if ((row & Shift) == 0)
            exchange_bits<Shift, Mask>(rows[row], rows[row | Shift]);
    }
}

Coord bytes_in_vector() {
    return static_cast<Coord>(hn::Lanes(Tag()) * sizeof(Word));
}

void transpose_rows(const std::array<const std::byte*, 8>& from, const std::array<std::byte*, 8>& to, Coord bytes) {
    for (Coord at = 0; at < bytes; at += bytes_in_vector()) {
        std::array<Bits, 8> rows;
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = hn::LoadU(Tag(), reinterpret_cast<const Word*>(from[row] + at));
        exchange_squares<1, 0x5555555555555555>(rows);
        exchange_squares<2, 0x3333333333333333>(rows);
        exchange_squares<4, 0x0F0F0F0F0F0F0F0F>(rows);
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < rows.size(); ++row)
            hn::StoreU(rows[row], Tag(), reinterpret_cast<Word*>(to[row] + at));
    }
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::life {

HWY_EXPORT(bytes_in_vector);
HWY_EXPORT(transpose_rows);

Coord vector_bytes() {
    return HWY_DYNAMIC_DISPATCH(bytes_in_vector)();
}

void transpose_bits(const std::array<const std::byte*, 8>& from, const std::array<std::byte*, 8>& to, Coord bytes) {
    HWY_DYNAMIC_DISPATCH(transpose_rows)(from, to, bytes);
}

} // namespace betalife::life
#endif
