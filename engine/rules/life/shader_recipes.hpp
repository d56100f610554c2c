#pragma once

#include "engine/rules/life/melt.hpp"
#include "engine/rules/rule.hpp"

namespace betalife::life {

ShaderRecipe discrete_recipe(const Transitions& rule);
ShaderRecipe melt_recipe(const MeltFormula& formula);

} // namespace betalife::life
