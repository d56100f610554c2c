#include "engine/analysis/objects/naming.hpp"

#include "engine/base/embedded.hpp"
#include "engine/base/lines.hpp"

#include <map>

namespace betalife {
namespace {

constexpr std::string_view base_36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr Size largest_coded{1000, 1000};

void append_empty_columns(std::string& code, Coord count) {
    constexpr Coord longest_run = 39;
    for (; count > longest_run; count -= longest_run)
        code += "yz";
    if (count >= 4)
        code += {'y', base_36[count - 4]};
    else if (count > 0)
        code += "0wx"[count - 1];
}

/// Extended Wechsler format: strips five cells high, with a digit for each column.
std::string wechsler_code(const CellList& cells, LinearMap orientation) {
    constexpr Coord strip_height = 5;
    CellList turned = cells;
    std::ranges::transform(cells, turned.begin(), orientation);
    std::ranges::sort(turned, reading_order);
    const Point corner = box_of(turned).corner();
    std::map<std::pair<Coord, Coord>, int> columns;
    for (const Point cell : moved(std::move(turned), -corner))
        columns[{cell.y / strip_height, cell.x}] |= 1 << cell.y % strip_height;
    std::string code;
    Point next;
    for (const auto& [place, bits] : columns) {
        const auto [strip, x] = place;
        code.append(strip - next.y, 'z');
        append_empty_columns(code, strip == next.y ? x - next.x : x);
        code += base_36[bits];
        next = {x + 1, strip};
    }
    return code;
}

} // namespace

std::string apgcode_of(const Orbit& orbit, const SparseRule& rule) {
    std::string best;
    for (Coord generation = 0; generation < orbit.period(); generation += rule.stride()) {
        const CellList& phase = orbit.phases[generation];
        if (!largest_coded.holds(box_of(phase).size()))
            return "";
        for (const LinearMap orientation : rule.symmetries()) {
            std::string code = wechsler_code(phase, orientation);
            if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best))
                best = std::move(code);
        }
    }
    if (orbit.period() == 1 && !orbit.moves())
        return fmt::format("xs{}_{}", orbit.phases.front().size(), best);
    return fmt::format("x{}{}_{}", orbit.moves() ? 'q' : 'p', orbit.period(), best);
}

std::string_view common_name(std::string_view apgcode) {
    static const auto names = [] {
        std::map<std::string_view, std::string_view> all;
        for (Lines lines(embedded_bytes(embedded_assets(), "objects/names.txt")); lines.next_content("#");) {
            std::string_view name = lines.text();
            const std::string_view code = take_word(name);
            all[code] = name;
        }
        return all;
    }();
    const auto found = names.find(apgcode);
    return found == names.end() ? "" : found->second;
}

CodePrefix prefix_of(std::string_view apgcode) {
    if (apgcode.starts_with("xs"))
        return {"still life"};
    const std::string_view digits =
        apgcode.substr(0, apgcode.find('_')).substr(std::min<std::size_t>(2, apgcode.size()));
    return {apgcode.starts_with("xq") ? "spaceship" : "oscillator", to_integer(digits).value_or(0)};
}

} // namespace betalife
