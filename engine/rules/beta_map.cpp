#include "engine/rules/beta_map.hpp"

#include "engine/cells/shades.hpp"

namespace betalife {
namespace {

ValueGrid gradient_shades(BetaMap::Gradient gradient, Size size) {
    const Vec2 last = corner_of({size.width - 1, size.height - 1});
    const auto shade = [&](Vec2 cell) {
        if (gradient == BetaMap::Gradient::radial)
            return std::hypot(2 * cell.x - last.x, 2 * cell.y - last.y) / std::max(std::hypot(last.x, last.y), 1.0);
        return gradient == BetaMap::Gradient::x ? cell.x / std::max(last.x, 1.0) : cell.y / std::max(last.y, 1.0);
    };
    ValueGrid shades(size);
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x)
            shades(x, y) = static_cast<float>(shade(corner_of({x, y})));
    }
    return shades;
}

} // namespace

std::string BetaMap::name() const {
    return gradient_ ? std::string(gradient_names.at(static_cast<std::size_t>(*gradient_))) : size_text(size());
}

std::shared_ptr<const ValueGrid> BetaMap::shades(Size world) const {
    if (size() == world)
        return own_;
    const std::scoped_lock lock(mutex_);
    if (!stretched_ || stretched_->size() != world)
        stretched_ =
            std::make_shared<const ValueGrid>(gradient_ ? gradient_shades(*gradient_, world) : resampled(*own_, world));
    return stretched_;
}

ShaderBuffer BetaMap::texels(Size world, Packing packing) const {
    const std::shared_ptr<const ValueGrid> cells = shades(world);
    const std::scoped_lock lock(mutex_);
    if (texels_.table && packed_for_ == std::pair(world, packing))
        return texels_;
    const Size texel = packing == Packing::squares ? Size{2, 2} : Size{4, 1};
    ShaderBuffer::Texels table(Rect::of(world).in_blocks(texel).size());
    for (Coord y = 0; y < world.height; ++y) {
        for (Coord x = 0; x < world.width; ++x)
            table(x / texel.width, y / texel.height)[y % texel.height * texel.width + x % texel.width] = (*cells)(x, y);
    }
    texels_ = {table.size(), std::make_shared<const ShaderBuffer::Texels>(std::move(table))};
    packed_for_ = {world, packing};
    return texels_;
}

} // namespace betalife
