#include "engine/rules/table/table_rule.hpp"

#include "engine/rules/families.hpp"
#include "engine/rules/life/fast_steps.hpp"
#include "engine/rules/life/slabs/resubstitution.hpp"
#include "engine/rules/table/lookup.hpp"
#include "engine/rules/table/mutation.hpp"
#include "engine/rules/table/reference.hpp"
#include "engine/rules/table/styles_reader.hpp"

#include <mutex>
#include <set>

namespace betalife::table {
namespace {

constexpr std::string_view no_continuous_form = "it is a table of states";

/// The rule as bit-sliced gates, which are many times as quick as look-ups. That needs all states but 1 to be alike in
/// a neighbour, as they are in WireWorld.
std::optional<life::Circuit> circuit_of(const Diagram& diagram) {
    constexpr int most_states = 16;
    constexpr std::size_t most_gates = 300;
    if (diagram.states > most_states)
        return std::nullopt;
    std::set<Node> nodes = {diagram.root};
    for (const Point input : diagram.inputs) {
        for (const Node node : std::exchange(nodes, {})) {
            for (int state = 0; state < diagram.states; ++state) {
                if (input != Point{} && state > 1 && diagram.child(node, state) != diagram.child(node, 0))
                    return std::nullopt;
                nodes.insert(diagram.child(node, state));
            }
        }
    }
    life::Circuit circuit = life::circuit_for(diagram.states, [&](int state, unsigned mask) {
        Node node = diagram.root;
        for (const Point input : diagram.inputs) {
            const auto neighbour = std::ranges::find(life::neighbour_offsets, input) - life::neighbour_offsets.begin();
            node = diagram.child(node, input == Point{} ? state : static_cast<int>(mask >> neighbour & 1));
        }
        return static_cast<int>(node);
    });
    return circuit.gates.size() <= most_gates ? std::optional(life::with_fewer_gates(circuit)) : std::nullopt;
}

class TableRule final : public Rule {
public:
    using Written = std::variant<Table, Tree>;

    TableRule(const RuleFile& file, Written written, const Diagram& diagram)
        : name_(file.name()), text_(file.text()), written_(std::move(written)), inputs_(diagram.inputs),
          styles_(read_styles(file, diagram.states)), lookup_(std::make_shared<const Lookup>(diagram)),
          circuit_(circuit_of(diagram)) {}

    [[nodiscard]] std::string notation() const override { return name_; }
    [[nodiscard]] std::string_view definition() const override { return text_; }
    [[nodiscard]] RuleTraits traits() const override {
        return {.family = "table",
                .cells = CellType::discrete(lookup_->states),
                .why_bounded = lookup_->keeps_empty ? "" : "under this table, empty space does not stay empty",
                .hexagonal = inputs_.size() == 7};
    }
    [[nodiscard]] const StateStyles* state_styles() const override { return &styles_; }
    [[nodiscard]] RulePtr mutant(Random& random) const override {
        return make_rule(mutated(RuleFile(text_), lookup_->states, random));
    }

    // The window always shows β, so a table has Life's parameters, and can use none of them.
    [[nodiscard]] std::optional<Melting> melting() const override {
        return Melting{no_continuous_form, life::beta_landmarks()};
    }
    [[nodiscard]] std::span<const Parameter> parameters() const override {
        return life::melt_parameters().parameters();
    }
    [[nodiscard]] bool uses(std::size_t /*parameter*/) const override { return false; }
    [[nodiscard]] double value(std::size_t parameter) const override { return parameters()[parameter].default_value; }
    [[nodiscard]] RulePtr with(std::size_t parameter, double wanted) const override {
        if (wanted != value(parameter))
            throw InputError("{} has no continuous form: {}", name_, no_continuous_form);
        return shared_from_this();
    }

    [[nodiscard]] std::vector<RuleChart> charts() const override { return {}; }
    [[nodiscard]] std::vector<FormulaLine> formula() const override {
        return {{fmt::format("A table gives a cell one of {} states, from its own and those of {} neighbours.",
                             lookup_->states, inputs_.size() - 1)}};
    }
    [[nodiscard]] NeighbourSum neighbour_sum() const override {
        NeighbourSum sum{Grid<double>({3, 3}), {0, 8}};
        for (const Point input : inputs_)
            sum.weights(input.x + 1, input.y + 1) = input == Point{} ? 0 : 1;
        return sum;
    }

    [[nodiscard]] Field soup(Size size, Soup soup) const override {
        BitGrid cells(size, lookup_->states);
        Random random(~soup.seed);
        for_each_occupied(make_soup(size, soup), [&](Coord x, Coord y, int) {
            cells.set(x, y, static_cast<int>(random.between(1, lookup_->states - 1)));
        });
        return cells;
    }

    void step_reference(PlainGrid& cells, Edges edges) const override {
        std::visit([&](const auto& written) { table::step_reference(std::get<Grid<State>>(cells), edges, written); },
                   written_);
    }
    [[nodiscard]] std::unique_ptr<CpuStepper> cpu_stepper() const override {
        return circuit_ ? life::make_discrete_stepper(*circuit_) : make_lookup_stepper(lookup_);
    }
    [[nodiscard]] std::unique_ptr<BlockStepper> block_stepper() const override {
        return circuit_ ? life::make_block_stepper(*circuit_) : make_lookup_block_stepper(lookup_);
    }
    [[nodiscard]] ShaderRecipe shader(const Topology& /*grid*/) const override {
        return circuit_ ? life::discrete_recipe(*circuit_) : lookup_recipe(*lookup_);
    }

private:
    std::string name_;
    std::string text_;
    Written written_;
    std::vector<Point> inputs_;
    StateStyles styles_;
    LookupPtr lookup_;
    std::optional<life::Circuit> circuit_;
};

RulePtr compile_rule(const RuleFile& file) {
    const RuleFile::Section* section = file.section(file.transitions_title());
    if (section == nullptr)
        throw InputError("the rule file of {} has no @TABLE or @TREE", file.name());
    const auto make = [&] {
        TableRule::Written written = file.transitions_title() == "TABLE"
                                         ? TableRule::Written(read_table(section->lines()))
                                         : read_tree(section->lines());
        const Diagram diagram = std::visit([](const auto& one) { return compile(one); }, written);
        return std::make_shared<const TableRule>(file, std::move(written), diagram);
    };
    return section->source.empty() ? make() : with_error_context(section->source, make);
}

} // namespace

// A take repeats its rule's text at each rewind, and a large table takes a second to compile, so the last one is kept.
RulePtr make_rule(const RuleFile& file) {
    static std::mutex mutex;
    static std::weak_ptr<const Rule> last;
    const std::scoped_lock lock(mutex);
    RulePtr rule = last.lock();
    if (!rule || rule->definition() != file.text())
        last = rule = compile_rule(file);
    return rule;
}

} // namespace betalife::table

betalife::RuleFamily betalife::table_family() {
    return {[](std::string_view) { return RulePtr(); },
            {{"WireWorld", "WireWorld", "Brian Silverman's electrons, which run along wires and through gates"},
             {"Langton's ant", "Langtons-Ant", "Christopher Langton's ant, which wanders and then builds a highway"}}};
}
