#include "app/cli/json.hpp"
#include "app/cli/outputs.hpp"
#include "app/export/frame_sink.hpp"
#include "engine/film/grow_subject.hpp"

namespace betalife::cli {
namespace {

/// A single PNG holds the start's cells, as it does for `step`.
bool names_film(const std::string& output) {
    const std::string extension = lowercase(std::filesystem::path(output).extension().string());
    return extension == ".mp4" || extension == ".webm" || extension == ".gif" || extension == ".mov" ||
           (extension == ".png" && video_kind(output) == VideoKind::sequence);
}

GrowSubject load_subject(const Options& options) {
    const GrowGoal goal = options.grow.goal;
    const TextStamp& words = options.text;
    if (options.source.empty() && words.text.empty() && !options.spec.density)
        throw InputError("there is nothing to grow; name a picture or a pattern, or give --text");
    if (options.in_place_lesson)
        throw InputError("--lesson: a grown start has a film of its own");
    Options loading = options;
    SceneSpec& spec = loading.spec;
    if (!spec.density)
        spec.seed.reset(); // it is the search's
    if (spec.density || (!words.text.empty() && (goal == GrowGoal::exact || !options.source.empty())))
        return grow_subject(load_scene(loading, options.picture), goal);
    if (words.text.empty()) {
        GrowSubject subject =
            grow_subject(open_source(options.source, spec.still_as.value_or(StillAs::picture)),
                         options.source == "-" ? "standard input" : options.source, spec, options.picture, goal);
        for (const std::string& warning : subject.scene.run.origin.warnings)
            note(fmt::format("{}: {}", options.source, warning));
        return subject;
    }
    Document text = with_error_context("--text", [&] {
        return text_to_grow(words.text, words.font, spec.grid.value_or(options.picture),
                            options.text_height_stated ? std::optional(words.height) : std::nullopt);
    });
    if (options.text_height_stated && !spec.grid)
        spec.grid = Rect::of(text.frame).grown(words.height / 3, words.height / 3).size();
    if (!spec.edges && spec.rule.value_or("").find(':') == std::string::npos)
        spec.edges = Edges::all(Edge::wrap);
    return grow_subject(std::move(text), "--text", spec, options.picture, goal);
}

Scene film_of(const GrowSubject& subject, const Growth& growth, const Options& options) {
    return grown_film(grown_scene(subject, growth, options.spec, options.picture), growth);
}

/// Refuses, before the search, each output that could not be written after it.
void check_outputs(const GrowSubject& subject, const GrowPlan& plan, const Options& options, Engines& engines) {
    const GrowTarget& target = subject.target;
    const Growth stand_in{.start = start_state(subject.scene.run),
                          .generations = plan.goal == GrowGoal::still_life ? 0 : plan.generations,
                          .area = target.topology.with_extent_of(Edge::infinite, target.shades.area())};
    for (const std::string& output : options.outputs) {
        if (output == "-" && options.json)
            throw InputError("-o - and --json would both print; without -o, the report holds the start");
        if (output == "-")
            continue;
        if (names_film(output)) {
            check_request({film_of(subject, stand_in, options), output});
            engines.device();
        } else if (!names_scene_file(output)) {
            require_fits(format_to_write(output), stand_in.area.size());
        }
        if (!names_film(output))
            require_writable(output);
    }
    protect_inputs(options, subject.scene, options.outputs);
}

std::string grow_report(const Growth& growth, const GrowPlan& plan, Seconds seconds, const std::string& rle) {
    const Size size = growth.area.size();
    Json report = {{"goal", grow_goal_names.at(static_cast<std::size_t>(plan.goal))},
                   {"rule", growth.start.rule->notation()},
                   {"width", size.width},
                   {"height", size.height},
                   {"generations", growth.generations},
                   {"likeness_at_start", growth.likeness_at_start},
                   {"likeness_at_end", growth.likeness_at_end},
                   {"wrong_cells", plan.goal == GrowGoal::picture ? Json() : Json(growth.wrong_cells)},
                   {"population", json_integer(growth.start.cells.summary().count())},
                   {"seed", plan.seed},
                   {"seconds", seconds},
                   {"whole", growth.whole}};
    if (!rle.empty())
        report["rle"] = rle;
    return json_text(report);
}

void write_scene(const Scene& scene, const std::filesystem::path& path, bool whole) {
    AtomicFile file(path);
    file.write(scene_text(scene));
    if (!whole)
        note("its film is in " + file.redirect_to_part().string());
    file.commit();
}

} // namespace

Exit grow(const Options& options) {
    GrowPlan plan = options.grow;
    plan.generations = static_cast<int>(options.generations.value_or(plan.generations));
    plan.seed = options.spec.seed.value_or(plan.seed);
    const GrowSubject subject = load_subject(options);
    check_growable(subject.target, plan);
    Engines engines(options.gpu);
    check_outputs(subject, plan, options, engines);

    const Stopwatch stopwatch;
    std::optional<Interruption> interruption(std::in_place);
    std::optional<Progress> progress(std::in_place, "growing");
    TaskControl control([&](double done) { progress->show(done); }, Interruption::requested);
    const Growth growth = betalife::grow(subject.target, plan, control, [&](const Growth& best) {
        progress->rename("growing: " + describe(best, plan.goal));
    });
    progress.reset();
    const Seconds seconds = stopwatch.elapsed();
    // Ctrl+C means that the best so far will do. Any other signal leaves older files alone, and no time for a video.
    const bool finished = !Interruption::terminated();
    note(fmt::format(
        "{}{}", growth.whole ? "" : (control.cancelled() ? "interrupted; " : "the time ran out before the effort; "),
        describe(growth, plan.goal)));

    const Scene film = film_of(subject, growth, options);
    for (const std::string& output : options.outputs) {
        if (names_scene_file(output) || (names_film(output) && !finished))
            write_scene(film, names_film(output) ? output + ".toml" : output, finished);
        else if (!names_film(output))
            write_cells(growth.start, film.run.notes(),
                        output == "-" ? format_for_extension(".rle") : format_to_write(output), output, finished);
    }
    StringOutput rle;
    if (options.outputs.empty())
        write_state_file(growth.start, format_for_extension(".rle"), rle, film.run.notes());
    print(options.json ? grow_report(growth, plan, seconds, rle.text) : rle.text);
    interruption.reset(); // an export listens for its own
    for (const std::string& output : options.outputs) {
        if (names_film(output) && finished)
            write_film({film, output}, options, engines);
    }
    return finished ? Exit::done : Exit::failed;
}

} // namespace betalife::cli
