#include "engine/rules/life/notation.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace betalife::life {

std::optional<Transitions> parse_transitions(std::string_view text) {
    const std::string rule = lowercase(text);
    if (rule.empty() || rule.find_first_not_of("bs/0123456789") != std::string::npos ||
        std::ranges::count(rule, '/') > 1)
        return std::nullopt;
    Counts counts;
    CountSet* current = &counts.survival; // bare digits are survival/birth
    for (const char c : rule) {
        if (c == '9')
            throw InputError("a cell has only 8 neighbours");
        if (is_digit(c))
            current->set(c - '0');
        else
            current = c == 's' ? &counts.survival : &counts.birth;
    }
    return Transitions::counting(counts);
}

std::string notation_of(const Transitions& transitions) {
    const Counts counts = transitions.counts().value_or(Counts{});
    const auto digits = [](CountSet set) {
        std::string text;
        for (int count = 0; count <= 8; ++count)
            text += set[count] ? std::to_string(count) : "";
        return text;
    };
    return fmt::format("B{}/S{}", digits(counts.birth), digits(counts.survival));
}

} // namespace betalife::life
