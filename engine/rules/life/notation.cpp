#include "engine/rules/life/notation.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/cells/cell_type.hpp"

namespace betalife::life {
namespace {

struct RuleParts {
    std::optional<std::string> birth;
    std::optional<std::string> survival;
    std::optional<std::string> states;
};

/// Splits a rule at slashes and underscores, and before each of the letters b, s and g.
std::vector<std::string> rule_pieces(std::string_view rule) {
    std::vector<std::string> pieces(1);
    for (const char c : rule) {
        const bool divides = c == '/' || c == '_';
        if (divides || ((c == 'b' || c == 's' || c == 'g') && !pieces.back().empty()))
            pieces.emplace_back();
        if (!divides)
            pieces.back() += c;
    }
    return pieces;
}

std::optional<RuleParts> split_rule(std::string_view rule) {
    const std::vector<std::string> pieces = rule_pieces(rule);
    if (pieces.size() > 3 || (pieces.size() == 1 && !rule.starts_with('b') && !rule.starts_with('s')))
        return std::nullopt;
    RuleParts parts;
    std::vector<std::string> bare;
    for (const std::string& piece : pieces) {
        if (piece.empty() || is_digit(piece.front())) {
            bare.push_back(piece);
            continue;
        }
        std::optional<std::string>& part =
            piece.front() == 'b' ? parts.birth : (piece.front() == 's' ? parts.survival : parts.states);
        if (part || std::string_view("bscg").find(piece.front()) == std::string_view::npos)
            return std::nullopt;
        part = piece.substr(1);
    }
    // Pieces without a letter are survival, birth and states, in that order.
    auto next = bare.begin();
    for (std::optional<std::string>* part : {&parts.survival, &parts.birth, &parts.states}) {
        if (!*part && next != bare.end())
            *part = *next++;
        if (*part && !(*part)->empty() && !is_digit((*part)->front()))
            return std::nullopt;
    }
    return parts;
}

Transitions::Table masks_with_count(int count, Neighbourhood neighbourhood) {
    return Transitions::counting({.birth = 1U << count}, neighbourhood).birth;
}

/// Parses the birth or survival part of a rule, such as "23" or "2-a3ij".
Transitions::Table parse_conditions(std::string_view text, const Transitions& rule) {
    Transitions::Table table;
    while (!text.empty()) {
        const int count = text.front() - '0';
        if (count > rule.neighbours())
            throw InputError("a cell has only {} neighbours", rule.neighbours());
        std::string_view letters = text.substr(1, text.find_first_of("0123456789", 1) - 1);
        text.remove_prefix(1 + letters.size());
        if (!letters.empty() && rule.neighbourhood == Neighbourhood::von_neumann)
            throw InputError("a von Neumann rule has only plain counts; write any other as MAP");
        const bool excluding = letters.starts_with('-');
        Transitions::Table named;
        for (const char letter : letters.substr(excluding ? 1 : 0)) {
            if (hensel_masks(count, letter, rule.neighbourhood).none())
                throw InputError("{} is not an arrangement of {} neighbours in {} notation", in_quotes({&letter, 1}),
                                 count, rule.neighbourhood == Neighbourhood::moore ? "Hensel's" : "the hexagonal");
            named |= hensel_masks(count, letter, rule.neighbourhood);
        }
        if (excluding && named.none())
            throw InputError("a minus must be followed by letters");
        table |= letters.empty() || excluding ? masks_with_count(count, rule.neighbourhood) & ~named : named;
    }
    return table;
}

/// True if counts and letters can say this table: it has all or none of each arrangement.
bool is_isotropic(const Transitions::Table& table, const Transitions& rule) {
    const auto is_whole = [&](const Transitions::Table& masks) {
        return (table & masks).none() || (table & masks) == masks;
    };
    for (int count = 0; count <= rule.neighbours(); ++count) {
        const std::string letters = hensel_letters(count, rule.neighbourhood);
        const auto has_whole = [&](char letter) { return is_whole(hensel_masks(count, letter, rule.neighbourhood)); };
        if (!is_whole(masks_with_count(count, rule.neighbourhood)) &&
            (letters.empty() || !std::ranges::all_of(letters, has_whole)))
            return false;
    }
    return true;
}

/// The inverse of parse_conditions(). For each count it lists the included or the excluded letters, whichever is
/// shorter.
std::string conditions_text(const Transitions::Table& table, const Transitions& rule) {
    std::string text;
    for (int count = 0; count <= rule.neighbours(); ++count) {
        const Transitions::Table all = masks_with_count(count, rule.neighbourhood);
        if ((table & all).none())
            continue;
        text += static_cast<char>('0' + count);
        if ((table & all) == all)
            continue;
        std::string included;
        std::string excluded = "-";
        for (const char letter : hensel_letters(count, rule.neighbourhood)) {
            std::string& letters =
                (table & hensel_masks(count, letter, rule.neighbourhood)).any() ? included : excluded;
            letters += letter;
        }
        text += excluded.size() < included.size() ? excluded : included;
    }
    return text;
}

} // namespace

std::optional<Transitions> parse_transitions(std::string_view text) {
    if (const std::optional<Transitions> rule = parse_map(text))
        return rule;
    if (const std::optional<Transitions> rule = parse_wolfram(text))
        return rule;
    std::string spelling = lowercase(text);
    std::erase_if(spelling, is_space);
    Transitions rule;
    if (spelling.ends_with('v') || spelling.ends_with('h')) {
        rule.neighbourhood = spelling.back() == 'v' ? Neighbourhood::von_neumann : Neighbourhood::hexagonal;
        spelling.pop_back();
    }
    const std::optional<RuleParts> parts = split_rule(spelling);
    if (!parts)
        return std::nullopt;
    rule.birth = parse_conditions(parts->birth.value_or(""), rule);
    rule.survival = parse_conditions(parts->survival.value_or(""), rule);
    if (parts->states)
        rule.states = static_cast<int>(with_error_context("its number of states", [&] {
            return parse_integer(parts->states.value_or(""), 2, CellType::max_states);
        }));
    return rule;
}

std::string notation_of(const Transitions& rule) {
    if (!is_isotropic(rule.birth, rule) || !is_isotropic(rule.survival, rule)) {
        const std::string wolfram = wolfram_notation(rule);
        return wolfram.empty() ? map_notation(rule) : wolfram;
    }
    const std::string birth = conditions_text(rule.birth, rule);
    const std::string survival = conditions_text(rule.survival, rule);
    const char* suffix =
        rule.neighbourhood == Neighbourhood::moore ? "" : (rule.neighbourhood == Neighbourhood::hexagonal ? "H" : "V");
    if (rule.states > 2)
        return fmt::format("{}/{}/{}{}", survival, birth, rule.states, suffix);
    return fmt::format("B{}/S{}{}", birth, survival, suffix);
}

} // namespace betalife::life
