#include "rules/age_of_magic/setup/entries.hpp"

namespace astragal::age_of_magic {

Unit unit_of(const ListedUnit& entry, Area area) {
    if (entry.morale == Morale::routing) refuse("{} cannot begin by routing (AM-20)", entry.name);
    const int lost = entry.lost ? entry.lost->value : 0;
    if (lost >= entry.men) {
        refuse("{}: with {} of its {} lost, it would start destroyed (AM-30)", entry.name, lost,
               Count{entry.men, "man", "men"});
    }
    return {.men = entry.men - lost,
            .size = entry.men,
            .melee = entry.melee,
            .missile = entry.missile.value_or(Value{}),
            .defence = entry.defence,
            .quality = entry.quality.value_or(Quality::green),
            .order = entry.order.value_or(Formation::close),
            .is_mounted = entry.mounted.value_or(false),
            .weapon = entry.weapon.value_or(Weapon::other),
            .leader = entry.leader ? static_cast<const Leader&>(*entry.leader) : Leader{},
            .morale = entry.morale.value_or(Morale::good),
            .tiredness = entry.tiredness.value_or(Tiredness::fresh),
            .area = area,
            .ground = entry.position.value_or(Position::normal),
            .conduct = {.from = area}};
}

}  // namespace astragal::age_of_magic
