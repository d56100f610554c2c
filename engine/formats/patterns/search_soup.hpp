#pragma once

#include "engine/cells/geometry.hpp"

#include <span>
#include <vector>

namespace betalife {

/// The shape of a census's soups: 256 random cells, half of them alive, and their images under a symmetry. The names
/// are Catagolue's. C1 is a plain 16×16 square. Stored reports name their soups by symmetry, seed and number, so those
/// must always give the same cells.
class SoupSymmetry {
public:
    static std::span<const std::string_view> names();

    SoupSymmetry() = default;
    /// Takes a name in any case. Throws InputError, with the list, for any other text.
    explicit SoupSymmetry(std::string_view name);

    [[nodiscard]] std::string_view name() const { return names()[index_]; }
    /// The live cells of one soup, around the origin and in reading order.
    [[nodiscard]] std::vector<Point> soup(std::uint64_t seed, std::int64_t number) const;

    friend bool operator==(SoupSymmetry, SoupSymmetry) = default;

private:
    std::size_t index_ = 0;
};

/// One soup of a search. Soups are numbered from 1.
struct SoupId {
    static constexpr std::int64_t most = 1'000'000'000'000'000;
    static constexpr std::int64_t highest_seed = std::numeric_limits<std::int64_t>::max();

    std::uint64_t seed = 1;
    std::int64_t number = 1;

    friend auto operator<=>(SoupId, SoupId) = default;
};

} // namespace betalife
