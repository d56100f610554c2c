#include "app/cli/outputs.hpp"
#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/objects/sparse_rule.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::cli {
namespace {

bool names_csv(const std::string& output) {
    return lowercase(std::filesystem::path(output).extension().string()) == ".csv";
}

/// A census is of one pattern, of soups, or of reports, and each has flags of its own.
void require_one_subject(const Options& options) {
    const SceneSpec& spec = options.spec;
    const CensusOptions& census = options.census;
    const std::string_view of_pattern = first_given({{options.source, !options.source.empty()},
                                                     {"--soup", spec.density.has_value()},
                                                     {"--text", !options.text.text.empty()},
                                                     {"--grid", spec.grid.has_value()},
                                                     {"--edges", spec.edges.has_value()},
                                                     {"--beta-map", spec.given_beta_map != nullptr},
                                                     {"--beta or --set", !spec.settings.empty()}});
    const std::string_view of_soups = first_given({{"--soups", census.soups.has_value()},
                                                   {"--symmetry", census.symmetry.has_value()},
                                                   {"--part", census.part.has_value()}});
    const std::string_view of_either = first_given({{"--rule", spec.rule.has_value()},
                                                    {"--seed", spec.seed.has_value()},
                                                    {"-n", options.generations.has_value()}});
    for (const std::string_view other : {of_pattern, of_soups, of_either}) {
        if (!census.reports.empty() && !other.empty())
            throw InputError("--merge: it only adds up reports, and so cannot go with {}", other);
    }
    if (census.soups && !of_pattern.empty())
        throw InputError("--soups: it makes its own starts on the plane, and so cannot go with {}", of_pattern);
    if (!census.soups && !of_soups.empty())
        throw InputError("{}: it goes with --soups", of_soups);
    if (!census.soups && census.reports.empty() && options.source.empty() && !spec.density && options.text.text.empty())
        throw InputError("there is nothing to count; name a pattern, or give --soups 10000");
}

/// After Ctrl+C this is still done, since it is short; a second one ends it.
Census with_beta_limits(Census census, const Rule& rule, const Options& options) {
    Progress progress("melting the objects");
    TaskControl control([&](double done) { progress.show(done); }, Interruption::terminated);
    add_beta_limits(census, rule, options.census.threads, control);
    return census;
}

Census census_of_pattern(const Scene& scene, const Options& options) {
    const WorldState start = start_state(scene.run);
    if (const std::string refusal = why_no_ash(start); !refusal.empty())
        throw InputError(
            "{}{}", refusal,
            is_melted(*start.rule)
                ? "; give --beta inf"
                : (runs_inverted(*start.rule, Edges::all(Edge::infinite)) ? "; give --edges infinite" : ""));
    const SettleLimits limits{options.generations.value_or(SettleLimits::usual_generations)};
    const Settling settling =
        with_progress("settling", 0, [&](TaskControl& control) { return settle(start, limits, control); });
    if (settling.ash)
        return with_beta_limits(census_of(*settling.ash, *start.rule), *start.rule, options);
    if (Interruption::requested())
        throw RunError("interrupted before the pattern had settled, so nothing was written");
    throw RunError("it {}, so there is no ash to count; {}`betalife info` tells a gun or a puffer",
                   describe_failure(settling), settling.exploded ? "" : "-n waits longer, and ");
}

Census census_of_soups(const Options& options) {
    constexpr Coord most_generations = 10'000'000;
    const RulePtr rule = with_error_context("--rule", [&] {
        const std::string text = options.spec.rule.value_or(default_rule()->notation());
        if (split_suffix(text).topology)
            throw InputError("soups run on the infinite plane, so leave out the grid after the colon");
        RulePtr found = find_rule(text, {});
        if (const std::string refusal = why_no_objects(*without_marks(*found)); !refusal.empty())
            throw InputError("{}", refusal);
        return found;
    });
    if (options.generations > most_generations)
        throw InputError("-n: a soup can have up to {} generations", with_thousands(most_generations));
    const CensusOptions& given = options.census;
    const auto [part, parts] = given.part.value_or(std::pair(1, 1));
    const SoupSearch search{share_of({{options.spec.seed.value_or(1), 1}, given.soups.value_or(0)}, part, parts),
                            given.symmetry.value_or(SoupSymmetry()),
                            saturated(options.generations.value_or(SettleLimits::usual_generations)), given.threads};
    Census census = with_progress("soup", search.soups.count,
                                  [&](TaskControl& control) { return search_soups(*rule, search, control); });
    if (census.soups() < search.soups.count)
        note(fmt::format("interrupted after {} soups", with_thousands(census.soups())));
    return with_beta_limits(std::move(census), *rule, options);
}

Census merged_reports(const Options& options) {
    std::optional<Census> sum;
    for (const std::string& path : options.census.reports) {
        with_error_context(path, [&] {
            const Census census = read_census(read_bytes(path));
            if (sum)
                sum->merge(census);
            else
                sum = census;
        });
    }
    Census census = sum.value_or(Census());
    protect_reports(options.census.reports, options.outputs);
    // A part that was cut short may lack some.
    const RulePtr rule = read_notation(census.rule);
    return rule ? with_beta_limits(census, *rule, options) : census;
}

} // namespace

Exit census(const Options& options) {
    require_one_subject(options);
    for (const std::string& output : options.outputs) {
        if (!names_csv(output) && lowercase(std::filesystem::path(output).extension().string()) != ".json")
            throw InputError("{}: the name must end in .json or .csv", output);
        require_writable(output);
    }
    const bool of_pattern = !options.census.soups && options.census.reports.empty();
    const Scene scene = of_pattern ? load_scene(options, options.picture) : Scene();
    protect_inputs(options, scene, options.outputs);

    const Interruption interruption;
    const Census result = of_pattern ? census_of_pattern(scene, options)
                                     : (options.census.soups ? census_of_soups(options) : merged_reports(options));
    for (const std::string& output : options.outputs) {
        AtomicFile file(output);
        file.write(names_csv(output) ? census_csv(result) : census_json(result));
        if (Interruption::requested())
            note("the counts so far are in " + file.redirect_to_part().string());
        file.commit();
    }
    if (options.json || options.outputs.empty())
        print(options.json ? census_json(result) : census_table(result));
    else
        note(describe(result));
    return Interruption::requested() ? Exit::failed : Exit::done;
}

} // namespace betalife::cli
