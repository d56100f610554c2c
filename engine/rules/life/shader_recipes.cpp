#include "engine/rules/life/circuit.hpp"
#include "engine/rules/life/fast_steps.hpp"

#include <fmt/core.h>

namespace betalife::life {
namespace {

/// The GLSL expression for a wire within apply_rule().
std::string wire_name(Circuit::Wire wire) {
    if (wire >= Circuit::first_gate)
        return fmt::format("gate{}", wire - Circuit::first_gate);
    if (wire >= Circuit::first_plane)
        return fmt::format("state[{}]", wire - Circuit::first_plane);
    if (wire >= Circuit::first_tally)
        return fmt::format("tally[{}]", wire - Circuit::first_tally);
    if (wire >= Circuit::first_neighbour)
        return fmt::format("neighbour[{}]", wire - Circuit::first_neighbour);
    if (wire == Circuit::alive)
        return "alive";
    return wire == Circuit::one ? "~uvec4(0u)" : "uvec4(0u)";
}

/// The circuit as the GLSL function apply_rule(), which shaders/rules/life.frag calls.
std::string circuit_source(const Circuit& circuit) {
    constexpr std::array operators = {"& ", "| ", "^ ", "& ~"};
    std::string source =
        "void apply_rule(uvec4 alive, uvec4 neighbour[8], uvec4 tally[4], inout uvec4 state[PLANES]) {\n";
    Circuit::Wire wire = Circuit::first_gate;
    for (const Circuit::Gate gate : circuit.gates) {
        source += fmt::format("    uvec4 {} = {} {}({});\n", wire_name(wire++), wire_name(gate.first),
                              operators.at(static_cast<std::size_t>(gate.operation)), wire_name(gate.second));
    }
    std::string outputs;
    for (const Circuit::Wire output : circuit.outputs)
        outputs += (outputs.empty() ? "" : ", ") + wire_name(output);
    return source + fmt::format("    state = uvec4[PLANES]({});\n}}\n", outputs);
}

/// Adds a bell's uniforms, and the GLSL function NAME_distance(). Only the number of cores is in the source, so moving
/// a slider never recompiles the shader.
void add_bell(ShaderPass& pass, std::string_view name, const Bell& bell) {
    std::string distance;
    for (std::size_t index = 0; index < bell.cores.size(); ++index) {
        const std::string low = fmt::format("u_{}_low{}", name, index);
        const std::string high = fmt::format("u_{}_high{}", name, index);
        pass.uniforms.push_back({low, bell.cores[index].low});
        pass.uniforms.push_back({high, bell.cores[index].high});
        pass.generated += fmt::format("uniform float {}, {};\n", low, high);
        const bool point = bell.cores[index].low == bell.cores[index].high;
        const std::string to_core =
            fmt::format("abs(sum - {})", point ? low : fmt::format("clamp(sum, {}, {})", low, high));
        distance = index == 0 ? to_core : fmt::format("min({}, {})", distance, to_core);
    }
    pass.generated += fmt::format("vec4 {}_distance(vec4 sum) {{ return {}; }}\n", name, distance);
    pass.uniforms.push_back({fmt::format("u_{}_height", name), bell.height});
    pass.uniforms.push_back({fmt::format("u_{}_falloff", name), bell.falloff});
}

} // namespace

ShaderRecipe discrete_recipe(const Circuit& circuit) {
    // A pass of several generations recomputes the halo, which pays only while fetches cost more than gates.
    constexpr std::size_t few_gates = 24;
    const bool costly = (circuit.gates.size() > few_gates && !circuit.counts) || circuit.outputs.size() > 1;
    return {.last = {"rules/life.frag", circuit_source(circuit)}, .generations_per_pass = costly ? 1 : 4};
}

ShaderRecipe discrete_recipe(const Transitions& rule) {
    return discrete_recipe(circuit_for(rule));
}

ShaderRecipe melt_recipe(std::string file, const MeltFormula& formula, Size world, BetaMap::Packing packing) {
    const Melt& melt = formula.melt;
    ShaderRecipe recipe{{.file = std::move(file)}};
    ShaderPass& pass = recipe.last;
    pass.uniforms = {{"u_beta", melt.beta}, {"u_threshold", melt.threshold}, {"u_dt", melt.dt}};
    add_bell(pass, "birth", formula.birth);
    add_bell(pass, "survival", formula.survival);
    if (melt.map) {
        pass.generated += "#define BETA_MAP\n";
        pass.uniforms.push_back({"u_beta_octaves", formula.octaves});
        pass.inputs.push_back({"u_shades", 0});
        recipe.buffers.push_back(melt.map->texels(world, packing));
    }
    return recipe;
}

ShaderRecipe melt_recipe(const MeltFormula& formula, Size world) {
    return melt_recipe("rules/melt.frag", formula, world, BetaMap::Packing::squares);
}

} // namespace betalife::life
