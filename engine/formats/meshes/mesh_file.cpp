#include "engine/formats/meshes/mesh_file.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/meshes/surface.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace betalife {
namespace {

/// About 1 GB of STL, or 1.7 GB of glTF.
constexpr std::uint32_t most_quads = 10'000'000;
constexpr std::array<std::array<std::uint32_t, 3>, 2> triangles_of_quad = {{{0, 1, 2}, {0, 2, 3}}};

/// Both formats are little-endian, as the machines that betalife runs on are.
template <class... Values>
void write_binary(Output& output, const Values&... values) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
    output.write(bytes);
}

/// glTF's y points up.
SurfaceQuad::Vector in_gltf_axes(SurfaceQuad::Vector vector) {
    return {vector[0], vector[2], 0 - vector[1]};
}

struct MeshExtent {
    std::uint32_t quads = 0;
    /// In glTF's axes.
    SurfaceQuad::Vector low{1e9F, 1e9F, 1e9F};
    SurfaceQuad::Vector high{-1e9F, -1e9F, -1e9F};
};

MeshExtent extent_of(const MeshSubject& subject) {
    MeshExtent extent;
    for_each_surface_quad(*subject.cells, subject.level, [&](const SurfaceQuad& quad) {
        if (++extent.quads > most_quads)
            throw InputError("the mesh would be past the limit of {} triangles; try a smaller world",
                             with_thousands(BigInt{2} * most_quads));
        for (const SurfaceQuad::Vector corner : quad.corners) {
            std::ranges::transform(extent.low, in_gltf_axes(corner), extent.low.begin(), std::ranges::min);
            std::ranges::transform(extent.high, in_gltf_axes(corner), extent.high.begin(), std::ranges::max);
        }
    });
    if (extent.quads == 0)
        throw InputError("there is nothing to make a mesh of: no cell is {}",
                         subject.cells->type().continuous() ? fmt::format("above the level of {:g}", subject.level)
                                                            : "alive");
    return extent;
}

void write_stl(const MeshSubject& subject, const MeshExtent& extent, Output& output) {
    output.write(fmt::format("{:80}", "betalife: one unit is one cell"));
    write_binary(output, 2 * extent.quads);
    for_each_surface_quad(*subject.cells, subject.level, [&](const SurfaceQuad& quad) {
        for (const auto [first, second, third] : triangles_of_quad) {
            const auto corner = [&](std::uint32_t index) { return glm::make_vec3(quad.corners.at(index).data()); };
            const glm::vec3 across = glm::cross(corner(second) - corner(first), corner(third) - corner(first));
            write_binary(output, across / std::max(glm::length(across), 1e-20F), corner(first), corner(second),
                         corner(third), std::uint16_t{0});
        }
    });
}

/// Each vertex is a position, a normal and a colour.
constexpr std::uint32_t gltf_vertex_bytes = 3 * sizeof(SurfaceQuad::Vector);

std::string gltf_description(const MeshExtent& extent, std::uint32_t vertex_bytes, std::uint32_t index_bytes) {
    constexpr int gl_unsigned_int = 5125;
    constexpr int gl_float = 5126;
    constexpr int gl_array_buffer = 34962;
    constexpr int gl_element_array_buffer = 34963;
    nlohmann::json json = nlohmann::json::parse(R"({
        "asset": {"version": "2.0", "generator": "betalife"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "name": "cells"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "COLOR_0": 2}, "indices": 3, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.6}}]})");
    json["buffers"][0] = {{"byteLength", vertex_bytes + index_bytes}};
    json["bufferViews"] = {
        {{"buffer", 0}, {"byteLength", vertex_bytes}, {"byteStride", gltf_vertex_bytes}, {"target", gl_array_buffer}},
        {{"buffer", 0},
         {"byteOffset", vertex_bytes},
         {"byteLength", index_bytes},
         {"target", gl_element_array_buffer}}};
    for (std::uint32_t attribute = 0; attribute < 3; ++attribute)
        json["accessors"][attribute] = {{"bufferView", 0},
                                        {"byteOffset", attribute * sizeof(SurfaceQuad::Vector)},
                                        {"componentType", gl_float},
                                        {"count", 4 * extent.quads},
                                        {"type", "VEC3"}};
    json["accessors"][0]["min"] = extent.low;
    json["accessors"][0]["max"] = extent.high;
    json["accessors"][3] = {
        {"bufferView", 1}, {"componentType", gl_unsigned_int}, {"count", 6 * extent.quads}, {"type", "SCALAR"}};
    std::string text = json.dump();
    text.resize(round_up(std::ssize(text), 4), ' ');
    return text;
}

void write_glb(const MeshSubject& subject, const MeshExtent& extent, Output& output) {
    const std::uint32_t vertex_bytes = extent.quads * 4 * gltf_vertex_bytes;
    const auto index_bytes = static_cast<std::uint32_t>(extent.quads * sizeof(triangles_of_quad));
    const std::string description = gltf_description(extent, vertex_bytes, index_bytes);
    const auto description_bytes = static_cast<std::uint32_t>(description.size());
    constexpr std::uint32_t header_bytes = 12 + 8 + 8;
    output.write("glTF");
    write_binary(output, std::uint32_t{2}, header_bytes + description_bytes + vertex_bytes + index_bytes,
                 description_bytes);
    output.write("JSON" + description);
    write_binary(output, vertex_bytes + index_bytes, std::array{'B', 'I', 'N', '\0'});
    for_each_surface_quad(*subject.cells, subject.level, [&](const SurfaceQuad& quad) {
        const std::array<float, 3> colour = subject.colour(quad.cell);
        for (std::size_t index = 0; index < quad.corners.size(); ++index)
            write_binary(output, in_gltf_axes(quad.corners.at(index)), in_gltf_axes(quad.normals.at(index)), colour);
    });
    for (std::uint32_t first = 0; first < 4 * extent.quads; first += 4) {
        for (const auto [a, b, c] : triangles_of_quad)
            write_binary(output, first + a, first + b, first + c);
    }
}

} // namespace

bool names_mesh_file(const std::filesystem::path& path) {
    return std::ranges::count(mesh_extensions, lowercase(path.extension().string())) > 0;
}

void write_mesh(const MeshSubject& subject, const std::filesystem::path& path, Output& output) {
    (lowercase(path.extension().string()) == ".stl" ? write_stl : write_glb)(subject, extent_of(subject), output);
}

} // namespace betalife
