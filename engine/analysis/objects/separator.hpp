#pragma once

#include "engine/analysis/objects/orbit.hpp"
#include "engine/base/task.hpp"

#include <unordered_map>

namespace betalife {

/// A still life, an oscillator or a spaceship that cannot be split.
struct Object {
    Orbit orbit;
    /// Empty if it is too large to have one.
    std::string apgcode;
};

/// An object in a pattern. Its orbit begins with the generation that was separated, and is moved by `offset`.
struct PlacedObject {
    const Object* object = nullptr;
    Point offset;
};

/// Splits patterns on the plane into objects. It remembers the shapes that it has seen, so one Separator should serve
/// many patterns; the results do not depend on that. It is for one thread.
class Separator {
public:
    explicit Separator(const SparseRule& rule) : rule_(rule) {}

    /// The objects, if the cells consist only of objects that will never meet. This is a proof that the pattern has
    /// settled: each group of cells has been run alone until it repeated, and no two groups come within reach of each
    /// other. The cells must be of an even generation. The result is valid until the next call.
    std::optional<std::vector<PlacedObject>> separate(const CellList& cells, Coord longest_period,
                                                      const TaskControl* control = nullptr);
    /// The same, for cells that are known to belong together in these clusters.
    std::optional<std::vector<PlacedObject>> separate_clusters(std::vector<CellList> clusters, Coord longest_period,
                                                               const TaskControl* control = nullptr);
    /// How many live cells have been stepped, in all calls.
    [[nodiscard]] double work() const { return work_; }

private:
    /// What a shape does when it is alone. Its first cell is at the origin.
    struct Behaviour {
        /// 0 if it has not come back within `generations_tried`.
        Coord period = 0;
        Coord generations_tried = 0;
        /// In cells a generation.
        Vec2 velocity;
        /// The corners of a box that holds the shape for ever, if it moves with that velocity.
        Vec2 low;
        Vec2 high;
        /// Every cell that is alive in some phase, if the shape is small and stays in place.
        CellList envelope;
        std::vector<Object> objects;
    };
    struct Group;
    struct ShapeHash {
        std::size_t operator()(const CellList& shape) const;
    };

    const Behaviour& behaviour_of(const CellList& cells, Coord longest_period);
    static bool may_meet(const Group& a, const Group& b);
    static std::optional<std::vector<Group>> regrouped(std::vector<Group> groups, Coord longest_period);

    const SparseRule& rule_;
    std::unordered_map<CellList, Behaviour, ShapeHash> known_;
    /// About how many cells known_ holds.
    std::size_t known_cells_ = 0;
    double work_ = 0;
    CellList shape_;
};

} // namespace betalife
