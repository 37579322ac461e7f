#include "rules/successors/shooting.hpp"

namespace astragal::successors {

Inches range_of(const Troop& troop, bool woods, const RuleData& rules) {
    const Weapon& weapon = rules.missiles[troop.missile];
    return woods ? std::min(weapon.in_woods, weapon.range) : weapon.range;
}

Objection why_out_of_range(const Troop& troop, Inches distance, bool woods, const RuleData& rules) {
    if (!troop.shoots()) return Refusal{"{unit} has no missiles", su(15)};
    const Inches range = range_of(troop, woods, rules);
    const Inches least = rules.missiles[troop.missile].least;
    if (woods && range == 0_in) return Refusal{"{unit} cannot shoot into woods", su(14)};
    if (!is_within(distance, range)) {
        return Refusal{woods ? "{other} is {measured} away, and in woods {unit} reaches {limit}"
                             : "{other} is {measured} away, and {unit} reaches {limit}",
                       su(14),
                       {},
                       distance,
                       range};
    }
    if (!is_within(least, distance)) {
        return Refusal{"{other} is {measured} away, and {unit} cannot shoot closer than {limit}",
                       su(14),
                       {},
                       distance,
                       least};
    }
    return std::nullopt;
}

// SU-15, SU-16
int volley(const Fighter& unit, std::optional<int> target, Harm harm, const RuleData& rules,
           Dice& dice, Log& log) {
    const Troop& troop = *unit.troop;
    const bool is_engine = troop.is(Card::engine);
    const RuleId rule = is_engine ? su(16) : su(15);
    const int shots =
        is_engine ? unit.figures : std::min(unit.figures, unit.front * troop.shooting_ranks);
    const int needs = rules.missiles[troop.missile].kills_on;
    const int rolled = dice.successes(shots, needs, harm.rolled_by(unit.name));

    const int kills = std::min(rolled, target.value_or(rolled));
    Modifiers modifiers;
    modifiers.add_if(kills < rolled, harm.less(rolled - kills, rule));
    log.note({rule}, "{}, {} for {}+: {}.", unit.name, Count{shots, "die", "dice"}, needs,
             harm.count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

}  // namespace astragal::successors
