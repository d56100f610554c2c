#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "app/cli/outputs.hpp"
#include "engine/film/playback.hpp"
#include "engine/formats/registry.hpp"
#include "engine/os/process.hpp"
#include "engine/run/sculpture.hpp"

namespace betalife::cli {
namespace {

/// Runs in batches that grow while they are quick, so that a long run can show its progress and be interrupted. Each
/// generation is a batch of its own if it is `measured`, or goes into a sculpture. False if the run was interrupted.
bool run_generations(Playback& playback, Engines& engines, Generation generations, bool measured,
                     std::optional<Sculpture>& sculpture) {
    const bool singly = measured || sculpture;
    Progress progress("generation", generations);
    if (const World& world = playback.run().world(); playback.run().worlds().interruptible() && !singly) {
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
        if (sculpture && playback.run().world().depth() == 0)
            sculpture->add(playback.run().world());
        done += length;
        if (since_start.elapsed() > 2) // until then it makes no difference
            engines.mention_software();
        progress.show(static_cast<double>(done));
        if (stopwatch.elapsed() < 0.1 && !singly)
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

void require_known_format(const std::string& output) {
    try {
        format_to_write(output);
    } catch (const InputError& error) {
        throw InputError("{}; or for a mesh, in .stl or .glb", error.what());
    }
}

void require_printable(const Rule& rule, const Options& options) {
    if (rule.is_3d() && (options.json || rule.cells().continuous()))
        throw InputError("{}; give -o and a name that ends in .npy", options.json
                                                                         ? "--json: a volume cannot be printed as JSON"
                                                                         : "a continuous volume has no form as text");
}

/// The format that `output` names, once it is known to hold the scene's world. Null for a mesh, for standard output,
/// and for no output.
const Format* checked_format(const std::string& output, const Scene& scene, const Options& options) {
    const bool volume = scene.run.rule->is_3d();
    const bool keeps_dimensions = !scene.film.take; // a take may end in the other kind of world
    if (output == "-" && keeps_dimensions)
        require_printable(*most_demanding(scene), options);
    if (names_mesh_file(output) && !volume)
        with_error_context("-n", [&] { Sculpture::require_room(scene.run, options.generations.value_or(1) + 1); });
    if (output.empty() || output == "-" || names_mesh_file(output))
        return nullptr;
    const Format& format = format_to_write(output);
    if (keeps_dimensions)
        with_error_context(output, [&] { require_suits(format, volume); });
    if (scene.run.topology.edges.bounded())
        require_fits(format, scene.run.topology.bounds.size());
    return &format;
}

const Format& format_to_print(const World& world, const Scene& scene, const Options& options) {
    require_printable(*world.rule(), options);
    if (world.depth() > 0)
        return format_for_extension(".rle3");
    if (options.json || scene.run.origin.kind == Origin::Kind::board || world.rule()->cells().continuous())
        return format_for_extension(".json");
    const bool fits_grid = !world.scales() || world.rule()->cells().within_limit(world.summary().box.size());
    return fits_grid ? format_for_extension(".rle") : compact_format(world.state().cells);
}

MeshSubject mesh_at_end(const World& world, const std::optional<Sculpture>& sculpture,
                        const Presentation& presentation) {
    if (world.depth() > 0)
        return mesh_of_volume(world, presentation);
    if (!sculpture)
        throw InputError("the take has left its volume for a flat world by then, so there is no mesh to make");
    return sculpture->mesh(presentation);
}

void save_mesh(const MeshSubject& subject, const std::string& output, bool whole) {
    const Progress progress("saving");
    AtomicFile file(output);
    with_error_context(output, [&] { write_mesh(subject, output, file); });
    if (!whole)
        note("its mesh is in " + file.redirect_to_part().string());
    file.commit();
}

} // namespace

Exit step(const Options& options) {
    // The measurements take standard output for themselves, if they are sent there.
    const std::string output = options.output.empty() && (options.stats != "-" || options.json) ? "-" : options.output;
    if (!output.empty() && output != "-" && !names_mesh_file(output))
        require_known_format(output); // before a source that may take long to read
    std::vector<std::string> outputs = {output, options.stats};
    std::erase(outputs, "");
    for (const std::string& path : outputs) {
        if (path != "-")
            require_writable(path);
    }
    const Scene scene = headless_copy(load_scene(options, options.picture));
    const Format* format = checked_format(output, scene, options);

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
    std::optional<Sculpture> sculpture;
    if (names_mesh_file(output) && !scene.run.rule->is_3d())
        sculpture.emplace().add(playback.run().world());
    try {
        stats.begin(playback.run().world());
        whole = run_generations(playback, engines, options.generations.value_or(1), stats.wants_stats(), sculpture);
    } catch (const WorldFull& limit) {
        note(fmt::format("{}; that generation is the one written", limit.what()));
        full = true;
    }
    const World& world = playback.run().world();
    if (!whole)
        note(fmt::format("interrupted at generation {}", with_thousands(world.generation())));
    stats.finish(whole);
    if (names_mesh_file(output))
        save_mesh(mesh_at_end(world, sculpture, scene.presentation), output, whole);
    if (output == "-")
        format = &format_to_print(world, scene, options);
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
