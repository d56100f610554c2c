#include "engine/rules/history/history_rule.hpp"

#include "engine/rules/families.hpp"

namespace betalife::history {
namespace {

/// The hues are those that readers of the forums know. Trails lie so low that space-time sees through them.
StateStyles styles_for(int states) {
    constexpr double trail = 0.07;
    constexpr double mark = 0.25;
    StateStyles styles{{{"dead"},
                        {"alive", 0x5BF08A, 1},
                        {"once alive", 0x1B2A7A, trail},
                        {"marked, alive", states == history_states ? 0xF0FFF0 : 0xFFC8DC, 1},
                        {"marked, dead", 0xE23A4E, mark},
                        {"alive since the start", 0xFFE04D, 1},
                        {"wall", 0x767B86, 0.7},
                        {"trail stopper, alive", 0xFF69B4, 1},
                        {"trail stopper, dead", 0x8A3FC4, mark},
                        {"alive, second trail", 0x6CC4FF, 1},
                        {"second trail", 0x33476B, trail},
                        {"alive, third trail", 0x40E8D4, 1},
                        {"third trail", 0x145A5E, trail},
                        {"white, no trail", 0xFFFFFF, 1},
                        {"vanishing label", 0xFF6347, mark},
                        {"salmon, no trail", 0xFA8E80, 1},
                        {"removable label", 0xC98686, mark},
                        {"orange, no trail", 0xFFA51F, 1},
                        {"cycling label 1", 0xE8D2A4, mark},
                        {"cyan, no trail", 0x20F0FF, 1},
                        {"cycling label 2", 0xB4B8C0, mark},
                        {"lime, no trail", 0xC2F23A, 1},
                        {"cycling label 3", 0xF0B4C0, mark},
                        {"green, no trail", 0x1FDB5C, 1},
                        {"hidden label", 0x14162A, trail},
                        {"magenta, no trail", 0xFF2E88, 1}}};
    styles.states.resize(states);
    return styles;
}

RulePtr parse_history(std::string_view text) {
    for (const auto& [suffix, states] :
         {std::pair<std::string_view, int>{"history", history_states}, {"super", super_states}}) {
        if (text.size() <= suffix.size() || !lowercase(text).ends_with(suffix))
            continue;
        const std::string_view base = text.substr(0, text.size() - suffix.size());
        const RulePtr plain = read_notation(base);
        const auto life = std::dynamic_pointer_cast<const life::LifeRule>(plain ? plain : builtin_rule(base));
        if (life && life->cells().states() == 2)
            return std::make_shared<HistoryRule>(life->transitions(), states);
    }
    return nullptr;
}

} // namespace

HistoryRule::HistoryRule(const life::Transitions& transitions, int states, const life::Melt& melt)
    : plain_(std::make_shared<const life::LifeRule>(transitions, melt)), melt_(melt), states_(states),
      styles_(styles_for(states)) {}

std::string HistoryRule::notation() const {
    return (plain_->transitions() == life::Transitions::conway() ? "Life" : plain_->notation()) +
           (states_ == history_states ? "History" : "Super");
}

RuleTraits HistoryRule::traits() const {
    RuleTraits traits = plain_->traits();
    traits.cells = CellType::marked(states_);
    return traits;
}

std::optional<CountEditor> HistoryRule::count_editor() const {
    std::optional<CountEditor> editor = plain_->count_editor();
    if (editor) {
        editor->make_rule = [neighbourhood = plain_->transitions().neighbourhood,
                             states = states_](life::CountSet birth, life::CountSet survival) {
            return std::make_shared<HistoryRule>(life::Transitions::counting({birth, survival}, neighbourhood), states);
        };
    }
    return editor;
}

// Marks would mean nothing if the cells were inverted in every other generation.
RuleCycle HistoryRule::inverted_cycle() const {
    if (plain_->inverted_cycle().size() != 1)
        return {};
    return {std::make_shared<HistoryRule>(plain_->transitions().inverted(true, true), states_)};
}

RulePtr HistoryRule::with(std::size_t parameter, double value) const {
    life::Melt changed = melt_;
    life::melt_parameters().set(changed, parameter, value);
    return changed.discrete() ? std::make_shared<HistoryRule>(plain_->transitions(), states_, changed)
                              : plain_->with(parameter, value);
}

void HistoryRule::step_reference(PlainGrid& cells, Edges edges) const {
    step_with_marks(std::get<Grid<table::State>>(cells), edges, plain_->transitions());
}

const table::LookupPtr& HistoryRule::lookup() const {
    std::call_once(compiled_, [this] {
        lookup_ = std::make_shared<const table::Lookup>(history_diagram(plain_->transitions(), states_));
    });
    return lookup_;
}

} // namespace betalife::history

betalife::RuleFamily betalife::history_family() {
    return {history::parse_history,
            {{"LifeHistory", "LifeHistory", "Life that keeps a trail wherever it has been, with marks and walls"},
             {"LifeSuper", "LifeSuper", "LifeHistory with more trails, colours that are inherited, and labels"}}};
}
