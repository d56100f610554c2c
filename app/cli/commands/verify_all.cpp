#include "app/cli/commands/view_check.hpp"
#include "app/cli/engines.hpp"
#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "engine/analysis/census/soup_check.hpp"
#include "engine/formats/patterns/search_soup.hpp"
#include "engine/os/process.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

namespace betalife::cli {
namespace {

/// One line of the report. `run` returns what went wrong, or nothing.
struct Check {
    std::string name;
    std::function<std::string()> run;
};

struct SampleRule {
    std::string notation;
    std::vector<SceneSpec::Setting> settings;
    std::optional<std::string> beta_map;
};

/// A rule for each variant of the shaders and of the CPU's kernels.
std::vector<SampleRule> rules_to_check() {
    return {{"B3/S23"},
            {"B36/S23"},
            {"B017/S1"},
            {"B2-a/S12"},
            {"B2/S34H"},
            {"B13/S012V"},
            {"/2/3"},
            {"2/13/21"},
            {"W110"},
            {"WireWorld"},
            {"Langtons-Ant"},
            {"LifeSuper"},
            {"B3/S23", {{"", "beta", "24"}}},
            {"B368/S245", {{"", "beta", "80"}, {"", "dt", "0.5"}}},
            {"B3/S23", {}, "radial"},
            {"R5,C0,M1,S34..58,B34..45,NM"},
            {"R3,C4,M0,S6..12,B7..9,NC"},
            {"R2,C0,M1,S3..6,B4..5,NN"},
            {"R2,C2,S4-7,9-12,B4,11-12,NB"},
            {"lenia", {{"", "radius", "7"}}},
            {"lenia", {{"", "radius", "9"}, {"", "rings", "2"}, {"", "growth", "exponential"}}},
            {"smoothlife", {{"", "radius", "9"}, {"", "inner_radius", "3"}}}};
}

std::string check_steps(Engines& engines, const WorldState& start, Generation generations) {
    const std::unique_ptr<World> gpu = engines.make_world(Engine::gpu, start);
    const std::unique_ptr<World> cpu = engines.make_world(Engine::cpu, start);
    std::vector<World*> worlds = {gpu.get(), cpu.get()};
    std::optional<HashWorld> hashlife;
    if (hashlife_refusal(*start.rule, start.topology.edges).empty())
        worlds.push_back(&hashlife.emplace(start));
    const std::vector<CheckResult> results = betalife::verify(worlds, generations);
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (const std::optional<Mismatch>& mismatch = results[index].mismatch)
            return fmt::format("{} engine, {}", engine_names.at(static_cast<std::size_t>(worlds[index]->engine())),
                               describe(*mismatch));
    }
    return "";
}

void add_rule_checks(std::vector<Check>& checks, Engines& engines) {
    // The sides are not multiples of any word, texel or tile.
    const Rect bounds = Rect::centred({75, 43});
    const std::array<Topology, 6> topologies = {{{bounds, Edges::all(Edge::wrap)},
                                                 {bounds, Edges::all(Edge::dead)},
                                                 {Rect::centred({5, 3}), Edges::all(Edge::wrap)},
                                                 {bounds, Edges::all(Edge::infinite)},
                                                 {bounds, {Edge::infinite, Edge::wrap}},
                                                 {bounds, {Edge::dead, Edge::infinite}}}};
    for (const auto& [notation, settings, map] : rules_to_check()) {
        RunSpec run = soup_scene({.rule = notation, .settings = settings, .beta_map = map}, {1, 1}).run;
        for (const Topology& topology : topologies) {
            if (!topology.edges.bounded() && run.rule->needs_bounds() && !runs_inverted(*run.rule, topology.edges))
                continue;
            run.topology = topology;
            checks.push_back(
                {fmt::format("{}, {}", describe(*run.rule), describe(topology)), [&engines, start = start_state(run)] {
                     return check_steps(engines, start, start.rule->reach() > 1 ? 6 : 20);
                 }});
        }
    }
    // Each shader that reads across the sides gets every join.
    for (const auto& [notation, settings, map] : std::vector<SampleRule>{
             {"B2/S34H"}, {"LifeHistory"}, {"B3/S23", {{"", "beta", "24"}}}, {"B3/S23", {}, "x"}, {"Bosco"}}) {
        for (const char* suffix : {":T75+7,43", ":K76*+1,43", ":K75,43*", ":C75,43", ":S43"}) {
            const WorldState start =
                start_state(soup_scene({.rule = notation + suffix, .settings = settings, .beta_map = map}, {1, 1}).run);
            checks.push_back({fmt::format("{}, {}", describe(*start.rule), describe(start.topology)),
                              [&engines, start] { return check_steps(engines, start, 6); }});
        }
    }
}

/// The engines have other ways of stepping for worlds that are larger than those above.
void add_large_world_checks(std::vector<Check>& checks, Engines& engines) {
    const auto add = [&](const std::string& what, const WorldState& start) {
        checks.push_back({fmt::format("{}, {} a {}", describe(*start.rule), what, describe(start.topology)),
                          [&engines, start] { return check_steps(engines, start, 80); }});
    };
    // The shaders skip the empty parts, and the parts that have settled.
    WorldState sparse = start_state(soup_scene({.grid = Size{40, 40}}, {1, 1}).run);
    sparse.topology.bounds = {-10, -10, 1000, 600};
    add("a few cells in", sparse);
    WorldState ash = start_state(soup_scene({.grid = Size{300, 200}}, {1, 1}).run);
    ash.topology.bounds = sparse.topology.bounds.moved(ash.cells.area().corner());
    const std::unique_ptr<World> settling = engines.make_world(Engine::cpu, ash);
    settling->advance(2000);
    add("an old soup in", settling->state());
    // The shaders wrap a world of whole texels in a quicker way.
    add("a soup that fills", start_state(soup_scene({.grid = Size{256, 128}}, {1, 1}).run));
    // The CPU engine generates code for the rule.
    for (const char* notation : {"B3/S23", "B368/S245", "B3/S2-i34q", "345/2/4", "WireWorld"})
        add("a soup that fills", start_state(soup_scene({.rule = notation, .grid = Size{500, 125}}, {1, 1}).run));
}

void add_volume_checks(std::vector<Check>& checks, Engines& engines) {
    const auto add = [&](const SampleRule& rule, GridSize size, Edge edge) {
        const RunSpec run = soup_scene({.rule = rule.notation,
                                        .settings = rule.settings,
                                        .grid = size,
                                        .edges = Edges::all(edge),
                                        .density = 0.25,
                                        .beta_map = rule.beta_map},
                                       {1, 1})
                                .run;
        checks.push_back({fmt::format("{}, {}", describe(*run.rule), describe(run.topology, run.depth)),
                          [&engines, run] { return check_steps(engines, start_state(run), 4); }});
    };
    const SampleRule melted{"3D5..7/6", {{"", "beta", "30"}}};
    for (const SampleRule& rule : std::vector<SampleRule>{{"3D4,5/5"},
                                                          {"3D0..3/1,3F"},
                                                          {"3D2..4/3E"},
                                                          {"3D1,2/2C"},
                                                          {"4-7/6-8/10/M"},
                                                          melted,
                                                          {"3D5..7/6", {}, "radial"},
                                                          {"3D1,2/2E", melted.settings}}) {
        for (const Edge edge : {Edge::wrap, Edge::dead})
            add(rule, {{37, 11}, 7}, edge);
    }
    // Rows of two, of three and of whole texels have shaders of their own, and the last has several planes in a column.
    for (const GridSize size :
         {GridSize({150, 5}, 3), GridSize({300, 4}, 5), GridSize({256, 4}, 5), GridSize({3, 5}, 530)})
        add({"3D5..7/6"}, size, Edge::wrap);
}

/// A rule for each of the census's kernels.
void add_census_checks(std::vector<Check>& checks) {
    for (const char* notation : {"B3/S23", "B36/S23", "B017/S1", "B3/S2-i34q"}) {
        checks.push_back({fmt::format("{}, a census's soup", notation), [notation] {
                              const CheckResult result =
                                  verify_soup_world(parse_rule(notation), SoupSymmetry().soup(1, 1), 160);
                              return result.mismatch ? describe(*result.mismatch) : "";
                          }});
    }
}

void add_view_checks(std::vector<Check>& checks, Engines& engines) {
    const auto add = [&](const std::vector<SceneSpec::Setting>& settings) {
        std::string name = "picture,";
        for (const SceneSpec::Setting& setting : settings)
            name += fmt::format(" {}={}", setting.name, setting.value);
        checks.push_back({name, [&engines, settings] { return check_view(engines.device(), settings); }});
    };
    for (const char* beta : {"inf", "24"}) {
        for (const char* view : {"flat", "terrain", "spacetime", "torus", "volume"})
            add({{"", "view", view}, {"", "beta", beta}});
    }
    add({{"", "view", "volume"}, {"", "colour_by", "age"}});
    add({{"", "view", "volume"}, {"", "beta", "24"}, {"", "values_as", "cloud"}, {"", "colour_by", "state"}});
    add({{"", "cell_shape", "round"}, {"", "trails", "8"}, {"", "colouring", "age"}, {"", "glow", "0.5"}});
    add({{"", "cell_shape", "smooth"},
         {"", "cross_fade", "true"},
         {"", "grid_lines", "true"},
         {"", "show_generation", "true"}});
}

Json system_report(gl::Device& device) {
    const auto text = [](GLenum name) { return std::string(reinterpret_cast<const char*>(glGetString(name))); };
    return {{"betalife", BETALIFE_VERSION},
            {"renderer", device.renderer()},
            {"vendor", text(GL_VENDOR)},
            {"opengl", text(GL_VERSION)},
            {"glsl", text(GL_SHADING_LANGUAGE_VERSION)},
            {"texture", size_text(device.max_texture())},
            {"cpu", cpu_name()},
            {"simd", simd_name()}};
}

} // namespace

Exit verify_all(const Options& options) {
    if (!wants_welcome(options) || !options.spec.settings.empty() || options.engine || options.generations)
        throw InputError("--all: it checks scenes of its own, so it goes only with --gpu and --json");
    Engines engines(options.gpu);
    Json report = system_report(engines.device());
    for (const auto& [key, value] : report.items()) {
        if (!options.json)
            print(fmt::format("{:10}{}\n", key, value.get<std::string>()));
    }
    std::vector<Check> checks;
    add_rule_checks(checks, engines);
    add_large_world_checks(checks, engines);
    add_volume_checks(checks, engines);
    add_census_checks(checks);
    add_view_checks(checks, engines);

    std::size_t failed = 0;
    std::optional<Progress> progress;
    if (options.json)
        progress.emplace("check", std::ssize(checks));
    for (const Check& check : checks) {
        std::string problem;
        try {
            problem = check.run();
        } catch (const Error& error) { // such as a shader that this driver cannot build
            problem = error.what();
        }
        failed += problem.empty() ? 0 : 1;
        report["checks"].push_back(
            {{"name", check.name}, {"ok", problem.empty()}, {"problem", problem.empty() ? Json() : Json(problem)}});
        if (progress)
            progress->show(static_cast<double>(report["checks"].size()));
        // Each line is printed at once, so that a driver's crash shows which check came last.
        if (!options.json)
            print(fmt::format("{:10}{}{}{}\n", problem.empty() ? "ok" : "FAILED", check.name,
                              problem.empty() ? "" : ": ", problem));
    }
    progress.reset();
    report["ok"] = failed == 0;
    print(options.json ? json_text(report)
                       : fmt::format("{} of {} checks passed\n", checks.size() - failed, checks.size()));
    return failed == 0 ? Exit::done : Exit::failed;
}

} // namespace betalife::cli
