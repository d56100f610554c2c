#pragma once

#include "engine/base/parameter.hpp"
#include "engine/cells/field.hpp"
#include "engine/cells/soup.hpp"
#include "engine/cells/topology.hpp"
#include "engine/rules/beta_map.hpp"
#include "engine/rules/shader_recipe.hpp"
#include "engine/rules/state_styles.hpp"

#include <bitset>
#include <fmt/core.h>
#include <functional>
#include <memory>
#include <optional>
#include <string>

// A Rule is an immutable value: a notation such as B3/S23, and its parameters. Changing a parameter makes a new Rule.
// Rules come in families (life/, history/, table/, larger/, lenia/, smoothlife/, volume/), and each writes its step
// once for each engine:
//
//   reference   step_reference()   the definition, a cell at a time, in bytes or doubles
//   cpu         cpu_stepper()      SIMD and threads, on packed bits or floats
//   hashlife    block_stepper()    a 64×64 square; optional
//   gpu         shader()           a ShaderRecipe of fragment shader passes, which app/gpu/cells runs
//
// The reference checks the other two, so it must share no stepping code with them. A rule in three dimensions has
// VolumeSteps in their place.
//
// Other code never asks which family a rule belongs to. It reads traits(), which every rule has, and asks for optional
// capabilities, such as melting() and count_editor(), which return nothing if they do not apply.
//
// To add a family:
//  1. Make a folder here with a class derived from SettingsRule, whose table of parameters gives the sliders, --set
//     keys, scene keys and keyframe tracks. If the rule is a convolution, build on wide::ConvolutionRule as Lenia does.
//  2. Write the three steps, with the shaders under shaders/rules.
//  3. Give it charts(), formula() and neighbour_sum(), and a soup() if single random cells would die out.
//  4. Add its parse() and presets() to `families` in registry.cpp.
//  5. Test both fast engines with expect_agrees_with_reference().
namespace betalife {

class Random;
class Rule;
class ThreadPool;
class VolumeSteps;
using RulePtr = std::shared_ptr<const Rule>;
/// One rule, or two that take turns: the first leads on from even generations, and the second from odd ones.
using RuleCycle = std::vector<RulePtr>;

/// The reference engine's cells: a byte for each discrete cell, or a double for each continuous one.
using PlainGrid = std::variant<Grid<std::uint8_t>, Grid<double>>;

/// A rule's fast CPU step, with whatever it remembers between calls.
class CpuStepper {
public:
    virtual ~CpuStepper() = default;

    /// Advances `cells`. `spare` is the second buffer, of the same size and type, and the two may be swapped. The
    /// caller must not write to `spare` between calls.
    virtual void advance(Field& cells, Field& spare, const Topology& grid, Generation generations,
                         ThreadPool& pool) = 0;
    /// Called when this stepper replaces `earlier`, so that it can take over costly state such as FFT plans.
    virtual void take_over_from(CpuStepper& /*earlier*/) {}
    /// Called after the cells were edited, so that the stepper drops whatever it has cached about them.
    virtual void invalidate() {}
};

/// Steps the small squares at the bottom of HashLife's recursion, for a discrete rule of range 1. Each thread has its
/// own.
class BlockStepper {
public:
    static constexpr Coord side = 64;
    /// One bit of each cell's state: a word for each row, with the leftmost cell in its lowest bit.
    /// It is aligned, since vectors that straddle cache lines are slow.
    struct alignas(64) Plane : std::array<Word, side> {};

    virtual ~BlockStepper() = default;

    /// Advances the square by up to 16 generations. Only its middle 32×32 cells need be right afterwards.
    virtual void advance(std::span<Plane> planes, int generations) = 0;
};

/// A plot that explains part of a rule, such as its kernel. Points have x and y from 0 to 1.
struct RuleChart {
    struct Curve {
        std::string_view name;
        std::vector<Vec2> points;
    };
    /// A labelled tick on the x axis.
    struct Mark {
        double x = 0;
        std::string text;
    };

    std::string_view name;
    std::string_view help;
    std::string_view heading;
    std::vector<Curve> curves;
    std::vector<Mark> marks;

    /// The curve y = height(x), sampled evenly for x from 0 to 1.
    static std::vector<Vec2> sampled(const std::function<double(double)>& height) {
        constexpr int samples = 256;
        std::vector<Vec2> points;
        for (int index = 0; index <= samples; ++index)
            points.push_back({1.0 * index / samples, height(1.0 * index / samples)});
        return points;
    }

    /// Ticks that divide an axis from 0 to `most` into `parts` equal parts.
    static std::vector<Mark> scale(double most, int parts) {
        std::vector<Mark> marks;
        for (int part = 0; part <= parts; ++part)
            marks.push_back({1.0 * part / parts, fmt::format("{:.{}g}", most * part / parts, most < 100 ? 3 : 7)});
        return marks;
    }
};

/// One line of a rule's formula, for a lesson.
struct FormulaLine {
    std::string text;
    /// The function that this line brings in, if it has one.
    std::optional<RuleChart> chart;
};

/// The sum over its neighbours that decides a cell's fate.
struct NeighbourSum {
    /// Each neighbour's weight, in a square that reaches Rule::reach() from the cell in its middle.
    Grid<double> weights;
    /// A cell that dies with a sum below this range is lonely, and one above it is crowded.
    Range sustaining;
};

/// How Golly treats files of a rule: as betalife does, with cells that may be inverted, only if they are RLE, or not at
/// all.
enum class InGolly : std::uint8_t { alike, inverted, only_rle, unknown };

/// What every rule states about itself, so that no other code need know its family.
struct RuleTraits {
    /// Rules of one family have the same parameters.
    std::string_view family;
    CellType cells;
    /// How many cells a change can travel in one generation.
    Coord reach = 1;
    /// The largest error against the reference that a correct engine may make in one step; 0 if the rule is exact.
    double tolerance = 0;
    /// Why empty space does not stay empty, so that the world must be bounded. Empty if it does stay empty.
    std::string_view why_bounded;
    /// From 0, where cells look like smooth hills, to 1, where they look like the discrete rule's blocks.
    double sharpness = 1;
    InGolly in_golly = InGolly::alike;
    /// True if the cells are hexagons, sheared onto the square grid as in Golly.
    bool hexagonal = false;
};

/// A range of β in which Conway's Life has one character, such as "foam and worms".
struct Landmark {
    Range beta;
    std::string_view name;
    std::string_view description;
};

/// The capability of a family whose first parameter is β, which melts a discrete rule into a continuous one.
struct Melting {
    /// Why this particular rule has no continuous form. Empty if it has one.
    std::string_view refusal;
    std::span<const Landmark> landmarks;
    /// False if the landmarks were found for another rule of the family.
    bool landmarks_apply = false;
};

/// The indices of β, and of the β at the far end of a BetaMap, among the parameters of a rule that has the Melting
/// capability.
constexpr std::size_t beta_index = 0;
constexpr std::size_t beta_end_index = 7;

/// The capability of a rule that depends only on the number of live neighbours, so that each count can be toggled.
struct CountEditor {
    /// Bit n stands for n live neighbours.
    using Counts = std::bitset<27>;

    Counts birth;
    Counts survival;
    int neighbours = 8;
    std::function<RulePtr(Counts birth, Counts survival)> make_rule;
};

/// An immutable rule with its parameters. Each family implements this, and adds a line to registry.cpp.
class Rule : public std::enable_shared_from_this<Rule> {
public:
    virtual ~Rule() = default;

    /// The canonical spelling, such as "B3/S23". It leaves out parameters that are not marked `in_notation`.
    [[nodiscard]] virtual std::string notation() const = 0;
    /// The text of a rule file, for a rule whose notation is only a name. Empty for any other.
    [[nodiscard]] virtual std::string_view definition() const { return {}; }
    [[nodiscard]] virtual RuleTraits traits() const = 0;
    [[nodiscard]] CellType cells() const { return traits().cells; }
    [[nodiscard]] Coord reach() const { return traits().reach; }
    [[nodiscard]] bool needs_bounds() const { return !traits().why_bounded.empty(); }

    [[nodiscard]] bool runs_on_hashlife() const { return !cells().continuous() && reach() == 1 && !needs_bounds(); }

    // Capabilities that only some rules have.
    [[nodiscard]] virtual std::optional<Melting> melting() const { return std::nullopt; }
    /// Null if all cells have one β. A discrete rule keeps its map, unused, for when it is melted again.
    [[nodiscard]] virtual BetaMapPtr beta_map() const { return nullptr; }
    /// A copy of this rule with another map, or with none. Throws InputError if the rule has no β.
    [[nodiscard]] virtual RulePtr with_beta_map(const BetaMapPtr& map) const;
    [[nodiscard]] virtual std::optional<CountEditor> count_editor() const { return std::nullopt; }
    /// This rule with one of its transitions changed at random; see variation(). Null if counts or parameters describe
    /// it better.
    [[nodiscard]] virtual RulePtr mutant(Random& /*random*/) const { return nullptr; }
    /// Null unless this is a rule in three dimensions. Such a rule runs only in a VolumeWorld.
    [[nodiscard]] virtual const VolumeSteps* volume_steps() const { return nullptr; }
    [[nodiscard]] bool is_3d() const { return volume_steps() != nullptr; }
    /// The names, colours and icons of the states. Null if they only fade along the theme.
    [[nodiscard]] virtual const StateStyles* state_styles() const { return nullptr; }
    /// The same rule with LifeHistory's marks, or without any. Null if it has no such two forms.
    [[nodiscard]] virtual RulePtr with_history(bool /*history*/) const { return nullptr; }
    /// How Golly runs a B0 rule on the infinite plane: the cells are kept inverted whenever empty space is alive, and
    /// these rules, under which it stays empty, step them. Empty for any rule that cannot be run so.
    [[nodiscard]] virtual RuleCycle inverted_cycle() const { return {}; }

    /// The parameters, which are the same for all rules of a family; the functions below take an index into them. The
    /// first is the most interesting to vary, and gets the large slider.
    [[nodiscard]] virtual std::span<const Parameter> parameters() const = 0;
    /// Whether a parameter has any effect, given the values of the others.
    [[nodiscard]] virtual bool uses(std::size_t /*parameter*/) const { return true; }
    [[nodiscard]] virtual double value(std::size_t parameter) const = 0;
    /// A copy of this rule with one parameter changed. Throws InputError if this rule cannot take the value.
    [[nodiscard]] virtual RulePtr with(std::size_t parameter, double value) const = 0;

    // What explains the rule. The last of the charts is its response to the neighbours.
    [[nodiscard]] virtual std::vector<RuleChart> charts() const = 0;
    [[nodiscard]] virtual std::vector<FormulaLine> formula() const = 0;
    [[nodiscard]] virtual NeighbourSum neighbour_sum() const = 0;

    /// A random start that is likely to live; empty at density 0. Stored scenes keep only the density and seed, so the
    /// result must never change.
    [[nodiscard]] virtual Field soup(Size size, Soup soup) const { return make_soup(size, soup); }

    /// Advances `cells` by one generation on the reference engine.
    virtual void step_reference(PlainGrid& cells, Edges edges) const = 0;
    [[nodiscard]] virtual std::unique_ptr<CpuStepper> cpu_stepper() const = 0;
    /// Only for a rule that runs_on_hashlife(). Unless a family has a quicker way, it goes by cpu_stepper().
    [[nodiscard]] virtual std::unique_ptr<BlockStepper> block_stepper() const;
    [[nodiscard]] virtual ShaderRecipe shader(const Topology& grid) const = 0;
    /// The size of the largest buffer that shader() would ask for, without the cost of building the recipe.
    [[nodiscard]] virtual Size shader_buffer(const Topology& /*grid*/) const { return {}; }
};

} // namespace betalife
