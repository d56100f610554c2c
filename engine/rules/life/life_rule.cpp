#include "engine/rules/life/life_rule.hpp"

#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/rules/families.hpp"
#include "engine/rules/history/history_rule.hpp"
#include "engine/rules/life/fast_steps.hpp"
#include "engine/rules/life/reference.hpp"

#include <bit>

namespace betalife::life {

LifeRule::LifeRule(const Transitions& transitions, Melt melt)
    : transitions_(transitions), melt_(std::move(melt)), counts_(transitions.counts().value_or(Counts{})),
      totalistic_(transitions.counts().has_value()),
      has_hexagonal_letters_(!totalistic_ && transitions.neighbourhood == Neighbourhood::hexagonal &&
                             !notation_of(transitions).starts_with("MAP")) {
    if (!melt_.discrete() && !why_discrete_only().empty())
        throw InputError("{} has no continuous form: {}", notation_of(transitions_), why_discrete_only());
}

std::string_view LifeRule::why_discrete_only() const {
    if (transitions_.states > 2)
        return "its cells fade through more than two states";
    if (!totalistic_)
        return "it depends on where the neighbours are, not only on their sum";
    if (transitions_.neighbourhood != Neighbourhood::moore)
        return "it does not count all eight neighbours";
    return "";
}

RuleTraits LifeRule::traits() const {
    if (melt_.discrete())
        return {.family = "life",
                .cells = CellType::discrete(transitions_.states),
                .why_bounded = transitions_.birth[0] ? "under a B0 rule, empty space comes alive" : "",
                .in_golly = has_hexagonal_letters_ ? InGolly::unknown
                                                   : (transitions_.birth[0] ? InGolly::inverted : InGolly::alike),
                .hexagonal = transitions_.neighbourhood == Neighbourhood::hexagonal};
    return melted_traits("life", melt_, 8);
}

std::optional<Melting> LifeRule::melting() const {
    return Melting{why_discrete_only(), beta_landmarks(), transitions_ == Transitions::conway()};
}

std::optional<CountEditor> LifeRule::count_editor() const {
    if (!totalistic_)
        return std::nullopt;
    const auto make_rule = [like = transitions_](CountSet birth, CountSet survival) {
        return std::make_shared<LifeRule>(Transitions::counting({birth, survival}, like.neighbourhood, like.states));
    };
    return CountEditor{counts_.birth, counts_.survival, transitions_.neighbours(), make_rule};
}

// All turns and reflections of the arrangement change with it, so that an isotropic rule stays so.
RulePtr LifeRule::mutant(Random& random) const {
    if (totalistic_)
        return nullptr;
    const auto counted = static_cast<std::uint8_t>(transitions_.neighbourhood);
    const auto chosen = static_cast<std::uint8_t>(random.between(1, neighbour_masks - 1) & counted);
    std::uint8_t mirrored = 0;
    for (int bit = 0; bit < 8; ++bit)
        mirrored |= static_cast<std::uint8_t>((chosen >> bit & 1) << (8 - bit) % 8);
    Transitions changed = transitions_;
    Transitions::Table& table = chosen != 0 && random.between(0, 1) == 0 ? changed.birth : changed.survival;
    const bool wanted = !table[chosen];
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        for (int turn = 0; turn < 8; turn += 2) {
            if ((mask & counted) == std::rotl(chosen, turn) || (mask & counted) == std::rotl(mirrored, turn))
                table[mask] = wanted;
        }
    }
    return std::make_shared<LifeRule>(changed, melt_);
}

RulePtr LifeRule::with_history(bool history) const {
    if (transitions_.states > 2 || !melt_.discrete())
        return nullptr;
    return history ? std::make_shared<history::HistoryRule>(transitions_, history::history_states, melt_)
                   : shared_from_this();
}

// Empty space comes alive at once. It stays so if a cell survives among live ones, and otherwise it flashes.
RuleCycle LifeRule::inverted_cycle() const {
    if (!transitions_.birth[0] || transitions_.states > 2 || !melt_.discrete())
        return {};
    const auto rule = [this](bool before, bool after) {
        return std::make_shared<LifeRule>(transitions_.inverted(before, after));
    };
    return transitions_.survival[neighbour_masks - 1] ? RuleCycle{rule(true, true)}
                                                      : RuleCycle{rule(false, true), rule(true, false)};
}

RulePtr LifeRule::with(std::size_t parameter, double value) const {
    Melt changed = melt_;
    melt_parameters().set(changed, parameter, value);
    return std::make_shared<LifeRule>(transitions_, changed);
}

void LifeRule::step_reference(PlainGrid& cells, Edges edges) const {
    if (melt_.discrete())
        step_discrete(std::get<Grid<std::uint8_t>>(cells), transitions_, edges);
    else
        step_continuous(std::get<Grid<double>>(cells), counts_, melt_, edges);
}

std::unique_ptr<CpuStepper> LifeRule::cpu_stepper() const {
    return melt_.discrete() ? make_discrete_stepper(transitions_) : make_melt_stepper({counts_, melt_});
}

std::unique_ptr<BlockStepper> LifeRule::block_stepper() const {
    return make_block_stepper(transitions_);
}

ShaderRecipe LifeRule::shader(const Topology& grid) const {
    return melt_.discrete() ? discrete_recipe(transitions_) : melt_recipe({counts_, melt_}, grid.bounds.size());
}

} // namespace betalife::life

betalife::RuleFamily betalife::life_family() {
    using namespace life;
    const auto parse = [](std::string_view text) -> RulePtr {
        constexpr auto other_names =
            std::to_array<std::string_view>({"conway", "conwayslife", "conwaylife", "gameoflife"});
        const bool conway = std::ranges::find(other_names, name_key(text)) != other_names.end();
        const auto transitions = conway ? Transitions::conway() : parse_transitions(text);
        return transitions ? std::make_shared<LifeRule>(*transitions) : nullptr;
    };
    return {parse,
            {{"Life", "B3/S23", "John Conway's rule"},
             {"HighLife", "B36/S23", "Like Life, with a small pattern that copies itself"},
             {"Day & Night", "B3678/S34678", "Live and dead regions behave alike"},
             {"Seeds", "B2/S", "Every cell dies at once, and nearly everything explodes"},
             {"Maze", "B3/S12345", "Grows into winding corridors"},
             {"Mazectric", "B3/S1234", "A maze with longer, straighter corridors"},
             {"Life without Death", "B3/S012345678", "Ink blots and ladders"},
             {"Replicator", "B1357/S1357", "Every pattern copies itself"},
             {"2x2", "B36/S125", "Patterns of 2×2 blocks stay so"},
             {"34 Life", "B34/S34", "Many small oscillators, and soups that explode"},
             {"Diamoeba", "B35678/S5678", "Large diamonds with restless borders"},
             {"Morley", "B368/S245", "Slow spaceships arise by themselves"},
             {"Anneal", "B4678/S35678", "Blobs whose borders smooth out"},
             {"Coral", "B3/S45678", "Slow growth with a coral texture"},
             {"Just Friends", "B2-a/S12", "Born of two neighbours that do not touch"},
             {"tlife", "B3/S2-i34q", "Close to Life, with a T-shaped spaceship"},
             {"Brian's Brain", "/2/3", "Each cell fires once and rests; spaceships everywhere"},
             {"Star Wars", "345/2/4", "Ships with fading tails among fixed walls"},
             {"Fireworks", "2/13/21", "Sparks with long, fading trails"},
             {"Hexagonal Life", "B2/S34H", "Six neighbours, on a sheared grid"},
             {"Rule 110", "W110", "Stephen Wolfram's rule of one dimension; each row grows out of the one above"}}};
}
