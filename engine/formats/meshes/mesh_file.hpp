#pragma once

#include "engine/cells/volume/volume.hpp"
#include "engine/os/files.hpp"

#include <functional>

// A volume's closed surface as a file for printing, or for a 3D program. Such files are only written, and so are not
// Formats.
namespace betalife {

constexpr std::array<std::string_view, 2> mesh_extensions = {".stl", ".glb"};
bool names_mesh_file(const std::filesystem::path& path);

struct MeshSubject {
    VolumePtr cells;
    /// See for_each_surface_quad.
    float level = 0.5F;
    /// A cell's red, green and blue, in linear light.
    std::function<std::array<float, 3>(Point3)> colour;
};

/// Writes binary STL, or binary glTF with colours, as `path` ends. Throws InputError, having written nothing, if the
/// surface is empty or past the limit.
void write_mesh(const MeshSubject& subject, const std::filesystem::path& path, Output& output);

} // namespace betalife
