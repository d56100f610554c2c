#include "engine/rules/larger/settings.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <fmt/ranges.h>
#include <map>

namespace betalife::larger {
namespace {

constexpr int max_radius = 500;
constexpr int max_count = (2 * max_radius + 1) * (2 * max_radius + 1);
constexpr std::string_view shape_letters = "MNC2+X*#BH";
/// Past this, a checkerboard has too many corners to step quickly.
constexpr int max_checkerboard_radius = 50;

/// Returns the text's form (lower case, no spaces, and # for each number), and the numbers themselves.
std::pair<std::string, std::vector<int>> split_numbers(std::string_view text) {
    std::string form;
    std::vector<int> numbers;
    for (const char c : text) {
        if (is_digit(c) && !form.ends_with('#')) {
            form += '#';
            numbers.push_back(0);
        }
        if (is_digit(c))
            numbers.back() = std::min(numbers.back() * 10 + (c - '0'), 10 * max_count);
        else if (!is_space(c))
            form += c == '#' ? '?' : to_lower(c); // a literal # must not pass for a number
    }
    return {form, numbers};
}

int shape_of(std::string_view letter) {
    const std::size_t index = letter.size() == 1 ? lowercase(shape_letters).find(letter) : std::string::npos;
    if (index == std::string::npos)
        throw InputError("its neighbourhood must be one of N{}; betalife runs no weighted, custom or triangular one",
                         fmt::join(shape_letters, ", N"));
    return static_cast<int>(index);
}

/// Reads the fields between the commas of Rr,Cc,Mm,Slist,Blist,Nn. A field without a letter goes on with the list
/// before it.
Settings read_fields(std::string text) {
    std::erase_if(text, is_space);
    Settings settings{.middle = false};
    std::map<char, std::vector<Settings::Counts>> lists;
    char key = 0;
    for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
        end = std::min(text.find(',', at), text.size());
        std::string_view field = std::string_view(text).substr(at, end - at);
        if (!field.empty() && is_letter(field.front())) {
            key = field.front();
            field.remove_prefix(1);
            if (!lists.try_emplace(key).second)
                throw InputError("it has two parts that start with {}", static_cast<char>(key - 'a' + 'A'));
        }
        const auto [form, n] = split_numbers(field);
        if (key == 'n')
            settings.shape = shape_of(field);
        else if ((key == 's' || key == 'b') && (form == "#" || form == "#-#" || form == "#..#"))
            lists[key].push_back({n.front(), n.back()});
        else if (form == "#" && lists[key].empty() && (key == 'r' || key == 'c' || (key == 'm' && n[0] <= 1)))
            lists[key] = {{n[0], n[0]}};
        else if (!form.empty() || (key != 's' && key != 'b'))
            lists.clear();
    }
    if (!lists.contains('r') || !lists.contains('c') || !lists.contains('s') || !lists.contains('b'))
        throw InputError(
            "a rule of Larger than Life looks like R5,C0,M1,S34..58,B34..45,NM, or in HROT like R2,C2,S4-7,9,B4,11-12");
    settings.radius = lists['r'].front().low;
    settings.states = std::max(lists['c'].front().low, 2);
    settings.middle = !lists['m'].empty() && lists['m'].front().low == 1;
    const auto take = [&](std::vector<Settings::Counts> list, int& low, int& high, int own) {
        list.resize(std::max<std::size_t>(list.size(), 1), {1, 0}); // an empty range stands for an empty list
        low = list.front().low;
        high = list.front().high;
        list.erase(list.begin());
        for (Settings::Counts& counts : list)
            counts = {std::max(counts.low - own, 0), counts.high - own};
        std::erase_if(list, [](Settings::Counts counts) { return counts.high < counts.low; });
        if (list.size() > 1000)
            throw InputError("a list has more than the limit of 1,000 ranges");
        return list;
    };
    settings.more_birth = take(lists['b'], settings.birth_low, settings.birth_high, 0);
    settings.more_survival = take(lists['s'], settings.survival_low, settings.survival_high, settings.middle ? 1 : 0);
    return settings;
}

/// `own` is taken off each count.
std::string list_text(const std::vector<Settings::Counts>& list, int own) {
    std::vector<std::string> ranges;
    for (const auto [low, high] : list) {
        if (const int first = std::max(low - own, 0); first <= high - own)
            ranges.push_back(first == high - own ? std::to_string(first) : fmt::format("{}-{}", first, high - own));
    }
    return fmt::to_string(fmt::join(ranges, ","));
}

} // namespace

const ParameterTable<Settings>& Settings::table() {
    const Parameter count{
        .scale = Scale::logarithmic, .range = {0, max_count}, .slider = {1, 500}, .whole = true, .in_notation = true};
    static const ParameterTable<Settings> table{
        parameter(&Settings::birth_low, "birth_low", "Birth from",
                  "The fewest live neighbours with which a dead cell is born", count),
        parameter(&Settings::birth_high, "birth_high", "Birth to", "The most", count),
        parameter(&Settings::survival_low, "survival_low", "Survival from",
                  "The fewest with which a live cell survives", count),
        parameter(&Settings::survival_high, "survival_high", "Survival to", "The most", count),
        parameter(&Settings::radius, "radius", "Radius", "How far a cell sees",
                  {.range = {1, max_radius}, .slider = {1, 20}, .whole = true, .in_notation = true}),
        parameter(&Settings::states, "states", "States", "With more than two, cells fade as they die",
                  {.scale = Scale::logarithmic, .range = {2, 256}, .whole = true, .in_notation = true}),
        parameter(&Settings::shape, "shape", "Shape", "The neighbourhood's: NM, NN, NC, N2, N+, NX, N*, N#, NB or NH",
                  {.in_notation = true,
                   .choices = {"square", "diamond", "circle", "euclidean", "cross", "saltire", "star", "hash",
                               "checkerboard", "hexagon"}}),
        parameter(&Settings::middle, "middle", "A cell counts itself", "M1 or M0", {.in_notation = true}),
    };
    return table;
}

std::optional<Settings> Settings::read(std::string_view text) {
    const auto [form, n] = split_numbers(text);
    Settings settings;
    if (form == "#,#,#,#,#") { // as in Evans's thesis
        settings = {n[1], n[2], n[3], n[4], n[0]};
    } else if (form.starts_with("r#,")) {
        settings = read_fields(lowercase(text));
    } else {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < table().parameters().size(); ++index) {
        if (const Parameter& parameter = table().parameters()[index]; !parameter.allows(table().get(settings, index)))
            throw InputError("its {} must be {}", parameter.name, parameter.expectation());
    }
    return settings;
}

void Settings::require_steppable() const {
    if (shape == checkerboard && radius > max_checkerboard_radius)
        throw InputError("a checkerboard's radius must be at most {}", max_checkerboard_radius);
}

bool Settings::needs_hrot() const {
    const auto is_empty_list = [](int low, int high) { return low == 1 && high == 0; };
    return shape > circle || !more_birth.empty() || !more_survival.empty() || is_empty_list(birth_low, birth_high) ||
           is_empty_list(survival_low, survival_high);
}

// The older notation is preferred, since every version of Golly reads it.
std::string Settings::notation() const {
    if (needs_hrot())
        return fmt::format("R{},C{},S{},B{}{}", radius, states, list_text(survival(), 1), list_text(birth(), 0),
                           shape == square ? "" : fmt::format(",N{}", shape_letters.at(shape)));
    return fmt::format("R{},C{},M{:d},S{}..{},B{}..{},N{}", radius, states > 2 ? states : 0, middle, survival_low,
                       survival_high, birth_low, birth_high, shape_letters.at(shape));
}

std::vector<Settings::Counts> Settings::birth() const {
    std::vector<Counts> all = {{birth_low, birth_high}};
    all.insert(all.end(), more_birth.begin(), more_birth.end());
    return all;
}

std::vector<Settings::Counts> Settings::survival() const {
    const int own = middle ? 0 : 1;
    std::vector<Counts> all = {{survival_low + own, survival_high + own}};
    for (const auto [low, high] : more_survival)
        all.push_back({low + 1, high + 1});
    return all;
}

bool Settings::covers(Coord dx, Coord dy) const {
    const Coord x = std::abs(dx);
    const Coord y = std::abs(dy);
    const Coord reach = radius;
    if (std::max(x, y) > reach)
        return false;
    switch (shape) {
    case diamond:
        return x + y <= reach;
    case circle: // nearer than radius + ½
        return x * x + y * y <= reach * (reach + 1);
    case euclidean:
        return x * x + y * y <= reach * reach;
    case cross:
        return x * y == 0;
    case saltire:
        return x == y;
    case star:
        return x * y == 0 || x == y;
    case hash:
        return x == 1 || y == 1 || x + y == 0;
    case checkerboard:
        return (x + y) % 2 == 1 || x + y == 0;
    case hexagon:
        return std::abs(dx - dy) <= reach;
    default:
        return true;
    }
}

Coord Settings::column_size(Coord dx) const {
    Coord size = 0;
    for (Coord dy = -radius; dy <= radius; ++dy)
        size += covers(dx, dy) ? 1 : 0;
    return size;
}

Coord Settings::neighbourhood_size() const {
    Coord size = 0;
    for (Coord dx = -radius; dx <= radius; ++dx)
        size += column_size(dx);
    return size;
}

// A summed-area table is the cells integrated along both axes, so the neighbourhood is differentiated along both.
std::vector<Settings::Corner> Settings::corners() const {
    const auto weight = [this](Coord dx, Coord dy) { return covers(dx, dy) ? 1 : 0; };
    std::vector<Corner> found;
    for (Coord y = -radius - 1; y <= radius; ++y) {
        for (Coord x = -radius - 1; x <= radius; ++x) {
            if (const int sign = weight(x, y) - weight(x + 1, y) - weight(x, y + 1) + weight(x + 1, y + 1); sign != 0)
                found.push_back({{x, y}, sign});
        }
    }
    return found;
}

} // namespace betalife::larger
