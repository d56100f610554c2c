#pragma once

#include "engine/analysis/census/soup_search.hpp"
#include "engine/analysis/grow/grow.hpp"
#include "engine/analysis/sweep/phase_map.hpp"
#include "engine/scene/commands.hpp"

#include <filesystem>

namespace betalife {

/// The kinds of work that run in the background.
enum class TaskKind : std::uint8_t {
    opening,
    saving,
    identifying,
    sweeping,
    growing,
    settling,
    counting,
    mapping,
    searching,
    exporting
};

// What the panels can ask of the Workspace, beside the scene's own commands.
namespace action {

/// Plain Life with no cells: on the plane, or Carter Bays's in a volume.
struct NewWorld {
    bool volume = false;
};
/// A new world with the usual soup of this rule, for a change between flat worlds and volumes.
struct NewSoupUnder {
    RulePtr rule;
};

struct Open {
    std::string path;
};

/// Opens one of Recovery's files, which does not become the scene's own.
struct Recover {
    std::filesystem::path path;
    bool unsaved = false;
};
struct OpenBuiltin {
    std::string key;
};
/// Opens the lesson on updating a board in place, for the present cells.
struct OpenInPlaceLesson {};
/// Opens an entry of the collection that was last opened.
struct OpenEntry {
    std::size_t index = 0;
};
/// Opens text, such as the clipboard's, as if it were a file.
struct OpenText {
    std::string text;
    std::string name;
    /// True if betalife wrote it on this machine, so that it may name files.
    bool trusted = false;
};
/// Gives the rule a β map: a gradient by its name, "none", or that of a file.
struct ChooseBetaMap {
    std::string name;
};
struct Save {
    std::filesystem::path path;
};
/// Saves the surface of a volume, or of the generations that the space-time view would stack.
struct SaveMesh {
    std::filesystem::path path;
};
/// Saves the measurements so far as CSV.
struct SaveStats {
    std::filesystem::path path;
};
/// Saves the sweep as CSV, or as a contact sheet if the name ends in .png.
struct SaveSweep {
    std::filesystem::path path;
};
struct Copy {
    Rect area;
};
/// Copies a link to the scene on this site or, if `embedded`, the HTML for a frame.
struct CopyLink {
    std::string site;
    bool embedded = false;
};
/// Moves the cells of an area, as far as the world has room. What they pass over is left as it was.
struct MoveCells {
    Rect area;
    Point by;
};
/// Runs one generation of just the cells in an area, or of just those outside it.
struct AdvanceCells {
    Rect area;
    bool outside = false;
};
struct ClearOutside {
    Rect area;
};
/// Selects the box around the area's cells.
struct ShrinkSelection {
    Rect area;
};
struct CancelTask {
    TaskKind kind;
};

struct Undo {};
struct Redo {};
/// Sent when no mouse button is held, so that the next change is a new step to undo.
struct EndUndoStep {};
struct Seek {
    Generation generation = 0;
};

/// Pauses, and takes the live run to any generation.
struct GoTo {
    Generation generation = 0;
};

struct Identify {
    /// Empty for the whole world.
    Rect area;
};
/// Counts the objects that the open world leaves, or else those of soups under its rule.
struct TakeCensus {
    std::optional<SoupSearch> soups;
};
/// Goes to where the open world has settled, and shows the next of these objects.
struct ShowObject {
    std::string apgcode;
};
/// Opens a soup of the census. With an apgcode, it goes on to show that object.
struct OpenSoup {
    SoupId soup;
    std::optional<std::string> apgcode;
};
/// As JSON, or as CSV if the name ends in .csv.
struct SaveCensus {
    std::filesystem::path path;
    bool of_soups = false;
};
struct StartSweep {
    SweepPlan plan;
};
struct StartMap {
    MapPlan plan;
    int seeds = 1;
    Generation generations = Trials().generations;
};
/// Maps a part of the shown map more finely: the points between two of its own.
struct RefineMap {
    Rect points;
};
/// Goes back to the map that the shown one refines.
struct LeaveRefinedMap {};
/// As CSV or JSON, or as a picture if the name ends in .png.
struct SaveMap {
    std::filesystem::path path;
    bool atlas = false;
};
/// Searches for a new page of lively settings near the present rule.
struct FindSurprises {};
/// Runs the start again under a rule of the same family, with all its parameters.
struct TryRule {
    RulePtr rule;
};
/// Says which cell and which figures are on show, so that only those are measured.
struct Watch {
    std::optional<Point> cell;
    std::size_t pane = 0;
    bool stats = false;
};

/// Searches for a start that turns into some words, a file's picture, or the present cells.
struct StartGrowing {
    enum class From : std::uint8_t { words, picture, drawing };

    From from = From::words;
    std::string words;
    std::string font;
    std::string path;
    bool invert = false;
    GrowPlan plan;
};
/// Opens the start that was grown: as a world that runs until the picture shows, or as a film.
struct OpenGrown {
    bool as_film = false;
};
/// Saves that start, or its film if the name is a scene's.
struct SaveGrown {
    std::filesystem::path path;
};

/// Switches between the live mode and the film mode.
struct ShowTimeline {
    bool shown = true;
};
struct Scrub {
    Seconds time = 0;
};
/// Moves the playhead to the next thing that is new in the film or, with a negative direction, to the previous one.
struct StepFilm {
    int direction = 1;
};
struct Export {
    std::filesystem::path path;
};
struct SaveScene {
    std::filesystem::path path;
};
/// Puts the last recording on the timeline.
struct OpenTake {};

struct StartRecording {
    std::filesystem::path path;
};
struct StopRecording {};
struct SetChecking {
    bool checking = false;
};

} // namespace action

using Action =
    std::variant<Command, action::NewWorld, action::Open, action::Recover, action::OpenBuiltin, action::OpenEntry,
                 action::OpenText, action::Save, action::SaveStats, action::SaveSweep, action::Copy, action::CancelTask,
                 action::Undo, action::Redo, action::EndUndoStep, action::Seek, action::GoTo, action::Identify,
                 action::StartSweep, action::Watch, action::ShowTimeline, action::Scrub, action::StepFilm,
                 action::OpenInPlaceLesson, action::Export, action::SaveScene, action::OpenTake, action::StartRecording,
                 action::StopRecording, action::SetChecking, action::StartGrowing, action::OpenGrown, action::SaveGrown,
                 action::NewSoupUnder, action::SaveMesh, action::MoveCells, action::AdvanceCells, action::ClearOutside,
                 action::ShrinkSelection, action::TakeCensus, action::ShowObject, action::OpenSoup, action::SaveCensus,
                 action::ChooseBetaMap, action::StartMap, action::RefineMap, action::LeaveRefinedMap, action::SaveMap,
                 action::FindSurprises, action::TryRule, action::CopyLink>;

} // namespace betalife
