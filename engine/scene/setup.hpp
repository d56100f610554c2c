#pragma once

#include "engine/io/document.hpp"
#include "engine/scene/scene.hpp"

namespace betalife {

/// What the user asks for on top of a source. Errors name these by their flags.
struct Overrides {
    struct Setting {
        std::string flag;
        std::string name;
        std::string value;
    };

    std::optional<std::string> rule;
    std::vector<Setting> settings;
    std::optional<Size> grid;
    std::optional<Edge> edges;
    std::optional<double> density;
    std::optional<std::uint64_t> seed;
    /// The β of further panes, as text.
    std::vector<std::string> compare;
    bool divergence = false;
    /// Swap the live and dead shades of a picture.
    bool invert = false;
    /// Without a grid, bring a large picture down to a size at which its cells can be seen.
    bool shrink_pictures = false;
};

constexpr Size default_soup_size{480, 270};

/// A scene that starts from a soup. `picture` is the shape that the camera should fill.
/// A scene file may have written a rule for it.
Scene soup_scene(const Overrides& overrides, Size picture, std::string_view written_rule = "",
                 std::string_view source = "--rule");

/// A scene that starts from a file's cells. Faults of the file are blamed on `source`.
Scene document_scene(Document document, std::string_view source, const Overrides& overrides, Size picture);

/// The state as it is if its world is bounded; else on a torus with room around its cells, as a continuous rule needs.
WorldState bounded(WorldState state);

} // namespace betalife
