#include "rules/marnon/hiding.hpp"

#include "rules/marnon/ground.hpp"
#include "rules/marnon/missiles.hpp"

namespace astragal::marnon {
namespace {

bool keeps_out_of_sight(const Outlook& outlook, UnitId id) {
    const Errand errand = outlook.job(id).errand;
    return outlook.unit(id).deeds.empty() && !outlook.is_in_melee(id) &&
           (errand == Errand::hide || (errand == Errand::stand && hides_unbidden(outlook, id)));
}

/// MA-40: men cannot both hold a palisade against an assault and keep out of sight.
void turn_out_for_palisades(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().besiegers())) {
        const Unit& unit = scene.unit(id);
        if (!unit.against || unit.deeds.has(Deed::marched)) continue;
        const auto defender = defender_above(scene, id, *unit.against);
        if (!defender || !keeps_out_of_sight(scene.outlook(scene.setup().garrison), *defender))
            continue;
        scene.unit(*defender).deeds.add(Deed::fought);
        if (scene.unit(*defender).is_hidden)
            scene.log.note({ma(42)}, "{} turns out to hold {}.", scene.name(*defender),
                           scene.name(*unit.against));
    }
}

}  // namespace

Objection why_not_mine(const Siege& siege, UnitId id) {
    const Muster& muster = siege.muster(id);
    if (muster.can_mine()) return std::nullopt;
    if (muster.armour != Armour::unarmoured)
        return Refusal{"only unarmoured men mine, and {unit} wears armour", ma(12)};
    return Refusal{"{unit} is mounted, and cannot mine", ma(19)};
}

Objection why_not_hide(const Siege& siege, UnitId id) {
    if (const Objection objection = why_not_mine(siege, id)) return objection;
    if (siege.unit(id).on) return Refusal{"{unit} must first come down from the walls", ma(42)};
    if (hides_unbidden(siege, id))
        return Refusal{"{unit} is on the hidden roster whenever it is idle", ma(42)};
    return std::nullopt;
}

bool hides_unbidden(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return siege.muster(id).can_mine() && !unit.on && !unit.engine && !weapon_in_hand(siege, id);
}

void call_the_roll(Scene& scene) {
    if (!scene.is_night()) turn_out_for_palisades(scene);
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            Unit& unit = scene.unit(id);
            const bool is_hidden = keeps_out_of_sight(scene.outlook(side), id);
            if (is_hidden && !unit.is_hidden)
                scene.log.note({ma(15)}, "{} goes out of sight.", scene.name(id));
            unit.is_hidden = is_hidden;
        }
    }
}

Objection why_out_of_reach(const Siege& siege, UnitId target) {
    if (!siege.unit(target).is_hidden) return std::nullopt;
    return Refusal{"{other} is on the hidden roster, where no missile can reach it", ma(14),
                   target};
}

}  // namespace astragal::marnon
