#include "engine/analysis/census/census.hpp"

#include "engine/analysis/objects/beta_limit.hpp"
#include "engine/analysis/objects/naming.hpp"
#include "engine/base/text.hpp"
#include "engine/base/thread_pool.hpp"
#include "engine/formats/patterns/apgcode.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

std::vector<SoupRange> joined_ranges(std::vector<SoupRange> ranges) {
    std::ranges::sort(ranges);
    std::vector<SoupRange> joined;
    for (const SoupRange range : ranges) {
        const SoupId next = joined.empty()
                                ? SoupId{0, 0}
                                : SoupId{joined.back().first.seed, joined.back().first.number + joined.back().count};
        if (range.first < next)
            throw InputError("soup {} of seed {} would be counted twice", with_thousands(range.first.number),
                             range.first.seed);
        if (range.first == next)
            joined.back().count += range.count;
        else
            joined.push_back(range);
    }
    return joined;
}

} // namespace

std::int64_t Census::soups() const {
    std::int64_t sum = 0;
    for (const SoupRange range : searched)
        sum += range.count;
    return sum;
}

std::int64_t Census::total() const {
    std::int64_t sum = 0;
    for (const auto& [apgcode, entry] : objects)
        sum += entry.count;
    return sum;
}

std::vector<std::pair<std::string, Census::Entry>> Census::ranked() const {
    std::vector<std::pair<std::string, Entry>> rows(objects.begin(), objects.end());
    std::ranges::stable_sort(rows, [](const auto& a, const auto& b) { return a.second.count > b.second.count; });
    return rows;
}

void Census::merge(const Census& other) {
    if (lifespan || other.lifespan)
        throw InputError("only censuses of soups can be merged, and not that of one pattern");
    if (rule != other.rule)
        throw InputError("its rule is {}, and not {}", other.rule, rule);
    if (symmetry != other.symmetry)
        throw InputError("its symmetry is {}, and not {}", other.symmetry.name(), symmetry.name());
    if (generations != other.generations)
        throw InputError("its soups had {} generations to settle, and not {}", with_thousands(other.generations),
                         with_thousands(generations));
    constexpr std::int64_t most_objects = std::int64_t{1} << 61;
    if (soups() + other.soups() > SoupId::most || total() + other.total() > most_objects)
        throw InputError("there would be more than {} soups, or too many objects to count",
                         with_thousands(SoupId::most));
    std::vector<SoupRange> ranges = searched;
    ranges.insert(ranges.end(), other.searched.begin(), other.searched.end());
    searched = joined_ranges(std::move(ranges));

    for (const auto& [apgcode, added] : other.objects) {
        Entry& entry = objects[apgcode];
        entry.count += added.count;
        entry.beta = entry.beta ? entry.beta : added.beta;
        if (added.sample && (!entry.sample || *added.sample < *entry.sample))
            entry.sample = added.sample;
    }
    unsettled += other.unsettled;
    unsettled_samples.insert(unsettled_samples.end(), other.unsettled_samples.begin(), other.unsettled_samples.end());
    std::ranges::sort(unsettled_samples);
    unsettled_samples.resize(std::min(unsettled_samples.size(), most_unsettled_samples));
}

Census census_of(const Ash& ash, const Rule& rule) {
    Census census{.rule = without_marks(rule)->notation(), .lifespan = ash.lifespan};
    for (const Ash::Placed& object : ash.objects)
        ++census.objects[object.apgcode].count;
    return census;
}

Snapshot cells_of_apgcode(std::string_view apgcode) {
    return apgcode_format().read(apgcode).cells;
}

void add_beta_limits(Census& census, const Rule& rule, int threads, TaskControl& control) {
    const RulePtr plain = without_marks(rule);
    if (const std::optional<Melting> melting = plain->melting(); !melting || !melting->refusal.empty())
        return;
    const SparseRule sparse(*plain);
    std::vector<std::tuple<CellList, Coord, Census::Entry*>> open;
    for (auto& [apgcode, entry] : census.objects) {
        if (!apgcode.empty() && !entry.beta)
            open.emplace_back(cell_list(cells_of_apgcode(apgcode)), prefix_of(apgcode).period, &entry);
    }
    std::mutex reporting;
    double done = 0;
    ThreadPool(threads).run(std::ssize(open), [&](std::int64_t index) {
        if (control.cancelled())
            return;
        const auto& [cells, period, entry] = open[index];
        if (const auto orbit = find_orbit(sparse, cells, period))
            entry->beta = beta_limit(*orbit, *plain);
        const std::scoped_lock lock(reporting);
        control.report(++done / static_cast<double>(open.size()));
    });
}

} // namespace betalife
