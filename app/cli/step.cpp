#include "app/cli/console.hpp"
#include "app/cli/engines.hpp"
#include "app/cli/options.hpp"
#include "engine/io/registry.hpp"

namespace betalife::cli {
namespace {

/// In batches that grow while they are quick, so that a long run can show its progress.
void run_generations(World& world, Generation generations) {
    using Clock = std::chrono::steady_clock;
    Progress progress("generation", generations);
    Generation batch = 8;
    for (Generation done = 0; done < generations;) {
        const Clock::time_point start = Clock::now();
        const Generation length = std::min(batch, generations - done);
        world.advance(length);
        world.finish();
        done += length;
        progress.show(done);
        if (Clock::now() - start < std::chrono::milliseconds(100))
            batch = std::min(2 * batch, generations);
    }
}

/// The first row is the start, which has no changes yet.
void run_measured(World& world, Generation generations, Output& stats) {
    Progress progress("generation", generations);
    stats.write(vitals_csv_header);
    stats.write(csv_row({world.generation(), world.census().population}));
    for (Generation done = 1; done <= generations; ++done) {
        stats.write(csv_row(world.advance_measured()));
        progress.show(done);
    }
}

} // namespace

Exit step(const Options& options) {
    const bool printed = options.output.empty() || options.output == "-";
    if (!printed) {
        format_to_write(options.output);
        require_writable(options.output);
    }
    Scene scene = load_scene(options, options.video.size);
    const bool as_json = options.json || scene.origin.is_board || scene.rule->cells().continuous();

    Engines engines;
    World world(engines.make_for(options.engine, scene), start_state(scene));
    scene = {};
    Exit exit = Exit::done;
    std::optional<AtomicFile> stats;
    try {
        if (options.stats.empty())
            run_generations(world, options.generations.value_or(1));
        else
            run_measured(world, options.generations.value_or(1), stats.emplace(options.stats));
    } catch (const WorldFull& full) {
        note(fmt::format("{}; that generation is the one written", full.what()));
        exit = Exit::failed;
    }

    if (stats)
        stats->commit();
    StandardOutput standard_output;
    const std::string lost =
        printed ? write_state(world.state(), format_to_write(as_json ? "-.json" : "-.rle"), standard_output)
                : save_state(world.state(), options.output);
    if (!lost.empty())
        note(lost);
    return exit;
}

} // namespace betalife::cli
