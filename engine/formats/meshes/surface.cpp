#include "engine/formats/meshes/surface.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace betalife {
namespace {

float value_or_dead(const Volume& cells, glm::ivec3 at) {
    const Point3 cell{at.x, at.y, at.z};
    return cells.box().contains(cell) ? cells.get(cell) : 0;
}

struct SurfaceVertex {
    glm::vec3 position;
    glm::vec3 normal;
};

/// The mean of the points at which the level is crossed between the centres of the eight cells around a corner.
SurfaceVertex net_vertex(const Volume& cells, float level, glm::ivec3 corner, glm::vec3 face_normal) {
    const auto offset_of = [](int index) { return glm::ivec3(index & 1, index >> 1 & 1, index >> 2); };
    std::array<float, 8> values{};
    glm::vec3 downhill(0);
    for (int index = 0; index < 8; ++index) {
        values.at(index) = value_or_dead(cells, corner - 1 + offset_of(index));
        downhill -= values.at(index) * (glm::vec3(offset_of(index)) - 0.5F);
    }
    glm::vec3 sum(0);
    float crossings = 0;
    for (int from = 0; from < 8; ++from) {
        for (const int to : {from | 1, from | 2, from | 4}) {
            if ((values.at(from) > level) == (values.at(to) > level))
                continue;
            const float along = (level - values.at(from)) / (values.at(to) - values.at(from));
            sum += glm::vec3(offset_of(from)) + along * glm::vec3(offset_of(to) - offset_of(from));
            ++crossings;
        }
    }
    return {glm::vec3(corner) - 0.5F + sum / crossings,
            glm::length(downhill) > 1e-6F ? glm::normalize(downhill) : face_normal};
}

/// The face of `cell` that looks along `axis`, forwards if `way` is 1 and backwards if it is -1.
SurfaceQuad quad_of(const Volume& cells, float level, Point3 cell, int axis, int way) {
    // Once y is reversed, this order is anticlockwise on a face that looks forwards.
    constexpr std::array<std::array<int, 2>, 4> round_the_face = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    SurfaceQuad quad{.cell = cell};
    glm::vec3 normal(0);
    normal[axis] = static_cast<float>(way);
    for (std::size_t index = 0; index < 4; ++index) {
        const auto [first, second] = round_the_face.at(way > 0 ? index : 3 - index);
        glm::ivec3 corner(cell.x, cell.y, cell.z);
        corner[axis] += way > 0 ? 1 : 0;
        corner[(axis + 1) % 3] += first;
        corner[(axis + 2) % 3] += second;
        const auto [at, facing] =
            cells.type().continuous() ? net_vertex(cells, level, corner, normal) : SurfaceVertex{corner, normal};
        quad.corners.at(index) = {at.x, static_cast<float>(cells.size().height) - at.y, at.z};
        quad.normals.at(index) = {facing.x, 0 - facing.y, facing.z};
    }
    return quad;
}

} // namespace

void for_each_surface_quad(const Volume& cells, float level, const std::function<void(const SurfaceQuad&)>& visit) {
    level = cells.type().continuous() ? level : 0;
    cells.for_each_nonzero([&](Point3 cell, float value) {
        for (int face = 0; face < 6 && value > level; ++face) {
            const int way = face % 2 == 0 ? 1 : -1;
            glm::ivec3 beyond(cell.x, cell.y, cell.z);
            beyond[face / 2] += way;
            if (value_or_dead(cells, beyond) <= level)
                visit(quad_of(cells, level, cell, face / 2, way));
        }
    });
}

} // namespace betalife
