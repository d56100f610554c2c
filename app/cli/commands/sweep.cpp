#include "app/cli/outputs.hpp"
#include "app/render/sheets/contact_sheet.hpp"
#include "app/render/sheets/phase_diagram.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/rules/registry.hpp"
#include "engine/run/trials_of_run.hpp"

namespace betalife::cli {
namespace {

std::string extension_of(const std::string& output) {
    return lowercase(std::filesystem::path(output).extension().string());
}

/// A sweep is of one parameter, of two, of parts to merge, or for surprises, and each has flags of its own.
void require_one_kind(const Options& options) {
    const SweepOptions& sweep = options.sweep;
    const SceneSpec& spec = options.spec;
    const std::string_view of_map = first_given(
        {{"--seeds", sweep.seeds.has_value()}, {"--part", sweep.part.has_value()}, {"--atlas", sweep.atlas}});
    const std::string_view of_range =
        first_given({{"--parameter, --from or --to", !sweep.axes.empty()}, {"--steps", sweep.steps.has_value()}});
    const std::string_view of_run =
        first_given({{options.source, !options.source.empty()},
                     {"flags that describe a world", !wants_welcome(options) || !spec.settings.empty()},
                     {"-n", options.generations.has_value()},
                     {"--surprise", sweep.surprise}});
    for (const std::string_view other : {of_map, of_range, of_run}) {
        if (!sweep.reports.empty() && !other.empty())
            throw InputError("--merge: it only joins the figures of parts, and so cannot go with {}", other);
    }
    for (const std::string_view other : {of_map, of_range}) {
        if (sweep.surprise && !other.empty())
            throw InputError("--surprise: it chooses its own settings, and so cannot go with {}", other);
    }
    if (sweep.axes.size() < 2 && !of_map.empty())
        throw InputError("{}: it goes with a map, such as --parameter beta --parameter dt", of_map);
    if (sweep.atlas && std::ranges::count(options.outputs, ".png", extension_of) == 0)
        throw InputError("--atlas: it is a picture, so give -o and a name that ends in .png");
    for (const std::string& output : options.outputs) {
        const std::string extension = extension_of(output);
        if (output == "-")
            continue;
        const bool scenes = sweep.surprise && names_scene_file(output) && names_sequence(output);
        if (extension != ".csv" && extension != ".json" && extension != ".png" && !scenes)
            throw InputError("{}: the name must end in .csv, .json or .png{}", output,
                             sweep.surprise ? ", or be like idea-##.toml" : "");
        require_writable(output);
    }
}

/// Writes the result to each output, by its extension, and says `summary`. picture() is called only for a .png.
template <class Result, class Picture>
Exit write_result(const Result& result, const Picture& picture, const std::string& summary, const Options& options) {
    const bool whole = !Interruption::requested();
    for (const std::string& output : options.outputs) {
        if (output == "-" || names_scene_file(output))
            continue;
        const std::string extension = extension_of(output);
        AtomicFile file(output);
        file.write(extension == ".png" ? encode_png(picture())
                                       : (extension == ".json" ? json_of(result) : csv_of(result)));
        if (!whole)
            note("the runs so far are in " + file.redirect_to_part().string());
        file.commit();
    }
    if (options.outputs.empty() || options.json || std::ranges::count(options.outputs, "-") > 0)
        print(options.json ? json_of(result) : csv_of(result));
    note(summary);
    return whole ? Exit::done : Exit::failed;
}

Exit sweep_one_parameter(const Scene& scene, const Options& options) {
    const MapPlan::Axis axis = options.sweep.axes.empty() ? MapPlan::Axis() : options.sweep.axes.front();
    const SweepPlan usual;
    const SweepPlan plan{axis.parameter, axis.from, axis.to, options.sweep.steps.value_or(usual.steps),
                         options.generations.value_or(usual.generations)};
    // Each generation is read back to be compared, so the CPU is the quicker engine.
    Engines engines(options.gpu);
    const Engine engine = options.engine.value_or(Engine::cpu);
    const Sweep result = with_progress("sweeping", 0, [&](TaskControl& control) {
        return betalife::sweep(bounded(start_state(scene.run)), plan,
                               engine == Engine::cpu && options.sweep.threads == 1 ? make_single_thread_world
                                                                                   : engines.worlds(engine),
                               control);
    });
    if (result.runs.empty())
        throw RunError("interrupted before the first run was whole, so nothing was written");
    return write_result(
        result, [&] { return contact_sheet(result, scene.presentation.look.palette()); },
        Interruption::requested() ? fmt::format("interrupted after {} runs", result.runs.size()) : describe(result),
        options);
}

/// The CPU runs a small world on each core, which is quicker than shaders that take them in turn.
Trials trials_for(const Scene& scene, const Options& options, Engines& engines) {
    Trials trials = with_error_context(options.sweep.seeds ? "--seeds" : "sweep", [&] {
        return trials_of(scene.run, options.sweep.seeds.value_or(1),
                         options.spec.grid ? TrialWorld::own : TrialWorld::small_unless_chosen);
    });
    trials.generations = options.generations.value_or(trials.generations);
    if (trials.generations > max_coordinate)
        throw InputError("-n: a run can have up to 2^62 generations");
    if (options.engine == Engine::hashlife)
        throw InputError("--engine: these runs are in a bounded world, and HashLife runs only on the plane");
    trials.threads = options.engine == Engine::gpu ? 1 : options.sweep.threads;
    if (options.engine && options.engine != Engine::cpu)
        trials.make = engines.worlds(*options.engine);
    return trials;
}

Exit map_two_parameters(const Scene& scene, const Options& options) {
    const SweepOptions& given = options.sweep;
    const MapPlan usual;
    const MapPlan plan{{given.axes[0], given.axes[1]},
                       given.steps.value_or(usual.steps),
                       given.part.value_or(usual.part),
                       given.atlas};
    Engines engines(options.gpu);
    const Trials trials = trials_for(scene, options, engines);
    const PhaseMap map =
        with_progress("mapping", 0, [&](TaskControl& control) { return run_map(trials, plan, control); });
    if (map.count_run() == 0 && Interruption::requested())
        throw RunError("interrupted before the first run was whole, so nothing was written");
    return write_result(
        map, [&] { return given.atlas ? atlas(map, scene.presentation.look.palette()) : phase_diagram(map); },
        (Interruption::requested() ? "interrupted after " : "") + describe(map), options);
}

Exit merge_parts(const Options& options) {
    PhaseMap map;
    for (const std::string& path : options.sweep.reports) {
        with_error_context(path, [&] {
            const PhaseMap part = read_map(read_bytes(path));
            if (map.points.size().empty())
                map = part;
            map.merge(part);
        });
    }
    protect_reports(options.sweep.reports, options.outputs);
    return write_result(map, [&] { return phase_diagram(map); }, describe(map), options);
}

Exit offer_surprises(const Scene& scene, const Options& options) {
    Engines engines(options.gpu);
    const Trials trials = trials_for(scene, options, engines);
    const std::vector<Surprise> found = with_progress("searching", 0, [&](TaskControl& control) {
        return find_surprises(trials, options.spec.seed.value_or(1), control);
    });
    if (found.empty())
        throw RunError("{}, so nothing was written",
                       Interruption::requested() ? "interrupted" : "no setting near this rule keeps this start lively");
    for (const std::string& output : options.outputs) {
        for (std::size_t index = 0; names_scene_file(output) && index < found.size(); ++index) {
            Scene tried{scene.run, scene.presentation};
            tried.run.rule = found[index].rule;
            tried.run.comparison = {};
            write_file(numbered(output, index + 1), scene_text(tried));
        }
    }
    const std::string summary =
        fmt::format("{} setting{} near {}", found.size(), found.size() == 1 ? "" : "s", describe(*scene.run.rule));
    return write_result(
        found, [&] { return contact_sheet(found, summary, scene.presentation.look.palette()); }, summary, options);
}

} // namespace

Exit sweep(const Options& options) {
    require_one_kind(options);
    const SweepOptions& given = options.sweep;
    if (!given.reports.empty())
        return merge_parts(options);
    Options swept = options;
    std::ranges::transform(given.axes, std::back_inserter(swept.spec.swept), &MapPlan::Axis::parameter);
    if (given.axes.empty() && !given.surprise)
        swept.spec.swept.emplace_back();
    if (given.surprise && !options.source.empty())
        swept.spec.seed.reset(); // it is only the search's
    const Scene scene = load_scene(swept, options.picture);
    protect_inputs(options, scene, options.outputs);

    const Interruption interruption;
    if (given.surprise)
        return offer_surprises(scene, options);
    return given.axes.size() == 2 ? map_two_parameters(scene, options) : sweep_one_parameter(scene, options);
}

} // namespace betalife::cli
