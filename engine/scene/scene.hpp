#pragma once

#include "engine/cells/volume/volume_soup.hpp"
#include "engine/formats/notes.hpp"
#include "engine/scene/film.hpp"
#include "engine/scene/presentation/camera.hpp"
#include "engine/scene/presentation/look.hpp"
#include "engine/scene/presentation/view.hpp"
#include "engine/worlds/world.hpp"

#include <filesystem>

namespace betalife {

/// The further worlds that run beside the main one to show what a parameter does. The β lab edits these settings.
struct Comparison {
    static constexpr std::size_t most_compared = 8;

    /// The parameter's value in each further pane.
    std::vector<double> compared;
    /// Whether to colour the cells in which a continuous run differs from the discrete rule.
    bool divergence = false;
    /// The name of one of the rule's parameters. Empty means its first, which is β where there is one.
    std::string parameter;

    [[nodiscard]] const Parameter& declared(const Rule& rule) const;
    /// The rule with the compared parameter set to `value`. Throws InputError if the rule cannot take that.
    [[nodiscard]] RulePtr rule_at(const Rule& rule, double value) const;
};

/// Where a start came from, and what its file said about itself.
struct Origin {
    /// A board is a table of all the world's cells, and is best written back as one.
    enum class Kind : std::uint8_t { pattern, board, scene };

    Kind kind = Kind::pattern;
    std::string format = "soup";
    std::string author;
    std::string description;
    std::vector<std::string> warnings;
    /// True if the run's name was stated, and not made up from its file's.
    bool named = false;
    /// True if saving the run over its file, in the same format, would destroy only the earlier state.
    bool rewritable = false;
    /// The file that a scene file took its start from, if it named one.
    std::filesystem::path start_file;
    /// Likewise, the file of its β map.
    std::filesystem::path beta_map_file;
    /// The GL renderer or the processor's instruction set that a video was made with.
    std::string renderer;
    /// Tells one opened or new scene from another. Edits, rewinding and undo all keep it.
    std::uint64_t id = fresh_id();

private:
    static std::uint64_t fresh_id();
};

constexpr Size default_soup_size{480, 270};
constexpr Coord default_volume_side = 64;

/// The cells that a run begins with. A soup fills the topology's bounds.
using Start = std::variant<Soup, Snapshot>;

/// A run that was saved part of the way through starts from its saved cells. This is the rest of what was saved.
struct Resumed {
    /// Where the run first began, and so where a restart goes.
    Start first;
    Generation first_generation = 0;
    /// The cells of the compared worlds, if they were kept.
    std::vector<Snapshot> compared;
};

/// What decides which cells each generation has.
struct RunSpec {
    std::string name;
    Origin origin;
    Start start;
    Generation start_generation = 0;
    /// Null unless the run was saved part of the way through.
    std::shared_ptr<const Resumed> resumed;
    Topology topology;
    /// Under a rule in three dimensions: how many planes of that topology there are, and the shape of a soup among
    /// them.
    Coord depth = 0;
    SoupShape soup_shape;
    RulePtr rule;
    Comparison comparison;
    /// The engine that a video was made with. It is kept only where another engine would give other cells.
    std::optional<Engine> engine;
    /// The edges to go back to once the rule allows them, if the world was bounded only for the rule's sake.
    std::optional<Edges> unbounded_edges;
    /// The run to go back to then, if it was too large to bound and this is only a part of it.
    std::shared_ptr<const RunSpec> plane;

    [[nodiscard]] Notes notes() const { return {origin.named ? name : "", origin.author, origin.description}; }
};

/// Where the user points and what is selected, which a take keeps so that its film can show them.
struct Pointer {
    /// Nothing while the pointer is off the world.
    std::optional<Place> point;
    Rect selection;

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// How a run is shown, and how fast.
struct Presentation {
    Camera camera;
    View view;
    Look look;
    /// Steps for each second of scene time; infinity for as many as the machine can do.
    double speed = 30;
    Pointer pointer;
    /// A step is 2 to this power generations.
    int step_power = 0;

    static constexpr int highest_step_power = 64;
    [[nodiscard]] Generation step_size() const { return power_of_two(step_power); }

    /// True if a torus is drawn again beyond its sides, so that the camera can follow cells across the seam.
    [[nodiscard]] bool repeats(Topology topology) const {
        return look.follow && view.traits().endless && topology.edges == Edges::all(Edge::wrap);
    }
    /// The topology that the view sees: a torus that repeats has no sides.
    [[nodiscard]] Topology as_drawn(Topology topology) const {
        return repeats(topology) ? Topology{topology.bounds, Edges::all(Edge::infinite)} : topology;
    }
};

/// Everything that decides a picture or a film, as a plain value that is cheap to copy.
///
///     file or flags → SceneSpec → Scene → Run → World → Frame → Renderer → screen or video
///
/// file/ makes scenes and writes them. A Run (engine/run) sees only `run`, and the renderer draws by `presentation`.
/// `film` changes both as time goes by. Every number that a slider, a --set flag or a keyframe can change is a
/// Parameter, and scene_parameters.hpp reaches all of them in one way. commands.hpp lists what can be done to a scene
/// while it plays.
struct Scene {
    RunSpec run;
    Presentation presentation;
    Film film;
    /// Whether the window opens the scene without running it.
    bool paused = false;
};

WorldState start_state(const RunSpec& run);
/// The cells of the start: all of a soup, or a pattern's box.
Rect start_area(const RunSpec& run);
/// A resumed run as it first began. Any other is returned as it is.
RunSpec from_the_beginning(RunSpec run);
/// The scene for a run that is not drawn: without further panes, and with a finite speed for keyframes to go by.
Scene headless_copy(Scene scene);
/// Of the rules of all the scene's panes and keyframes, one that needs a bounded world or, in a volume, a continuous
/// one; if there is none, the main rule.
RulePtr most_demanding(const Scene& scene);

/// True if the scene may run a continuous rule, whose chaos makes each engine and renderer give a film of its own.
bool depends_on_engine(const Scene& scene);

constexpr double usual_least_side = 54;

/// A camera for these cells: close around them if they fill much of the world, else with room for them to move. At
/// least `least_side` cells show along the picture's shorter side.
Camera camera_for(Rect cells, Topology topology, Size picture, double least_side = usual_least_side);
/// The same for cells that are drawn in this look: as hexagons, a box of cells leans over and needs more width.
Camera camera_for(Rect cells, Topology topology, Size picture, const Look& look, double least_side = usual_least_side);
/// The `least_side` that suits a look and a rule: small if cells are marked one by one, and close around a wide rule's
/// creature.
double least_side_in_view(const Look& look, const Rule& rule);

} // namespace betalife
