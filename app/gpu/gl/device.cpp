#include "app/gpu/gl/device.hpp"

#include "engine/base/error.hpp"

#include <limits>
#include <numeric>

namespace betalife::gl {
namespace {

/// A shader's source with each #include expanded, nested ones too. GLSL has no #include of its own.
std::string with_includes(std::string_view file, std::string_view generated) {
    constexpr std::string_view directive = "#include \"";
    std::string text(embedded_bytes(embedded_shaders(), file));
    for (std::size_t at = text.find(directive); at != std::string::npos; at = text.find(directive, at)) {
        const std::size_t start = at + directive.size();
        const std::size_t end = text.find('"', start);
        const std::string name = text.substr(start, end - start);
        text.replace(at, end + 1 - at, name == "generated" ? generated : embedded_bytes(embedded_shaders(), name));
    }
    return text;
}

std::string assemble(std::string_view file, std::string_view defines, std::string_view generated) {
    return fmt::format("{}\n{}\n{}", shader_preamble(), defines, with_includes(file, generated));
}

} // namespace

Program compile_shader(std::string_view file, std::string_view defines, std::string_view generated,
                       const SourceFilter& filter) {
    const std::string fragment = assemble(file, defines, generated);
    return {file, assemble("common/fill.vert", "", ""), filter ? filter(fragment) : fragment};
}

Device::Triangles::Triangles()
    : vertex_array(VertexArrayHandle::made_by(glGenVertexArrays)), buffer(BufferHandle::made_by(glGenBuffers)) {
    glBindVertexArray(vertex_array.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void Device::Triangles::set(std::span<const std::array<float, 2>> corners) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size_bytes()), corners.data(), GL_STREAM_DRAW);
}

Device::Device(SourceFilter filter)
    : filter_(std::move(filter)), renderer_(renderer_name()), srgb_(make_srgb_access([this] { fill(); })) {
    constexpr std::array<std::array<float, 2>, 3> covering = {{{-1, -1}, {3, -1}, {-1, 3}}};
    full_screen_.set(covering);
    GLint side = 0;
    std::array<GLint, 2> viewport{};
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    max_texture_ = {std::min(side, viewport[0]), std::min(side, viewport[1])};
    glGetIntegerv(GL_MAX_DRAW_BUFFERS, &max_outputs_);
    glDisable(GL_DITHER);
    if (software())
        limit_draws(std::numeric_limits<Coord>::max());
}

const Program& Device::use(std::string_view file, std::string_view defines, std::string_view generated) {
    const std::string key = fmt::format("{}\n{}\n{}", file, defines, generated);
    auto found = programs_.find(key);
    if (found == programs_.end()) {
        // Each rule that the user tries adds a few programs, so the least recently used are dropped.
        constexpr std::size_t max_programs = 96;
        if (programs_.size() >= max_programs)
            programs_.erase(
                std::ranges::min_element(programs_, {}, [](const auto& entry) { return entry.second.last_use; }));
        found = programs_.emplace(key, Cached{compile_shader(file, defines, generated, filter_), 0}).first;
    }
    found->second.last_use = ++uses_;
    cost_ = usual_cost;
    found->second.program.use();
    return found->second.program;
}

void Device::fill(const Texture& target) const {
    fill(target, Rect::of(target.size()));
}

void Device::fill() const {
    glBindVertexArray(full_screen_.vertex_array.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Device::fill(const Texture& target, Rect area) const {
    if (area.empty())
        return;
    srgb_->draw_into(target, area, [&] {
        const Enabled scissor(GL_SCISSOR_TEST);
        const Coord rows = std::clamp<Coord>(texels_per_draw() / area.width, 1, area.height);
        for (Coord y = area.y; y < area.bottom(); y += rows) {
            glScissor(to_gl(area.x), to_gl(y), to_gl(area.width), to_gl(std::min(rows, area.bottom() - y)));
            fill();
            if (rows < area.height) // or the driver would submit all the bands as one job
                glFlush();
        }
    });
}

void Device::fill(const Texture& target, std::span<const Rect> areas) const {
    const auto add_area = [](Coord sum, Rect area) { return sum + area.size().area(); };
    if (std::accumulate(areas.begin(), areas.end(), Coord{0}, add_area) > texels_per_draw()) {
        if (areas.size() == 1) {
            fill(target, areas.front());
            return;
        }
        fill(target, areas.first(areas.size() / 2));
        glFlush();
        fill(target, areas.subspan(areas.size() / 2));
        return;
    }
    const Vec2 texel = target.texel_size();
    std::vector<std::array<float, 2>> corners;
    for (const Rect area : areas) {
        const auto [left, top, right, bottom] = std::array{area.x, area.y, area.right(), area.bottom()};
        for (const Point corner :
             {Point{left, top}, {right, top}, {right, bottom}, {left, top}, {right, bottom}, {left, bottom}})
            corners.push_back({static_cast<float>(2 * texel.x * static_cast<double>(corner.x) - 1),
                               static_cast<float>(2 * texel.y * static_cast<double>(corner.y) - 1)});
    }
    srgb_->draw_into(target, Rect::of(target.size()), [&] {
        areas_.set(corners);
        glBindVertexArray(areas_.vertex_array.id());
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size()));
    });
}

void Device::check() {
    if (const GLenum error = glGetError(); error == GL_OUT_OF_MEMORY)
        throw RunError("the GPU has run out of memory");
    else if (error != GL_NO_ERROR)
        throw RunError("the GL driver reported error {:#x}", error);
}

} // namespace betalife::gl
