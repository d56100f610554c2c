#include "engine/analysis/objects/separator.hpp"

#include "engine/analysis/objects/naming.hpp"
#include "engine/analysis/objects/pseudo_objects.hpp"
#include "engine/base/disjoint_sets.hpp"

namespace betalife {
namespace {

/// Cells affect each other if they have a common neighbour. The fraction allows for rounding.
constexpr double interaction_distance = 2.001;

/// How many cells apart two boxes are, along the axis on which that is more.
Coord gap_between(Rect a, Rect b) {
    return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

CellList small_envelope(const Orbit& orbit) {
    constexpr std::size_t most_cells = 200;
    CellList all;
    for (const CellList& phase : orbit.phases) {
        CellList both;
        std::ranges::set_union(all, phase, std::back_inserter(both), reading_order);
        if (orbit.moves() || both.size() > most_cells)
            return {};
        all = std::move(both);
    }
    return all;
}

bool within_reach_of(const CellList& cells, const CellList& others, Point apart) {
    return std::ranges::any_of(cells, [&](Point cell) {
        const Rect reach = Rect::at(cell - apart, {1, 1}).grown(2, 2);
        return std::ranges::any_of(others, [&](Point other) { return reach.contains(other); });
    });
}

} // namespace

/// Cells that are run together.
struct Separator::Group {
    CellList cells;
    /// Null until the cells have been run.
    const Behaviour* behaviour = nullptr;
    bool repeats = false;
    /// How far the group has looked for the rest of itself.
    Coord reach = 2;
};

std::size_t Separator::ShapeHash::operator()(const CellList& shape) const {
    std::size_t hash = 0;
    for (const Point cell : shape)
        hash = hash * 0x01000193 + static_cast<std::size_t>(cell.x * 1021 + cell.y);
    return hash;
}

const Separator::Behaviour& Separator::behaviour_of(const CellList& cells, Coord longest_period) {
    shape_.resize(cells.size());
    std::ranges::transform(cells, shape_.begin(), [&](Point cell) { return cell - cells.front(); });
    Behaviour& behaviour = known_[shape_];
    if (behaviour.period > 0 || behaviour.generations_tried >= longest_period)
        return behaviour;
    behaviour.generations_tried = longest_period;
    known_cells_ += shape_.size();
    const std::optional<Orbit> orbit = find_orbit(rule_, shape_, longest_period, &work_);
    if (!orbit)
        return behaviour;
    behaviour.period = orbit->period();
    behaviour.velocity = corner_of(orbit->shift) / static_cast<double>(orbit->period());
    for (Coord generation = 0; generation < orbit->period(); ++generation) {
        const Rect box = box_of(orbit->phases[generation]);
        const Vec2 low = corner_of(box.corner()) - behaviour.velocity * static_cast<double>(generation);
        const Vec2 high = low + corner_of({box.width - 1, box.height - 1});
        behaviour.low = {std::min(behaviour.low.x, low.x), std::min(behaviour.low.y, low.y)};
        behaviour.high = {std::max(behaviour.high.x, high.x), std::max(behaviour.high.y, high.y)};
        known_cells_ += orbit->phases[generation].size();
    }
    behaviour.envelope = small_envelope(*orbit);
    for (Orbit& part : split_into_objects(*orbit, rule_)) {
        const CellList& first = part.phases.front();
        const auto alone = known_.find(moved(first, -first.front())); // most parts are common objects
        std::string apgcode = alone != known_.end() && alone->second.objects.size() == 1 && &alone->second != &behaviour
                                  ? alone->second.objects.front().apgcode
                                  : apgcode_of(part, rule_);
        behaviour.objects.push_back({std::move(part), std::move(apgcode)});
    }
    return behaviour;
}

bool Separator::may_meet(const Group& a, const Group& b) {
    const Vec2 apart = corner_of(b.cells.front() - a.cells.front());
    const Vec2 velocity = a.behaviour->velocity - b.behaviour->velocity;
    // They are within reach while a's way, as seen from b, lies between these two.
    const Vec2 least = apart + b.behaviour->low - a.behaviour->high;
    const Vec2 most = apart + b.behaviour->high - a.behaviour->low;
    Range when{0, infinity};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const Range way{least.*axis - interaction_distance, most.*axis + interaction_distance};
        if (const double speed = velocity.*axis; speed != 0)
            when = {std::max(when.low, (speed > 0 ? way.low : way.high) / speed),
                    std::min(when.high, (speed > 0 ? way.high : way.low) / speed)};
        else if (way.low > 0 || way.high < 0)
            return false;
    }
    if (a.behaviour->envelope.empty() || b.behaviour->envelope.empty())
        return when.low <= when.high;
    return within_reach_of(a.behaviour->envelope, b.behaviour->envelope, b.cells.front() - a.cells.front());
}

/// Joins the groups that may meet. A group that does not repeat may be only a piece of an object, so it is joined with
/// what is nearest. Returns nothing if there is nothing within its reach.
std::optional<std::vector<Separator::Group>> Separator::regrouped(std::vector<Group> groups, Coord longest_period) {
    DisjointSets sets(groups.size());
    bool joined = false;
    std::vector<Rect> boxes;
    for (std::size_t one = 0; one < groups.size(); ++one) {
        Group& group = groups[one];
        if (!group.repeats && boxes.empty())
            std::ranges::transform(groups, std::back_inserter(boxes), box_of, &Group::cells);
        for (bool found = group.repeats; !found; joined = true) {
            group.reach *= 2;
            if (group.reach > 2 * longest_period)
                return std::nullopt;
            for (std::size_t other = 0; other < groups.size(); ++other) {
                if (other != one && gap_between(boxes[one], boxes[other]) <= group.reach) {
                    sets.join(one, other);
                    found = true;
                }
            }
        }
    }
    if (!joined) {
        // A sweep from the top, in which a group that stays in place is soon left behind.
        const auto edge = [&](std::size_t index, Vec2 Behaviour::* corner) {
            return static_cast<double>(groups[index].cells.front().y) + (groups[index].behaviour->*corner).y;
        };
        const auto start = [&](std::size_t index) {
            return groups[index].behaviour->velocity.y < 0 ? -infinity : edge(index, &Behaviour::low);
        };
        std::vector<std::size_t> order(groups.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, start);
        for (auto one = order.begin(); one != order.end(); ++one) {
            const double end = groups[*one].behaviour->velocity.y > 0 ? infinity : edge(*one, &Behaviour::high);
            for (auto other = one + 1; other != order.end() && start(*other) <= end + interaction_distance; ++other)
                joined = (may_meet(groups[*one], groups[*other]) && sets.join(*one, *other)) || joined;
        }
    }
    if (!joined)
        return groups;

    const std::vector<std::size_t> labels = sets.labels();
    std::vector<Group> merged;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (labels[index] == merged.size()) {
            merged.push_back(std::move(groups[index]));
            continue;
        }
        Group& group = merged[labels[index]];
        group.cells.insert(group.cells.end(), groups[index].cells.begin(), groups[index].cells.end());
        group.behaviour = nullptr;
        group.reach = std::max(group.reach, groups[index].reach);
    }
    return merged;
}

std::optional<std::vector<PlacedObject>> Separator::separate(const CellList& cells, Coord longest_period,
                                                             const TaskControl* control) {
    return separate_clusters(clusters_of(cells), longest_period, control);
}

std::optional<std::vector<PlacedObject>>
Separator::separate_clusters(std::vector<CellList> clusters, Coord longest_period, const TaskControl* control) {
    if (known_cells_ > 2 * most_orbit_cells) {
        known_.clear();
        known_cells_ = 0;
    }
    std::vector<Group> groups(clusters.size());
    for (std::size_t index = 0; index < groups.size(); ++index)
        groups[index].cells = std::move(clusters[index]);
    for (std::size_t count = 0; count != groups.size();) {
        for (Group& group : groups) {
            if (control != nullptr && control->cancelled())
                return std::nullopt;
            if (group.behaviour != nullptr)
                continue;
            if (count > 0)
                std::ranges::sort(group.cells, reading_order);
            group.behaviour = &behaviour_of(group.cells, longest_period);
            group.repeats = group.behaviour->period > 0 && group.behaviour->period <= longest_period;
        }
        count = groups.size();
        std::optional<std::vector<Group>> fewer = regrouped(std::move(groups), longest_period);
        if (!fewer)
            return std::nullopt;
        groups = std::move(*fewer);
    }
    std::vector<PlacedObject> objects;
    objects.reserve(2 * groups.size());
    for (const Group& group : groups) {
        for (const Object& object : group.behaviour->objects)
            objects.push_back({&object, group.cells.front()});
    }
    return objects;
}

} // namespace betalife
