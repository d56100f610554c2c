#include "engine/scene/presentation/view.hpp"

#include <array>

namespace betalife {

ViewTraits View::traits() const {
    constexpr auto all = std::to_array<ViewTraits>({{.endless = true},
                                                    {.solid = true, .endless = true},
                                                    {.solid = true, .stacks_generations = true},
                                                    {.solid = true, .joins_sides = true},
                                                    {.solid = true}});
    return all.at(kind);
}

bool View::uses(std::string_view parameter) const {
    if (parameter == "depth" || parameter == "level" || parameter == "cut")
        return traits().stacks_generations || (kind == volume && parameter != "depth");
    if (parameter == "cut_from" || parameter == "colour_by" || parameter == "values_as")
        return kind == volume;
    if (parameter == "height")
        return solid() && kind != volume;
    return solid() || parameter == "view" || parameter == "slice";
}

const ParameterTable<View>& view_parameters() {
    static const ParameterTable<View> table{
        parameter(&View::kind, "view", "View", "What the camera sees",
                  {.choices = {"flat", "terrain", "spacetime", "torus", "volume"}}),
        parameter(&View::slice, "slice", "Slice",
                  "The plane of a volume that the flat view shows and the tools draw on; 0 is the middle one",
                  {.range = {-512, 511}, .whole = true}),
        parameter(&View::colour_by, "colour_by", "Colour by",
                  "Where a cell lies in the volume, its state or value, or how long it has lived",
                  {.choices = {"position", "state", "age"}}),
        parameter(&View::values_as, "values_as", "Values as",
                  "Continuous values as a lit surface, or as a glowing cloud", {.choices = {"surface", "cloud"}}),
        parameter(&View::depth, "depth", "Depth", "How many generations space-time shows",
                  {.scale = Scale::logarithmic, .range = {2, 512}}),
        parameter(&View::level, "level", "Level",
                  "The value at which a continuous run's surface lies, or at which its cloud is thick",
                  {.range = {0.02, 0.98}}),
        parameter(&View::cut, "cut", "Cut", "How much of space-time, or of a volume, is cut away",
                  {.range = {0, 0.99}}),
        parameter(&View::cut_from, "cut_from", "Cut from", "The side from which the cut opens a volume",
                  {.choices = {"front", "right", "top", "corner"}}),
        parameter(&View::height, "height", "Height",
                  "How tall a live cell stands, in cells; it stretches space-time too",
                  {.scale = Scale::logarithmic, .range = {0.1, 8}}),
        parameter(&View::yaw, "yaw", "Turn", "Where the camera stands, in degrees round the subject",
                  {.range = {-360, 360}, .slider = {-180, 180}}),
        parameter(&View::pitch, "pitch", "Tilt", "How high the camera stands, in degrees", {.range = {3, 90}}),
        parameter(&View::distance, "distance", "Distance", "How far away it stands; 1 frames the subject",
                  {.scale = Scale::logarithmic, .range = {0.15, 4}}),
        parameter(&View::spin, "spin", "Auto-rotate", "Degrees a second that the camera circles",
                  {.range = {-720, 720}, .slider = {-60, 60}}),
        parameter(&View::projection, "projection", "Projection", "Whether far things look smaller",
                  {.choices = {"perspective", "orthographic"}}),
        parameter(&View::light, "light", "Light from", "Where the sun stands, in degrees from behind the camera",
                  {.range = {-360, 360}, .slider = {-180, 180}}),
        parameter(&View::light_height, "light_height", "Light height", "How high the sun stands, in degrees",
                  {.range = {8, 90}}),
        parameter(&View::quality, "quality", "Quality",
                  "Draft is at half size, without shadows. A slow window drops to it; a video never does",
                  {.choices = {"draft", "good", "best"}}),
    };
    return table;
}

} // namespace betalife
