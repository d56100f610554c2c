#pragma once

#include "app/gl/device.hpp"
#include "engine/core/field.hpp"

namespace betalife {

/// A grid of cells on the GPU, packed as shaders/common/bits.glsl or values.glsl describes. Whatever lies outside
/// the grid is zero.
class CellTexture {
public:
    static constexpr Size bits_per_texel{16, 8};
    static constexpr Size values_per_texel{2, 2};

    static constexpr Size texel_of(CellKind kind) { return kind.continuous() ? values_per_texel : bits_per_texel; }
    /// Each pass moves the texels by this much, and the next moves them back.
    static constexpr Point half_texel(CellKind kind) { return {texel_of(kind).width / 2, texel_of(kind).height / 2}; }

    CellTexture() = default;
    CellTexture(Size size, CellKind kind);

    static Size texels_for(Size size, CellKind kind);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] CellKind kind() const { return kind_; }
    [[nodiscard]] const gl::Texture& texture() const { return texture_; }
    [[nodiscard]] Size texel() const { return texel_of(kind_); }
    /// Where cell (0, 0) lies in the first texel.
    [[nodiscard]] Point offset() const { return offset_; }
    void set_offset(Point offset) { offset_ = offset; }

    /// What a shader that includes common/cells.glsl must be built with.
    [[nodiscard]] std::string defines() const;
    /// Gives such a shader these cells, on texture unit 0.
    void bind(const gl::Program& program) const;

    [[nodiscard]] Field read(Rect area) const;
    void write(Point corner, const Field& cells);

private:
    [[nodiscard]] Field download(Rect texels) const;
    void upload(Rect texels, const Field& cells) const;
    template <class Visit>
    void for_each_strip(Rect area, Visit visit) const;

    gl::Texture texture_;
    Size size_;
    CellKind kind_;
    Point offset_;
};

} // namespace betalife
