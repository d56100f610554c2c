#include "engine/scene/ensemble.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

WorldState under(RulePtr rule, WorldState state) {
    state.rule = std::move(rule);
    return state;
}

bool wants_shadow(const Rule& rule, const Lab& lab) {
    return lab.divergence && rule.cells().continuous() && has_beta(rule);
}

} // namespace

Ensemble::Ensemble(SimulationFactory make, const Scene& scene) : Ensemble(std::move(make), forked(scene)) {}

Ensemble::Ensemble(SimulationFactory make, const State& state)
    : make_(std::move(make)), main_(make_(), state.main), compared_(worlds_from(state.compared)),
      shadow_(shadow_from(state.shadow)) {}

std::vector<World> Ensemble::worlds_from(const std::vector<WorldState>& states) const {
    std::vector<World> worlds;
    worlds.reserve(states.size());
    for (const WorldState& state : states)
        worlds.emplace_back(make_(), state);
    return worlds;
}

std::optional<World> Ensemble::shadow_from(const std::optional<WorldState>& state) const {
    return state ? std::optional(World(make_(), *state)) : std::nullopt;
}

Ensemble::State Ensemble::forked(const Scene& scene) {
    State state{start_state(scene)};
    const WorldState& start = state.main;
    for (const double value : scene.lab.compared) {
        WorldState& one = state.compared.emplace_back(under(scene.lab.rule_at(*start.rule, value), start));
        if (scene.resumed && scene.resumed->compared.size() == scene.lab.compared.size())
            one.patch = scene.resumed->compared[state.compared.size() - 1];
    }
    if (wants_shadow(*start.rule, scene.lab))
        state.shadow = under(with_beta(*start.rule, infinity), start);
    return state;
}

// The others are made first, so that a failure leaves all as it was.
void Ensemble::restore(const State& state) {
    std::vector<World> compared = worlds_from(state.compared);
    std::optional<World> shadow = shadow_from(state.shadow);
    main_.load(state.main);
    compared_ = std::move(compared);
    shadow_ = std::move(shadow);
    diverged_at_ = state.diverged_at;
}

void Ensemble::change(const RulePtr& rule, const Lab& lab) {
    std::vector<RulePtr> rules;
    for (const double value : lab.compared) {
        rules.push_back(blaming(fmt::format("while {} is compared", lab.declared(*rule).label),
                                [&] { return lab.rule_at(*rule, value); }));
        require_compatible(*rules.back(), main_.space().edges);
    }
    main_.set_rule(rule);
    while (compared_.size() > rules.size())
        compared_.pop_back();
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (index < compared_.size())
            compared_[index].set_rule(rules[index]);
        else
            compared_.emplace_back(make_(), under(rules[index], main_.state()));
    }
    if (shadow_ && wants_shadow(*rule, lab)) {
        shadow_->set_rule(with_beta(*rule, infinity));
    } else {
        shadow_ =
            wants_shadow(*rule, lab) ? shadow_from(under(with_beta(*rule, infinity), main_.state())) : std::nullopt;
        diverged_at_.reset();
    }
}

void Ensemble::reshape(Space space) {
    State reshaped = state();
    reshaped.main.space = space;
    for (WorldState& one : reshaped.compared)
        one.space = space;
    if (reshaped.shadow)
        reshaped.shadow->space = space;
    restore(reshaped);
}

void Ensemble::edit(const std::function<void(World&)>& change) {
    change(main_);
    std::ranges::for_each(compared_, change);
    if (shadow_)
        change(*shadow_);
}

void Ensemble::advance(Generation generations, Vitals* vitals) {
    while (generations > 0) {
        // A divergence can heal, so until the first one each generation is looked at.
        const bool watching = shadow_ && !diverged_at_;
        const Generation batch = watching ? 1 : generations;
        generations -= batch;
        const bool measured = vitals != nullptr && generations == 0;
        main_.advance(batch - (measured ? 1 : 0));
        if (measured)
            *vitals = main_.advance_measured();
        for (World& world : compared_)
            world.advance(batch);
        if (!shadow_)
            continue;
        shadow_->advance(batch);
        if (watching && !follows(main_, *shadow_))
            diverged_at_ = main_.generation();
    }
}

Ensemble::State Ensemble::state() const {
    State state{main_.state(), {}, shadow_ ? std::optional(shadow_->state()) : std::nullopt, diverged_at_};
    for (const World& world : compared_)
        state.compared.push_back(world.state());
    return state;
}

std::size_t Ensemble::bytes() const {
    const auto bytes_of = [](const World& world) {
        return Field::bytes_for(world.space().bounds.size(), world.rule()->cells());
    };
    std::size_t sum = bytes_of(main_) + (shadow_ ? bytes_of(*shadow_) : 0);
    for (const World& world : compared_)
        sum += bytes_of(world);
    return sum;
}

} // namespace betalife
