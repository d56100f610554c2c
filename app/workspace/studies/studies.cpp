#include "app/workspace/studies/studies.hpp"

#include "engine/analysis/identify/identify.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {

Studies::SweepInput Studies::sweep_input(std::string_view parameter) const {
    const Run& run = editor_.mode().run();
    const RunSpec spec = from_the_beginning(run.spec());
    std::string rule = has_beta(*spec.rule) ? spec.rule->notation() : "";
    for (std::size_t index = 0; index < spec.rule->parameters().size(); ++index) {
        if (const std::string_view name = spec.rule->parameters()[index].name;
            parameter.empty() ? index > 0 : name != parameter)
            rule += fmt::format(" {}={}", name, spec.rule->value(index));
    }
    const bool soup = std::holds_alternative<Soup>(spec.start);
    return {rule + (soup ? fmt::format("{} {} {}", describe(spec.topology, spec.depth), spec.soup_shape.ball,
                                       static_cast<int>(spec.soup_shape.symmetry))
                         : ""),
            spec.start, run.start_edited() ? run.world().revision() : 0, spec.rule->beta_map()};
}

void Studies::handle(action::Identify asked) {
    const WorldState world = editor_.mode().run().world().state();
    const bool selected = !asked.area.empty() && !world.rule->is_3d();
    const std::string subject =
        fmt::format("{}, from generation {}", selected ? "The selection, " + area_text(asked.area) : "The whole world",
                    with_thousands(world.generation));
    tasks_.start(TaskKind::identifying, [this, subject, state = selected ? isolated(world, asked.area) : world,
                                         changes = live_changes()](TaskControl& control) {
        control.report(0);
        return [this, changes, subject, identity = identify(state, control)] {
            identity_ = fmt::format("{}: {}", subject, describe(identity));
            for (const auto& [label, text] : details_of(identity))
                identity_ += fmt::format("\n{} {}", label, text);
            apgcode_ = identity.apgcode;
            identified_changes_ = changes;
            events_.tell(identity_, "identity");
        };
    });
}

void Studies::handle(const action::StartSweep& start) {
    tasks_.start(TaskKind::sweeping, [this, plan = start.plan, state = bounded(editor_.mode().run().start()),
                                      input = sweep_input(start.plan.parameter)](TaskControl& control) {
        control.report(0);
        return [this, input,
                result = std::make_shared<const Sweep>(betalife::sweep(state, plan, make_cpu_world, control))] {
            sweep_ = result;
            swept_ = input;
        };
    });
}

void Studies::handle(const action::Watch& watch) {
    const WorldSet& worlds = editor_.mode().run().worlds();
    const World& world = worlds.in_pane(std::min(watch.pane, worlds.panes() - 1));
    wants_samples_ = watch.stats;
    // A probe waits for the GPU, and a running cell's figures cannot be read as fast as they change.
    if (probe_ && probe_->cell == watch.cell && editor_.mode().status().running && ++frames_since_probe_ < 6)
        return;
    frames_since_probe_ = 0;
    probe_.reset();
    if (watch.cell && world.topology().contains(Rect::at(*watch.cell, {1, 1})))
        probe_ = betalife::probe(world, *watch.cell, editor_.mode().frame().presentation.view.slice);
}

void Studies::add_sample(const StepStats& stats) {
    constexpr std::size_t most_samples = 100'000;
    if (!samples_.empty() && samples_.back().generation >= stats.generation)
        return; // a rewind is replaying generations that have been sampled
    if (samples_.size() == most_samples)
        samples_.pop_front();
    samples_.push_back(stats);
}

void Studies::forget_stale_results() {
    if (identified_changes_ != live_changes())
        identity_.clear();
    if (sweep_) {
        const SweepInput input = sweep_input(sweep_->parameter.name);
        // A drawing becomes the run's start when it first runs, and is then still the one that was swept.
        if (swept_.drawing != 0 && input.drawing == 0 && live_changes() == swept_changes_)
            swept_ = input;
        if (input != swept_)
            sweep_.reset();
    }
    swept_changes_ = live_changes();
    while (!samples_.empty() && samples_.back().generation > editor_.mode().run().world().generation())
        samples_.pop_back();
}

} // namespace betalife
