#include "engine/analysis/sweep/behaviour.hpp"

#include <numeric>

namespace betalife {
namespace {

constexpr Coord most_watched = 60;
constexpr Coord most_measured = 16;
/// Shades that differ by less than this look the same.
constexpr float faint_shade = 0.05F;

using Shades = std::span<const float>;

struct Difference {
    double sum = 0;
    float largest = 0;
};

/// The sum and the largest of |a − b|. Sixteen running sums let the compiler use vectors without reordering any.
Difference difference(Shades a, Shades b) {
    constexpr std::size_t lanes = 16;
    constexpr std::size_t block = 4096; // beyond which a float's sum would lose too much
    Difference total;
    std::array<float, lanes> largest{};
    std::size_t at = 0;
    while (at + lanes <= a.size()) {
        std::array<float, lanes> sums{};
        for (const std::size_t end = std::min(at + block, a.size()); at + lanes <= end; at += lanes) {
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const float gap = std::abs(a[at + lane] - b[at + lane]);
                sums[lane] += gap;
                largest[lane] = gap > largest[lane] ? gap : largest[lane];
            }
        }
        total.sum += std::accumulate(sums.begin(), sums.end(), 0.0);
    }
    total.largest = std::ranges::max(largest);
    for (; at < a.size(); ++at)
        total = {total.sum + std::abs(a[at] - b[at]), std::max(total.largest, std::abs(a[at] - b[at]))};
    return total;
}

/// The sum of the differences once `before` has been carried round by `shift`, from 0 to its length.
double shifted_difference(Shades before, Shades after, Coord shift) {
    return difference(before.first(before.size() - shift), after.subspan(shift)).sum +
           difference(before.last(shift), after.first(shift)).sum;
}

/// For x, y and z: the sum of the shades in each plane across that axis.
using Projections = std::array<std::vector<float>, 3>;

Projections projections_of(const ValueGrid& shades, Size3 size) {
    Projections sums = {std::vector<float>(size.width), std::vector<float>(size.height),
                        std::vector<float>(size.depth)};
    for (Coord row = 0; row < shades.height(); ++row) {
        std::ranges::transform(shades.row(row), sums[0], sums[0].begin(), std::plus());
        const float sum = std::reduce(shades.row(row).begin(), shades.row(row).end());
        sums[1][row % size.height] += sum;
        sums[2][row / size.height] += sum;
    }
    return sums;
}

/// The shift, from 0 to the length, that best carries `before` round onto `after`, if it is no further than `reach`.
Coord best_shift(Shades before, Shades after, Coord reach) {
    const Coord length = std::ssize(before);
    std::pair<double, Coord> best{infinity, 0};
    for (Coord way = -std::min(reach, length / 2); way <= std::min(reach, length / 2); ++way) {
        const Coord shift = floor_mod(way, length);
        best = std::min(best, {shifted_difference(before, after, shift), shift});
    }
    return best.second;
}

/// Compares each generation of the end of a run with the one before it, and with the first that was watched.
class Watcher {
public:
    explicit Watcher(const World& world)
        : world_(world), size_(Size3::of(world.topology().bounds.size(), std::max<Coord>(1, world.depth()))),
          first_(read()), first_sums_(projections_of(first_, size_)), latest_(first_), nothing_(first_.size()),
          level_(difference(first_.values(), nothing_.values())), first_sum_(level_.sum) {}

    /// Call it after each generation. Only the last few count for the figures, and for travelling.
    void look(Coord generations_left) {
        ValueGrid shades = read();
        const Difference distance = difference(shades.values(), first_.values());
        const bool exact = !world_.rule()->cells().continuous();
        ++watched_;
        moved_ = moved_ || distance.largest > (exact ? 0 : 0.02F);
        repeats_ = repeats_ ||
                   (moved_ && (exact ? distance.sum == 0 : distance.sum < 0.1 * furthest_ && distance.largest < 0.25F));
        furthest_ = std::max(furthest_, distance.sum);
        if (generations_left > most_measured)
            return;
        const Difference level = difference(shades.values(), nothing_.values());
        if (generations_left < most_measured) {
            ++measured_;
            sum_ += level.sum;
            const Difference step = difference(shades.values(), latest_.values());
            change_ += step.sum;
            largest_step_ = std::max(largest_step_, step.largest);
            swing_ += std::abs(level.sum - level_.sum);
            travels_ = travels_ || (moved_ && !repeats_ && is_first_shifted(shades, level.sum, distance.sum));
            // A run that has settled only during the watch is nearly always still by then, or of period 2.
            if (generations_left == 0 && measured_ > 1) {
                moved_ = moved_ && step.largest > 0;
                repeats_ =
                    repeats_ || difference(shades.values(), before_latest_.values()).largest < step.largest / 1000;
            }
        }
        level_ = level;
        before_latest_ = std::exchange(latest_, std::move(shades));
    }

    [[nodiscard]] Outcome outcome() const {
        const auto samples = static_cast<double>(measured_ * size_.cells());
        const auto behaviour = [&] {
            if (swing_ / samples >= 0.02 && swing_ >= change_ / 2 && moved_)
                return Behaviour::flashing;
            if (level_.largest < faint_shade)
                return Behaviour::dead;
            if (is_even())
                return Behaviour::even;
            if (!moved_)
                return Behaviour::frozen;
            if (repeats_ || travels_)
                return repeats_ ? Behaviour::periodic : Behaviour::travelling;
            return only_creeps() ? Behaviour::frozen : Behaviour::chaotic;
        };
        return {behaviour(), sum_ / samples, change_ / samples};
    }

private:
    [[nodiscard]] ValueGrid read() const {
        const VolumePtr volume = world_.volume();
        return shades_of_cells(volume ? volume->stacked() : world_.read(world_.topology().bounds));
    }

    /// `sum` is that of the shades, and `distance` their difference from the first ones as they lie.
    [[nodiscard]] bool is_first_shifted(const ValueGrid& shades, double sum, double distance) const {
        const double allowed = world_.rule()->cells().continuous() ? distance / 4 : 0;
        if (std::abs(sum - first_sum_) > allowed / 8 + 1e-6 * sum)
            return false;
        const Projections sums = projections_of(shades, size_);
        const auto along = [&](int axis) {
            return best_shift(first_sums_.at(axis), sums.at(axis), watched_ * world_.rule()->reach());
        };
        const Point3 shift{along(0), along(1), along(2)};
        double left = 0;
        for (Coord row = 0; row < shades.height() && left <= allowed; ++row) {
            const Shades before = first_.row(row);
            const Shades after = shades.row((row / size_.height + shift.z) % size_.depth * size_.height +
                                            (row % size_.height + shift.y) % size_.height);
            left += shifted_difference(before, after, shift.x);
        }
        return shift != Point3{} && left <= allowed;
    }

    /// True if a continuous pattern is still healing its flaws, too slowly to see.
    [[nodiscard]] bool only_creeps() const {
        const ValueGrid level(first_.size(), static_cast<float>(level_.sum / static_cast<double>(size_.cells())));
        return world_.rule()->cells().continuous() && largest_step_ < faint_shade &&
               change_ / static_cast<double>(measured_) < difference(latest_.values(), level.values()).sum / 200;
    }

    /// Beside a dead edge the cells have fewer neighbours, so the outer eighths do not count there.
    [[nodiscard]] bool is_even() const {
        const Edges edges = world_.topology().edges;
        const Point3 rim{edges.wraps_x() ? 0 : size_.width / 8, edges.wraps_y() ? 0 : size_.height / 8,
                         edges.wraps_x() ? 0 : size_.depth / 8};
        const float middle = latest_(size_.width / 2, size_.depth / 2 * size_.height + size_.height / 2);
        for (Coord z = rim.z; z < size_.depth - rim.z; ++z) {
            for (Coord y = rim.y; y < size_.height - rim.y; ++y) {
                if (std::ranges::any_of(latest_.row(z * size_.height + y).subspan(rim.x, size_.width - 2 * rim.x),
                                        [&](float shade) { return std::abs(shade - middle) > faint_shade / 2; }))
                    return false;
            }
        }
        return middle >= faint_shade / 2;
    }

    const World& world_;
    Size3 size_;
    ValueGrid first_;
    Projections first_sums_;
    ValueGrid latest_;
    ValueGrid before_latest_;
    ValueGrid nothing_;
    /// The sum and the largest of the latest shades.
    Difference level_;
    double first_sum_;
    Coord watched_ = 0;
    Coord measured_ = 0;
    /// Over the measured generations: the sums of all shades, of their changes, and of the changes of their sum.
    double sum_ = 0;
    double change_ = 0;
    double swing_ = 0;
    float largest_step_ = 0;
    double furthest_ = 0;
    bool moved_ = false;
    bool repeats_ = false;
    bool travels_ = false;
};

} // namespace

ValueGrid shades_of_cells(Field cells) {
    if (cells.type().has_marks())
        cells = cells.converted(CellType::discrete());
    const CellType type = cells.type();
    if (type.continuous())
        return std::move(cells.values());
    ValueGrid shades(cells.size());
    for_each_occupied(cells.bits(),
                      [&](Coord x, Coord y, int state) { shades(x, y) = type.shade(static_cast<float>(state)); });
    return shades;
}

Outcome run_and_classify(World& world, Generation generations, const TaskControl& control) {
    const Coord watched = saturated(
        std::min<Generation>(generations, std::clamp<Generation>(generations / 4, most_measured, most_watched)));
    world.advance(generations - watched, &control);
    Watcher watcher(world);
    for (Coord left = watched; left > 0 && !control.cancelled(); --left) {
        world.advance(1);
        watcher.look(left - 1);
    }
    return watcher.outcome();
}

} // namespace betalife
