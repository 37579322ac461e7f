#include "rules/marnon/objections.hpp"

#include "rules/marnon/assault.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/dropping.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/fire.hpp"
#include "rules/marnon/hiding.hpp"
#include "rules/marnon/kit.hpp"
#include "rules/marnon/labour.hpp"
#include "rules/marnon/missiles.hpp"
#include "rules/marnon/routes.hpp"
#include "rules/marnon/weather.hpp"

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
    if (!siege.is_work(work) || !siege.work(work).has_walk())
        return Refusal{"nobody can stand on {other}", ma(40), work};
    if (siege.muster(id).arms == Arms::horse)
        return Refusal{"{unit} is mounted, and cannot go on the walls", ma(4)};
    if (siege.unit(id).on == work) return Refusal{"{unit} is on {other} already", ma(40), work};
    if (const Objection objection = why_no_way(siege, id, true)) return objection;
    if (!place_on(siege, id, work, siege.stance(id).at.vec(), true))
        return Refusal{"there is no room for {unit} on {other}", ma(38), work};
    return std::nullopt;
}

Objection why_not_attack(const Siege& siege, UnitId id, UnitId target) {
    const Side enemy = opponent(siege.side_of(id));
    if (siege.is_engine(target)) {
        if (siege.engine(target).side != enemy)
            return Refusal{"{other} is your own", ma(39), target};
        if (siege.crew_of(target)) return Refusal{"{other} now has a crew", ma(39), target};
        if (siege.engine(target).on)
            return Refusal{"{other} is on the walls, where it can only be taken up", ma(39),
                           target};
        return why_no_way(siege, id, is_in_castle(siege, target));
    }
    if (!siege.is_unit(target) || siege.side_of(target) != enemy ||
        !siege.unit(target).is_present())
        return Refusal{"{other} is not an enemy unit on the table", ma(37), target};
    if (siege.muster(id).arms == Arms::horse) {
        if (siege.unit(target).on)
            return Refusal{"horse cannot reach {other} on the walls", ma(4), target};
        if (is_staked(siege, target))
            return Refusal{"the stakes of {other} stop horse", ma(36), target};
    }
    return why_no_way(siege, id, is_in_castle(siege, target));
}

Objection why_not_storm(const Siege& siege, UnitId id, UnitId work) {
    if (siege.is_garrison(id) || is_in_castle(siege, id))
        return Refusal{"{unit} goes up by the steps, with `man`", ma(40)};
    const Checked<Escalade> escalade = escalade_of(siege, id, work);
    if (!escalade) return escalade.refusal();
    if (!standing_spot_near(siege, work, {})) return Refusal{"{other} has fallen", ma(40), work};
    const bool is_tower_needed = escalade->means == Gear::siege_tower && !siege.unit(id).against;
    return is_tower_needed ? why_not_haul(siege, id) : std::nullopt;
}

Objection why_not_make(const Siege& siege, UnitId id, Gear gear) {
    if (const Objection objection = why_not_build(siege, id, gear)) return objection;
    const auto machine = machine_of(gear);
    if (!machine) return std::nullopt;
    if (siege.open().engines.size() >= most_engines)
        return Refusal{"a siege may have 100 engines, and no more", ma(39)};
    const auto on = siege.unit(id).on;
    if (on && (!weapon_of(*machine) || !siege.work(*on).is_tower() || siege.unit(id).engine))
        return Refusal{"on the walls, a unit has room only for one piece of artillery on a tower",
                       ma(39)};
    return std::nullopt;
}

Objection why_not_crew(const Siege& siege, UnitId id, UnitId target) {
    if (!siege.is_engine(target))
        return Refusal{"{other} is not an engine on the table", ma(20), target};
    const Engine& engine = siege.engine(target);
    if (engine.machine == Machine::barricade)
        return Refusal{"a barricade never moves, and needs no crew", ma(21)};
    if (siege.crew_of(target)) return Refusal{"{other} has a crew", ma(20), target};
    if (engine.on && siege.unit(id).on != engine.on) return why_not_man(siege, id, *engine.on);
    return why_no_way(siege, id, is_in_castle(siege, target));
}

Objection why_not_burn(const Siege& siege, UnitId id, Point at) {
    if (siege.machine_with(id) != Machine::wagon)
        return Refusal{"oil travels only in wagons, and {unit} has none", ma(21)};
    if (siege.engine(*siege.unit(id).engine).casks == 0)
        return Refusal{"the wagon of {unit} is empty", ma(21)};
    if (is_wet(siege.calendar().weather))
        return Refusal{"nothing burns in the wet", rule_of_the_wet(siege.calendar().weather)};
    const auto cell = cell_at(siege.setup(), at.vec());
    if (!cell || siege.setup().tinder[static_cast<std::size_t>(*cell)] == Tinder::stone)
        return Refusal{"oil must be thrown on the ground or on wood, on the table", ma(41)};
    const bool is_near =
        is_within(distance_to(footprint(siege, id), at.vec()), siege.rules().fire.thrown);
    return is_near ? std::nullopt : why_not_haul(siege, id);
}

Objection why_not_douse(const Siege& siege, UnitId id) {
    if (!siege.setup().has_water[siege.side_of(id)]) return Refusal{"{unit} has no water", ma(8)};
    if (siege.open().flames.empty()) return Refusal{"nothing is burning", ma(8)};
    return std::nullopt;
}

Objection why_not_fill(const Siege& siege, UnitId id, const Job& job) {
    if (!siege.is_work(job.target) || siege.work(job.target).part != Part::moat)
        return Refusal{"{other} is not a moat", ma(36), job.target};
    if (job.number >= siege.spots_of(job.target))
        return Refusal{"{other} has no such spot", ma(40), job.target};
    if (siege.is_open(job.target, job.number))
        return Refusal{"{other} is filled there", ma(36), job.target};
    return why_not_work(siege, id);
}

}  // namespace

Objection why_no_orders(const Outlook& outlook, UnitId id) {
    if (outlook.is_engine(id))
        return Refusal{"{unit} has no crew: order a unit to `crew` it", ma(20)};
    if (!outlook.is_unit(id) || !outlook.unit(id).is_present())
        return Refusal{"{unit} is not a unit on the table", ma(37)};
    if (outlook.side_of(id) != outlook.side()) return Refusal{"{unit} is not yours", ma(37)};
    if (outlook.is_in_melee(id)) return Refusal{"{unit} is in a melee", ma(37)};
    const Mine* mine = outlook.mine_of(id);
    if (mine != nullptr && mine->met) return Refusal{"{unit} is fighting in its tunnel", ma(16)};
    return std::nullopt;
}

Objection why_not_escape(const Siege& siege, UnitId id) {
    if (!siege.is_garrison(id) || !siege.setup().relief)
        return Refusal{"there is no help for {unit} to summon", ma(18)};
    if (siege.calendar().relief_day) return Refusal{"help has been summoned already", ma(18)};
    return std::nullopt;
}

Objection why_not(const Siege& siege, UnitId id, const Job& job) {
    switch (job.errand) {
        case Errand::move: return why_not_move(siege, id, job.place);
        case Errand::man: return why_not_man(siege, id, job.target);
        case Errand::attack: return why_not_attack(siege, id, job.target);
        case Errand::storm: return why_not_storm(siege, id, job.target);
        case Errand::batter: return why_not_batter(siege, id, job.target, job.number);
        case Errand::shoot: {
            const Checked<Volley> volley = aim_at(siege, id, job.target);
            return volley ? Objection() : volley.refusal();
        }
        case Errand::build: return why_not_make(siege, id, job.gear);
        case Errand::crew: return why_not_crew(siege, id, job.target);
        case Errand::burn: return why_not_burn(siege, id, job.place.at);
        case Errand::douse: return why_not_douse(siege, id);
        case Errand::fill: return why_not_fill(siege, id, job);
        case Errand::escape: return why_not_escape(siege, id);
        case Errand::drop: return why_not_drop(siege, id, job.target);
        case Errand::hide: return why_not_hide(siege, id);
        case Errand::listen:
        case Errand::stand: break;
    }
    return std::nullopt;
}

}  // namespace astragal::marnon
