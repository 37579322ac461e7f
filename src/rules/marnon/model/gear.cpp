#include "rules/marnon/model/gear.hpp"

#include "base/text.hpp"
#include "rules/marnon/model/plan.hpp"

namespace astragal::marnon {

std::string quantity_text(Gear gear, int count) {
    if (gear == Gear::mining_tools)
        return Count{count, "set of mining tools", "sets of mining tools"}.text();
    const std::string one = words_for(gear);
    return Count{count, one, gear == Gear::ballista ? "ballistae" : ""}.text();
}

int capacity_for(const Siege& siege, UnitId id, Kit kit) {
    if (siege.muster(id).arms == Arms::horse) return 0;
    const Unit& unit = siege.unit(id);
    const Crews& crews = siege.rules().crews;
    if (kit == Kit::cat) return unit.figures / crews.cat;
    // An odd man has a pavise of his own, or no unit of odd strength could be covered.
    if (kit == Kit::pavise)
        return unit.figures < crews.pavise ? 0 : (unit.figures + crews.pavise - 1) / crews.pavise;
    if (kit == Kit::siege_axe) return unit.figures;
    const int burdens = unit.kit[Kit::rope] + unit.kit[Kit::ladder] + unit.kit[Kit::stake];
    return std::max(unit.figures - burdens + unit.kit[kit], 0);
}

int fill_of(const Outlook& outlook, UnitId id, Kit kit) {
    const int carried = outlook.unit(id).kit[kit];
    return std::max(carried, std::min(capacity_for(outlook, id, kit),
                                      carried + outlook.own().stores[gear_of(kit)]));
}

bool is_sheltered(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    const Crews& crews = siege.rules().crews;
    return unit.kit[Kit::cat] * crews.cat + unit.kit[Kit::pavise] * crews.pavise >= unit.figures;
}

bool is_staked(const Siege& siege, UnitId id) {
    return siege.unit(id).kit[Kit::stake] >= files_in_the_open(siege.unit(id).figures);
}

bool can_haul(const Siege& siege, UnitId id) {
    const auto machine = siege.machine_with(id);
    const int each = siege.muster(id).arms == Arms::horse ? siege.rules().crews.horse.value : 1;
    return !machine || siege.unit(id).figures * each >= siege.crew_needed(*machine);
}

bool can_work_engine(const Siege& siege, UnitId id) {
    const auto machine = siege.machine_with(id);
    return machine && siege.muster(id).arms != Arms::horse &&
           (machine == Machine::siege_tower ||
            siege.unit(id).figures >= siege.crew_needed(*machine));
}

std::optional<Weapon> weapon_in_hand(const Siege& siege, UnitId id) {
    const auto weapon =
        can_work_engine(siege, id) ? weapon_of(*siege.machine_with(id)) : std::nullopt;
    if (weapon) return weapon;
    return siege.muster(id).arms == Arms::archers ? std::optional(Weapon::bow) : std::nullopt;
}

std::optional<Breacher> breacher_of(const Siege& siege, UnitId id) {
    const auto machine = siege.machine_with(id);
    if (machine == Machine::ram) return Breacher::ram;
    if (machine == Machine::catapult) return Breacher::catapult;
    if (machine == Machine::cannon) return Breacher::cannon;
    if (siege.unit(id).kit[Kit::siege_axe] > 0) return Breacher::siege_axe;
    return std::nullopt;
}

}  // namespace astragal::marnon
