#include "rules/marnon/hiding.hpp"

#include "rules/marnon/missiles.hpp"

namespace astragal::marnon {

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
    return siege.muster(id).can_mine() && !siege.unit(id).on && !weapon_in_hand(siege, id);
}

void call_the_roll(Scene& scene) {
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            Unit& unit = scene.unit(id);
            const Errand errand = scene.job(id).errand;
            const bool is_hidden =
                unit.deeds.empty() && !scene.is_in_melee(id) &&
                (errand == Errand::hide || (errand == Errand::stand && hides_unbidden(scene, id)));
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
