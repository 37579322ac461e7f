#include "rules/successors/model/pace.hpp"

namespace astragal::successors {
namespace {

Inches percent_of(Inches length, int percent) {
    return length * (percent / 100.0);
}

}  // namespace

Objection why_not_formation(const Troop& troop, Formation formation) {
    if (formation == Formation::limbered && troop.limbered_move == 0_in) {
        return Refusal{"{unit} cannot limber", su(17)};
    }
    if (formation == Formation::column && troop.is(Card::engine)) {
        return Refusal{"{unit} cannot form a column", su(17)};
    }
    return std::nullopt;
}

Modifiers move_modifiers(const Troop& troop, Formation formation, Purpose purpose,
                         const RuleData& rules) {
    Circumstances now;
    now.set(When::column, formation == Formation::column);
    now.set(When::charging, purpose == Purpose::charge || purpose == Purpose::pounce);
    now.set(When::fleeing, purpose == Purpose::flight);
    return rules.specials.added(On::move, troop.rules, now);
}

Inches modified_move(Inches usual, const Troop& troop, Formation formation, Purpose purpose,
                     const RuleData& rules) {
    const Modifiers modifiers = move_modifiers(troop, formation, purpose, rules);
    if (modifiers.empty() || usual == 0_in) return usual;
    return std::clamp(usual + Inches::of(modifiers.total()), std::min(usual, 1_in), longest_length);
}

Pace pace_of(const Troop& troop, Formation formation, Purpose purpose, Going going,
             const RuleData& rules) {
    const MovementData& movement = rules.movement;
    const bool rough = is_rough(going.grounds);
    const Inches move = basic_move(troop, formation, purpose, rules);
    Pace pace{move};
    pace.rules.add_if(troop.is(Card::engine), su(17));

    if (purpose == Purpose::manoeuvre && formation == Formation::column) {
        pace.allowance =
            percent_of(move, going.on_road ? movement.road_percent : movement.column_percent);
        pace.ignores_ground = going.on_road;
        pace.rules.add(su(8));
    }
    if (purpose == Purpose::charge || purpose == Purpose::pounce) {
        pace.is_hindered = rough && (troop.is(Card::cavalry) || troop.is(Card::phalanx));
        pace.rules.add(purpose == Purpose::charge ? su(3) : su(7)).add_if(pace.is_hindered, su(5));
    }
    if (purpose == Purpose::flight || (purpose == Purpose::charge && !pace.is_hindered)) {
        // An engine's limber is no help to a charge move.
        const Inches afoot = formation == Formation::limbered ? troop.move : move;
        pace.allowance = percent_of(afoot, movement.charge_percent);
    }
    if (!pace.ignores_ground) {
        pace.rules.add_if(rough, troop.is(Card::cavalry) ? su(6) : su(9))
            .add_if(going.grounds.has(Ground::mountain), su(8));
    }
    return pace;
}

double speed_on(const Troop& troop, Grounds grounds, const RuleData& rules) {
    const MovementData& movement = rules.movement;
    std::optional<int> percent;
    if (is_rough(grounds) && !troop.is_light_infantry()) {
        percent = troop.is(Card::cavalry) ? movement.cavalry_rough_percent : movement.rough_percent;
    }
    if (grounds.has(Ground::mountain)) {
        percent =
            std::min<int>(movement.mountain_percent, percent.value_or(movement.mountain_percent));
    }
    return percent.value_or(100) / 100.0;
}

}  // namespace astragal::successors
