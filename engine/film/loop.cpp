#include "engine/film/loop.hpp"

#include "engine/analysis/identify/cycle.hpp"
#include "engine/film/generation_schedule.hpp"
#include "engine/run/run.hpp"
#include "engine/scene/presentation/volume_shades.hpp"
#include "engine/worlds/cpu_worlds.hpp"

#include <numeric>

namespace betalife {
namespace {

/// How many periods the loop holds: a count near `wanted` that fills whole frames, or else the nearest.
std::int64_t periods_for(double wanted, double frames_per_period) {
    const std::int64_t nearest = std::max<std::int64_t>(1, std::llround(wanted));
    for (std::int64_t off = 0; off <= nearest / 2 + 1; ++off) {
        for (const std::int64_t periods : {nearest + off, nearest - off}) {
            const double frames = static_cast<double>(periods) * frames_per_period;
            if (periods > 0 && frames > 0.5 && std::abs(frames - std::round(frames)) < 1e-6)
                return periods;
        }
    }
    return nearest;
}

/// How many past generations can still be seen in a picture, through trails, ages or space-time.
double memory_of(const Presentation& shown) {
    constexpr double ageing = 80;
    return std::max({2.0, 2 * shown.look.trails,
                     shown.look.colouring == Look::age || shown.view.colour_by == View::by_age ? ageing : 0,
                     shown.view.traits().stacks_generations ? shown.view.depth : 0});
}

/// How many generations it takes until marks repeat as the live cells do. The start of a ship's trail must have left
/// the picture.
double marks_settle_in(const Identity& identity, Size seen) {
    const Coord pace = std::max(std::abs(identity.shift.x), std::abs(identity.shift.y));
    return static_cast<double>(identity.period) *
           static_cast<double>(1 + (pace > 0 ? (seen.width + seen.height) / pace : 0));
}

/// The camera travels with the cells, and a bounded world grows to hold their way.
void follow_ship(Scene& scene, Rect box, Point way, Seconds time) {
    const Place centre = Place::centre_of(box);
    const Vec2 from = centre - Place();
    const Vec2 moved = corner_of(way);
    scene.film.tracks = {{"x", {{0, from.x, Easing::linear}, {time, from.x + moved.x}}},
                         {"y", {{0, from.y, Easing::linear}, {time, from.y + moved.y}}}};
    const Rect seen = Camera{centre, scene.presentation.camera.span}
                          .visible(scene.film.settings.encoding.format.size)
                          .joined(box)
                          .grown(8, 8);
    if (scene.run.topology.edges != Edges::all(Edge::infinite))
        scene.run.topology.bounds = scene.run.topology.bounds.joined(seen).joined(seen.moved(way));
}

/// The camera does not follow a ship through a volume, so a loop must last until the ship is back where it began.
Identity round_trip(Identity ship, const RunSpec& run) {
    if (!run.topology.edges.wraps_x())
        throw InputError("a ship loops only in a volume whose edges wrap, so that it comes back");
    const auto periods_along = [](Coord side, Coord shift) { return side / std::gcd(side, shift); };
    const Rect bounds = run.topology.bounds;
    ship.period *=
        std::lcm(std::lcm(periods_along(bounds.width, ship.shift.x), periods_along(bounds.height, ship.shift.y)),
                 periods_along(run.depth, ship.shift.z));
    return {Identity::Kind::oscillator, ship.period, {}, ship.after};
}

} // namespace

Loop find_loop(const Scene& scene, TaskControl& control) {
    Presentation given = scene.presentation;
    given.speed *= static_cast<double>(given.step_size());
    given.step_power = 0;
    if (!scene.film.tracks.empty() || scene.film.take || !scene.run.comparison.compared.empty())
        throw InputError("a loop cannot have keyframes, a live take or compared panes, which would show at its seam");
    if (GenerationSchedule(scene).generations_by(longest_film) < 1)
        throw InputError("a loop needs a speed above 0");
    const Identity found = find_cycle(start_state(scene.run), control);
    const Identity identity =
        scene.run.rule->is_3d() && found.kind == Identity::Kind::spaceship ? round_trip(found, scene.run) : found;
    if (identity.period == 0)
        throw InputError("there is nothing to loop: {}", describe(identity));

    Run settling({scene.run}, make_cpu_world);
    settling.advance(identity.after);
    const Rect box = settling.world().summary().box;
    Loop loop{{settling.spec_from_here(), given, scene.film}};
    Presentation& looped = loop.scene.presentation;
    if (given.look.follow && scene.run.rule->is_3d())
        looped.view.distance =
            found.kind == Identity::Kind::spaceship ? 1 : distance_to_show(*settling.world().volume()).value_or(1);
    else if (given.look.follow && !box.empty())
        looped.camera = camera_for(box, scene.run.topology, scene.film.settings.encoding.format.size);
    looped.look.follow = false;

    const double fps = scene.film.settings.encoding.format.fps;
    const double frames_per_period = static_cast<double>(identity.period) * fps / given.speed;
    if (const double skipped = 1 / frames_per_period;
        identity.period > 1 && std::abs(skipped - std::round(skipped)) < 1e-9 && skipped >= 1)
        throw InputError("at this speed each frame shows the same phase of period {}; choose a slower one",
                         identity.period);
    const std::int64_t periods =
        periods_for(scene.film.settings.seconds.value_or(1) * fps / frames_per_period, frames_per_period);
    const auto generations = static_cast<double>(periods * identity.period);
    loop.frames = std::max<std::int64_t>(1, std::llround(static_cast<double>(periods) * frames_per_period));
    const Seconds length = static_cast<double>(loop.frames) / fps;
    looped.speed = generations / length;
    looped.view.spin = 360 * std::round(given.view.spin * length / 360) / length;

    // The lead-in is a whole number of loops, so that the first frame that is kept shows the start itself.
    const Size seen = looped.camera.visible(scene.film.settings.encoding.format.size).size();
    const double memory =
        memory_of(given) + (scene.run.rule->cells().has_marks() ? marks_settle_in(identity, seen) : 0);
    const Seconds lead = std::max(memory / looped.speed, given.look.reduce_flashing ? 2.0 : 0.0);
    const auto laps = static_cast<std::int64_t>(std::ceil(lead / length));
    loop.lead_in = laps * loop.frames;
    for (Caption& caption : loop.scene.film.captions) {
        caption.from += caption.from > 0 ? static_cast<double>(laps) * length : 0;
        caption.to += static_cast<double>(laps) * length;
    }
    if (identity.kind == Identity::Kind::spaceship) {
        const std::int64_t all = (laps + 1) * periods;
        follow_ship(loop.scene, box, {identity.shift.x * all, identity.shift.y * all},
                    static_cast<double>(laps + 1) * length);
    }
    loop.remark =
        fmt::format("{}: the loop holds {} generations", describe(found), with_thousands(periods * identity.period));
    if (std::abs(looped.speed / given.speed - 1) > 1e-6)
        loop.remark += fmt::format(", at {:.4g} a second to fill whole frames", looped.speed);
    if (given.view.solid() && std::abs(looped.view.spin - given.view.spin) > 1e-6)
        loop.remark += fmt::format(", and spins {:.4g}° a second to make whole turns", looped.view.spin);
    return loop;
}

} // namespace betalife
