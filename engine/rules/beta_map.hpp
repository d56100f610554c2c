#pragma once

#include "engine/base/parameter.hpp"
#include "engine/cells/field.hpp"
#include "engine/rules/shader_recipe.hpp"

#include <mutex>

namespace betalife {

/// Gives each cell a β of its own. The map holds a shade from 0 to 1 for each cell, and the rule's parameters say which
/// β the two ends stand for: `beta` for 0, and `beta_end` for 1. So sliders and keyframes move the range, and leave the
/// map alone. A map is immutable, and stretches over a world of any size. In a volume, all planes share it.
class BetaMap {
public:
    /// From left to right, from top to bottom, or from the centre to the corners.
    enum class Gradient : std::uint8_t { x, y, radial };
    static constexpr std::array<std::string_view, 3> gradient_names = {"x", "y", "radial"};
    /// The range that a gradient gets unless another is asked for: from Life to foam.
    static constexpr Range usual_range{200, 10};

    /// The range as it counts: with ends so far above 0 that their ratio fits a float.
    static constexpr Range floored(Range ends) { return {std::max(ends.low, 1e-9), std::max(ends.high, 1e-9)}; }

    /// How a shader wants the cells of a texel: as a square of 2×2, or as four of one row.
    enum class Packing : std::uint8_t { squares, rows };

    explicit BetaMap(Gradient gradient) : gradient_(gradient) {}
    explicit BetaMap(ValueGrid shades) : own_(std::make_shared<const ValueGrid>(std::move(shades))) {}

    /// Nothing if the map has shades of its own.
    [[nodiscard]] std::optional<Gradient> gradient() const { return gradient_; }
    /// Empty for a gradient.
    [[nodiscard]] Size size() const { return own_ ? own_->size() : Size{}; }
    [[nodiscard]] std::size_t bytes() const { return CellType::real().bytes_for(size()); }
    /// A gradient's name, or else the size.
    [[nodiscard]] std::string name() const;

    // These two keep their last result, so moving a slider computes and uploads nothing. Any thread may call them.
    [[nodiscard]] std::shared_ptr<const ValueGrid> shades(Size world) const;
    [[nodiscard]] ShaderBuffer texels(Size world, Packing packing) const;

private:
    std::optional<Gradient> gradient_;
    std::shared_ptr<const ValueGrid> own_;

    mutable std::mutex mutex_;
    mutable std::shared_ptr<const ValueGrid> stretched_;
    mutable ShaderBuffer texels_;
    mutable std::pair<Size, Packing> packed_for_;
};

using BetaMapPtr = std::shared_ptr<const BetaMap>;

/// The β of a shade, and the inverse. `ends.low` is the β of shade 0, and may be the greater. The scale is logarithmic,
/// like the slider's.
inline double beta_of_shade(double shade, Range ends) {
    return value_along(shade, BetaMap::floored(ends), Scale::logarithmic);
}

inline double shade_of_beta(double beta, Range ends) {
    ends = BetaMap::floored(ends);
    return ends.low == ends.high ? 0 : std::log(beta / ends.low) / std::log(ends.high / ends.low);
}

} // namespace betalife
