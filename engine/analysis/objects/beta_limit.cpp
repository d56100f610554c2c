#include "engine/analysis/objects/beta_limit.hpp"

#include "engine/base/thread_pool.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// An object on a small torus, which is turned back after each period so that a ship stays in place.
class MeltedObject {
public:
    MeltedObject(const Orbit& orbit, const Rule& rule, Rect area)
        : orbit_(orbit), rule_(rule), torus_{Rect::of(area.size()), Edges::all(Edge::wrap)},
          start_(snapshot_of(orbit.phases.front()).read(area)) {}

    bool lives_at(double beta) {
        constexpr Coord generations = 1000;
        const std::unique_ptr<CpuStepper> stepper = with_beta(*rule_.with_beta_map(nullptr), beta)->cpu_stepper();
        Field cells = start_.converted(CellType::real());
        Field spare = cells;
        for (Coord done = 0; done < generations; done += orbit_.period()) {
            const Field before = cells;
            stepper->advance(cells, spare, torus_, orbit_.period(), pool_);
            if (orbit_.moves())
                cells = moved_back(cells);
            stepper->invalidate();
            if (cells.converted(CellType::discrete()) != start_)
                return false;
            if (converged(before.values(), cells.values()))
                break;
        }
        return true;
    }

private:
    [[nodiscard]] Field moved_back(const Field& cells) const {
        Field result(cells.size(), cells.type());
        torus_.for_each_image(torus_.bounds.moved(orbit_.shift), [&](Rect part, Point shift) {
            result.paste(cells.cropped(part), part.corner() + shift - orbit_.shift);
        });
        return result;
    }

    static bool converged(const ValueGrid& a, const ValueGrid& b) {
        constexpr float rounding = 3e-7F;
        for (Coord y = 0; y < a.height(); ++y) {
            if (!std::ranges::equal(a.row(y), b.row(y), [](float u, float v) { return std::abs(u - v) < rounding; }))
                return false;
        }
        return true;
    }

    const Orbit& orbit_;
    const Rule& rule_;
    Topology torus_;
    Field start_;
    ThreadPool pool_{1};
};

} // namespace

std::optional<double> beta_limit(const Orbit& orbit, const Rule& rule) {
    constexpr Size largest{200, 200};
    constexpr Coord margin = 8;
    Rect way = box_of(orbit.at(orbit.period()));
    for (const CellList& phase : orbit.phases)
        way = way.joined(box_of(phase));
    const std::optional<Melting> melting = rule.melting();
    if (!melting || !melting->refusal.empty() || rule.needs_bounds() || !largest.holds(way.size()))
        return std::nullopt;
    const RulePtr usual = with_default_parameters(rule);
    MeltedObject object(orbit, *usual, way.grown(margin, margin));
    // In tenths. An object can live again below a β at which it died, so the search comes down from above.
    int lives = 2000;
    int dies = lives;
    for (; dies >= 10 && object.lives_at(dies / 10.0); dies = dies * 9 / 10)
        lives = dies;
    if (dies == lives)
        return std::nullopt;
    while (lives - dies > 1) {
        const int middle = (lives + dies) / 2;
        (object.lives_at(middle / 10.0) ? lives : dies) = middle;
    }
    return lives / 10.0;
}

} // namespace betalife
