#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/stepping/run_generations.hpp"
#include "app/cli/stepping/stats_writer.hpp"
#include "app/cli/stepping/trajectory_array.hpp"
#include "engine/formats/registry.hpp"
#include "engine/os/process.hpp"
#include "engine/run/sculpture.hpp"

namespace betalife::cli {
namespace {

/// A discrete rule on the plane runs on the CPU and HashLife, which are quicker there than shaders and need no GL.
WorldFactory worlds_for(const Scene& scene, const Options& options, Engines& engines) {
    const bool plane = scene.run.topology.edges == Edges::all(Edge::infinite) && !scene.film.take;
    if (options.engine == Engine::hashlife || (!options.engine && plane))
        return world_factory(options.engine, nullptr, options.memory);
    return engines.worlds(engines.provenance(engines.choose(options.engine, scene), scene).engine);
}

/// Spreads the keyframes of --animate over the run, in place of a film's length.
Scene with_animation_over_run(Scene scene, const Options& options) {
    const Seconds end = GenerationSchedule(scene).time_of(std::max<Generation>(1, options.generations.value_or(1)));
    const double stretch = end / scene.film.length();
    for (Track& track : scene.film.tracks) {
        if (std::ranges::count(options.spec.animations, track.parameter, &SceneSpec::Animation::name) == 0)
            continue;
        if (parameter_named(*scene.run.rule, track.parameter).group != Group::rule)
            throw InputError("--animate: {} is not a parameter of the rule, and `step` draws no picture",
                             track.parameter);
        if (end == infinity)
            throw InputError("--animate: this scene's film never reaches that generation");
        for (Keyframe& key : track.keys)
            key.time *= stretch;
    }
    return scene;
}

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

/// Saves the last state, or prints it. False if it had to go to another file.
bool save_last_state(const Playback& playback, const std::string& output, const Format* format, const Options& options,
                     bool whole) {
    const World& world = playback.run().world();
    if (output == "-")
        format = &format_to_print(world, playback.scene(), options);
    try {
        if (format != nullptr)
            write_cells(world.state(), playback.run().spec().notes(), *format, output, whole);
        return true;
    } catch (const InputError& refusal) { // the pattern has outgrown its format, and the run must not be lost
        if (output == "-" || !world.scales())
            throw;
        note(refusal.what());
        write_cells(world.state(), playback.run().spec().notes(), format_for_extension(".mc"),
                    std::filesystem::path(output).replace_extension(".mc").string(), false);
        return false;
    }
}

bool names_one_array(const std::string& output) {
    return !names_sequence(output) && lowercase(std::filesystem::path(output).extension().string()) == ".npy";
}

void require_trajectory_suits(const std::string& output, const Options& options) {
    constexpr Coord most_states = 10'000'000;
    if (!options.every) {
        if (names_sequence(output))
            note(fmt::format("{} is one file, of the last generation; --every numbers files", output));
        return;
    }
    if (names_mesh_file(output) || (output != "-" && !names_sequence(output) && !names_one_array(output)))
        throw InputError("--every: give -o and a name that ends in .npy, or one with a place for the generation, as in "
                         "state-####.rle");
    if (options.generations.value_or(1) / *options.every >= most_states)
        throw InputError("--every: at most {} states can be saved", with_thousands(most_states));
}

/// The frame that holds each saved generation. On the plane, or in a take, only a trial run can tell.
FrameShape shape_of_trajectory(const Playback& playback, const WorldFactory& worlds, Engines& engines,
                               Generation generations, Generation every) {
    const Scene& scene = playback.scene();
    FrameShape shape{.continuous = most_demanding(scene)->cells().continuous()};
    shape.include(playback.run().world());
    if (scene.run.topology.edges.bounded() && !scene.film.take)
        return shape;
    Playback trial(scene, worlds);
    if (!run_generations(trial, engines, generations - generations % every, every,
                         [&](Generation) { shape.include(trial.run().world()); }))
        throw RunError("interrupted while finding how far the cells spread, so nothing was written");
    if (!shape.area.empty())
        note(fmt::format("the array covers {} cells, from ({}, {})", size_text(shape.area.size()), shape.area.x,
                         shape.area.y));
    return shape;
}

/// Saves the start and each Kth generation, as --every asks: in one array, in numbered files, or by printing them.
class TrajectoryWriter {
public:
    TrajectoryWriter(const Playback& playback, std::string output, const Options& options,
                     const std::function<FrameShape()>& shape)
        : playback_(playback), output_(std::move(output)), options_(options),
          first_(playback.run().world().generation()) {
        if (names_one_array(output_))
            array_.emplace(output_, with_error_context("--every", shape),
                           options.generations.value_or(1) / options.every.value_or(1) + 1);
    }

    /// `done` counts from the start, since a take may set the world's own generation back.
    void add(Generation done) {
        const World& world = playback_.run().world();
        const bool printed = output_ == "-";
        if (array_)
            array_->add(world);
        else
            write_cells(world.state(), playback_.run().spec().notes(),
                        printed ? format_to_print(world, playback_.scene(), options_) : format_to_write(output_),
                        printed ? output_ : numbered(output_, first_ + done).string(), true, done > 0);
    }

    void finish(bool whole) {
        if (array_)
            array_->finish(whole);
    }

private:
    const Playback& playback_;
    std::string output_;
    const Options& options_;
    Generation first_;
    std::optional<TrajectoryArray> array_;
};

/// The outputs that are asked for, once each is known to be writable.
std::vector<std::string> checked_outputs(const std::string& output, const Options& options) {
    if (!output.empty() && output != "-" && !names_mesh_file(output))
        require_known_format(output);
    require_trajectory_suits(output, options);
    std::vector<std::string> outputs = {output, options.stats};
    std::erase(outputs, "");
    for (const std::string& path : outputs) {
        if (path != "-")
            require_writable(path);
    }
    return outputs;
}

} // namespace

Exit step(const Options& options) {
    // The measurements take standard output for themselves, if they are sent there.
    const std::string output = options.output.empty() && (options.stats != "-" || options.json) ? "-" : options.output;
    const std::vector<std::string> outputs =
        checked_outputs(output, options); // before a source that may take long to read
    const Scene scene = with_animation_over_run(headless_copy(load_scene(options, options.picture)), options);
    const Format* format = checked_format(output, scene, options);
    const Generation generations = options.generations.value_or(1);
    const Generation every = options.every.value_or(std::max<Generation>(1, generations));

    Engines engines(options.gpu);
    const WorldFactory worlds = worlds_for(scene, options, engines);
    const Interruption interruption;
    StatsWriter stats(options.stats, scene);
    Playback playback(scene, worlds, &stats);
    const bool next_state = format != nullptr && scene.run.origin.rewritable && !options.every &&
                            format->name == scene.run.origin.format &&
                            (format->keeps(scene.run.rule->cells()) || format->holds == Holds::greys);
    protect_inputs(options, scene, outputs, next_state ? output : "");

    std::optional<Sculpture> sculpture;
    if (names_mesh_file(output) && !scene.run.rule->is_3d())
        sculpture.emplace();
    std::optional<TrajectoryWriter> trajectory;
    if (options.every)
        trajectory.emplace(playback, output, options,
                           [&] { return shape_of_trajectory(playback, worlds, engines, generations, every); });
    const auto record = [&](Generation done) {
        const World& world = playback.run().world();
        done == 0 ? stats.begin(world) : stats.add_row(*world.rule());
        if (sculpture && world.depth() == 0)
            sculpture->add(world);
        if (trajectory && done % every == 0)
            trajectory->add(done);
    };
    bool whole = true;
    bool full = false;
    try {
        record(0);
        whole = run_generations(playback, engines, generations, stats.wants_stats() || sculpture ? 1 : every, record);
    } catch (const WorldFull& limit) {
        note(fmt::format("{}; {}", limit.what(),
                         trajectory ? "the states that were due before then are saved"
                                    : "that generation is the one written"));
        full = true;
    }
    if (!whole)
        note(fmt::format("interrupted at generation {}", with_thousands(playback.run().world().generation())));
    stats.finish(whole);
    if (names_mesh_file(output))
        save_mesh(mesh_at_end(playback.run().world(), sculpture, scene.presentation), output, whole);
    if (trajectory)
        trajectory->finish(whole);
    const bool saved = trajectory || save_last_state(playback, output, format, options, whole);
    return saved && whole && !full ? Exit::done : Exit::failed;
}

} // namespace betalife::cli
