#include "rules/age_of_magic/battle.hpp"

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

bool Battle::is_held_by(Area area, Side side) const {
    return std::ranges::any_of(present(side), [&](UnitId id) { return unit(id).area == area; });
}

int Battle::speed_of(UnitId id) const {
    const Speeds& speed = rules().speed;
    if (unit(id).is_mounted) return speed.cavalry;
    return unit(id).order == Formation::close ? speed.close_foot : speed.skirmish_foot;
}

int Battle::size_of(Side side) const {
    int men = 0;
    for (const UnitId id : setup->armies[side]) men += unit(id).size;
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

void Battle::require(UnitId id, const Objection& objection) const {
    if (objection) objection->raise(id, setup->names);
}

void Battle::put(UnitId id, Area area) {
    if (std::exchange(unit(id).area, area) != area) unit(id).ground = Position::normal;
}

void Battle::part(UnitId id) {
    std::erase_if(record.contacts, [&](const Contact& contact) { return contact.involves(id); });
}

}  // namespace astragal::age_of_magic
