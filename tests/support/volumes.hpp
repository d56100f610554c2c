#pragma once

#include "engine/analysis/compare.hpp"
#include "engine/rules/volume/definition.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

constexpr std::string_view bays_glider =
    "3D version=1 size=12 pos=4,5,4\nx=4 y=2 z=3 rule=3D4,5/5\nb2o/o2bo$o2bo/b2o$b2o!\n";

/// A rule of each neighbourhood in turn. Some have fading states, and some are continuous.
inline RulePtr random_volume_rule(Random& random, int trial) {
    volume::Definition rule{{random.next(), random.next()}, static_cast<volume::Neighbourhood>(trial % 4)};
    rule.counts.birth &= low_bits(rule.neighbours() + 1);
    rule.counts.survival &= low_bits(rule.neighbours() + 1);
    if (trial % 3 == 1)
        rule.states = std::array{3, 4, 5, 17, 256}.at(random.between(0, 4));
    const RulePtr discrete = parse_rule(volume::notation_of(rule));
    return trial % 3 == 2 ? with_beta(*discrete, 5 + 100 * random.fraction())->with(1, 0.2 + 0.8 * random.fraction())
                          : discrete;
}

/// One side is long, and often at or near a whole number of words or texels. The others may be as short as one cell.
inline WorldState random_volume(Random& random, const RulePtr& rule) {
    Size3 size{random.between(1, 6), random.between(1, 6), random.between(1, 6)};
    const Coord long_side = std::array{9, 63, 64, 65, 127, 128, 129, 256, 300, 530}.at(random.between(0, 9));
    size.*std::array{&Size3::width, &Size3::width, &Size3::height, &Size3::depth}.at(random.between(0, 3)) = long_side;
    const Rect bounds = Rect::centred(size.plane());
    return {{bounds, Edges::all(random.fraction() < 0.5 ? Edge::wrap : Edge::dead)},
            rule,
            0,
            Snapshot(Volume(size, random_cells(random, {size.width, size.height * size.depth}, rule->cells())),
                     bounds.corner())};
}

inline void expect_volume_agrees(const WorldFactory& make, const WorldState& start, Generation generations = 3) {
    INFO(describe(*start.rule) << ", " << size_text(start.cells.volume()->size()) << ", "
                               << shape_name(start.topology.edges));
    const std::unique_ptr<World> world = make(start);
    const CheckResult result = verify(std::array{world.get()}, generations).front();
    INFO((result.mismatch ? describe(*result.mismatch) : ""));
    REQUIRE_FALSE(result.mismatch);
}

} // namespace betalife::test
