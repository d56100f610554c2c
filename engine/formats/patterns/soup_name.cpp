#include "engine/formats/patterns/soup_name.hpp"

#include "engine/formats/patterns/pattern_builder.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

constexpr std::string_view soup_prefix = "soup:";

Document read_soup_name(std::string_view text) {
    const NamedSoup soup = parse_soup_name(text);
    const std::vector<Point> cells = soup.symmetry.soup(soup.id.seed, soup.id.number);
    Document document{.rule = soup.rule.empty() ? "" : soup.rule + ":P0,0", // a B0 rule would else get a torus

                      .name =
                          fmt::format("soup {} of seed {}, {}", soup.id.number, soup.id.seed, soup.symmetry.name())};
    build_pattern(document, [&](auto emit) {
        for (const Point cell : cells)
            emit(cell, 1, 1);
    });
    document.position = std::exchange(document.offset, {});
    return document;
}

} // namespace

NamedSoup parse_soup_name(std::string_view name) {
    std::string_view rest = trim(name);
    const auto take_field = [&] {
        const std::string_view field = rest.substr(0, rest.find(':'));
        if (field.empty())
            throw InputError("a soup's name is soup:SYMMETRY:SEED:NUMBER, such as soup:C1:1:500");
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
        return field;
    };
    take_field();
    const SoupSymmetry symmetry(take_field());
    const auto seed = static_cast<std::uint64_t>(parse_integer(take_field(), 0, SoupId::highest_seed));
    const std::int64_t number = parse_integer(take_field(), 1, SoupId::most);
    return {symmetry, {seed, number}, std::string(rest)};
}

std::string soup_name(SoupSymmetry symmetry, SoupId soup, std::string_view rule) {
    const std::string name = fmt::format("{}{}:{}:{}", soup_prefix, symmetry.name(), soup.seed, soup.number);
    return rule == default_rule()->notation() ? name : fmt::format("{}:{}", name, rule);
}

Format soup_name_format() {
    const auto recognises = [](std::string_view text) {
        return trim(text).starts_with(soup_prefix) && trim(text).find('\n') == std::string_view::npos;
    };
    return {"soup name", {}, recognises, read_soup_name};
}

} // namespace betalife
