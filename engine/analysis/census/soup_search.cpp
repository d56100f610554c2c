#include "engine/analysis/census/soup_search.hpp"

#include "engine/analysis/census/soup_world.hpp"
#include "engine/analysis/objects/population_watch.hpp"
#include "engine/analysis/objects/separator.hpp"
#include "engine/base/thread_pool.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// One thread's share of a search.
class SoupCounter {
public:
    SoupCounter(const SparseRule& rule, const SoupSearch& search, Census empty)
        : search_(search), world_(rule), separator_(rule), census_(std::move(empty)) {}

    /// The soups must come in rising order.
    void count(SoupId soup) {
        const std::optional<std::vector<PlacedObject>> ash = settled(soup);
        if (!ash) {
            ++census_.unsettled;
            if (census_.unsettled_samples.size() < Census::most_unsettled_samples)
                census_.unsettled_samples.push_back(soup);
            return;
        }
        for (const PlacedObject& placed : *ash)
            ++entries_.try_emplace(placed.object->apgcode, Census::Entry{.sample = soup}).first->second.count;
    }

    Census take() {
        census_.objects.insert(entries_.begin(), entries_.end());
        return std::move(census_);
    }

private:
    /// The longest soups known in Life stay far within these limits, which an explosion soon passes.
    [[nodiscard]] bool too_large(Coord population, Coord blocks_counted) const {
        constexpr Coord most_population = 50'000;
        constexpr Coord most_blocks_across = 2048;
        constexpr Coord blocks_per_square = 32; // counting cells is work too
        const Coord most_work = std::max<Coord>(5 * search_.generations, 100'000);
        return population > most_population || world_.work() + blocks_counted / blocks_per_square > most_work ||
               !Size{most_blocks_across, most_blocks_across}.holds(world_.extent().size());
    }

    std::optional<std::vector<PlacedObject>> settled(SoupId soup) {
        world_.load(search_.symmetry.soup(soup.seed, soup.number));
        PopulationWatch watch;
        bool was_settled = false;
        Coord blocks_counted = 0;
        for (Coord generation = 0; generation < search_.generations;) {
            world_.advance();
            generation += SquareStepper::generations;
            std::optional<Coord> longest_period;
            if (!was_settled && world_.settled()) { // as nearly all soups of Life end
                was_settled = true;
                longest_period = SquareStepper::generations;
            } else if (generation % PopulationWatch::interval == 0) {
                const Coord population = world_.population();
                blocks_counted += world_.extent().size().area();
                if (too_large(population, blocks_counted) || watch.grows_steadily())
                    break;
                longest_period = watch.add(population);
            }
            if (generation >= search_.generations && !longest_period)
                longest_period = PopulationWatch::interval;
            if (auto ash = longest_period ? separator_.separate(world_.cells(), *longest_period) : std::nullopt)
                return ash;
        }
        return std::nullopt;
    }

    const SoupSearch& search_;
    SoupWorld world_;
    Separator separator_;
    Census census_;
    std::unordered_map<std::string, Census::Entry> entries_;
};

} // namespace

SoupRange share_of(SoupRange soups, std::int64_t part, std::int64_t parts) {
    const auto before = [&](std::int64_t shares) { return saturated(BigInt{soups.count} * shares / parts); };
    return {{soups.first.seed, soups.first.number + before(part - 1)}, before(part) - before(part - 1)};
}

Census search_soups(const Rule& rule, const SoupSearch& search, TaskControl& control) {
    const RulePtr plain = without_marks(rule);
    const SparseRule sparse(*plain);
    const Census empty{.rule = plain->notation(), .symmetry = search.symmetry, .generations = search.generations};
    std::atomic<std::int64_t> begun = 0;
    const int threads = ThreadPool(search.threads).threads();
    std::vector<std::future<Census>> shares;
    shares.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) {
        shares.push_back(std::async(std::launch::async, [&, thread] {
            SoupCounter counter(sparse, search, empty);
            // A soup that has been taken is always finished, so the soups that were counted have no gap.
            for (std::int64_t index = 0; !control.cancelled() && (index = begun++) < search.soups.count;) {
                counter.count({search.soups.first.seed, search.soups.first.number + index});
                if (thread == 0)
                    control.report(static_cast<double>(index) / static_cast<double>(search.soups.count));
            }
            return counter.take();
        }));
    }
    Census census = empty;
    for (std::future<Census>& share : shares)
        census.merge(share.get());
    if (const std::int64_t done = std::min(begun.load(), search.soups.count); done > 0)
        census.searched = {{search.soups.first, done}};
    return census;
}

} // namespace betalife
