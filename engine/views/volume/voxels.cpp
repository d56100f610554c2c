#include "engine/views/volume/voxels.hpp"

namespace betalife {
namespace {

/// The weights of the four cells around a point, which lies `along` of the way from the second to the third.
std::array<float, 4> interpolation_weights(double along, double sharpness) {
    const double square = along * along;
    const double cube = square * along;
    const std::array smooth = {-0.5 * cube + square - 0.5 * along, 1.5 * cube - 2.5 * square + 1,
                               -1.5 * cube + 2 * square + 0.5 * along, 0.5 * (cube - square)};
    const double third = std::clamp(0.5 + 3 * (along - 0.5), 0.0, 1.0);
    const std::array sharp = {0.0, 1 - third, third, 0.0};
    std::array<float, 4> weights{};
    std::ranges::transform(smooth, sharp, weights.begin(), [&](double from, double to) {
        return static_cast<float>(std::lerp(from, to, sharpness * sharpness));
    });
    return weights;
}

/// Takes `values` as groups of `length` runs, each of `run` floats, and interpolates between the runs of each group.
void refine_axis(std::span<const float> values, std::span<float> into, Coord length, Coord run, double sharpness) {
    const Coord factor = std::ssize(into) / std::ssize(values);
    for (Coord phase = 0; phase < factor; ++phase) {
        const double place = (static_cast<double>(phase) + 0.5) / static_cast<double>(factor) - 0.5;
        const std::array<float, 4> weights = interpolation_weights(place - std::floor(place), sharpness);
        for (Coord index = 0; index < std::ssize(values) / run; ++index) {
            float* result = &into[(index * factor + phase) * run];
            const Coord first = (place < 0 ? -2 : -1);
            for (Coord tap = std::max<Coord>(0, -first - index % length);
                 tap < 4 && index % length + first + tap < length; ++tap) {
                const float* source = &values[(index + first + tap) * run];
                for (Coord at = 0; at < run; ++at)
                    result[at] += weights.at(tap) * source[at];
            }
        }
    }
}

} // namespace

Box3 cut_away(Size3 size, const View& view) {
    const auto cut = [&](Coord length, View::Side side) {
        const bool cuts = view.cut_from == side || view.cut_from == View::corner;
        return cuts ? static_cast<Coord>(std::lround(view.cut * static_cast<double>(length))) : length;
    };
    const Size3 gone{cut(size.width, View::right), cut(size.height, View::front), cut(size.depth, View::top)};
    return {{size.width - gone.width, size.height - gone.height, size.depth - gone.depth}, gone};
}

Volume without(Volume cells, Box3 part) {
    const Field nothing(part.size.plane(), cells.type());
    for (Coord z = part.corner.z; z < part.top(); ++z)
        cells.paste(nothing, {part.corner.x, part.corner.y, z});
    return cells;
}

Volume divergence_of(const Volume& continuous, const Volume& discrete) {
    const Volume melted = above_level(continuous, 0.5F);
    Volume states(discrete.size(), CellType::discrete(4));
    BitGrid& bits = states.stacked().bits();
    for (Coord y = 0; y < bits.height(); ++y) {
        const std::span<const Word> exact = discrete.stacked().bits().row(y);
        std::ranges::copy(exact, bits.row(y, 0).begin());
        std::ranges::transform(exact, melted.stacked().bits().row(y), bits.row(y, 1).begin(), std::bit_xor());
    }
    return states;
}

Coord voxels_per_cell(Size3 size, View::Quality quality) {
    const Coord most_voxels = Size3::cube(std::array{96, 200, 300}.at(quality)).cells();
    Coord factor = 8;
    while (factor > 1 &&
           (size.cells() * factor * factor * factor > most_voxels || size.longest() * factor > max_volume_side))
        --factor;
    return factor;
}

Volume refined(const Volume& cells, Coord factor, double sharpness) {
    const auto [width, height, depth] = cells.size();
    std::vector<float> wider(cells.size().cells() * factor);
    refine_axis(cells.stacked().values().values(), wider, width, 1, sharpness);
    std::vector<float> higher(wider.size() * factor);
    refine_axis(wider, higher, height, width * factor, sharpness);
    Volume fine({width * factor, height * factor, depth * factor}, CellType::real());
    refine_axis(higher, fine.stacked().values().values(), depth, fine.size().plane().area(), sharpness);
    return fine;
}

Volume above_level(const Volume& voxels, float level) {
    Volume live(voxels.size(), CellType::discrete());
    const ValueGrid& values = voxels.stacked().values();
    for (Coord y = 0; y < values.height(); ++y) {
        const std::span<Word> words = live.stacked().bits().row(y);
        for (Coord first = 0; first < values.width(); first += word_bits) {
            Word word = 0;
            for (Coord x = std::min(first + word_bits, values.width()); x-- > first;)
                word = word << 1 | Word{values(x, y) > level};
            words[first / word_bits] = word;
        }
    }
    return live;
}

Volume dilated(const Volume& cells) {
    const Size3 size = cells.size();
    const BitGrid& bits = cells.stacked().bits();
    Volume grown(size, CellType::discrete());
    std::vector<Word> around(bits.words_per_row() + 2);
    for (Coord row = 0; row < bits.height(); ++row) {
        std::ranges::fill(around, 0);
        const Box3 near = Box3{{0, row % size.height, row / size.height}, Size3::cube(1)}.grown(1).clipped(cells.box());
        for (Coord z = near.corner.z; z < near.top(); ++z) {
            for (Coord y = near.corner.y; y < near.area().bottom(); ++y)
                std::ranges::transform(bits.row(cells.row(y, z)), std::span(around).subspan(1), around.begin() + 1,
                                       std::bit_or());
        }
        for (Coord word = 1; word <= bits.words_per_row(); ++word)
            grown.stacked().bits().row(row)[word - 1] =
                around[word] | around[word] << 1 | around[word] >> 1 | around[word - 1] >> 63 | around[word + 1] << 63;
    }
    grown.stacked().bits().clear_padding();
    return grown;
}

} // namespace betalife
