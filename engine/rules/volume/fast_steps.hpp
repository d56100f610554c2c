#pragma once

#include "engine/cells/volume/volume.hpp"
#include "engine/rules/life/melt.hpp"
#include "engine/rules/volume/count_cover.hpp"

// The steps of a volume on the two fast engines. reference.hpp has the steps that check them.
namespace betalife::volume {

/// Bit-sliced, in bits_kernel.cpp. `cover` is the rule's count_cover().
void step_bits(const Volume& cells, Volume& next, Neighbourhood neighbourhood, std::span<const Term> cover, Edge edge,
               ThreadPool& pool);
/// SIMD rows of floats, in values_kernel.cpp.
void step_values(const Volume& cells, Volume& next, Neighbourhood neighbourhood, const life::MeltFormula& formula,
                 Edge edge, ThreadPool& pool);

// The GPU's passes, in shader_recipes.cpp.
ShaderRecipe bits_recipe(const Definition& rule, std::span<const Term> cover);
ShaderRecipe values_recipe(Neighbourhood neighbourhood, const life::MeltFormula& formula, Size plane);

} // namespace betalife::volume
