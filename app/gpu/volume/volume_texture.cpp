#include "app/gpu/volume/volume_texture.hpp"

namespace betalife {
namespace {

constexpr Coord volume_texel_bytes = 16;
/// With this height, no volume within the limits needs a texture more than 8192 wide.
constexpr Coord highest_atlas = 4096;
constexpr Coord narrowest_atlas = 64;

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
      group_(type.planes() == 1 ? 4 : 1) {
    const Coord groups = ceil_div(size.depth, group_);
    // A GPU shades squares of pixels together, so a narrow texture would waste most of them.
    const Coord columns = std::max(ceil_div(groups, highest_atlas / size.height),
                                   std::min(groups, ceil_div(narrowest_atlas, texels_across_)));
    stacked_ = ceil_div(groups, columns);
    texture_ = gl::Texture({texels_across_ * ceil_div(groups, stacked_), size.height * stacked_},
                           type.continuous() ? gl::rgba32f : gl::rgba32ui, gl::Filter::nearest,
                           bits() * static_cast<int>(group_));
}

gl::Texture VolumeTexture::make_layer() const {
    return {texture_.size(), type_.continuous() ? gl::rgba32f : gl::rgba32ui, gl::Filter::nearest, 1};
}

std::string VolumeTexture::defines(bool wraps) const {
    std::string all = fmt::format("#define WRAPS {:d}\n#define GROUP {}\n", wraps, group_);
    if (type_.continuous())
        return all;
    return all + fmt::format("#define PLANES {}\n#define TEXELS_ACROSS {}\n{}", type_.planes(),
                             std::min<Coord>(texels_across_, 3),
                             size_.width % cells_in_texel(type_) == 0 ? "#define WHOLE_TEXELS\n" : "");
}

void VolumeTexture::bind(const gl::Program& program) const {
    program.set("u_cells", texture_, 0);
    program.set("u_texels", Point3{texels_across_, size_.height, size_.depth});
    program.set("u_stacked", static_cast<int>(stacked_));
    program.set("u_texel_size", texture_.texel_size());
    program.set("u_last_cells", static_cast<int>(size_.width - (texels_across_ - 1) * cells_in_texel(type_)));
    program.set("u_states", type_.states());
}

Rect VolumeTexture::texels_of(Coord z) const {
    return Rect{z / group_ / stacked_, z / group_ % stacked_, 1, 1}.in_cells({texels_across_, size_.height});
}

void VolumeTexture::write(Coord first_plane, const Field& planes) const {
    Grid<std::byte> bytes({texels_across_ * volume_texel_bytes, size_.height});
    for (Coord plane = 0; plane < planes.size().height / size_.height; ++plane) {
        for (int bit = 0; bit < bits(); ++bit) {
            for (Coord y = 0; y < size_.height; ++y)
                std::ranges::copy(row_bytes(planes, plane * size_.height + y, bit), bytes.row(y).begin());
            texture_.upload(texels_of(first_plane + plane), bytes.values().data(), layer_of(first_plane + plane, bit));
        }
    }
}

// Each download waits for the GPU, so it takes a whole layer.
Volume VolumeTexture::read() const {
    Volume cells(size_, type_);
    Grid<std::byte> bytes({texture_.size().width * volume_texel_bytes, texture_.size().height});
    for (Coord first = 0; first < group_; ++first) {
        for (int bit = 0; bit < bits(); ++bit) {
            texture_.download(Rect::of(texture_.size()), bytes.values().data(), layer_of(first, bit));
            for (Coord z = first; z < size_.depth; z += group_) {
                const Rect texels = texels_of(z);
                for (Coord y = 0; y < size_.height; ++y) {
                    const std::span<std::byte> into = row_bytes(cells.stacked(), cells.row(y, z), bit);
                    std::copy_n(&bytes(texels.x * volume_texel_bytes, texels.y + y), into.size(), into.begin());
                }
            }
        }
    }
    return cells;
}

} // namespace betalife
