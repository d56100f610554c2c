#include "app/gpu/volume/volume_texture.hpp"

namespace betalife {
namespace {

constexpr Coord volume_texel_bytes = 16;
/// With this height, no volume within the limits needs a texture more than 8192 wide.
constexpr Coord highest_atlas = 4096;

Coord cells_in_texel(CellType type) {
    return type.continuous() ? 4 : 128;
}

/// The bytes of a row of cells, or of one bit of their states.
template <class AnyField>
auto row_bytes(AnyField& cells, Coord y, int layer) {
    if constexpr (std::is_const_v<AnyField>)
        return cells.type().continuous() ? std::as_bytes(cells.values().row(y))
                                         : std::as_bytes(cells.bits().row(y, layer));
    else
        return cells.type().continuous() ? std::as_writable_bytes(cells.values().row(y))
                                         : std::as_writable_bytes(cells.bits().row(y, layer));
}

} // namespace

VolumeTexture::VolumeTexture(Size3 size, CellType type)
    : size_(size), type_(type), texels_across_(ceil_div(size.width, cells_in_texel(type))),
      stacked_(ceil_div(size.depth, ceil_div(size.depth, highest_atlas / size.height))),
      texture_({texels_across_ * ceil_div(size.depth, stacked_), size.height * stacked_},
               type.continuous() ? gl::rgba32f : gl::rgba32ui, gl::Filter::nearest, std::max(type.planes(), 1)) {}

std::string VolumeTexture::defines() const {
    if (type_.continuous())
        return "";
    return fmt::format("#define PLANES {}\n#define TEXELS_ACROSS {}\n", type_.planes(),
                       std::min<Coord>(texels_across_, 3));
}

void VolumeTexture::bind(const gl::Program& program, bool wraps) const {
    program.set("u_cells", texture_, 0);
    program.set("u_texels", Point3{texels_across_, size_.height, size_.depth});
    program.set("u_stacked", static_cast<int>(stacked_));
    program.set("u_wraps", wraps ? 1 : 0);
    program.set("u_last_cells", static_cast<int>(size_.width - (texels_across_ - 1) * cells_in_texel(type_)));
    program.set("u_states", type_.states());
}

template <class Visit>
void VolumeTexture::for_each_part(Coord first_plane, Coord planes, Visit visit) const {
    for (Coord z = first_plane; z < first_plane + planes;) {
        const Coord count = std::min(first_plane + planes - z, stacked_ - z % stacked_);
        const Rect texels{z / stacked_ * texels_across_, z % stacked_ * size_.height, texels_across_,
                          count * size_.height};
        for (int layer = 0; layer < std::max(type_.planes(), 1); ++layer)
            visit(texels, (z - first_plane) * size_.height, layer);
        z += count;
    }
}

void VolumeTexture::write(Coord first_plane, const Field& planes) const {
    for_each_part(first_plane, planes.size().height / size_.height, [&](Rect texels, Coord row, int layer) {
        Grid<std::byte> bytes({texels.width * volume_texel_bytes, texels.height});
        for (Coord y = 0; y < texels.height; ++y)
            std::ranges::copy(row_bytes(planes, row + y, layer), bytes.row(y).begin());
        texture_.upload(texels, bytes.values().data(), layer);
    });
}

Volume VolumeTexture::read() const {
    Volume cells(size_, type_);
    Grid<std::byte> bytes({texels_across_ * volume_texel_bytes, texture_.size().height});
    for_each_part(0, size_.depth, [&](Rect texels, Coord row, int layer) {
        texture_.download(texels, bytes.values().data(), layer);
        for (Coord y = 0; y < texels.height; ++y) {
            const std::span<std::byte> into = row_bytes(cells.stacked(), row + y, layer);
            std::copy_n(bytes.row(y).begin(), into.size(), into.begin());
        }
    });
    return cells;
}

} // namespace betalife
