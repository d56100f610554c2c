#include "app/cli/commands/workloads.hpp"
#include "app/cli/json.hpp"
#include "app/cli/options.hpp"

#include <thread>

namespace betalife::cli {
namespace {

std::vector<Workload> chosen_workloads(const std::vector<std::string>& wanted) {
    std::vector<Workload> all = workloads();
    const std::vector<std::string_view> names = names_of(all, &Workload::name);
    std::vector<Workload> chosen;
    chosen.reserve(wanted.size());
    for (const std::string& name : wanted)
        chosen.push_back(all[with_error_context("--only", [&] { return parse_choice(name, names); })]);
    std::erase_if(all, [](const Workload& one) { return one.only_by_name; });
    return wanted.empty() ? all : chosen;
}

} // namespace

Exit bench(const Options& options) {
    const std::vector<Workload> chosen = chosen_workloads(options.only);
    Engines engines(options.gpu);
    const std::string renderer = engines.device().renderer();
    const unsigned threads = std::thread::hardware_concurrency();
    Json report = {{"renderer", renderer}, {"cpu", cpu_name()}, {"simd", simd_name()}, {"threads", threads}};
    if (!options.json)
        print(fmt::format("{}\n{}, {}, {} threads\n", renderer, cpu_name(), simd_name(), threads));
    for (const Workload& workload : chosen) {
        take_peak_bytes();
        const double value = workload.measure(engines);
        const std::size_t peak = take_peak_bytes() >> 20;
        report["results"].push_back({{"name", workload.name},
                                     {"work", workload.work},
                                     {"value", value},
                                     {"unit", workload.unit},
                                     {"peak_mib", peak}});
        if (!options.json)
            print(fmt::format("{:22}{:50}{:>8} {:16}{:5} MiB at most\n", workload.name, workload.work,
                              value < 999 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value), workload.unit,
                              peak));
    }
    if (options.json)
        print_json(report);
    return Exit::done;
}

} // namespace betalife::cli
