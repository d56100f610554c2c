#include "engine/rules/rule.hpp"

#include "engine/base/thread_pool.hpp"

namespace betalife {
namespace {

class GridBlockStepper final : public BlockStepper {
public:
    explicit GridBlockStepper(const Rule& rule)
        : stepper_(rule.cpu_stepper()), cells_({side, side}, rule.cells()), spare_(cells_) {}

    void advance(std::span<Plane> planes, int generations) override {
        for (int plane = 0; plane < std::ssize(planes); ++plane) {
            for (Coord y = 0; y < side; ++y)
                cells_.bits().row(y, plane)[0] = planes[plane][y];
        }
        stepper_->invalidate();
        stepper_->advance(cells_, spare_, {Rect::of({side, side}), Edges::all(Edge::dead)}, generations, pool_);
        for (int plane = 0; plane < std::ssize(planes); ++plane) {
            for (Coord y = 0; y < side; ++y)
                planes[plane][y] = cells_.bits().row(y, plane)[0];
        }
    }

private:
    std::unique_ptr<CpuStepper> stepper_;
    Field cells_;
    Field spare_;
    ThreadPool pool_{1};
};

} // namespace

RulePtr Rule::with_beta_map(const BetaMapPtr& map) const {
    if (map)
        throw InputError("{} has no β", notation());
    return shared_from_this();
}

std::unique_ptr<BlockStepper> Rule::block_stepper() const {
    return std::make_unique<GridBlockStepper>(*this);
}

} // namespace betalife
