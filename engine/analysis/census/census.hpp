#pragma once

#include "engine/analysis/objects/settle.hpp"
#include "engine/formats/patterns/search_soup.hpp"

#include <map>

// engine/analysis/census counts objects: those of one pattern, or those of very many random soups.
//
//   census.hpp           the counts, as a value
//   soup_search.hpp      runs soups on all cores, each in a SoupWorld, and separates their ash
//   soup_world.hpp       a plane for soups, which lifts escaping ships out of a BlockPlane
//   block_plane.hpp      blocks of 8×8 cells, of which a SquareStepper advances those that change
//   soup_check.hpp       compares a SoupWorld with the reference engine
//   census_report.hpp    the counts as JSON, CSV and text
namespace betalife {

/// Consecutive soups of one seed.
struct SoupRange {
    SoupId first;
    std::int64_t count = 0;

    friend auto operator<=>(SoupRange, SoupRange) = default;
};

/// One kind of object.
struct CensusEntry {
    std::int64_t count = 0;
    /// The first soup that has the object.
    std::optional<SoupId> sample;
    /// See beta_limit().
    std::optional<double> beta;

    friend bool operator==(const CensusEntry&, const CensusEntry&) = default;
};

struct Census {
    static constexpr std::size_t most_unsettled_samples = 100;

    using Entry = CensusEntry;

    /// The rule's notation.
    std::string rule;
    /// By apgcode. The empty code counts the objects that have none.
    std::map<std::string, Entry, std::less<>> objects;

    // Only for a census of soups.
    SoupSymmetry symmetry;
    /// The generations after which a soup counted as unsettled.
    Coord generations = 0;
    /// In order. None touch.
    std::vector<SoupRange> searched;
    std::int64_t unsettled = 0;
    /// The first of those.
    std::vector<SoupId> unsettled_samples;

    /// Only for a census of one pattern.
    std::optional<Generation> lifespan;

    [[nodiscard]] std::int64_t soups() const;
    [[nodiscard]] std::int64_t total() const;
    /// The objects, commonest first.
    [[nodiscard]] std::vector<std::pair<std::string, Entry>> ranked() const;
    /// Adds the counts of other soups. Throws InputError, with nothing changed, unless they are of the same kind and
    /// none is counted twice.
    void merge(const Census& other);

    friend bool operator==(const Census&, const Census&) = default;
};

/// The counts of one pattern's ash.
Census census_of(const Ash& ash, const Rule& rule);

/// Finds the β of each object that has none yet, on this many threads, or on all cores for 0.
void add_beta_limits(Census& census, const Rule& rule, int threads, TaskControl& control);

/// One phase of the object.
Snapshot cells_of_apgcode(std::string_view apgcode);

} // namespace betalife
