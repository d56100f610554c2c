#include "engine/python/studies.hpp"

#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/identify/identify.hpp"
#include "engine/analysis/identify/identity_report.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/run/trials_of_run.hpp"

namespace betalife::python {

std::string identify_json(const RunSpec& run, TaskControl& control) {
    const Identity identity = identify(start_state(run), control);
    Json report = identity_json(identity);
    if (run.rule->is_3d())
        report["dz"] = identity.shift.z;
    report["summary"] = describe(identity);
    return json_text(report);
}

std::string ash_json(const RunSpec& run, Generation generations, int threads, TaskControl& control) {
    const Settling settling = settle(start_state(run), {generations}, control);
    if (control.cancelled())
        return "";
    if (!settling.ash)
        throw RunError("it {}, so there is no ash to count", describe_failure(settling));
    Census census = census_of(*settling.ash, *run.rule);
    add_beta_limits(census, *run.rule, threads, control);
    return census_json(census);
}

std::string soups_json(const std::string& rule, const SoupSearch& search, TaskControl& control) {
    const RulePtr found = with_error_context("rule", [&] { return find_rule(rule); });
    Census census = search_soups(*found, search, control);
    add_beta_limits(census, *found, search.threads, control);
    return census_json(census);
}

std::string sweep_json(const RunSpec& run, const SweepRequest& request, TaskControl& control) {
    if (request.axes.size() == 1) {
        const auto& [parameter, from, to] = request.axes.front();
        const SweepPlan usual;
        return json_of(sweep(
            bounded(start_state(run)),
            {parameter, from, to, request.steps.value_or(usual.steps), request.generations.value_or(usual.generations)},
            request.threads == 1 ? make_single_thread_world : make_cpu_world, control));
    }
    Trials trials =
        trials_of(run, request.seeds, request.own_world ? TrialWorld::own : TrialWorld::small_unless_chosen);
    trials.generations = request.generations.value_or(trials.generations);
    trials.threads = request.threads;
    return json_of(run_map(
        trials, {{request.axes.at(0), request.axes.at(1)}, request.steps.value_or(MapPlan().steps), request.part},
        control));
}

Growth grow_towards(const Request& target, const GrowPlan& plan, TaskControl& control) {
    const GrowSubject subject = grow_subject(target.open(), target.name(), target.spec(), framed_for, plan.goal);
    check_growable(subject.target, plan);
    return grow(subject.target, plan, control);
}

} // namespace betalife::python
