#include "app/cli/json.hpp"
#include "app/cli/outputs.hpp"
#include "app/export/frame_sink.hpp"
#include "app/export/video/waveform.hpp"
#include "engine/film/grow_subject.hpp"
#include "engine/formats/topology_suffix.hpp"

namespace betalife::cli {
namespace {

/// A single PNG holds the start's cells, as it does for `step`.
bool names_film(const std::string& output) {
    const std::string extension = lowercase(std::filesystem::path(output).extension().string());
    return extension == ".mp4" || extension == ".webm" || extension == ".gif" || extension == ".mov" ||
           (extension == ".png" && video_kind(output) == VideoKind::sequence);
}

GrowSubject subject_of_words(const Options& options, SceneSpec spec) {
    const TextStamp& words = options.text;
    if (spec.grid)
        with_error_context("--grid", [&] { require_searchable(spec.grid->plane); });
    const TextToGrow text{words.text, words.font, options.picture,
                          spec.grid ? std::optional(spec.grid->plane) : std::nullopt,
                          options.text_height_stated ? std::optional(words.height) : std::nullopt};
    Document picture = with_error_context("--text", [&] { return text.picture(); });
    if (text.height)
        spec.grid = picture.frame; // so that it is not scaled
    if (!spec.edges && !split_suffix(spec.rule.value_or("")).topology)
        spec.edges = Edges::all(Edge::wrap);
    return grow_subject(std::move(picture), "--text", spec, options.picture, options.grow.goal);
}

GrowSubject subject_of_file(const Options& options, const SceneSpec& spec) {
    GrowSubject subject = grow_subject(open_source(options.source, spec.still_as.value_or(StillAs::picture)),
                                       source_title(options.source), spec, options.picture, options.grow.goal);
    for (const std::string& warning : subject.scene.run.origin.warnings)
        note(fmt::format("{}: {}", source_title(options.source), warning));
    return subject;
}

GrowSubject load_subject(Options options) {
    const bool soup = options.spec.density.has_value();
    const bool words = !options.text.text.empty();
    const bool file = !options.source.empty();
    if (!soup && !words && !file)
        throw InputError("there is nothing to grow; name a picture or a pattern, or give --text");
    if (options.text_height_stated && !words)
        throw InputError("--text-height: it goes with --text");
    if (!soup)
        options.spec.seed.reset(); // it is the search's
    if (file && !words)
        return subject_of_file(options, options.spec);
    if (words && !file && options.grow.goal != GrowGoal::exact)
        return subject_of_words(options, options.spec);
    // A soup, or words to match exactly, are the cells that any command makes. Two sources are refused there.
    return grow_subject(load_scene(options, options.picture), options.grow.goal);
}

Scene film_of(const GrowSubject& subject, const Growth& growth, const Options& options) {
    return grown_film(grown_scene(subject, growth, options.spec, options.picture), growth);
}

/// Refuses the flags that a grown film cannot take, and says if there is no film to take the others.
void check_film_flags(const GrowSubject& subject, const Options& options) {
    if (options.in_place_lesson)
        throw InputError("--lesson: a grown start has a film of its own");
    if (const ExportSettings& settings = subject.scene.film.settings; settings.loop && settings.loop_blend == 0)
        throw InputError("--loop: a grown film never repeats; --loop-blend 1 dissolves its end into its start");
    const bool shapes_film =
        options.spec.scripted() || std::ranges::any_of(options.spec.exports, [](const SceneSpec::Setting& setting) {
            return setting.name != "resolution"; // that also shapes the world of --text
        });
    if (shapes_film && std::ranges::none_of(options.outputs, [](const std::string& output) {
            return names_film(output) || names_scene_file(output);
        }))
        note("the flags of a film do nothing, since no output is a video or a .toml scene");
}

const Format& format_of_start(const std::string& output) {
    try {
        return output == "-" ? format_for_extension(".rle") : format_to_write(output);
    } catch (const InputError& error) {
        throw InputError("{}; or for the film, in .mp4, .webm, .gif, .mov or .toml", error.what());
    }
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
            const Scene film = film_of(subject, stand_in, options);
            check_request({film, output});
            if (const std::string& audio = film.film.settings.audio; !audio.empty())
                with_error_context("--audio", [&] { return read_waveform(audio, film.film.length()); });
            engines.device();
        } else if (!names_scene_file(output)) {
            require_fits(format_of_start(output), stand_in.area.size());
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

/// If the video fails, its scene is saved, so that the search is not lost.
void write_film_or_scene(const Scene& film, const std::string& output, const Options& options, Engines& engines) {
    try {
        write_film({film, output}, options, engines);
    } catch (const Error& failure) {
        note(failure.what());
        write_scene(film, output + ".toml", false);
        throw RunError("{} was not made; `betalife render` can make it from that scene", output);
    }
}

} // namespace

Exit grow(const Options& options) {
    GrowPlan plan = options.grow;
    plan.generations = static_cast<int>(options.generations.value_or(plan.generations));
    plan.seed = options.spec.seed.value_or(plan.seed);
    const GrowSubject subject = load_subject(options);
    check_growable(subject.target, plan);
    check_film_flags(subject, options);
    Engines engines(options.gpu);
    check_outputs(subject, plan, options, engines);

    const Stopwatch stopwatch;
    std::optional<Interruption> interruption(std::in_place);
    std::optional<Progress> progress(std::in_place, "growing");
    TaskControl control([&](double done) { progress->show(done); }, Interruption::requested);
    const Growth growth = betalife::grow(subject.target, plan, control, [&](const Growth& best) {
        progress->rename(plan.goal == GrowGoal::exact ? fmt::format("{} wrong", with_thousands(best.wrong_cells))
                                                      : fmt::format("likeness {:.2f}", best.likeness_at_end));
    });
    progress.reset();
    const Seconds seconds = stopwatch.elapsed();
    // Ctrl+C means that the best so far will do. Any other signal leaves older files alone, and no time for a video.
    const bool finished = !Interruption::terminated();
    note(fmt::format(
        "{}{}", growth.whole ? "" : (control.cancelled() ? "interrupted; " : "the time ran out before the effort; "),
        describe(growth, plan.goal)));

    if (const std::string_view advice = advice_on(growth, plan.goal); !advice.empty())
        note(advice);

    const Scene film = film_of(subject, growth, options);
    for (const std::string& output : options.outputs) {
        if (names_scene_file(output) || (names_film(output) && !finished))
            write_scene(film, names_film(output) ? output + ".toml" : output, finished);
        else if (!names_film(output))
            write_cells(growth.start, film.run.notes(), format_of_start(output), output, finished);
    }
    StringOutput rle;
    if (options.outputs.empty())
        write_state_file(growth.start, format_for_extension(".rle"), rle, film.run.notes());
    print(options.json ? grow_report(growth, plan, seconds, rle.text) : rle.text);
    interruption.reset(); // an export listens for its own
    for (const std::string& output : options.outputs) {
        if (names_film(output) && finished)
            write_film_or_scene(film, output, options, engines);
    }
    return finished ? Exit::done : Exit::failed;
}

} // namespace betalife::cli
