#pragma once

#include "app/export/export.hpp"

namespace betalife {

/// Renders one frame of a film as a PNG file's bytes, in tiles if it is large, and never blended with other frames.
/// `carried` is the scene to store in it. Throws RunError if the listener stops it.
std::string render_still(const Scene& scene, std::int64_t frame, const std::string& carried, gl::Device& device,
                         const WorldFactory& make, ExportListener& listener);

} // namespace betalife
