#pragma once

#include "engine/scene/file/scene_spec.hpp"

#include <filesystem>

namespace betalife {

/// A β map as it was asked for, before the world's size is known.
struct BetaMapSource {
    /// How the map meets the world.
    enum class Fit : std::uint8_t {
        stretched,
        /// A picture keeps its shape, and lies in the middle.
        centred,
        /// An array has a β for each cell.
        exact,
    };

    /// Null for "none", which takes a scene's map away.
    BetaMapPtr map;
    Fit fit = Fit::stretched;
    /// The β of shade 0 and of shade 1, unless the spec sets others.
    Range range = BetaMap::usual_range;
    /// The file that it was read from, if any.
    std::filesystem::path file;

    /// The contents of an .npy file of β values, or of a picture or a pattern, whose live parts get shade 1.
    static BetaMapSource read(std::string_view bytes);
    /// Throws InputError unless each is an allowed β.
    static BetaMapSource of_betas(ValueGrid betas);
    /// A gradient's name, "none", or a file's path, which counts from `folder`.
    static BetaMapSource named(const std::string& name, const std::filesystem::path& folder = {});
    /// The map that a flag or a scene file asks for. `source` names that file.
    static std::optional<BetaMapSource> in(const SceneSpec& spec, std::string_view source);

    /// The size that the world should have, if the map decides that.
    [[nodiscard]] std::optional<Size> world_size() const {
        return fit == Fit::exact ? std::optional(map->size()) : std::nullopt;
    }
    /// The map for a world of this size. Throws InputError if it is an array of another size.
    [[nodiscard]] BetaMapPtr fitted_to(Size world) const;
};

/// A map's shades as text for a scene file, and back.
std::string packed_shades(const BetaMap& map);
BetaMapPtr unpack_shades(std::string_view text);

} // namespace betalife
