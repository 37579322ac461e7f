#include "rules/marnon/actions/hiding.hpp"

#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/walls.hpp"

namespace astragal::marnon {

Objection why_not_mine(const Siege& siege, UnitId id) {
    const Muster& muster = siege.muster(id);
    if (muster.can_mine()) return std::nullopt;
    if (muster.armour != Armour::unarmoured)
        return Refusal{"only unarmoured men mine, and {unit} wears armour", ma(12)};
    return Refusal{"{unit} is mounted, and cannot mine", ma(19)};
}

Objection why_out_of_reach(const Siege& siege, UnitId target) {
    if (!siege.unit(target).is_hidden) return std::nullopt;
    return Refusal{"{other} is on the hidden roster, where no missile can reach it", ma(14),
                   target};
}

namespace action {

Objection Hide::check_turn(const Siege& siege) const {
    if (siege.unit(unit).on) return Refusal{"{unit} must first come down from the walls", ma(42)};
    return why_engaged(siege, unit);
}

void Hide::resolve(Scene& scene) const {
    if (scene.unit(unit).on) ComeDown{unit}.resolve(scene);
    if (scene.job(unit).errand != Errand::hide) scene.job(unit) = {};
    scene.unit(unit).is_hidden = true;
    scene.log.note({ma(15)}, "{} goes out of sight.", scene.name(unit));
}

}  // namespace action

}  // namespace astragal::marnon
