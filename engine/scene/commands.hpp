#pragma once

#include "engine/cells/turn.hpp"
#include "engine/scene/scene_parameters.hpp"

#include <deque>

namespace betalife {

/// Which cells are alive after a paste: those of either, of the paste alone, of just one, or of both. With more states,
/// the paste's state wins, and two cells count as alike only if their states are. Continuous values take the greater,
/// the paste's, the difference, or the lesser.
enum class PasteMode : std::uint8_t { either, copy, only_one, both };
/// Golly's names for them.
constexpr std::array<std::string_view, 4> paste_mode_names = {"or", "copy", "xor", "and"};

// Everything that can be done to a playing scene. Commands are plain values, so they can be logged and replayed.
namespace command {

struct Load {
    Scene scene;
};
/// Goes back to the start, under the present rule.
struct Restart {};
struct NewSoup {
    Soup soup;
    /// It counts only in a volume.
    SoupShape shape;
};
/// Changes the world's size or edges, keeping the cells that still fit.
struct Reshape {
    Topology topology;
    /// See RunSpec::unbounded_edges.
    std::optional<Edges> unbounded_edges;
    /// A volume's new number of planes.
    std::optional<Coord> depth;
};
/// Within one family, the parameters and the comparison are kept.
struct SetRule {
    RulePtr rule;
};
struct SetComparison {
    Comparison comparison;
};
struct SetParameter {
    ParameterId id;
    double value = 0;
};
/// Null gives all cells one β again.
struct SetBetaMap {
    BetaMapPtr map;
};
/// Paints a line into the β map of a melted rule, with a soft brush. The map's range widens to take in this β.
struct PaintBeta {
    Point from;
    Point to;
    double radius = 0;
    double beta = BetaMap::usual_range.high;
};
struct SetCamera {
    Camera camera;
};
struct SetPointer {
    Pointer pointer;
};
struct SetFilm {
    Film film;
};
struct SetNotes {
    Notes notes;
};

struct SetRunning {
    bool running = true;
};
/// Runs this many steps of the present size.
struct Step {
    Generation steps = 1;
};
/// Whether the step size keeps doubling during a live run.
struct SetDoubling {
    bool doubling = true;
};
/// Draws or erases a line of cells with no gaps.
struct Stroke {
    Place from;
    Place to;
    /// In cells; a pencil has 0.
    double radius = 0;
    /// A state, or a value from 0 to 1.
    float value = 1;
    /// In a continuous world, a soft stroke fades towards its rim.
    bool soft = false;
};
/// Combines cells with those that are in their area.
struct Paste {
    Snapshot cells;
    PasteMode mode = PasteMode::either;
};
/// Fills an area at random. A density of 0 clears it.
struct Fill {
    Rect area;
    Soup soup;
};
struct Transform {
    Rect area;
    Turn turn = Turn::clockwise;
};
/// One of those four edits, on a slice of a volume. A volume that is pasted has its middle plane there.
struct OnSlice {
    Coord slice = 0;
    std::variant<Stroke, Paste, Fill, Transform> edit;
};

} // namespace command

using Command = std::variant<command::Load, command::Restart, command::NewSoup, command::Reshape, command::SetRule,
                             command::SetParameter, command::SetCamera, command::SetRunning, command::Step,
                             command::Stroke, command::SetComparison, command::Paste, command::Fill, command::Transform,
                             command::SetFilm, command::SetNotes, command::SetPointer, command::SetDoubling,
                             command::OnSlice, command::SetBetaMap, command::PaintBeta>;

template <class... Kinds>
bool is_any(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

/// True if the command changes the cells, the rule or the topology, and so belongs in a run's undo and rewind logs.
bool changes_run(const Command& command);
inline bool edits_cells(const Command& command) {
    return is_any<command::Stroke, command::Paste, command::Fill, command::Transform, command::OnSlice>(command);
}
/// The command as an OnSlice, if it is an edit that can be one; else as it is.
Command on_slice(Coord slice, const Command& command);

/// Carries out the part of a command that concerns the presentation, if it has one. Run::apply does the rest.
void apply_to(Presentation& presentation, const Command& command);

/// A command with the moment at which it was given.
struct StampedCommand {
    Seconds time = 0;
    Generation generation = 0;
    Command command;
};

/// Commands in the order in which they were given. Replaying them from the same start repeats a run exactly, which is
/// how both rewinding and takes work. Copies of a log share their entries.
class CommandLog {
public:
    using Entries = std::deque<std::shared_ptr<const StampedCommand>>;

    /// How many commands have been added. Indices stay the same when early commands are forgotten.
    [[nodiscard]] std::size_t end() const { return forgotten_ + entries_.size(); }
    [[nodiscard]] const StampedCommand& operator[](std::size_t index) const { return *entries_[index - forgotten_]; }
    [[nodiscard]] const Entries& entries() const { return entries_; }
    /// The index of the first command that was given after this generation, or end().
    [[nodiscard]] std::size_t first_after(Generation generation) const;
    /// About the memory that the commands take.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    void add(StampedCommand stamped);
    /// Forgets all commands but those from index `first` up to `end`.
    void keep(std::size_t first, std::size_t end);
    void truncate(std::size_t end) { keep(forgotten_, end); }

private:
    Entries entries_;
    std::size_t forgotten_ = 0;
    std::size_t bytes_ = 0;
};

/// A point on a take's curve of generations against time. The fraction is how far the next generation had come.
struct Beat {
    Seconds time = 0;
    double generations = 0;
};

/// What happened during a live recording. Times and generations count from its start, and never go back: a rewind,
/// an undo or a restart is a command that loads the world it led to.
struct Take {
    /// Between two beats, generations run at an even speed.
    std::vector<Beat> beats;
    /// Each command is stamped with the time of the frame before it.
    CommandLog commands;
    /// The recording's frame rate. An export at a higher one moves the camera smoothly between those frames.
    double fps = 30;
};

} // namespace betalife
