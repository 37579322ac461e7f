#include "rules/age_of_magic/model/battle.hpp"

#include <algorithm>

namespace astragal::age_of_magic {

Progress Battle::progress() const {
    return {record.turn, record.phase == Phase::over, record.winner, name_of(record.phase),
            waits_for(Side::second) && !waits_for(Side::first) ? Side::second : Side::first};
}

bool Battle::waits_for(Side side) const {
    if (record.phase == Phase::over) return false;
    if (!record.rolls.empty()) return side_of(record.rolls.front().unit) == side;
    // Charges are answered openly, and so by one side at a time.
    return !record.is_ready[side] &&
           (record.phase == Phase::orders || side == Side::first || record.is_ready[Side::first]);
}

int Battle::enemies_of(UnitId id) const {
    return static_cast<int>(std::ranges::count_if(
        record.contacts, [&](const Contact& contact) { return contact.involves(id); }));
}

bool Battle::is_in_old_melee(UnitId id) const {
    return std::ranges::any_of(record.contacts, [&](const Contact& contact) {
        return contact.involves(id) && !contact.is_new;
    });
}

bool Battle::is_held_by(Area area, Side side) const {
    return std::ranges::any_of(present(side), [&](UnitId id) { return unit(id).area == area; });
}

int Battle::size_of(Side side) const {
    int men = 0;
    for (const UnitId id : setup->armies[side]) men += unit(id).men_brought(setup->hurt_to[id]);
    return men;
}

int Battle::losses_of(Side side) const {
    int men = size_of(side);
    for (const UnitId id : present(side)) men -= unit(id).men;
    return men;
}

int Battle::breaking_point(Side side) const {
    return static_cast<int>((std::int64_t{size_of(side)} * rules().victory.beaten_percent + 99) /
                            100);
}

Objection Battle::why_gone(UnitId id) const {
    if (unit(id).is_present()) return std::nullopt;
    return unit(id).men == 0 ? Refusal{"{unit} has been wiped out", am(10)}
                             : Refusal{"{unit} has routed, and left the field", am(20)};
}

Objection Battle::why_not_free(UnitId id) const {
    if (!is_engaged(id)) return why_gone(id);
    return Refusal{"{unit} is in a melee, and can only stay or disengage", am(15)};
}

Objection Battle::why_not_enemies(UnitId id, UnitId target) const {
    if (!unit(id).is_present()) return why_gone(id);
    if (!unit(target).is_present()) return Refusal{"{other} has left the field", am(20), target};
    if (side_of(id) == side_of(target)) return Refusal{"{other} is not an enemy", am(15), target};
    return std::nullopt;
}

void Battle::put(UnitId id, Area area) {
    if (std::exchange(unit(id).area, area) != area) unit(id).ground = Position::normal;
}

int Battle::remove_fallen(UnitId id) {
    Conduct& conduct = unit(id).conduct;
    const int fallen = std::exchange(conduct.falling, 0);
    unit(id).men -= fallen;
    conduct.lost = std::min(conduct.lost + fallen, most_men);
    return fallen;
}

void Battle::end(std::optional<Side> winner) {
    record.phase = Phase::over;
    record.winner = winner;
    record.rolls.clear();
}

void Battle::upgrade(int version) {
    if (version >= 3) return;
    for (Unit& each : record.units)
        each.conduct.lost_in_melee = record.phase == Phase::melee ? each.conduct.falling : 0;
}

}  // namespace astragal::age_of_magic
