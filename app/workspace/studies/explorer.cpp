#include "app/workspace/studies/explorer.hpp"

#include "engine/rules/registry.hpp"
#include "engine/run/trials_of_run.hpp"

namespace betalife {

Trials Explorer::trials(int seeds) const {
    const Run& run = editor_.mode().run();
    RunSpec spec = from_the_beginning(run.spec());
    if (run.start_edited())
        spec.start = run.start().cells;
    return trials_of(spec, std::holds_alternative<Soup>(spec.start) ? seeds : 1, TrialWorld::small);
}

void Explorer::start_filling_in() {
    mailbox_ = std::make_shared<Mailbox>(); // so that an earlier map cannot post into it
    tasks_.start(TaskKind::mapping,
                 [trials = maps_.back().trials, plan = maps_.back().plan, mailbox = mailbox_](TaskControl& control) {
                     run_map(trials, plan, control, [&](Point point, const PhaseMap::Result& result) {
                         const std::scoped_lock lock(mailbox->mutex);
                         mailbox->points.emplace_back(point, result);
                     });
                     return [] {};
                 });
}

void Explorer::handle(const action::StartMap& start) {
    Map map{{}, trials(start.seeds), start.plan};
    map.trials.generations = start.generations;
    map.plan.pictures = true;
    map.found = blank_map(map.trials, map.plan);
    maps_ = {std::move(map)};
    start_filling_in();
}

void Explorer::handle(const action::RefineMap& refine) {
    if (maps_.empty())
        return;
    Map map = maps_.back();
    const Rect points = refine.points.clipped(Rect::of(map.found.points.size()));
    if (points.width < 2 || points.height < 2)
        throw InputError("drag a box over at least two points each way");
    const auto& [across, up] = map.found.axes;
    map.plan.axes = {{{across.name, across.values[points.x], across.values[points.right() - 1]},
                      {up.name, up.values[points.y], up.values[points.bottom() - 1]}}};
    map.found = blank_map(map.trials, map.plan);
    maps_.push_back(std::move(map));
    start_filling_in();
}

void Explorer::handle(action::LeaveRefinedMap) {
    if (!map_is_refined())
        return;
    tasks_.handle({TaskKind::mapping});
    mailbox_ = std::make_shared<Mailbox>();
    maps_.pop_back();
    if (maps_.back().found.count_run() < maps_.back().found.points.size().area())
        start_filling_in();
}

void Explorer::handle(action::FindSurprises) {
    Trials tried = trials(1);
    tried.generations = 200; // enough to tell what lives on, and quick
    tasks_.start(TaskKind::searching, [this, tried, seed = ++searches_](TaskControl& control) {
        return [this, found = std::make_shared<const std::vector<Surprise>>(find_surprises(tried, seed, control))] {
            if (found->empty())
                throw RunError(
                    "nothing near this rule keeps this start lively. Try it on a soup, or from other settings");
            surprises_ = found;
        };
    });
}

void Explorer::handle(const action::TryRule& wanted) {
    if (editor_.film_mode() != nullptr)
        throw InputError("close the timeline first, since its keyframes decide the rule");
    const Rule& rule = *wanted.rule;
    const auto present = [&] { return editor_.mode().scene().run.rule; };
    if (!same_family(rule, *present()))
        return;
    if (!same_definition(rule, *present()))
        editor_.handle(Command(command::SetRule{wanted.rule}));
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        if (present()->value(index) != rule.value(index))
            editor_.handle(Command(command::SetParameter{{Group::rule, index}, rule.value(index)}));
    }
    editor_.handle(Command(command::Restart{}));
    editor_.handle(Command(command::SetRunning{true}));
}

void Explorer::tick() {
    const Rule& rule = *editor_.mode().run().spec().rule;
    if (surprises_ && !same_family(*surprises_->front().rule, rule))
        surprises_.reset();
    if (!maps_.empty() && !same_family(*maps_.back().trials.rule(), rule)) {
        tasks_.handle({TaskKind::mapping});
        maps_.clear();
    }
    const std::scoped_lock lock(mailbox_->mutex);
    for (auto& [point, result] : std::exchange(mailbox_->points, {})) {
        if (!maps_.empty())
            maps_.back().found.points(point.x, point.y) = std::move(result);
    }
}

} // namespace betalife
