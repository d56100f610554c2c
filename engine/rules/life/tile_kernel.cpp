#include "engine/rules/life/tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, Tile::words>;
using Bits = hn::Vec<Tag>;

HWY_INLINE Bits west_of(const Word* at) {
    return hn::Or(hn::ShiftLeft<1>(hn::Load(Tag(), at)), hn::ShiftRight<63>(hn::LoadU(Tag(), at - 1)));
}

HWY_INLINE Bits east_of(const Word* at) {
    return hn::Or(hn::ShiftRight<1>(hn::Load(Tag(), at)), hn::ShiftLeft<63>(hn::LoadU(Tag(), at + 1)));
}

/// The carry of a + b + c, given a xor b.
HWY_INLINE Bits carry_of(Bits a, Bits b, Bits a_xor_b, Bits c) {
    return hn::Or(hn::And(a, b), hn::And(a_xor_b, c));
}

/// Calls finish(offset, cell, ones, four bits worth two each) for every vector; together they are its neighbour count.
/// It walks down a column of vectors, so that each row's sum serves the rows above and below it from registers.
template <class Finish>
HWY_INLINE void count_neighbours(const Tile::Plane& cells, Coord first, Coord end, Finish finish) {
    const auto lanes = static_cast<Coord>(hn::Lanes(Tag()));
    const Word* top = cells.row(0);
    for (Coord column = 0; column < Tile::words; column += lanes) {
        Bits cell = hn::Zero(Tag());
        Bits sides_ones = cell;
        Bits sides_twos = cell;
        Bits row_ones = cell;
        Bits row_twos = cell;
        const auto enter_row = [&](Coord offset) HWY_ATTR {
            const Bits west = west_of(top + offset);
            const Bits east = east_of(top + offset);
            cell = hn::Load(Tag(), top + offset);
            sides_ones = hn::Xor(west, east);
            sides_twos = hn::And(west, east);
            row_ones = hn::Xor(sides_ones, cell);
            row_twos = carry_of(west, east, sides_ones, cell);
        };
        enter_row((first - 1) * Tile::words + column);
        Bits above_ones = row_ones;
        Bits above_twos = row_twos;
        enter_row(first * Tile::words + column);
#pragma GCC unroll 2
        for (Coord offset = first * Tile::words + column; offset < end * Tile::words; offset += Tile::words) {
            const Bits own = cell;
            const Bits own_twos = sides_twos;
            const Bits upper_twos = above_twos;
            const Bits upper_ones = hn::Xor(above_ones, sides_ones);
            const Bits upper_carry = hn::And(above_ones, sides_ones);
            above_ones = row_ones;
            above_twos = row_twos;
            enter_row(offset + Tile::words);
            finish(offset, own, hn::Xor(upper_ones, row_ones), hn::Or(upper_carry, hn::And(upper_ones, row_ones)),
                   upper_twos, own_twos, row_twos);
        }
    }
}

void conway_tile(const Tile::Plane& cells, Tile::Plane& next, Coord first, Coord end) {
    Word* HWY_RESTRICT result = next.row(0);
    count_neighbours(cells, first, end,
                     [&](Coord offset, Bits cell, Bits ones, Bits a, Bits b, Bits c, Bits d) HWY_ATTR {
                         // The count is 2 or 3 when just one of the twos is set: an odd number of them, and all in one
                         // pair.
                         const Bits odd = hn::Xor(hn::Xor(a, b), hn::Xor(c, d));
                         const Bits one_pair = hn::Xor(hn::Or(a, b), hn::Or(c, d));
                         hn::Store(hn::And(hn::And(odd, one_pair), hn::Or(ones, cell)), Tag(), result + offset);
                     });
}

/// Stores value(offset) in each vector of the rows.
template <class Value>
HWY_INLINE void fill_rows(Tile::Plane& plane, Coord first, Coord end, Value value) {
    Word* HWY_RESTRICT result = plane.row(0);
    const auto lanes = static_cast<Coord>(hn::Lanes(Tag()));
#pragma GCC unroll 4
    for (Coord offset = first * Tile::words; offset < end * Tile::words; offset += lanes)
        hn::Store(value(offset), Tag(), result + offset);
}

void fill_count_digits(const Tile::Plane& alive, Tile::Plane* digits, Coord first, Coord end) {
    count_neighbours(alive, first, end, [&](Coord offset, Bits, Bits ones, Bits a, Bits b, Bits c, Bits d) HWY_ATTR {
        const Bits ab = hn::Xor(a, b);
        const Bits cd = hn::Xor(c, d);
        const Bits both_ab = hn::And(a, b);
        const Bits both_cd = hn::And(c, d);
        hn::Store(ones, Tag(), digits[0].row(0) + offset);
        hn::Store(hn::Xor(ab, cd), Tag(), digits[1].row(0) + offset);
        hn::Store(hn::Or(hn::Xor(both_ab, both_cd), hn::And(ab, cd)), Tag(), digits[2].row(0) + offset);
        hn::Store(hn::And(both_ab, both_cd), Tag(), digits[3].row(0) + offset);
    });
}

void fill_neighbours(const Tile::Plane& alive, Tile::Plane* neighbours, Coord first, Coord end) {
    for (const Point step : neighbour_offsets) {
        const Word* from = alive.row(step.y);
        if (step.x < 0)
            fill_rows(*neighbours++, first, end, [&](Coord offset) HWY_ATTR { return west_of(from + offset); });
        else if (step.x > 0)
            fill_rows(*neighbours++, first, end, [&](Coord offset) HWY_ATTR { return east_of(from + offset); });
        else
            fill_rows(*neighbours++, first, end, [&](Coord offset) HWY_ATTR { return hn::Load(Tag(), from + offset); });
    }
}

void run_gate(Circuit::Operation operation, const Word* a, const Word* b, Tile::Plane& result, Coord first, Coord end) {
    const auto apply = [&](auto combine) HWY_ATTR {
        fill_rows(result, first, end, [&](Coord offset) HWY_ATTR {
            return combine(hn::Load(Tag(), a + offset), hn::Load(Tag(), b + offset));
        });
    };
    switch (operation) {
    case Circuit::Operation::both:
        apply([](Bits x, Bits y) HWY_ATTR { return hn::And(x, y); });
        break;
    case Circuit::Operation::either:
        apply([](Bits x, Bits y) HWY_ATTR { return hn::Or(x, y); });
        break;
    case Circuit::Operation::differ:
        apply([](Bits x, Bits y) HWY_ATTR { return hn::Xor(x, y); });
        break;
    case Circuit::Operation::first_only:
        apply([](Bits x, Bits y) HWY_ATTR { return hn::AndNot(y, x); });
        break;
    }
}

// Each gate runs over the whole tile before the next, so interpreting it costs next to nothing.
void circuit_tile(const Circuit& circuit, const Tile::Plane* cells, Tile::Plane* next, Tile::Plane* wires, Coord first,
                  Coord end) {
    const auto planes = std::ssize(circuit.outputs);
    const Tile::Plane& alive = planes == 1 ? cells[0] : wires[Circuit::alive];
    if (planes > 1) {
        fill_rows(wires[Circuit::alive], first - 1, end + 1, [&](Coord offset) HWY_ATTR {
            Bits bits = hn::Load(Tag(), cells[0].row(0) + offset);
            for (Coord plane = 1; plane < planes; ++plane)
                bits = hn::AndNot(hn::Load(Tag(), cells[plane].row(0) + offset), bits);
            return bits;
        });
    }
    if (circuit.counts)
        fill_count_digits(alive, wires + Circuit::first_count_digit, first, end);
    else
        fill_neighbours(alive, wires + Circuit::first_neighbour, first, end);

    const auto source = [&](Circuit::Wire wire) {
        if (wire >= Circuit::first_plane && wire < Circuit::first_gate)
            return cells[wire - Circuit::first_plane].row(0);
        return (wire == Circuit::alive ? alive : wires[wire]).row(0);
    };
    Tile::Plane* result = wires + Circuit::first_gate;
    for (const Circuit::Gate gate : circuit.gates)
        run_gate(gate.operation, source(gate.first), source(gate.second), *result++, first, end);
    for (const Circuit::Wire output : circuit.outputs) {
        const Word* from = source(output);
        fill_rows(*next++, first, end, [&](Coord offset) HWY_ATTR { return hn::Load(Tag(), from + offset); });
    }
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::life {

HWY_EXPORT(conway_tile);
HWY_EXPORT(circuit_tile);

void step_conway_tile(const Tile::Plane& cells, Tile::Plane& next, Coord first, Coord end) {
    HWY_DYNAMIC_DISPATCH(conway_tile)(cells, next, first, end);
}

void step_circuit_tile(const Circuit& circuit, const Tile::Plane* cells, Tile::Plane* next, Tile::Plane* wires,
                       Coord first, Coord end) {
    HWY_DYNAMIC_DISPATCH(circuit_tile)(circuit, cells, next, wires, first, end);
}

} // namespace betalife::life
#endif
