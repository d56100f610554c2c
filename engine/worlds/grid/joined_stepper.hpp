#pragma once

#include "engine/rules/registry.hpp"

namespace betalife {

/// Runs any rule's fast CPU step on a grid whose sides have a Join. The cells get a halo as wide as the rule's reach,
/// which is filled from across the sides before each generation. Longer passes would be wrong, since a mirrored halo
/// evolves like the cells it mirrors only if the rule is symmetric.
class JoinedStepper final : public CpuStepper {
public:
    JoinedStepper(const Rule& rule, const Topology& grid)
        : inner_(rule_for_part(rule, grid, grid.bounds.grown(rule.reach(), rule.reach()))->cpu_stepper()),
          reach_(rule.reach()) {}

    void advance(Field& cells, Field& /*spare*/, const Topology& grid, Generation generations,
                 ThreadPool& pool) override {
        const Rect inside = Rect::at({reach_, reach_}, cells.size());
        Field padded = cells.cropped(grid.bounds.grown(reach_, reach_));
        if (spare_.size() != padded.size())
            spare_ = padded;
        for (; generations > 0; --generations) {
            fill_halo(padded, inside, grid.edges.join);
            inner_->invalidate();
            inner_->advance(padded, spare_, {Rect::of(padded.size()), Edges::all(Edge::dead)}, 1, pool);
        }
        cells = padded.cropped(inside);
    }

private:
    static void fill_halo(Field& padded, Rect inside, Join join) {
        for (Point cell; cell.y < padded.size().height; ++cell.y) {
            for (cell.x = 0; cell.x < padded.size().width; ++cell.x) {
                cell.x = inside.contains(cell) ? inside.right() : cell.x;
                padded.set(cell, padded.get(join.source_of(cell - inside.corner(), inside.size()) + inside.corner()));
            }
        }
    }

    std::unique_ptr<CpuStepper> inner_;
    Coord reach_;
    Field spare_;
};

} // namespace betalife
