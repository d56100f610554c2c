#include "engine/rules/life/notation.hpp"

#include <bit>

namespace betalife::life {
namespace {

struct Arrangement {
    char letter;
    unsigned mask;
};

/// One example of each arrangement of up to four neighbours. With five or more, a letter names the arrangement of the
/// dead ones.
constexpr auto arrangements = [] {
    enum : std::uint8_t { n = 1, ne = 2, e = 4, se = 8, s = 16, sw = 32, w = 64, nw = 128 };
    return std::to_array<Arrangement>({
        {'c', ne},
        {'e', n},
        {'a', n | ne},
        {'c', ne | se},
        {'e', n | e},
        {'i', n | s},
        {'k', n | se},
        {'n', ne | sw},
        {'a', n | ne | e},
        {'c', ne | se | sw},
        {'e', n | e | s},
        {'i', nw | n | ne},
        {'j', n | ne | w},
        {'k', n | e | sw},
        {'n', n | ne | se},
        {'q', n | ne | sw},
        {'r', n | ne | s},
        {'y', n | se | sw},
        {'a', n | ne | e | se},
        {'c', ne | se | sw | nw},
        {'e', n | e | s | w},
        {'i', n | ne | se | s},
        {'j', n | ne | s | w},
        {'k', n | ne | se | w},
        {'n', n | ne | se | nw},
        {'q', n | ne | e | sw},
        {'r', n | ne | e | s},
        {'t', nw | n | ne | s},
        {'w', n | ne | sw | w},
        {'y', n | ne | se | sw},
        {'z', n | ne | s | sw},
    });
}();

std::uint8_t mirrored(std::uint8_t mask) {
    unsigned image = 0;
    for (unsigned index = 0; index < 8; ++index)
        image |= (mask >> index & 1U) << ((8 - index) % 8);
    return static_cast<std::uint8_t>(image);
}

/// Six neighbours in a ring, as for `arrangements`: side by side (ortho), one apart (meta), or spread evenly (para).
constexpr auto hexagonal_arrangements =
    std::to_array<Arrangement>({{'o', 0b11}, {'m', 0b101}, {'p', 0b1001}, {'o', 0b111}, {'m', 0b1011}, {'p', 0b10101}});

Transitions::Table hexagonal_masks(int count, char letter) {
    constexpr std::array ring = {0, 2, 3, 4, 6, 7};
    Transitions::Table masks;
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        for (std::size_t turn = 0; turn < 2 * ring.size(); ++turn) {
            unsigned seen = 0;
            for (std::size_t place = 0; place < ring.size(); ++place)
                seen |= (mask >> ring.at((turn < ring.size() ? turn + place : turn - place) % ring.size()) & 1U)
                        << place;
            for (const Arrangement arrangement : hexagonal_arrangements) {
                if (arrangement.letter == letter && std::popcount(seen) == count &&
                    arrangement.mask == (count > 3 ? seen ^ 0b111111 : seen))
                    masks.set(mask);
            }
        }
    }
    return masks;
}

} // namespace

std::string hensel_letters(int count, Neighbourhood neighbourhood) {
    if (neighbourhood != Neighbourhood::moore)
        return neighbourhood == Neighbourhood::hexagonal && count >= 2 && count <= 4 ? "omp" : "";
    std::string letters;
    for (const Arrangement arrangement : arrangements) {
        if (std::popcount(arrangement.mask) == std::min(count, 8 - count))
            letters += arrangement.letter;
    }
    return letters;
}

Transitions::Table hensel_masks(int count, char letter, Neighbourhood neighbourhood) {
    if (neighbourhood != Neighbourhood::moore)
        return neighbourhood == Neighbourhood::hexagonal ? hexagonal_masks(count, letter) : Transitions::Table();
    Transitions::Table masks;
    for (const Arrangement arrangement : arrangements) {
        if (arrangement.letter != letter || std::popcount(arrangement.mask) != std::min(count, 8 - count))
            continue;
        const auto example = static_cast<std::uint8_t>(count > 4 ? ~arrangement.mask : arrangement.mask);
        for (int quarter = 0; quarter < 4; ++quarter)
            masks.set(std::rotl(example, 2 * quarter)).set(std::rotl(mirrored(example), 2 * quarter));
    }
    return masks;
}

} // namespace betalife::life
