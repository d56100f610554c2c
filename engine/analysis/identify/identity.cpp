#include "engine/analysis/identify/identity.hpp"

#include "engine/analysis/objects/naming.hpp"
#include "engine/base/text.hpp"

#include <numeric>

namespace betalife {

std::string_view Identity::kind_name() const {
    constexpr std::array names = {"unknown", "empty", "still life", "oscillator", "spaceship", "gun", "puffer"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string Identity::speed() const {
    if (shift == Point3{})
        return "";
    std::array ways = {std::abs(shift.x), std::abs(shift.y), std::abs(shift.z)};
    std::ranges::sort(ways);
    const auto [third, near, far] = ways;
    const Coord common = std::gcd(std::gcd(far, near), std::gcd(third, saturated(period)));
    const std::string over = period == common ? "" : fmt::format("/{}", period / common);
    if (third != 0)
        return fmt::format("({},{},{})c{}", far / common, near / common, third / common, over);
    if (near != 0 && near != far)
        return fmt::format("({},{})c{} oblique", far / common, near / common, over);
    return fmt::format("{}c{} {}", far == common ? "" : std::to_string(far / common), over,
                       near == 0 ? "orthogonal" : "diagonal");
}

std::string describe(const Identity& identity) {
    using enum Identity::Kind;
    const auto generations = [](Generation count) {
        return fmt::format("{} generation{}", with_thousands(count), count == 1 ? "" : "s");
    };
    if (identity.methuselah)
        return fmt::format("methuselah, lifespan {}", with_thousands(identity.lifespan.value_or(0)));
    if (identity.kind == unknown && identity.lifespan)
        return *identity.lifespan == 0 ? "separate objects that never meet"
                                       : fmt::format("it settles after {}", generations(*identity.lifespan));
    if (identity.kind == unknown)
        return identity.after == 0 ? "too large to identify"
                                   : fmt::format("no period found in {}{}", generations(identity.after),
                                                 identity.grows ? ", in which it has grown" : "");
    std::string text(identity.kind_name());
    if (identity.kind >= oscillator)
        text += fmt::format(", period {}", identity.period);
    if (!identity.speed().empty())
        text += ", " + identity.speed();
    if (identity.after > 0)
        text += fmt::format(", after {}", generations(identity.after));
    return text;
}

std::vector<std::pair<std::string_view, std::string>> details_of(const Identity& identity) {
    std::vector<std::pair<std::string_view, std::string>> details = {
        {identity.lifespan > 0 ? "leaves" : "consists of",
         identity.kind == Identity::Kind::empty && identity.methuselah ? "nothing" : identity.ash},
        {"known as", std::string(common_name(identity.apgcode))},
        {"apgcode", identity.apgcode}};
    // Of a methuselah, the cycle is only that of its ash.
    if (identity.heat && identity.kind >= Identity::Kind::oscillator && !identity.methuselah)
        details.emplace_back("heat", fmt::format("{:g}", std::round(*identity.heat * 100) / 100));
    if (identity.box && !identity.methuselah)
        details.emplace_back("box",
                             identity.box->depth > 1 ? size_text(*identity.box) : size_text(identity.box->plane()));
    std::erase_if(details, [](const auto& detail) { return detail.second.empty(); });
    return details;
}

} // namespace betalife
