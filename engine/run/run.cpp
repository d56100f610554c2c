#include "engine/run/run.hpp"

#include "engine/rules/registry.hpp"
#include "engine/run/beta_brush.hpp"
#include "engine/run/edits.hpp"

namespace betalife {
namespace {

WorldSet::State worlds_of(const RunSnapshot& snapshot) {
    return snapshot.worlds ? *snapshot.worlds : WorldSet::start_of(snapshot.spec);
}

bool same_cells(const Snapshot& a, const Snapshot& b, CellType type) {
    if (a.is_tree() || b.is_tree())
        return a.trimmed() == b.trimmed();
    const Rect area = a.area().joined(b.area());
    return type.within_limit(area.size()) && a.cropped(area).converted(type) == b.cropped(area).converted(type);
}

} // namespace

Run::Run(const RunSnapshot& start, WorldFactory make, RunObserver* observer)
    : spec_(start.spec), worlds_(std::move(make), worlds_of(start)), observer_(observer),
      start_edited_(start.start_edited) {}

void Run::restore(const RunSnapshot& snapshot) {
    worlds_.restore(worlds_of(snapshot));
    spec_ = snapshot.spec;
    start_edited_ = snapshot.start_edited;
}

Generation Run::advance(Generation generations, const TaskControl* control) {
    if (generations == 0)
        return 0;
    if (start_edited_)
        spec_.start = world().state().cells;
    start_edited_ = false;

    const Generation observed = observer_ != nullptr ? observer_->observed_depth() : 0;
    const bool measuring = observer_ != nullptr && observer_->wants_stats();
    StepStats stats;
    for (Generation left = generations; left > 0;) {
        if (left <= observed)
            observer_->observe(*this);
        const Generation batch = std::max<Generation>(1, left - observed);
        const Generation done = worlds_.advance(batch, measuring && left == batch ? &stats : nullptr, control);
        left -= done;
        generations_run_ += done;
        if (left > 0 && worlds_.interruptible() && control != nullptr && control->cancelled())
            return generations - left;
    }
    if (measuring)
        observer_->measured(stats);
    return generations;
}

template <class Edit>
void Run::execute(const Edit& edit) {
    if constexpr (requires(World& world) { apply_edit(world, edit); }) {
        worlds_.edit([&](World& world) { apply_edit(world, edit); });
        start_edited_ = world().generation() == spec_.start_generation && !spec_.resumed;
    }
}

void Run::apply(const Command& command) {
    if (changes_run(command))
        std::visit([this](const auto& alternative) { execute(alternative); }, command);
}

void Run::execute(command::Restart) {
    if (!start_edited_)
        restore({from_the_beginning(spec_)});
}

void Run::execute(const command::NewSoup& soup) {
    Topology topology = spec_.topology;
    if (!topology.edges.bounded() &&
        topology.bounds.size().area() > 4 * Snapshot::most_flattened) // the box of a huge pattern
        topology.bounds = topology.with_extent_of(Edge::infinite, Rect::centred(default_soup_size));
    restore({{.name = "soup",
              .start = soup.soup,
              .topology = topology,
              .depth = spec_.depth,
              .soup_shape = spec_.depth > 0 ? soup.shape : SoupShape{},
              .rule = spec_.rule,
              .comparison = spec_.comparison,
              .engine = spec_.engine,
              .unbounded_edges = spec_.unbounded_edges}});
}

void Run::execute(const command::Reshape& reshape) {
    worlds_.reshape(reshape.topology, reshape.depth.value_or(spec_.depth));
    spec_ = from_the_beginning(spec_);
    spec_.depth = world().depth();
    spec_.topology = reshape.topology;
    spec_.unbounded_edges = reshape.unbounded_edges;
    // The new world may lie far from the start, which a restart must still find inside it.
    if (auto* start = std::get_if<Snapshot>(&spec_.start); start != nullptr && !spec_.topology.contains(start->area()))
        *start = start->moved_to(Rect::centred(start->size()).corner() + spec_.topology.bounds.centre());
}

void Run::execute(const command::SetRule& set) {
    set_rule(with_parameters_of(set.rule, *spec_.rule),
             same_family(*set.rule, *spec_.rule) ? spec_.comparison : Comparison{});
}

void Run::execute(const command::SetParameter& set) {
    set_rule(with_parameter(*spec_.rule, set.id.index, set.value), spec_.comparison);
}

void Run::execute(const command::PaintBeta& stroke) {
    set_rule(with_beta_painted(*spec_.rule, world().topology(), stroke), spec_.comparison);
}

void Run::execute(const command::SetNotes& set) {
    spec_.origin.named = !set.notes.name.empty();
    spec_.name = spec_.origin.named ? set.notes.name : spec_.name;
    spec_.origin.author = set.notes.author;
    spec_.origin.description = set.notes.description;
}

void Run::set_rule(const RulePtr& rule, const Comparison& comparison) {
    worlds_.set_rule(rule, comparison);
    spec_.rule = rule;
    spec_.comparison = comparison;
}

RunSpec Run::spec_from_here() const {
    const WorldSet::State now = worlds_.state();
    const Generation generation = now.main.generation;
    if (generation == spec_.start_generation &&
        same_cells(start_state(spec_).cells, now.main.cells, spec_.rule->cells()))
        return spec_; // whose start may be as short as a soup's seed

    RunSpec spec = from_the_beginning(spec_);
    Resumed resumed{spec.start, spec.start_generation, {}};
    std::ranges::transform(now.compared, std::back_inserter(resumed.compared), &WorldState::cells);
    if (generation != spec.start_generation)
        spec.resumed = std::make_shared<const Resumed>(std::move(resumed));
    spec.start = now.main.cells;
    spec.start_generation = generation;
    return spec;
}

} // namespace betalife
