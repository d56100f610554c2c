#include "engine/cells/shades.hpp"

#include <cmath>
#include <numeric>

namespace betalife {
namespace {

/// Box-filters each row to `length` values and transposes the result, so that two calls resample both axes.
ValueGrid resampled_and_transposed(const ValueGrid& shades, Coord length) {
    ValueGrid transposed({shades.height(), length});
    for (Coord y = 0; y < shades.height(); ++y) {
        for (Coord cell = 0; cell < length; ++cell) {
            // Positions are in units of 1/length of a pixel, so that every boundary is an integer.
            const Coord first = cell * shades.width();
            const Coord end = first + shades.width();
            double sum = 0;
            for (Coord x = first / length; x * length < end; ++x)
                sum +=
                    shades(x, y) * static_cast<double>(std::min(end, (x + 1) * length) - std::max(first, x * length));
            transposed(y, cell) = static_cast<float>(sum / static_cast<double>(shades.width()));
        }
    }
    return transposed;
}

} // namespace

Size fitted_into(Size picture, Size room) {
    if (picture.width * room.height > room.width * picture.height)
        return {room.width, std::max<Coord>(1, (picture.height * room.width + picture.width / 2) / picture.width)};
    return {std::max<Coord>(1, (picture.width * room.height + picture.height / 2) / picture.height), room.height};
}

ValueGrid resampled(const ValueGrid& shades, Size size) {
    return resampled_and_transposed(resampled_and_transposed(shades, size.width), size.height);
}

ValueGrid blurred(const ValueGrid& shades, double deviation, Edges edges) {
    const Coord reach = std::lround(3.5 * deviation);
    std::vector<float> weights;
    for (Coord offset = -reach; offset <= reach; ++offset)
        weights.push_back(static_cast<float>(std::exp(-0.5 * std::pow(static_cast<double>(offset) / deviation, 2))));
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
    const auto add_tap = [&](std::span<float> sums, const float* values, Coord tap) {
        const float weight = weights[tap] / total;
        for (std::size_t x = 0; x < sums.size(); ++x)
            sums[x] += weight * values[x];
    };
    const auto source = [](Coord at, Coord length, bool wraps) {
        return wraps ? floor_mod(at, length) : std::clamp<Coord>(at, 0, length - 1);
    };
    const auto [width, height] = shades.size();
    ValueGrid result(shades.size());
    std::vector<float> padded(width + 2 * reach);
    const std::span<float> row = std::span(padded).subspan(reach, width);
    for (Coord y = 0; y < height; ++y) {
        std::ranges::fill(row, 0);
        for (Coord tap = 0; tap <= 2 * reach; ++tap)
            add_tap(row, shades.row(source(y + tap - reach, height, edges.wraps_y())).data(), tap);
        for (Coord past = 1; past <= reach; ++past) {
            padded[reach - past] = row[source(-past, width, edges.wraps_x())];
            padded[reach + width - 1 + past] = row[source(width - 1 + past, width, edges.wraps_x())];
        }
        for (Coord tap = 0; tap <= 2 * reach; ++tap)
            add_tap(result.row(y), &padded[tap], tap);
    }
    return result;
}

void raise_contrast(ValueGrid& shades) {
    std::vector<float> sorted(shades.values().begin(), shades.values().end());
    std::ranges::sort(sorted);
    const float darkest = sorted[sorted.size() / 100];
    const float range = sorted[sorted.size() - 1 - sorted.size() / 100] - darkest;
    if (range < 0.1F) // a small mark on a plain ground
        return;
    const ValueGrid near = blurred(shades, 3);
    const ValueGrid far = blurred(shades, 10);
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        float& shade = shades.values()[index];
        const float sharpened = shade + 0.8F * (shade - near.values()[index]) + (shade - far.values()[index]);
        shade = shade > 0 && shade < 1 ? std::clamp((sharpened - darkest) / range, 0.0F, 1.0F) : shade;
    }
}

void clear_background(ValueGrid& shades) {
    constexpr float max_background = 0.12F;
    constexpr float tolerance = 0.02F;
    const float background = shades(0, 0);
    const auto is_background = [&](float shade) { return std::abs(shade - background) <= tolerance; };
    if (background > max_background || !std::ranges::all_of(shades.row(0), is_background))
        return;
    std::ranges::replace_if(shades.values(), is_background, 0.0F);
}

BitGrid dithered(ValueGrid shades) {
    BitGrid cells(shades.size());
    const Rect all = Rect::of(shades.size());
    const ValueGrid original = shades;
    for (Coord y = 0; y < all.height; ++y) {
        for (Coord x = 0; x < all.width; ++x) {
            // Pure black and white pixels ignore the diffused error, which would speckle a logo's background.
            const bool pure = original(x, y) == 0 || original(x, y) == 1;
            const float shade = pure ? original(x, y) : shades(x, y);
            cells.set(x, y, shade > 0.5F ? 1 : 0);
            const float error = shade > 0.5F ? shade - 1 : shade;
            for (const auto& [step, share] :
                 {std::pair{Point{1, 0}, 7.0F}, {{-1, 1}, 3.0F}, {{0, 1}, 5.0F}, {{1, 1}, 1.0F}}) {
                if (all.contains(Point{x, y} + step))
                    shades(x + step.x, y + step.y) += error * share / 16;
            }
        }
    }
    return cells;
}

bool has_light_background(const ValueGrid& shades) {
    const auto light = [&](Coord x, Coord y) { return shades(x, y) > 0.92F ? 1 : 0; };
    Coord count = 0;
    for (Coord x = 0; x < shades.width(); ++x)
        count += light(x, 0) + light(x, shades.height() - 1);
    for (Coord y = 0; y < shades.height(); ++y)
        count += light(0, y) + light(shades.width() - 1, y);
    return 5 * count > 8 * (shades.width() + shades.height()); // four fifths of the border
}

void invert(ValueGrid& shades) {
    for (float& shade : shades.values())
        shade = 1 - shade;
}

} // namespace betalife
