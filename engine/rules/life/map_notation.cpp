#include "engine/base/base64.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/cells/cell_type.hpp"
#include "engine/rules/life/notation.hpp"

namespace betalife::life {
namespace {

/// A neighbourhood's place in a MAP: its cells in reading order, from the highest bit down.
std::size_t map_index(bool alive, unsigned mask, Neighbourhood neighbourhood) {
    constexpr int middle = -1;
    std::size_t index = 0;
    for (const int neighbour : {7, 0, 1, 6, middle, 2, 5, 4, 3}) {
        if (neighbour == middle)
            index = 2 * index + (alive ? 1 : 0);
        else if ((static_cast<unsigned>(neighbourhood) >> neighbour & 1) != 0)
            index = 2 * index + (mask >> neighbour & 1);
    }
    return index;
}

/// The characters of base64 in a MAP of this rule.
std::size_t map_length(const Transitions& rule) {
    return ceil_div(Coord{2} << rule.neighbours(), 6);
}

Transitions wolfram_rule(unsigned number) {
    Transitions rule;
    rule.survival.set();
    for (unsigned mask = 0; mask < neighbour_masks; ++mask)
        rule.birth[mask] = (number >> (map_index(false, mask, Neighbourhood::moore) >> 6) & 1) != 0;
    return rule;
}

} // namespace

std::optional<Transitions> parse_map(std::string_view text) {
    if (lowercase(text.substr(0, 3)) != "map")
        return std::nullopt;
    text.remove_prefix(3);
    for (const Neighbourhood neighbourhood :
         {Neighbourhood::moore, Neighbourhood::hexagonal, Neighbourhood::von_neumann}) {
        Transitions rule{.neighbourhood = neighbourhood};
        if (text.size() < map_length(rule))
            continue;
        std::string_view rest = text.substr(map_length(rule));
        rest.remove_prefix(rest.starts_with("==") ? 2 : 0);
        if (!rest.empty() && (!rest.starts_with('/') || !to_integer(rest.substr(1))))
            break;
        if (!rest.empty())
            rule.states = static_cast<int>(with_error_context(
                "its number of states", [&] { return parse_integer(rest.substr(1), 2, CellType::max_states); }));
        std::string bytes = from_base64(text.substr(0, map_length(rule)));
        bytes.resize(map_length(rule)); // in case it held spaces
        for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
            for (const bool alive : {false, true}) {
                const std::size_t index = map_index(alive, mask, neighbourhood);
                (alive ? rule.survival : rule.birth)[mask] = (bytes[index / 8] >> (7 - index % 8) & 1) != 0;
            }
        }
        return rule;
    }
    throw InputError("MAP is followed by 86, 22 or 6 characters of base64");
}

std::string map_notation(const Transitions& rule) {
    std::string bytes(std::size_t{2} << rule.neighbours() >> 3, '\0');
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        for (const bool alive : {false, true}) {
            const std::size_t index = map_index(alive, mask, rule.neighbourhood);
            if ((alive ? rule.survival : rule.birth)[mask])
                bytes[index / 8] = static_cast<char>(bytes[index / 8] | 0x80 >> index % 8);
        }
    }
    return "MAP" + to_base64(bytes).substr(0, map_length(rule)) +
           (rule.states > 2 ? fmt::format("/{}", rule.states) : "");
}

std::optional<Transitions> parse_wolfram(std::string_view text) {
    if (text.size() < 2 || to_lower(text.front()) != 'w' || !std::ranges::all_of(text.substr(1), is_digit))
        return std::nullopt;
    const std::int64_t number = to_integer(text.substr(1)).value_or(-1);
    if (number < 0 || number > 254 || number % 2 != 0)
        throw InputError("a Wolfram rule has an even number from 0 to 254");
    return wolfram_rule(static_cast<unsigned>(number));
}

std::string wolfram_notation(const Transitions& rule) {
    unsigned number = 0;
    for (unsigned mask = 0; mask < neighbour_masks; ++mask)
        number |= (rule.birth[mask] ? 1U : 0U) << (map_index(false, mask, Neighbourhood::moore) >> 6);
    return number % 2 == 0 && rule == wolfram_rule(number) ? fmt::format("W{}", number) : "";
}

} // namespace betalife::life
