#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

Base base_of(const Profile& profile, Formation formation, Stance stance, const RuleData& rules) {
    const int width = formation == Formation::column
                          ? std::min<int>(profile.width, rules.movement.column_width)
                          : profile.width.value;
    // A column covers as much ground as the line did.
    return Base::of(stance, Inches::of_millimetres(width),
                    Inches::of_millimetres(profile.depth * profile.width / width));
}

Battle::Battle(std::shared_ptr<const Setup> setup, State state)
    : FieldBattle(std::move(setup), std::move(state), hc(45)) {
    for (const Side side : both_sides) {
        for (const UnitId id : army(side)) refresh(id);
    }
}

Objection Battle::why_not_free(UnitId id) const {
    if (!is_present(id)) return Refusal{"{unit} is no longer on the table", hc(21)};
    if (is_engaged(id)) return Refusal{"{unit} is fighting", hc(11)};
    if (unit(id).disordered) return Refusal{"{unit} is disordered", hc(23)};
    if (division(division_of(id)).broken)
        return Refusal{"the division of {unit} is broken", hc(44)};
    return std::nullopt;
}

Objection Battle::why_no_target(UnitId id, UnitId target) const {
    if (are_friends(id, target)) return Refusal{"{other} is not an enemy", hc(11), target};
    if (!is_present(target)) return Refusal{"{other} is no longer on the table", hc(21), target};
    return std::nullopt;
}

void Battle::set_formation(UnitId id, Formation formation) {
    roster().units[id].formation = formation;
    refresh(id);
}

void Battle::remove(UnitId id) {
    roster().units[id].broken = true;
    roster().disengage(id);
    refresh(id);
    Division& command = roster().divisions[division_of(id)];
    if (command.commander_with != id) return;
    command.attacks = 0;
    command.commander_with =
        field_.nearest(id, [&](UnitId other) { return division_of(other) == division_of(id); })
            .value_or(id);
}

void Battle::refresh(UnitId id) {
    field_.bar(id, barred_to(unit(id).formation));
    field_.put(id, base_of(profile(id), unit(id).formation, stance(id), rules()));
    if (!is_present(id)) field_.lift(id);
}

}  // namespace astragal::hail_caesar
