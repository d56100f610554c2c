#pragma once

#include "engine/rules/life/transitions.hpp"
#include "engine/rules/rule.hpp"

namespace betalife::life {

/// The parameters of a B/S rule's continuous form. See docs/rules.md.
struct Melt {
    double beta = infinity;
    double dt = 1;
    double threshold = 0.3;
    double birth_shift = 0;
    double birth_width = 1;
    double survival_shift = 0;
    double survival_width = 1;
    double beta_end = BetaMap::usual_range.high;
    /// With a map, each cell's β lies between `beta` and `beta_end`.
    BetaMapPtr map;

    [[nodiscard]] bool discrete() const { return beta == infinity; }
    /// Whether a parameter other than β has any effect.
    [[nodiscard]] bool uses(std::size_t parameter) const { return !discrete() && (map || parameter != beta_end_index); }
    [[nodiscard]] Melt with_map(BetaMapPtr other) const {
        Melt changed = *this;
        changed.map = std::move(other);
        return changed;
    }
    /// The map's shades for a world of this size; null without a map.
    [[nodiscard]] std::shared_ptr<const ValueGrid> shades(Size world) const {
        return map ? map->shades(world) : nullptr;
    }
};

const ParameterTable<Melt>& melt_parameters();

std::span<const Landmark> beta_landmarks();

/// The traits of a rule with this many neighbours, at a finite β.
RuleTraits melted_traits(std::string_view family, const Melt& melt, int neighbours);

/// The first and the last of each run of consecutive counts.
std::vector<std::pair<std::size_t, std::size_t>> runs_of(CountSet counts);

/// The birth or the survival response to a neighbour sum: a Gaussian of the distance to the nearest core.
struct Bell {
    /// One interval for each run of consecutive counts: [k, k] for a lone count, and [low + ½, high - ½] for a longer
    /// run. The shift is already added.
    std::vector<Range> cores;
    /// The response at distance d from the nearest core is height·exp(falloff·d²).
    double height = 0;
    double falloff = 0;

    Bell(CountSet counts, double shift, double width);
    [[nodiscard]] double at(double sum) const;
};

/// The continuous rule with its bells precomputed, as the fast CPU engine and the shader evaluate it.
struct MeltFormula {
    Bell birth;
    Bell survival;
    Melt melt;
    /// How many times β doubles from shade 0 to shade 1 of a map.
    double octaves = 0;

    MeltFormula(Counts counts, const Melt& settings);
};

} // namespace betalife::life
