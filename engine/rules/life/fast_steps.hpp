#pragma once

#include "engine/rules/life/circuit.hpp"
#include "engine/rules/life/melt.hpp"

// The Life family's steps on the two fast engines. reference.hpp has the steps that check them.
namespace betalife::life {

/// The bit-sliced CPU engine, in fast_discrete.cpp. tiles/tile_kernel.hpp and slabs/slab.hpp explain it.
std::unique_ptr<CpuStepper> make_discrete_stepper(const Transitions& rule);
/// HashLife's squares, in block_kernel.cpp.
std::unique_ptr<BlockStepper> make_block_stepper(const Transitions& rule);
/// The continuous rule in SIMD rows of floats, in melt_kernel.cpp.
std::unique_ptr<CpuStepper> make_melt_stepper(const MeltFormula& formula);

// The GPU's passes, in shader_recipes.cpp.
ShaderRecipe discrete_recipe(const Transitions& rule);
ShaderRecipe melt_recipe(const MeltFormula& formula, Size world);
/// The same with another shader that includes shaders/rules/melt.glsl, and packs a β map in its own way.
ShaderRecipe melt_recipe(std::string file, const MeltFormula& formula, Size world, BetaMap::Packing packing);

// The same three engines for any circuit, which a simple rule table also comes down to.
std::unique_ptr<CpuStepper> make_discrete_stepper(const Circuit& circuit);
/// After n generations, all cells are right that are at least n from the square's sides.
std::unique_ptr<BlockStepper> make_block_stepper(const Circuit& circuit);
ShaderRecipe discrete_recipe(const Circuit& circuit);

} // namespace betalife::life
