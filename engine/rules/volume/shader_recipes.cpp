#include "engine/rules/life/fast_steps.hpp"
#include "engine/rules/volume/fast_steps.hpp"

namespace betalife::volume {
namespace {

std::string neighbourhood_define(Neighbourhood neighbourhood) {
    return fmt::format("#define {}\n",
                       std::array{"MOORE", "FACES", "EDGES", "CORNERS"}.at(static_cast<std::size_t>(neighbourhood)));
}

/// The cover as the GLSL function lives(), which shaders/rules/volume/bits.frag calls.
std::string cover_source(std::span<const Term> cover) {
    std::string sum = "uvec4(0u)";
    for (const Term term : cover) {
        sum += " | (~uvec4(0u)";
        for (unsigned input = 0; input < rule_inputs; ++input) {
            if ((term.mask >> input & 1U) != 0)
                sum += fmt::format(" & {}inputs[{}]", (term.value >> input & 1U) != 0 ? "" : "~", input);
        }
        sum += ")";
    }
    return fmt::format("uvec4 lives(uvec4 inputs[{}]) {{ return {}; }}\n", rule_inputs, sum);
}

} // namespace

ShaderRecipe bits_recipe(const Definition& rule, std::span<const Term> cover) {
    ShaderRecipe recipe{{"rules/volume/bits.frag", neighbourhood_define(rule.neighbourhood) + cover_source(cover)}};
    if (rule.states > 2)
        recipe.earlier.push_back({"rules/volume/alive.frag"});
    return recipe;
}

ShaderRecipe values_recipe(Neighbourhood neighbourhood, const life::MeltFormula& formula, Size plane) {
    ShaderRecipe recipe = life::melt_recipe("rules/volume/values.frag", formula, plane, BetaMap::Packing::rows);
    recipe.earlier = {{"rules/volume/side_sums.frag", neighbourhood_define(neighbourhood)}};
    recipe.last.generated += neighbourhood_define(neighbourhood);
    return recipe;
}

} // namespace betalife::volume
