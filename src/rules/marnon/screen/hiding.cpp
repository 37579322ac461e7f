#include "rules/marnon/actions/hiding.hpp"

#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/screen/ground.hpp"
#include "rules/marnon/screen/turn.hpp"

namespace astragal::marnon {
namespace {

bool keeps_out_of_sight(const Forces& forces, UnitId id) {
    const Errand errand = forces.job(id).errand;
    return (errand == Errand::hide || (errand == Errand::stand && hides_unbidden(forces, id))) &&
           !why_busy(forces, id);
}

/// MA-40: men cannot both hold a palisade against an assault and keep out of sight.
void turn_out_for_palisades(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().besiegers())) {
        const Unit& unit = scene.unit(id);
        if (!unit.against || unit.deeds.has(Deed::marched)) continue;
        const auto defender = defender_above(scene, id, *unit.against);
        if (!defender || !keeps_out_of_sight(scene, *defender)) continue;
        scene.unit(*defender).deeds.add(Deed::fought);
        if (scene.unit(*defender).is_hidden)
            scene.log.note({ma(42)}, "{} turns out to hold {}.", scene.name(*defender),
                           scene.name(*unit.against));
    }
}

}  // namespace

void call_the_roll(Scene& scene) {
    if (!scene.is_night()) turn_out_for_palisades(scene);
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            if (!keeps_out_of_sight(scene, id)) {
                scene.unit(id).is_hidden = false;
            } else if (!scene.unit(id).is_hidden) {
                scene.perform(action::Hide{id});
            }
        }
    }
}

}  // namespace astragal::marnon
