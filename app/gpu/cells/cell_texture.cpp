#include "app/gpu/cells/cell_texture.hpp"

#include <fmt/core.h>

namespace betalife {
namespace {

/// One row of 16 discrete cells. In memory, a texel is eight of these, in the order 0, 4, 1, 5, 2, 6, 3, 7.
using TexelRow = std::uint16_t;

/// Calls visit(index, y, word, shift) for each TexelRow of a rectangle of texels. `index` is its place in the texels'
/// memory, and the rest is its place in a BitGrid.
template <class Visit>
void for_each_texel_row(Size texels, Visit visit) {
    for (Coord y = 0; y < texels.height * 8; ++y) {
        const Coord first = y / 8 * texels.width * 8 + y % 4 * 2 + y % 8 / 4;
        for (Coord x = 0; x < texels.width; ++x)
            visit(first + x * 8, y, x / 4, x % 4 * 16);
    }
}

/// Calls visit(index, x, y) for each continuous cell of a rectangle of texels. `index` is its float in their memory.
template <class Visit>
void for_each_channel(Size texels, Visit visit) {
    for (Coord y = 0; y < texels.height * 2; ++y) {
        for (Coord x = 0; x < texels.width * 2; ++x)
            visit((y / 2 * texels.width + x / 2) * 4 + y % 2 * 2 + x % 2, x, y);
    }
}

void unpack(const gl::Texture& texture, Rect texels, ValueGrid& values) {
    std::vector<float> channels(texels.size().area() * 4);
    texture.download(texels, channels.data());
    for_each_channel(texels.size(), [&](Coord index, Coord x, Coord y) { values(x, y) = channels[index]; });
}

void pack(const ValueGrid& values, const gl::Texture& texture, Rect texels) {
    std::vector<float> channels(texels.size().area() * 4);
    for_each_channel(texels.size(), [&](Coord index, Coord x, Coord y) { channels[index] = values(x, y); });
    texture.upload(texels, channels.data());
}

void unpack(const gl::Texture& texture, Rect texels, BitGrid& bits) {
    std::vector<TexelRow> rows(texels.size().area() * 8);
    for (int plane = 0; plane < bits.planes(); ++plane) {
        texture.download(texels, rows.data(), plane);
        for_each_texel_row(texels.size(), [&](Coord index, Coord y, Coord word, Coord shift) {
            bits.row(y, plane)[word] |= Word{rows[index]} << shift;
        });
    }
}

void pack(const BitGrid& bits, const gl::Texture& texture, Rect texels) {
    std::vector<TexelRow> rows(texels.size().area() * 8);
    for (int plane = 0; plane < bits.planes(); ++plane) {
        for_each_texel_row(texels.size(), [&](Coord index, Coord y, Coord word, Coord shift) {
            rows[index] = static_cast<TexelRow>(bits.row(y, plane)[word] >> shift);
        });
        texture.upload(texels, rows.data(), plane);
    }
}

} // namespace

Size CellTexture::texels_for(Size size, CellType type) {
    return Rect::at(half_texel(type), size).joined({0, 0, 1, 1}).in_blocks(texel_of(type)).size();
}

CellTexture::CellTexture(Size size, CellType type)
    : texture_(texels_for(size, type), layout_of(type).format, gl::Filter::nearest, type.planes()), size_(size),
      type_(type) {}

std::string CellTexture::defines() const {
    const int planes = type_.planes();
    if (planes == 0)
        return "";
    std::string defines = fmt::format("#define PLANES {}\n#define EACH_PLANE(DO)", planes);
    for (int plane = 0; plane < planes; ++plane)
        defines += fmt::format(" DO({})", plane);
    return defines + (type_.has_marks() ? "\n#define MARKS\n" : "\n");
}

void CellTexture::bind(const gl::Program& program) const {
    program.set("u_cells", texture_, 0);
    program.set("u_size", size_);
    program.set("u_texels", texture_.size());
    program.set("u_offset", offset_);
    program.set("u_states", type_.states());
}

Field CellTexture::download(Rect texels) const {
    Field cells(texels.in_cells(texel()).size(), type_);
    cells.visit([&](auto& grid) { unpack(texture_, texels, grid); });
    return cells;
}

/// Calls visit(texels, the cells that they cover) for horizontal strips that cover `area`. Transferring a strip at a
/// time spares a large world a second whole copy in memory.
template <class Visit>
void CellTexture::for_each_strip(Rect area, Visit visit) const {
    constexpr Coord strip_height = 256;
    const Rect all = area.moved(offset_).in_blocks(texel());
    for (Coord y = all.y; y < all.bottom(); y += strip_height) {
        const Rect texels = Rect{all.x, y, all.width, strip_height}.clipped(all);
        visit(texels, texels.in_cells(texel()).moved(-offset_));
    }
}

Field CellTexture::read(Rect area) const {
    Field cells(area.size(), type_);
    for_each_strip(area,
                   [&](Rect texels, Rect covered) { cells.paste(download(texels), covered.corner() - area.corner()); });
    return cells;
}

void CellTexture::write(Point corner, const Field& cells) {
    const Rect area = Rect::at(corner, cells.size());
    for_each_strip(area, [&](Rect texels, Rect covered) {
        const bool keeps_nothing = area.contains(covered.clipped(Rect::of(size_)));
        Field strip = keeps_nothing ? Field(covered.size(), type_) : download(texels);
        strip.paste(cells, corner - covered.corner());
        strip.visit([&](const auto& grid) { pack(grid, texture_, texels); });
    });
}

} // namespace betalife
