#include "engine/base/text.hpp"
#include "engine/cells/cell_type.hpp"
#include "engine/rules/life/explanation.hpp"
#include "engine/rules/volume/definition.hpp"

namespace betalife::volume {
namespace {

std::vector<std::string_view> split_at(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text = text.substr(end + 1)) {
        end = text.find(separator);
        parts.push_back(trim(text.substr(0, end)));
    }
    return parts;
}

/// A list such as "2,5..7" or "2,5-7".
life::CountSet parse_counts(std::string_view text, int neighbours) {
    life::CountSet counts;
    if (text.empty())
        return counts;
    for (const std::string_view run : split_at(text, ',')) {
        const std::size_t dash = std::min(run.find(".."), run.find('-'));
        const auto low = to_integer(run.substr(0, dash));
        const auto high =
            dash == std::string_view::npos ? low : to_integer(run.substr(dash + (run[dash] == '-' ? 1 : 2)));
        if (!low || !high || *low > *high)
            throw InputError("{} is neither a count nor a rising range of counts, such as 5..7", in_quotes(run));
        if (*high > neighbours)
            throw InputError("a cell has {} neighbours here, so it cannot count {}", neighbours, *high);
        for (std::int64_t count = *low; count <= *high; ++count)
            counts.set(count);
    }
    return counts;
}

Neighbourhood parse_neighbourhood(std::string_view letters) {
    if (letters.empty() || letters == "m")
        return Neighbourhood::moore;
    if (letters == "f" || letters == "n" || letters == "vn" || letters == "v")
        return Neighbourhood::faces;
    if (letters == "e" || letters == "c")
        return letters == "e" ? Neighbourhood::edges : Neighbourhood::corners;
    if (letters == "h")
        throw InputError("the hexahedral neighbourhood, H, is not one that betalife runs");
    throw InputError(
        "{} is no neighbourhood; M has all 26 cells, F or N the 6 faces, E the 12 edges and C the 8 corners",
        in_quotes(letters));
}

Definition with_counts(Definition rule, std::string_view survival, std::string_view birth) {
    rule.counts = {parse_counts(birth, rule.neighbours()), parse_counts(survival, rule.neighbours())};
    return rule;
}

Definition parse_golly(std::string_view text) {
    const std::size_t letters = std::ranges::find_if(text, is_letter) - text.begin();
    const std::vector<std::string_view> lists = split_at(text.substr(0, letters), '/');
    if (lists.size() != 2)
        throw InputError("it must list the counts for survival and then for birth, as 3D4,5/5 does");
    return with_counts({.neighbourhood = parse_neighbourhood(text.substr(letters))}, lists[0], lists[1]);
}

Definition parse_bays(std::string_view digits) {
    return with_counts({}, fmt::format("{}..{}", digits[0], digits[1]), fmt::format("{}..{}", digits[2], digits[3]));
}

} // namespace

std::optional<Definition> parse_definition(std::string_view text) {
    const std::string lower = lowercase(trim(text));
    std::string_view rest = lower;
    if (rest.starts_with("3d") && rest.size() > 2 && (is_digit(rest[2]) || rest[2] == '/') &&
        rest.find('/') != std::string_view::npos)
        return parse_golly(rest.substr(2));
    if (const std::vector<std::string_view> parts = split_at(rest, '/');
        parts.size() == 4 && !parts[3].empty() && is_letter(parts[3].front())) {
        const auto states = with_error_context(
            "the number of states", [&] { return static_cast<int>(parse_integer(parts[2], 2, CellType::max_states)); });
        return with_counts({.neighbourhood = parse_neighbourhood(parts[3]), .states = states}, parts[0], parts[1]);
    }
    rest = trim(rest.substr(rest.starts_with("life") ? 4 : 0));
    if (rest.size() == 4 && std::ranges::all_of(rest, is_digit))
        return parse_bays(rest);
    return std::nullopt;
}

std::string notation_of(const Definition& rule) {
    const auto place = static_cast<std::size_t>(rule.neighbourhood);
    const auto list = [&](life::CountSet counts) {
        return life::count_list(counts, ",", rule.states == 2 ? ".." : "-");
    };
    if (rule.states == 2)
        return fmt::format("3D{}/{}{}", list(rule.counts.survival), list(rule.counts.birth),
                           std::array{"", "F", "E", "C"}.at(place));
    return fmt::format("{}/{}/{}/{}", list(rule.counts.survival), list(rule.counts.birth), rule.states,
                       std::array{"M", "N", "E", "C"}.at(place));
}

} // namespace betalife::volume
