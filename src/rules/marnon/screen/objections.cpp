#include "rules/marnon/screen/objections.hpp"

#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/hiding.hpp"
#include "rules/marnon/actions/mines.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/screen/missiles.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

Objection why_no_way(const Siege& siege, UnitId id, bool to_inside) {
    if (has_way(siege, id, to_inside)) return std::nullopt;
    return Refusal{"{unit} has no way past the walls until there is a breach", ma(38)};
}

Objection why_not_haul(const Siege& siege, UnitId id) {
    if (can_haul(siege, id) || siege.unit(id).on) return std::nullopt;
    return Refusal{"{unit} is too few to haul {other}, and must leave it", ma(20),
                   *siege.unit(id).engine};
}

Objection why_not_move(const Siege& siege, UnitId id, Stance to) {
    if (!is_on_table(siege, to.at)) return Refusal{"{unit} must stay on the table", ma(38)};
    const Vec middle = footprint(siege, id, to).centre;
    if (const auto work = work_across(siege, middle, middle + Vec{0, 0.1}))
        return Refusal{"{other} stands there; to go up on it, use `man`", ma(38), *work};
    if (siege.setup().terrain.grounds_at(middle).has(Ground::impassable))
        return Refusal{"that ground is impassable to {unit}", ma(38)};
    if (const Objection objection = why_not_haul(siege, id)) return objection;
    return why_no_way(siege, id, is_inside(siege, middle));
}

Objection why_not_man(const Siege& siege, UnitId id, UnitId work) {
    if (const Objection objection = check(action::Man{id, work}, siege)) return objection;
    if (const Objection objection = why_no_way(siege, id, true)) return objection;
    if (!place_on(siege, id, work, siege.stance(id).at.vec(), true))
        return Refusal{"there is no room for {unit} on {other}", ma(38), work};
    return std::nullopt;
}

Objection why_not_wreck(const Siege& siege, UnitId id, UnitId engine) {
    if (siege.engine(engine).side == siege.side_of(id))
        return Refusal{"{other} is your own", ma(39), engine};
    if (siege.crew_of(engine)) return Refusal{"{other} now has a crew", ma(39), engine};
    if (siege.engine(engine).on)
        return Refusal{"{other} is on the walls, where it can only be taken up", ma(39), engine};
    return std::nullopt;
}

Objection why_not_attack(const Siege& siege, UnitId id, UnitId target) {
    const Objection objection = siege.is_engine(target) ? why_not_wreck(siege, id, target)
                                                        : check(action::Attack{id, target}, siege);
    return objection ? objection : why_no_way(siege, id, is_in_castle(siege, target));
}

Objection why_not_storm(const Siege& siege, UnitId id, UnitId work) {
    if (siege.is_garrison(id) || is_in_castle(siege, id))
        return Refusal{"{unit} goes up by the steps, with `man`", ma(40)};
    const Checked<Escalade> escalade = escalade_of(siege, id, work);
    if (!escalade) return escalade.refusal();
    const bool is_tower_needed = escalade->means == Gear::siege_tower && !siege.unit(id).against;
    return is_tower_needed ? why_not_haul(siege, id) : std::nullopt;
}

Objection why_not_crew(const Siege& siege, UnitId id, UnitId target) {
    const action::Crew crew{id, target};
    const Objection objection =
        siege.calendar().turn == 0 ? check(crew, siege) : crew.check_order(siege);
    if (objection) return objection;
    const auto on = siege.engine(target).on;
    if (on && siege.unit(id).on != on) return why_not_man(siege, id, *on);
    return why_no_way(siege, id, is_in_castle(siege, target));
}

Objection why_not_burn(const Siege& siege, UnitId id, Point at) {
    if (const Objection objection = action::Burn{id, at}.check_order(siege)) return objection;
    const bool is_near =
        is_within(distance_to(footprint(siege, id), at.vec()), siege.rules().fire.thrown);
    return is_near ? std::nullopt : why_not_haul(siege, id);
}

Objection why_not_hide(const Siege& siege, UnitId id) {
    if (const Objection objection = check(action::Hide{id}, siege)) return objection;
    if (!hides_unbidden(siege, id)) return std::nullopt;
    return Refusal{"{unit} is on the hidden roster whenever it is idle", ma(42)};
}

}  // namespace

Objection why_no_orders(const Outlook& outlook, UnitId id) {
    if (outlook.is_engine(id))
        return Refusal{"{unit} has no crew: order a unit to `crew` it", ma(20)};
    if (!outlook.is_present(id)) return Refusal{"{unit} is not a unit on the table", ma(37)};
    if (outlook.side_of(id) != outlook.side()) return Refusal{"{unit} is not yours", ma(37)};
    if (const Objection objection = why_engaged(outlook, id)) return objection;
    return why_held_underground(outlook, id);
}

Objection why_not(const Siege& siege, UnitId id, const Job& job) {
    switch (job.errand) {
        case Errand::move: return why_not_move(siege, id, job.place);
        case Errand::man: return why_not_man(siege, id, job.target);
        case Errand::attack: return why_not_attack(siege, id, job.target);
        case Errand::storm: return why_not_storm(siege, id, job.target);
        case Errand::batter: return check(action::Batter::of(id, job), siege);
        case Errand::shoot: {
            const Checked<action::Shoot> shot = aim_at(siege, id, job.target);
            return shot ? Objection() : shot.refusal();
        }
        case Errand::build: return check(action::Build::of(id, job), siege);
        case Errand::crew: return why_not_crew(siege, id, job.target);
        case Errand::burn: return why_not_burn(siege, id, job.place.at);
        case Errand::douse: return action::Douse{id}.check_units(siege);
        case Errand::fill: return check(action::Fill::of(id, job), siege);
        case Errand::escape: return check(action::Escape{id}, siege);
        case Errand::drop: return action::Drop{id, job.target}.check_order(siege);
        case Errand::hide: return why_not_hide(siege, id);
        case Errand::listen:
        case Errand::stand: break;
    }
    return std::nullopt;
}

void give_up(Scene& scene, UnitId id, const Refusal& why) {
    end_order(scene, id, why);
    scene.log.only_for(scene.side_of(id));
}

}  // namespace astragal::marnon
