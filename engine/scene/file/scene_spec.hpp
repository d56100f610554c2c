#pragma once

#include "engine/formats/toml_file.hpp"
#include "engine/scene/commands.hpp"

#include <map>

namespace betalife {

struct BetaMapSource;

/// How to open a PNG still that carries a scene.
enum class StillAs : std::uint8_t { picture, scene };

/// A world's size as it is stated: WxH, or WxHxD for a volume.
struct GridSize {
    Size plane;
    /// 0 for a flat world.
    Coord depth = 0;

    GridSize(Size size, Coord planes = 0) : plane(size), depth(planes) {}
};

/// What has been said about a scene, by a scene file or by flags. Whatever has not been said is left empty.
///
///     scene file ─ read_spec ─┐
///                              ├─ merged ─► SceneSpec ─ resolve.cpp ─► Scene
///     flags ──────────────────┘
///     Scene ─ spec_of ─► SceneSpec ─ spec_text ─► scene file
///
/// One table in scene_spec.cpp drives reading, merging and writing. So a new key is a member here, a line there, its
/// use in resolve.cpp, and its value in spec_of_scene.cpp. A new Parameter needs none of that: it goes by `settings`.
struct SceneSpec {
    /// A parameter's value. It stays text until the rule is known, since that decides which parameters there are.
    struct Setting {
        /// For errors: the flag, or the file and the line.
        std::string where;
        std::string name;
        std::string value;
    };
    /// A parameter's keyframes, likewise.
    struct Animation {
        struct Key {
            std::string where;
            /// Without a time, the keys are spread evenly over the film.
            std::optional<Seconds> time;
            std::string value;
            Easing easing = Easing::smooth;
        };

        std::string name;
        std::vector<Key> keys;
    };
    using Rows = std::vector<TomlReader::Row>;

    /// A rule that overrides the source's. A topology suffix of the source's rule still counts, unless this has its
    /// own.
    std::optional<std::string> rule;
    std::vector<Setting> settings;
    /// Named as in ExportSettings::keys.
    std::vector<Setting> exports;
    /// A later one replaces an earlier one of its name.
    std::vector<Animation> animations;
    std::vector<Caption> captions;
    std::optional<GridSize> grid;
    std::optional<Edges> edges;
    std::optional<double> density;
    std::optional<std::uint64_t> seed;
    /// See SoupShape.
    std::optional<double> ball;
    std::optional<Symmetry> symmetry;
    /// The values in further panes, and their parameter; see Comparison.
    std::vector<std::string> compare;
    std::optional<std::string> compared_parameter;
    std::optional<bool> divergence;
    /// Which of a collection's entries to open.
    std::optional<std::string> entry;

    // Only flags say these.
    /// Named as in Caption::style_keys. They apply to every caption.
    std::vector<Setting> caption_style;
    /// True if `compare` starts with the main pane's value.
    bool compare_sets_first = false;
    /// The parameters that are going to be swept. If β is one, the start is set up as for a continuous rule.
    std::vector<std::string> swept;
    /// It replaces a scene file's β map.
    std::shared_ptr<const BetaMapSource> given_beta_map;
    /// Whether to swap the live and dead shades of a picture.
    bool invert = false;
    /// Whether, without a grid, to bring a large picture down to a size at which its cells can be seen.
    bool shrink_pictures = false;
    std::optional<StillAs> still_as;
    /// True for a scene from a video, a link or the clipboard, which someone else may have written, and so may not read
    /// files.
    bool self_contained = false;
    /// The open world's rule; see RulePlaces.
    RulePtr rule_in_use;
    /// How many of `settings` came from the file, and not from flags.
    std::size_t file_settings = 0;

    // Only scene files say these; docs/scenes.md explains them.
    std::optional<std::string> name, author, description, file_rule, rule_text, renderer;
    int version = 0;
    std::optional<Engine> engine;
    std::vector<Edge> unbounded_edges;
    std::optional<bool> paused;
    std::optional<Ordinate> camera_x, camera_y;
    std::optional<double> camera_span;
    std::optional<std::string> start_file, start_pattern, start_cells, start_values;
    std::optional<Generation> start_generation, resumed_generation;
    std::optional<double> resumed_density;
    std::optional<std::uint64_t> resumed_seed;
    std::optional<Snapshot> resumed_cells;
    std::vector<Snapshot> resumed_compared;
    std::optional<std::string> beta_map, beta_shades;
    std::optional<std::string> plane_scene;
    std::optional<double> take_fps;
    Rows take_beats, take_commands;

    /// Where each key that came from a file stood, such as "a.toml: line 3: grid".
    std::map<std::string, std::string, std::less<>> places;

    /// For errors: where a key was stated. If not in a file, then by the flag of the same name.
    [[nodiscard]] std::string where(std::string_view key) const;
    [[nodiscard]] bool sets(std::string_view parameter) const {
        return std::ranges::count(settings, parameter, &Setting::name) > 0;
    }
    /// True if it sets the parameter, or gives it keyframes.
    [[nodiscard]] bool moves(std::string_view parameter) const {
        return sets(parameter) || std::ranges::count(animations, parameter, &Animation::name) > 0;
    }
    [[nodiscard]] bool has_take() const { return !take_beats.empty() || !take_commands.empty(); }
    /// True if it describes a film; see Film::scripted.
    [[nodiscard]] bool scripted() const { return !animations.empty() || !captions.empty() || has_take(); }
    /// Sets a key of the scene file from text, as its flag does. Throws InputError if the text does not suit the key.
    void set(std::string_view key, const std::string& text);
};

/// The key whose value is the scene file's version, and by which a scene file is known.
constexpr std::string_view scene_version_key = "betalife_scene";
constexpr int scene_file_version = 2;

/// Throws InputError with the line. `source` names the file for errors that show only later.
SceneSpec read_spec(std::string_view text, std::string_view source);
/// What the file says, with whatever the flags say on top.
SceneSpec merged(SceneSpec file, SceneSpec flags);
/// All of a scene, bit for bit, with its start embedded and so with no path.
SceneSpec spec_of(const Scene& scene);
std::string spec_text(const SceneSpec& spec);

/// The rows can be understood only with the rule that the take starts from. Throws InputError with the line.
Take read_take(const SceneSpec& spec, RulePtr rule);
void add_take(SceneSpec& spec, const Take& take, const RunSpec& start);

} // namespace betalife
