#include "engine/rules/table/lookup.hpp"

namespace betalife::table {

Lookup::Lookup(const Diagram& diagram) : states(diagram.states) {
    std::vector<Node> nodes = {diagram.root};
    std::size_t stage_start = 0;
    for (std::span inputs = diagram.inputs; !inputs.empty();) {
        std::size_t count = 1;
        std::size_t width = states;
        for (; count < inputs.size() && nodes.size() * width * states <= largest_stage; ++count)
            width *= states;
        // The stage before holds indices into `nodes`, which can become places now that the width is known.
        for (std::uint32_t& entry : std::span(entries).subspan(stage_start))
            entry = static_cast<std::uint32_t>(entries.size() + entry * width);
        stage_start = entries.size();
        stages.emplace_back(inputs.begin(), inputs.begin() + static_cast<std::ptrdiff_t>(count));
        inputs = inputs.subspan(count);

        std::vector<Node> reached = std::exchange(nodes, {});
        for (std::size_t digit = 0; digit < count; ++digit) {
            std::vector<Node> children;
            for (const Node node : reached) {
                for (int state = 0; state < states; ++state)
                    children.push_back(diagram.child(node, state));
            }
            reached = std::move(children);
        }
        std::unordered_map<Node, std::uint32_t> indices;
        for (const Node node : reached) {
            const auto [entry, added] = indices.try_emplace(node, nodes.size());
            if (added)
                nodes.push_back(node);
            entries.push_back(inputs.empty() ? node : entry->second);
        }
    }
    if (entries.size() > 1 << 24)
        throw InputError("the table has more different cases than betalife can compile");
    keeps_empty = nodes.front() == 0;
}

ShaderRecipe lookup_recipe(const Lookup& lookup) {
    constexpr std::array names = {"nw", "n", "ne", "w", "c", "e", "sw", "s", "se"};
    std::string result = "uvec4(0u)";
    for (const std::vector<Point>& stage : lookup.stages) {
        std::string number = "0u";
        for (const Point input : stage)
            number = fmt::format("({} * {}u + {})", number, lookup.states, names.at(4 + 3 * input.y + input.x));
        result = fmt::format("look_up({} + {})", result, number);
    }

    constexpr Coord width = 1024; // as in table.frag
    ShaderBuffer::Texels texels({width, ceil_div(std::ssize(lookup.entries), 4 * width)});
    for (std::size_t index = 0; index < lookup.entries.size(); ++index)
        texels.values()[index / 4][index % 4] = static_cast<float>(lookup.entries[index]);
    const Size size = texels.size();
    return {.last = {.file = "rules/table.frag",
                     .generated =
                         fmt::format("#define NEXT_STATES {}\n#define KEEPS_EMPTY {}\n", result, lookup.keeps_empty),
                     .inputs = {{"u_entries", 0}},
                     .cost = 128 * std::ssize(lookup.stages)},
            .buffers = {{size, std::make_shared<const ShaderBuffer::Texels>(std::move(texels))}}};
}

} // namespace betalife::table
