#include "engine/analysis/compare.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

#include "app/cli/engines.hpp"
#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"

namespace betalife::cli {
namespace {

struct Verdict {
    WorldState start;
    Coord depth = 0;
    std::string renderer;
    Generation generations = 0;
    std::vector<std::string_view> engines;
    std::vector<CheckResult> results;

    [[nodiscard]] CheckResult overall() const {
        CheckResult all;
        for (const CheckResult& result : results)
            all.include(result);
        return all;
    }
};

Json result_json(const CheckResult& result) {
    Json json = {{"ok", !result.mismatch}, {"max_error", result.max_error}, {"mismatch", nullptr}};
    if (const auto& mismatch = result.mismatch) {
        json["mismatch"] = {{"generation", saturated(mismatch->generation)},
                            {"x", mismatch->cell.x},
                            {"y", mismatch->cell.y},
                            {"got", mismatch->got},
                            {"expected", mismatch->expected}};
        if (mismatch->z)
            json["mismatch"]["z"] = *mismatch->z;
    }
    return json;
}

void print_as_json(const Verdict& verdict) {
    Json report = result_json(verdict.overall());
    report["generations"] = json_integer(verdict.generations);
    report["tolerance"] = verdict.start.rule->traits().tolerance;
    report["renderer"] = verdict.renderer.empty() ? Json() : Json(verdict.renderer);
    report["rule"] = describe(*verdict.start.rule);
    for (std::size_t index = 0; index < verdict.results.size(); ++index)
        report["engines"][std::string(verdict.engines[index])] = result_json(verdict.results[index]);
    print_json(report);
}

void print_as_text(const Verdict& verdict) {
    const Rule& rule = *verdict.start.rule;
    const std::string method =
        rule.traits().tolerance > 0 ? fmt::format("each step within {:g}", rule.traits().tolerance) : "exactly";
    if (!verdict.renderer.empty())
        print(fmt::format("renderer  {}\n", verdict.renderer));
    print(fmt::format("rule      {}\nworld     {}\nchecked   {} generations against the reference, {}\n",
                      describe(rule), describe(verdict.start.topology, verdict.depth),
                      with_thousands(verdict.generations), method));
    for (std::size_t index = 0; index < verdict.results.size(); ++index) {
        const CheckResult& result = verdict.results[index];
        print(fmt::format("{:9} {}\n", verdict.engines[index],
                          result.mismatch ? "MISMATCH at " + describe(*result.mismatch)
                                          : fmt::format("ok, largest error {:.2g}", result.max_error)));
    }
}

} // namespace

Exit verify(const Options& options) {
    if (options.all)
        return verify_all(options);
    if (options.engine == Engine::reference)
        throw InputError("--engine: verify checks the other engines against the reference, which cannot check itself");
    Verdict verdict{.start = start_state(load_scene(options, options.picture).run),
                    .generations = options.generations.value_or(200)};
    Engines engines(options.gpu);
    std::unique_ptr<World> gpu;
    std::vector<World*> worlds;
    if (options.engine.value_or(Engine::gpu) == Engine::gpu) {
        gpu = engines.make_world(Engine::gpu, verdict.start);
        worlds.push_back(gpu.get());
        verdict.engines.emplace_back("gpu");
        verdict.renderer = engines.device().renderer();
    }
    const std::unique_ptr<World> cpu = engines.make_world(Engine::cpu, verdict.start);
    worlds.push_back(cpu.get());
    verdict.depth = cpu->depth();
    verdict.engines.emplace_back("cpu");
    std::optional<HashWorld> hashlife;
    if (options.engine.value_or(Engine::hashlife) == Engine::hashlife &&
        hashlife_refusal(*verdict.start.rule, verdict.start.topology.edges).empty()) {
        worlds.push_back(&hashlife.emplace(verdict.start, HashLifeLimits{options.memory}));
        verdict.engines.emplace_back("hashlife");
    }
    {
        Progress progress("generation", verdict.generations);
        verdict.results = betalife::verify(worlds, verdict.generations,
                                           [&](Generation done) { progress.show(static_cast<double>(done)); });
    }
    if (options.json)
        print_as_json(verdict);
    else
        print_as_text(verdict);
    return verdict.overall().mismatch ? Exit::failed : Exit::done;
}

} // namespace betalife::cli
