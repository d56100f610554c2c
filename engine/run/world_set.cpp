#include "engine/run/world_set.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

WorldState under(RulePtr rule, WorldState state) {
    state.rule = std::move(rule);
    return state;
}

bool wants_twin(const Rule& rule, const Comparison& comparison) {
    return comparison.divergence && is_melted(rule);
}

} // namespace

WorldSet::State WorldSet::start_of(const RunSpec& run) {
    State state{start_state(run)};
    const WorldState& start = state.main;
    for (const double value : run.comparison.compared) {
        WorldState& one = state.compared.emplace_back(under(run.comparison.rule_at(*start.rule, value), start));
        if (run.resumed && run.resumed->compared.size() == run.comparison.compared.size())
            one.cells = run.resumed->compared[state.compared.size() - 1];
    }
    if (wants_twin(*start.rule, run.comparison))
        state.discrete_twin = under(with_beta(*start.rule, infinity), start);
    return state;
}

void WorldSet::restore(const State& state) {
    std::vector<std::unique_ptr<World>> compared(state.compared.size());
    const auto make = [&](WorldState one) {
        one.engine = state.main.engine;
        return make_(one);
    };
    std::ranges::transform(state.compared, compared.begin(), make);
    std::unique_ptr<World> discrete_twin = state.discrete_twin ? make(*state.discrete_twin) : nullptr;
    if (main_ && engine_ == state.main.engine && main_->rule()->is_3d() == state.main.rule->is_3d())
        main_->load(state.main);
    else
        main_ = make_(state.main);
    engine_ = state.main.engine;
    compared_ = std::move(compared);
    discrete_twin_ = std::move(discrete_twin);
    diverged_at_ = state.diverged_at;
}

std::unique_ptr<World> WorldSet::copy_under(RulePtr rule) const {
    WorldState copy = under(std::move(rule), main_->state());
    copy.engine = engine_;
    return make_(copy);
}

void WorldSet::set_rule(const RulePtr& rule, const Comparison& comparison) {
    if (rule->is_3d() != main_->rule()->is_3d())
        throw InputError("{} is a rule for {}", rule->notation(),
                         rule->is_3d() ? "volumes, and this world is flat" : "flat worlds, and this is a volume");
    std::vector<RulePtr> rules;
    for (const double value : comparison.compared) {
        rules.push_back(with_error_context(fmt::format("while {} is compared", comparison.declared(*rule).label),
                                           [&] { return comparison.rule_at(*rule, value); }));
        require_compatible(*rules.back(), main_->topology().edges);
        if (rule->is_3d())
            require_volume_within_limit(Size3::of(main_->topology().bounds.size(), main_->depth()),
                                        rules.back()->cells());
    }
    main_->set_rule(rule);
    while (compared_.size() > rules.size())
        compared_.pop_back();
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (index < compared_.size())
            compared_[index]->set_rule(rules[index]);
        else
            compared_.push_back(copy_under(rules[index]));
    }
    if (discrete_twin_ && wants_twin(*rule, comparison)) {
        discrete_twin_->set_rule(with_beta(*rule, infinity));
    } else {
        discrete_twin_ = wants_twin(*rule, comparison) ? copy_under(with_beta(*rule, infinity)) : nullptr;
        diverged_at_.reset();
    }
}

void WorldSet::reshape(Topology topology, Coord depth) {
    const auto change = [&](WorldState& one) {
        one.topology = topology;
        if (one.cells.volume())
            one.cells = one.cells.in_volume(topology.bounds, depth);
    };
    State reshaped = state();
    change(reshaped.main);
    std::ranges::for_each(reshaped.compared, change);
    if (reshaped.discrete_twin)
        change(*reshaped.discrete_twin);
    restore(reshaped);
}

void WorldSet::edit(const std::function<void(World&)>& change) {
    change(*main_);
    for (const auto& world : compared_)
        change(*world);
    if (discrete_twin_)
        change(*discrete_twin_);
}

Generation WorldSet::advance(Generation generations, StepStats* stats, const TaskControl* control) {
    const Generation first = main_->generation();
    while (generations > 0) {
        // A divergence can heal, so every generation is checked until the first one is found.
        const bool watching = discrete_twin_ && !diverged_at_;
        const Generation batch = watching ? 1 : generations;
        generations -= batch;
        const bool measured = stats != nullptr && generations == 0;
        const Generation goal = main_->generation() + batch - (measured ? 1 : 0);
        main_->advance(goal - main_->generation(), interruptible() ? control : nullptr);
        if (main_->generation() < goal)
            break;
        if (measured)
            *stats = main_->advance_measured();
        for (const auto& world : compared_)
            world->advance(batch);
        if (!discrete_twin_)
            continue;
        discrete_twin_->advance(batch);
        if (watching && !matches_discrete(*main_, *discrete_twin_))
            diverged_at_ = main_->generation();
    }
    return main_->generation() - first;
}

WorldSet::State WorldSet::state() const {
    State state{
        main_->state(), {}, discrete_twin_ ? std::optional(discrete_twin_->state()) : std::nullopt, diverged_at_};
    state.main.engine = engine_;
    for (const auto& world : compared_)
        state.compared.push_back(world->state());
    return state;
}

std::size_t WorldSet::bytes() const {
    std::size_t sum = main_->bytes() + (discrete_twin_ ? discrete_twin_->bytes() : 0);
    for (const auto& world : compared_)
        sum += world->bytes();
    const BetaMapPtr map = main_->rule()->beta_map();
    return sum + (map ? map->bytes() : 0);
}

} // namespace betalife
