#include "rules/successors/actions/berserk.hpp"

namespace astragal::successors {

namespace action {

Objection Berserk::check_turn(const Forces& forces) const {
    if (forces.clock.phase != Phase::manoeuvre && forces.clock.phase != Phase::march)
        return Refusal{"berserk elephants charge in the manoeuvre and march phases", su(29)};
    if (forces.has(unit, Deed::stampeded))
        return Refusal{"{unit} has already charged in this phase", su(29)};
    // Otherwise the victim of a charge would never be trampled.
    const auto is_unfought = [&](const Contact& contact) {
        return contact.involves(unit) && contact.round != Round::later;
    };
    if (std::ranges::any_of(forces.roster.contacts, is_unfought))
        return Refusal{"{unit} must first fight out the charge that has struck home", su(29)};
    return std::nullopt;
}

int Berserk::resolve(const Scene& scene) const {
    const BerserkTurn die{scene.name(unit), turn.umpire};
    const int degrees = roll(die.name, die, scene.rules(), scene.dice, scene.log);
    scene.roster.disengage(unit);
    scene.deeds(unit).add(Deed::stampeded);
    return degrees;
}

}  // namespace action

void BerserkTurn::describe(FactList& facts, const RuleData& /*rules*/) {
    umpire.describe(facts, "to the die, on which 1 or less is straight ahead");
}

int BerserkTurn::resolve(const RuleData& /*rules*/, Dice& dice, Log& log) const {
    constexpr std::array ways{"straight ahead", "ahead and to the right", "back and to the right",
                              "straight back",  "back and to the left",   "ahead and to the left"};
    Modifiers modifiers;
    umpire.add_to(modifiers, su(49));
    const int rolled = dice.total(1, {name, "the way that it charges"});
    const int sixths = std::clamp(rolled + modifiers.total(), 1, 6) - 1;
    log.note({su(29)}, "{} is berserk, and charges {}.", name,
             ways.at(static_cast<std::size_t>(sixths)))
        .with(dice.last())
        .with(modifiers);
    return 60 * sixths;
}

}  // namespace astragal::successors
