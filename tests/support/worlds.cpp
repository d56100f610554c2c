#include "tests/support/worlds.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/formats/registry.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {

Field cells_from(std::string_view rows, CellType type) {
    const auto width = static_cast<Coord>(std::min(rows.find('/'), rows.size()));
    Field cells({width, (std::ssize(rows) + 1) / (width + 1)}, type);
    for (Coord index = 0; index < std::ssize(rows); ++index) {
        if (const char mark = rows[index]; mark != '.' && mark != '/')
            cells.set({index % (width + 1), index / (width + 1)}, mark == 'o' ? 1 : static_cast<float>(mark - '0'));
    }
    return cells;
}

std::string picture_of(const Field& cells) {
    const Rect box = cells.summary().box;
    std::string rows;
    for (Coord y = box.y; y < box.bottom(); ++y) {
        rows += y > box.y ? "/" : "";
        for (Coord x = box.x; x < box.right(); ++x)
            rows += ".o23456789"[std::min(static_cast<int>(cells.get({x, y})), 9)];
    }
    return rows;
}

RulePtr melted(std::string_view rule, double beta, double dt) {
    const RulePtr discrete = parse_rule(rule);
    return with_beta(*discrete, beta)->with(parameter_index(*discrete, "dt"), dt);
}

Field random_cells(Random& random, Size size, CellType type) {
    Field cells(size, type);
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x) {
            const double roll = random.fraction();
            if (type.continuous())
                cells.set({x, y}, static_cast<float>(roll * roll));
            else if (roll < 0.45)
                cells.set({x, y}, roll < 0.33 ? 1 : static_cast<float>(random.between(1, type.states() - 1)));
        }
    }
    return cells;
}

life::Counts random_counts(Random& random) {
    return {random.next() & (random.next() | random.next()) & 511, random.next() & 511};
}

Size awkward_size(Random& random, Coord largest) {
    const auto side = [&] {
        constexpr std::array<Coord, 9> units = {1, 4, 8, 16, 32, 48, 64, 128, 240};
        const Coord near_unit = units.at(random.between(0, 8)) * random.between(1, 2) + random.between(-2, 2);
        return near_unit >= 1 && near_unit <= largest ? near_unit : random.between(1, largest);
    };
    return {side(), side()};
}

WorldState random_world(Random& random, const RulePtr& rule, Size size) {
    const Rect bounds = Rect::centred(size);
    const Edges edges = Edges::all(random.fraction() < 0.5 ? Edge::dead : Edge::wrap);
    return {{bounds, edges}, rule, 0, Snapshot(random_cells(random, size, rule->cells()), bounds.corner())};
}

Scene scene_of(std::string_view text, const SceneSpec& overrides) {
    return is_scene_file(text) ? read_scene(text, "sample", overrides, wide_picture)
                               : document_scene(read_document(text), "sample", overrides, wide_picture);
}

RulePtr random_larger_rule(Random& random) {
    const Coord radius = random.between(1, 7);
    const Coord most = 2 * radius * (radius + 1); // a diamond's, so within every shape's
    const Coord birth = random.between(1, most / 2 + 1);
    const Coord survival = random.between(0, most / 2);
    return parse_rule(fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", radius,
                                  std::array{0, 0, 3, 6, 40}.at(random.between(0, 4)), random.between(0, 1), survival,
                                  random.between(survival, most), birth, random.between(birth, most),
                                  std::string_view("MNC").at(random.between(0, 2))));
}

RulePtr random_wide_rule(Random& random, int trial) {
    if (trial % 3 == 2)
        return random_larger_rule(random);
    RulePtr rule = parse_rule(trial % 3 == 0 ? "lenia" : "smoothlife");
    for (std::size_t index = 0; index < rule->parameters().size(); ++index) {
        const Parameter& parameter = rule->parameters()[index];
        const Range range = parameter.name == "radius" ? Range{2, 15} : parameter.slider_range();
        rule = rule->with(index, parameter.numeric()
                                     ? parameter.snapped(value_along(random.fraction(), range, parameter.scale))
                                     : static_cast<double>(random.between(0, 1)));
    }
    return rule;
}

WorldState with_only_corners(WorldState state, Coord side) {
    const Field all = state.cells.read();
    const Point far{all.size().width - side, all.size().height - side};
    Field kept(all.size(), all.type());
    for (const Point corner : {Point{}, {far.x, 0}, {0, far.y}, far, {far.x / 2, far.y / 2}})
        kept.paste(all.cropped(Rect::at(corner, {side, side})), corner);
    state.cells = Snapshot(std::move(kept), state.cells.area().corner());
    return state;
}

Scene builtin_scene(const std::string& name, const SceneSpec& overrides) {
    return scene_from(open_builtin(name), name, overrides, wide_picture);
}

void expect_agrees_with_reference(const SimulationFactory& make, const WorldState& start, Random& random, int batches) {
    INFO(describe(*start.rule) << " on " << describe(start.topology));
    const CellType type = start.rule->cells();
    GridWorld world(make(), start);
    REQUIRE(!compare(world.state(), start, 0).mismatch);
    for (int batch = 0; batch < batches; ++batch) {
        if (random.fraction() < 0.3) {
            const Rect bounds = start.topology.bounds;
            const Point corner{random.between(bounds.x - 2, bounds.right()),
                               random.between(bounds.y - 2, bounds.bottom())};
            GridWorld edited(make_reference_simulation(), world.state());
            const Patch patch{corner, random_cells(random, {random.between(1, 20), random.between(1, 12)}, type)};
            world.write(patch);
            edited.write(patch);
            REQUIRE(!compare(world.state(), edited.state(), 0).mismatch);
        }
        const Generation length = type.continuous() ? 1 : random.between(1, 19);
        const WorldState expected = reference_future(world.state(), length);
        world.advance(length);
        const WorldState got = world.state();
        const CheckResult result = compare(got, expected, start.rule->traits().tolerance);
        INFO((result.mismatch ? describe(*result.mismatch) : ""));
        REQUIRE(!result.mismatch);

        const StepStats measured = world.advance_measured();
        const StepStats told =
            stats_between(got.cells.read(world.topology().bounds), world.read(world.topology().bounds));
        REQUIRE((std::tuple(measured.births, measured.deaths, measured.histogram) ==
                 std::tuple(told.births, told.deaths, told.histogram)));
        REQUIRE(measured.change == near(told.change, 1e-4 * told.change));
        REQUIRE(measured.population == near(told.population, 1e-4 * told.population));

        const CellSummary counted = world.state().cells.summary();
        REQUIRE(world.summary().population ==
                near(counted.population, counted.population * (type.continuous() ? 1e-4 : 0)));
        REQUIRE((world.summary().box == counted.box));
    }
}

} // namespace betalife::test
