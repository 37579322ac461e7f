#include "rules/marnon/kit.hpp"

#include "rules/marnon/ground.hpp"
#include "rules/marnon/train.hpp"

namespace astragal::marnon {
namespace {

constexpr bool is_wheeled(Kit kit) {
    return kit == Kit::pavise || kit == Kit::cat;
}

}  // namespace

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

Objection why_not_take(const Outlook& outlook, UnitId id, Kit kit, int count) {
    const Unit& unit = outlook.unit(id);
    const int more = count - unit.kit[kit];
    if (outlook.muster(id).arms == Arms::horse)
        return Refusal{"only foot carry gear, and {unit} is mounted", ma(19)};
    if (more >= 0 && outlook.own().stores[gear_of(kit)] < std::max(more, 1))
        return Refusal{"your stores have too few of those for {unit}", ma(22)};
    if (more >= 0 && std::max(count, unit.kit[kit] + 1) > capacity_for(outlook, id, kit))
        return is_wheeled(kit) ? Refusal{"{unit} has too few men to move so many", ma(20)}
                               : Refusal{"{unit} cannot carry so many", ma(19)};
    if (more == 0) return Refusal{"{unit} has that many already", ma(19)};
    const bool is_at_home =
        unit.on ? outlook.is_garrison(id)
                : outlook.setup().zones[outlook.side()]->contains(footprint(outlook, id).centre);
    if (!is_at_home) return Refusal{"{unit} must be in its own zone, where the stores are", ma(39)};
    return std::nullopt;
}

void take(Scene& scene, UnitId id, Kit kit, int count) {
    scene.secrets(scene.side_of(id)).stores[gear_of(kit)] -=
        count - std::exchange(scene.unit(id).kit[kit], count);
    if (scene.log.is_heard())
        scene.log.note({ma(19)}, "{} carries {}.", scene.name(id),
                       quantity_text(gear_of(kit), count));
}

void shed_gear(Scene& scene, UnitId id) {
    for (const Kit kit : {Kit::stake, Kit::rope, Kit::ladder, Kit::pavise, Kit::cat}) {
        int& carried = scene.unit(id).kit[kit];
        const int excess = carried > 0 ? carried - capacity_for(scene, id, kit) : 0;
        if (excess <= 0) continue;
        carried -= excess;
        scene.log.note({ma(is_wheeled(kit) ? 20 : 19)}, "{} is now too few, and leaves {} behind.",
                       scene.name(id), quantity_text(gear_of(kit), excess));
    }
}

bool is_sheltered(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    const Crews& crews = siege.rules().crews;
    return unit.kit[Kit::cat] * crews.cat + unit.kit[Kit::pavise] * crews.pavise >= unit.figures;
}

bool is_staked(const Siege& siege, UnitId id) {
    const int stakes = siege.unit(id).kit[Kit::stake];
    return stakes > 0 && stakes >= 2 * base_of(siege, id).half_width;
}

}  // namespace astragal::marnon
