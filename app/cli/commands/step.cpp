#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "app/cli/outputs.hpp"
#include "engine/film/playback.hpp"
#include "engine/formats/registry.hpp"
#include "engine/os/process.hpp"

namespace betalife::cli {
namespace {

/// Runs in batches that grow while they are quick, so that a long run can show its progress and be interrupted. Each
/// generation is a batch of its own if it is `measured`. False if the run was interrupted.
bool run_generations(Playback& playback, Engines& engines, Generation generations, bool measured) {
    Progress progress("generation", generations);
    if (const World& world = playback.run().world(); playback.run().worlds().interruptible() && !measured) {
        const Generation first = world.generation();
        const TaskControl control = TaskControl::until([&] {
            progress.show(static_cast<double>(world.generation() - first));
            return Interruption::requested();
        });
        playback.step(generations, &control);
        return world.generation() == first + generations;
    }
    const Stopwatch since_start;
    Generation batch = 1;
    for (Generation done = 0; done < generations;) {
        if (Interruption::requested())
            return false;
        const Stopwatch stopwatch;
        const Generation length = std::min(batch, generations - done);
        playback.step(length);
        playback.run().worlds().finish();
        done += length;
        if (since_start.elapsed() > 2) // until then it makes no difference
            engines.mention_software();
        progress.show(static_cast<double>(done));
        if (stopwatch.elapsed() < 0.1 && !measured)
            batch = std::min(std::max(2 * batch, whole_passes), generations);
        else if (stopwatch.elapsed() > 1)
            batch = (batch + 1) / 2;
    }
    return true;
}

/// A discrete rule on the plane runs on the CPU and HashLife, which are quicker there than shaders and need no GL.
WorldFactory worlds_for(const Scene& scene, const Options& options, Engines& engines) {
    const bool plane = scene.run.topology.edges == Edges::all(Edge::infinite) && !scene.film.take;
    if (options.engine == Engine::hashlife || (!options.engine && plane))
        return world_factory(options.engine, nullptr, options.memory);
    return engines.worlds(engines.provenance(engines.choose(options.engine, scene), scene).engine);
}

/// Writes a CSV row for each generation, to a file or to standard output.
class StatsWriter final : public RunObserver {
public:
    /// With an empty path it does nothing.
    explicit StatsWriter(const std::string& path) : wanted_(!path.empty()) {
        if (wanted_ && path != "-")
            file_.emplace(path);
    }

    [[nodiscard]] bool wants_stats() const override { return wanted_; }
    void measured(const StepStats& stats) override { write(csv_row(stats)); }

    /// The first row is the start, which has no changes yet.
    void begin(const World& world) {
        if (wanted_)
            write(std::string(stats_csv_header) + csv_row(StepStats::at_start(world.generation(), world.summary())));
    }

    void finish(bool whole) {
        if (file_ && !whole)
            note("the measurements so far are in " + file_->redirect_to_part().string());
        if (file_)
            file_->commit();
    }

private:
    void write(std::string_view text) { file_ ? file_->write(text) : print(text); }

    bool wanted_;
    std::optional<AtomicFile> file_;
};

} // namespace

Exit step(const Options& options) {
    // The measurements take standard output for themselves, if they are sent there.
    const std::string output = options.output.empty() && (options.stats != "-" || options.json) ? "-" : options.output;
    const Format* format = output.empty() || output == "-" ? nullptr : &format_to_write(output);
    std::vector<std::string> outputs = {output, options.stats};
    std::erase(outputs, "");
    for (const std::string& path : outputs) {
        if (path != "-")
            require_writable(path);
    }
    const Scene scene = headless_copy(load_scene(options, options.picture));
    if (format != nullptr && scene.run.topology.edges.bounded())
        require_fits(*format, scene.run.topology.bounds.size());

    Engines engines(options.gpu);
    const WorldFactory worlds = worlds_for(scene, options, engines);
    const Interruption interruption;
    StatsWriter stats(options.stats);
    Playback playback(scene, worlds, &stats);
    const bool next_state = format != nullptr && scene.run.origin.rewritable &&
                            format->name == scene.run.origin.format &&
                            (format->keeps(scene.run.rule->cells()) || format->holds == Holds::greys);
    protect_inputs(options, scene, outputs, next_state ? output : "");

    bool whole = true;
    bool full = false;
    try {
        stats.begin(playback.run().world());
        whole = run_generations(playback, engines, options.generations.value_or(1), stats.wants_stats());
    } catch (const WorldFull& limit) {
        note(fmt::format("{}; that generation is the one written", limit.what()));
        full = true;
    }
    const World& world = playback.run().world();
    if (!whole)
        note(fmt::format("interrupted at generation {}", with_thousands(world.generation())));
    stats.finish(whole);
    const bool as_json =
        options.json || scene.run.origin.kind == Origin::Kind::board || world.rule()->cells().continuous();
    if (format == nullptr && !output.empty()) {
        const bool fits_grid = !world.scales() || world.rule()->cells().within_limit(world.summary().box.size());
        format = fits_grid || as_json ? &format_for_extension(as_json ? ".json" : ".rle")
                                      : &compact_format(world.state().cells);
    }
    try {
        if (format != nullptr)
            write_cells(world.state(), playback.run().spec().notes(), *format, output, whole);
    } catch (const InputError& refusal) { // the pattern has outgrown its format, and the run must not be lost
        if (output == "-" || !world.scales())
            throw;
        note(refusal.what());
        write_cells(world.state(), playback.run().spec().notes(), format_for_extension(".mc"),
                    std::filesystem::path(output).replace_extension(".mc").string(), false);
        return Exit::failed;
    }
    return whole && !full ? Exit::done : Exit::failed;
}

} // namespace betalife::cli
