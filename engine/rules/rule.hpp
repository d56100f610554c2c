#pragma once

#include "engine/core/edges.hpp"
#include "engine/core/field.hpp"
#include "engine/core/parameter.hpp"

#include <memory>
#include <string>

namespace betalife {

class Rule;
class ThreadPool;
using RulePtr = std::shared_ptr<const Rule>;

/// The reference engine's cells: a byte for each discrete cell, or a double for each continuous one.
using PlainGrid = std::variant<Grid<std::uint8_t>, Grid<double>>;

/// A rule's fast CPU step, with whatever it remembers between calls.
class FastStepper {
public:
    virtual ~FastStepper() = default;

    /// Advances `cells`. `spare` has the same size and kind, and is left alone between calls.
    virtual void advance(Field& cells, Field& spare, Edges edges, Generation generations, ThreadPool& pool) = 0;
    /// The cells were changed from outside.
    virtual void forget() {}
};

/// How to step a rule in a fragment shader, said without GL.
struct ShaderRecipe {
    struct Uniform {
        std::string name;
        double value;
    };

    /// Under shaders/.
    std::string file;
    /// Generated GLSL, which the file includes as "generated".
    std::string generated;
    std::vector<Uniform> uniforms;
    /// The most generations worth doing in one pass.
    int longest_pass = 1;
};

/// An immutable rule with its parameters. Each family implements this, and adds a line to registry.cpp.
class Rule {
public:
    virtual ~Rule() = default;

    /// The usual spelling, without the parameters.
    [[nodiscard]] virtual std::string notation() const = 0;
    [[nodiscard]] virtual CellKind cells() const = 0;
    /// Why empty space does not stay empty, so that the world must be bounded; or nothing if it does.
    [[nodiscard]] virtual std::string why_bounded() const = 0;
    /// How many cells a change can travel in one generation.
    [[nodiscard]] virtual Coord reach() const { return 1; }
    /// How far one step of a right engine may lie from the reference.
    [[nodiscard]] virtual double tolerance() const = 0;

    [[nodiscard]] virtual std::span<const Parameter> parameters() const = 0;
    [[nodiscard]] virtual double value(std::size_t parameter) const = 0;
    /// Throws InputError if this rule cannot take the value.
    [[nodiscard]] virtual RulePtr with(std::size_t parameter, double value) const = 0;

    virtual void step_reference(PlainGrid& cells, Edges edges) const = 0;
    [[nodiscard]] virtual std::unique_ptr<FastStepper> fast_stepper() const = 0;
    [[nodiscard]] virtual ShaderRecipe shader() const = 0;
};

} // namespace betalife
