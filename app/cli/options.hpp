#pragma once

#include "app/export/export.hpp"
#include "app/render/text/text_cells.hpp"
#include "engine/analysis/census/soup_search.hpp"
#include "engine/analysis/grow/grow.hpp"
#include "engine/analysis/sweep/phase_map.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/grid/simulation.hpp"

namespace betalife::cli {

struct CensusOptions {
    std::optional<std::int64_t> soups;
    std::optional<SoupSymmetry> symmetry;
    /// Which of how many shares of those soups to run.
    std::optional<std::pair<std::int64_t, std::int64_t>> part;
    /// 0 for all cores.
    int threads = 0;
    /// The reports to merge.
    std::vector<std::string> reports;
};

struct SweepOptions {
    /// One for each --parameter, with its range.
    std::vector<MapPlan::Axis> axes;
    std::optional<int> steps;
    std::optional<int> seeds;
    std::optional<std::pair<std::int64_t, std::int64_t>> part;
    /// 0 for all cores.
    int threads = 0;
    /// The parts of a map to merge.
    std::vector<std::string> reports;
    bool atlas = false;
    bool surprise = false;
};

/// The command line, read and checked. Each command uses its own part.
struct Options {
    std::string source;
    /// Its text is empty unless that is the start.
    TextStamp text;
    bool text_height_stated = false;
    SceneSpec spec;
    /// True if the source was asked for as a scene, so that anything else is an error.
    bool scene_required = false;
    /// Whether to show the start in the lesson on updating in place.
    bool in_place_lesson = false;
    std::optional<Engine> engine;
    /// See HashLifeLimits::memory.
    std::size_t memory = 0;
    /// As find_gpu() takes it; empty for the first that works.
    std::string gpu;
    /// Whether `verify` checks all rules, topologies and views, in place of one scene.
    bool all = false;
    std::optional<Generation> generations;
    std::string output;
    /// For a command that writes several files.
    std::vector<std::string> outputs;
    /// Where `step` writes its measurements.
    std::string stats;
    /// How many generations apart `step` saves its states; nothing for just the last.
    std::optional<Generation> every;
    SweepOptions sweep;
    GrowPlan grow;
    CensusOptions census;
    /// The workloads that `bench` is to run; none for the usual ones.
    std::vector<std::string> only;
    /// The site that `link` points to, and whether it prints the HTML for a frame.
    std::string site;
    bool embed = false;
    bool json = false;
    /// The shape that a start is framed for.
    Size picture = VideoFormat().size;
    FrameRange frames;
};

enum class Exit : std::uint8_t { done = 0, failed = 1, bad_input = 2 };

Exit open_window(const Options& options);
Exit render(const Options& options);
Exit step(const Options& options);
Exit verify(const Options& options);
Exit verify_all(const Options& options);
Exit list_renderers(const Options& options);
Exit info(const Options& options);
Exit census(const Options& options);
Exit sweep(const Options& options);
Exit grow(const Options& options);
Exit make_link(const Options& options);
Exit bench(const Options& options);
Exit list_patterns(const Options& options);

/// The scene that the source and the flags describe, framed for a picture of this shape.
Scene load_scene(const Options& options, Size picture);
/// Like load_scene, for a scene that will be watched: large pictures are shrunk, stills open as their scenes, a melted
/// soup gets a look that suits it, and if nothing was asked for, the welcome scene is opened.
Scene scene_to_show(Options options, Size picture);
/// The name of the first of these flags that is given, or empty.
inline std::string_view first_given(std::initializer_list<std::pair<std::string_view, bool>> flags) {
    const auto found = std::ranges::find(flags, true, &std::pair<std::string_view, bool>::second);
    return found == flags.end() ? "" : found->first;
}
/// No source was named, and no flag describes a world.
bool wants_welcome(const Options& options);

} // namespace betalife::cli
