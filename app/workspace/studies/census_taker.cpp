#include "app/workspace/studies/census_taker.hpp"

#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/objects/sparse_rule.hpp"
#include "engine/formats/patterns/soup_name.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// Throws RunError if the world does not settle, unless the work was cancelled.
Ash ash_or_error(const WorldState& state, TaskControl& control) {
    control.report(0);
    const Settling settling = settle(state, {}, control);
    if (!settling.ash && !control.cancelled())
        throw RunError("it {}, so there is no ash to count. Identify tells a gun or a puffer",
                       describe_failure(settling));
    return settling.ash.value_or(Ash{});
}

/// Searches in rounds of about half a second, and calls `post` after each.
void search_in_rounds(const RulePtr& rule, const SoupSearch& search, TaskControl& control,
                      const std::function<void(const Census&)>& post) {
    constexpr Seconds round_time = 0.5;
    std::optional<Census> sum;
    SoupSearch round = search;
    for (std::int64_t done = 0, size = 16; done < search.soups.count && !control.cancelled(); done = sum->soups()) {
        const Stopwatch stopwatch;
        round.soups = {{search.soups.first.seed, search.soups.first.number + done},
                       std::min(size, search.soups.count - done)};
        TaskControl part = TaskControl::until([&] { return control.cancelled(); });
        const Census found = search_soups(*rule, round, part);
        if (sum)
            sum->merge(found);
        else
            sum = found;
        size *= stopwatch.elapsed() < round_time / 2 ? 2 : 1;
        add_beta_limits(*sum, *rule, search.threads, part);
        post(*sum);
        control.report(static_cast<double>(sum->soups()) / static_cast<double>(search.soups.count));
    }
}

} // namespace

RulePtr rule_to_count_under(const Rule& open) {
    return is_melted(open) ? with_beta(open, infinity) : without_marks(open);
}

Document CensusTaker::soup(SoupId id) const {
    if (!of_soups_)
        throw InputError("no soups have been counted");
    Document document = soup_name_format().read(soup_name(of_soups_->census.symmetry, id, of_soups_->census.rule));
    document.rule_places.in_use = of_soups_->rule;
    return document;
}

WorldState CensusTaker::paused_world() {
    if (editor_.film_mode() != nullptr)
        throw InputError("close the timeline first");
    WorldState state = editor_.live().run().world().state();
    if (const std::string refusal = why_no_ash(state); !refusal.empty())
        throw InputError("{}", refusal);
    editor_.handle(Command(command::SetRunning{false}));
    return state;
}

void CensusTaker::count_world() {
    tasks_.start(TaskKind::settling, [this, state = paused_world(), changes = live_changes()](TaskControl& control) {
        const Ash ash = ash_or_error(state, control);
        Census census = census_of(ash, *state.rule);
        add_beta_limits(census, *state.rule, 0, control);
        return [this, changes, result = std::make_shared<const Result>(Result{census, state.rule, ash})] {
            of_world_ = changes == live_changes() ? result : nullptr;
            counted_changes_ = changes;
            counted_depth_ = editor_.live().depth_of_changes();
        };
    });
}

void CensusTaker::count_soups(const SoupSearch& search) {
    const RulePtr rule = rule_to_count_under(*editor_.mode().run().spec().rule);
    if (const std::string refusal = why_no_objects(*rule); !refusal.empty())
        throw InputError("{}", refusal);
    mailbox_ = std::make_shared<Mailbox>(); // so that an earlier search cannot post into it
    tasks_.start(TaskKind::counting, [rule, search, mailbox = mailbox_](TaskControl& control) {
        control.report(0);
        search_in_rounds(rule, search, control, [&](const Census& census) {
            const std::scoped_lock lock(mailbox->mutex);
            mailbox->latest = std::make_shared<const Result>(Result{census, rule, std::nullopt});
        });
        return [] {};
    });
}

void CensusTaker::handle(const action::TakeCensus& take) {
    last_shown_.clear();
    if (take.soups)
        count_soups(*take.soups);
    else
        count_world();
}

void CensusTaker::show(const Ash& ash, const std::string& apgcode, std::size_t turn) {
    std::vector<Rect> boxes;
    for (const Ash::Placed& object : ash.objects) {
        if (object.apgcode == apgcode)
            boxes.push_back(object.box);
    }
    if (boxes.empty())
        throw InputError("this world leaves no such object");
    editor_.handle(action::GoTo{ash.generation});
    turn %= boxes.size();
    events_.post(event::Selected{boxes[turn], true});
    events_.tell(
        fmt::format("{}{} at generation {}", object_label(apgcode),
                    boxes.size() > 1 ? fmt::format(" {} of {},", turn + 1, with_thousands(std::ssize(boxes))) : "",
                    with_thousands(ash.generation)),
        "census");
}

void CensusTaker::handle(const action::ShowObject& asked) {
    tick();
    if (editor_.film_mode() != nullptr)
        throw InputError("close the timeline first");
    const std::optional<Ash> none;
    const std::optional<Ash>& ash = of_world_ ? of_world_->ash : none;
    if (!ash)
        throw InputError("this world has not been counted");
    turn_ = std::exchange(last_shown_, asked.apgcode) == asked.apgcode ? turn_ + 1 : 0;
    show(*ash, asked.apgcode, turn_);
}

void CensusTaker::find_in_open_world(const std::string& apgcode) {
    tasks_.start(TaskKind::settling,
                 [this, apgcode, state = paused_world(), changes = live_changes()](TaskControl& control) {
                     return [this, apgcode, changes, ash = ash_or_error(state, control)] {
                         if (changes == live_changes())
                             show(ash, apgcode, 0);
                     };
                 });
}

void CensusTaker::tick() {
    if (const std::scoped_lock lock(mailbox_->mutex); mailbox_->latest)
        of_soups_ = std::exchange(mailbox_->latest, nullptr);
    // Undoing only a run leaves the world on its way to the same ash.
    const LiveMode& live = editor_.live();
    if (std::exchange(counted_changes_, live_changes()) != live_changes() &&
        (!live.status().can_redo || live.depth_of_changes() != counted_depth_))
        of_world_.reset();
}

} // namespace betalife
