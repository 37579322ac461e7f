#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

Base base_of(const Profile& profile, Formation formation, Stance stance, const RuleData& rules) {
    int width = profile.width;
    if (formation == Formation::column) width = std::min<int>(width, rules.movement.column_width);
    if (formation == Formation::square) width = static_cast<int>(std::sqrt(width * profile.depth));
    // A column or a square covers as much ground as the line did.
    return Base::of(stance, Inches::of_millimetres(width),
                    Inches::of_millimetres(profile.depth * profile.width / width));
}

Battle::Battle(std::shared_ptr<const Setup> setup, State state)
    : FieldBattle(std::move(setup), std::move(state), hc(45)) {
    for (const Side side : both_sides) {
        for (const UnitId id : army(side)) refresh(id);
    }
}

void Battle::set_formation(UnitId id, Formation formation) {
    roster().units[id].formation = formation;
    refresh(id);
}

void Battle::lift(UnitId id) {
    const auto is_of_its_division = [&](UnitId other) {
        return other != id && division_of(other) == division_of(id);
    };
    UnitId& commander_with = roster().divisions[division_of(id)].commander_with;
    if (commander_with == id) commander_with = field_.nearest(id, is_of_its_division).value_or(id);
    if (auto& general = roster().generals[side_of(id)]; general && general->commander_with == id) {
        const auto is_a_friend = [&](UnitId other) {
            return other != id && are_friends(id, other);
        };
        general->commander_with = field_.nearest(id, is_a_friend).value_or(id);
    }
    refresh(id);
}

void Battle::refresh(UnitId id) {
    field_.bar(id, barred_to(unit(id).formation));
    field_.put(id, base_of(profile(id), unit(id).formation, stance(id), rules()));
    if (!is_present(id)) field_.lift(id);
}

}  // namespace astragal::hail_caesar
