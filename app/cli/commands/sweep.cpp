
#include "app/cli/engines.hpp"
#include "app/cli/json.hpp"
#include "app/cli/options.hpp"
#include "app/cli/outputs.hpp"
#include "app/render/contact_sheet.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/os/process.hpp"
#include "engine/rules/registry.hpp"

#include <cmath>

namespace betalife::cli {
namespace {

std::string sweep_json(const Sweep& sweep) {
    Json report = {{"parameter", sweep.parameter.name},
                   {"generations", json_integer(sweep.generations)},
                   {"threshold", nullptr},
                   {"runs", Json::array()}};
    if (sweep.threshold)
        report["threshold"] = {{"diverges_at", sweep.threshold->low}, {"follows_at", sweep.threshold->high}};
    for (const Sweep::Run& run : sweep.runs)
        report["runs"].push_back({{std::string(sweep.parameter.name), run.value},
                                  {"mean", run.mean},
                                  {"activity", run.activity},
                                  {"diverged_at", run.diverged_at ? Json(saturated(*run.diverged_at)) : Json()}});
    return json_text(report);
}

} // namespace

Exit sweep(const Options& options) {
    std::vector<std::string> files = options.outputs;
    const bool printed = std::erase(files, "-") > 0 || files.empty() || options.json;
    for (const std::string& output : files) {
        const std::string extension = lowercase(std::filesystem::path(output).extension().string());
        if (extension != ".csv" && extension != ".json" && extension != ".png")
            throw InputError("{}: the name must end in .csv, .json or .png", output);
        require_writable(output);
    }
    SweepPlan plan = options.sweep;
    plan.generations = options.generations.value_or(plan.generations);
    Options swept = options;
    swept.spec.swept = {plan.parameter};
    const Scene scene = load_scene(swept, options.picture);

    protect_inputs(options, scene, options.outputs);

    // Each generation is read back to be compared, so the CPU is the quicker engine.
    Engines engines(options.gpu);
    const Interruption interruption;
    std::optional<Progress> progress(std::in_place, "sweeping");
    TaskControl control([&](double done) {
        progress->show(done);
        if (Interruption::requested())
            control.cancel();
    });
    const Sweep result = betalife::sweep(bounded(start_state(scene.run)), plan,
                                         engines.worlds(options.engine.value_or(Engine::cpu)), control);
    progress.reset();
    if (result.runs.empty())
        throw RunError("interrupted before the first run was whole, so nothing was written");

    for (const std::string& output : files) {
        const std::string extension = lowercase(std::filesystem::path(output).extension().string());
        AtomicFile file(output);
        file.write(extension == ".png" ? encode_png(contact_sheet(result, scene.presentation.look.palette()))
                                       : (extension == ".json" ? sweep_json(result) : csv_of(result)));
        if (control.cancelled())
            note("the runs so far are in " + file.redirect_to_part().string());
        file.commit();
    }
    if (printed)
        print(options.json ? sweep_json(result) : csv_of(result));
    note(control.cancelled() ? fmt::format("interrupted after {} runs", result.runs.size()) : describe(result));
    return control.cancelled() ? Exit::failed : Exit::done;
}

} // namespace betalife::cli
