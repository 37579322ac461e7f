#include "rules/classical_hack/actions/charge.hpp"

#include "rules/classical_hack/actions/hazards.hpp"
#include "rules/classical_hack/actions/melee.hpp"
#include "rules/classical_hack/actions/place.hpp"
#include "rules/classical_hack/actions/pursuit.hpp"

namespace astragal::classical_hack {
namespace {

// CH-40
Objection why_no_storm(const Forces& forces, UnitId id, UnitId wall) {
    const auto holder = forces.holder(wall);
    if (holder && forces.are_friends(id, *holder))
        return Refusal{"{other} is there already", ch(40), *holder};
    if (!holder && forces.are_friends(id, wall))
        return Refusal{"no enemy holds {other}", ch(40), wall};
    if (!forces.muster(id).is_foot())
        return Refusal{"only foot can stand on {other}", ch(40), wall};
    return std::nullopt;
}

// CH-29
Objection why_not_by_sea(const Forces& forces, UnitId id, UnitId mark) {
    const Muster& muster = forces.muster(mark);
    if (muster.is_vessel()) return std::nullopt;
    if (!muster.is_masonry() && muster.work != Work::beach)
        return Refusal{"a vessel charges a vessel, wall, breach or beach, and {other} is none",
                       ch(29), mark};
    const bool needs_ladders = forces.is_wall(mark);
    const auto party = assault_unit(forces, id, needs_ladders);
    if (!party)
        return Refusal{needs_ladders ? "{unit} has no troops with ladders aboard"
                                     : "{unit} has no troops to land",
                       ch(29)};
    if (auto objection = forces.why_not_steady(*party)) return concerning(*party, objection);
    return needs_ladders ? why_no_storm(forces, *party, mark) : std::nullopt;
}

// CH-32, CH-42
Objection why_not_on_foot(const Forces& forces, UnitId id, UnitId mark) {
    const Muster& muster = forces.muster(mark);
    if (muster.is_vessel() && forces.is_afloat(id))
        return Refusal{"a fight afloat is between two vessels, with all aboard them", ch(32)};
    if (muster.is_vessel())
        return Refusal{"{other} is afloat, and {unit} cannot go into the water", ch(39), mark};
    if (forces.is_wall(mark)) return why_no_storm(forces, id, mark);
    if (muster.is_masonry())
        return Refusal{"{other} no longer stands, so move through it", ch(40), mark};
    if (muster.work) return Refusal{"there is nobody to charge in {other}", ch(42), mark};
    return std::nullopt;
}

bool climbs(const action::Charge& charge, const Forces& forces) {
    return forces.is_wall(forces.footing(charge.target)) &&
           (charge.by_ladders || forces.muster(charge.unit).is_vessel());
}

/// The enemies who could be guarding a beach or breach.
std::vector<UnitId> possible_guards(const Forces& forces, UnitId vessel) {
    std::vector<UnitId> enemies = forces.setup.armies[opponent(forces.muster(vessel).side)];
    std::erase_if(enemies, [&](UnitId id) {
        return !forces.muster(id).is(Kind::troops) || !forces.is_solid(id);
    });
    return enemies;
}

void describe_guard(FactList& facts, action::Charge& charge, const Forces& forces) {
    const std::vector<UnitId> enemies = possible_guards(forces, charge.unit);
    if (enemies.empty()) return;
    std::vector<UnitId> guards;
    if (charge.held_by) guards.push_back(*charge.held_by);
    facts.units("held-by", guards, "the troops who guard the place, if any", enemies, 1,
                forces.names());
    if (!guards.empty()) charge.held_by = guards.front();
}

/// CH-48: `ladders.modifier`, and the likes of `M1.collide.modifier` and `M3.risk.modifier`.
void describe_hazards(FactList& facts, action::Charge& charge, const Forces& forces) {
    const auto describe = [&](UnitId id, const char* roll) {
        charge.on_hazards[id].describe(facts.under(forces.names().handle(id)).under(roll),
                                       to_mishaps);
    };
    const UnitId party = charge.party(forces);
    const UnitId mark = forces.footing(charge.target);
    if (forces.is_wall(mark) && forces.unit(party).ladders)
        charge.on_hazards[party].describe(facts.under("ladders"), to_mishaps);
    for (const UnitId id : {party, mark}) {
        if (forces.muster(id).is(Kind::warship)) describe(id, "collide");
    }
    std::vector<UnitId> meeting;
    if (charge.is_landing(forces)) {
        meeting = possible_guards(forces, charge.unit);
    } else if (const std::optional<Contact> melee = charge.contact(forces)) {
        meeting = {melee->defender};
    }
    if (!meeting.empty()) meeting.insert(meeting.begin(), party);
    for (const UnitId id : meeting) {
        for (const UnitId commander : forces.commanders(id)) describe(commander, "risk");
    }
}

/// CH-30. True if both are still afloat.
bool collide(const Scene& scene, const action::Charge& charge, UnitId enemy) {
    const auto ram = [&](UnitId ship, UnitId barge) {
        if (!scene.muster(ship).is(Kind::warship) || !scene.muster(barge).is(Kind::barge)) return;
        scene.log.note({ch(30)}, "{} is rammed, and sinks.", scene.name(barge));
        scene.remove(barge, Status::destroyed);
    };
    if (charge.is_charging) ram(charge.unit, enemy);
    if (charge.is_charged_back) ram(enemy, charge.unit);
    for (const UnitId id : {charge.unit, enemy}) {
        if (scene.muster(id).is(Kind::warship) &&
            befalls(scene, Hazard::Kind::shock, id, charge.on_hazards.of(id)))
            scene.remove(id, Status::destroyed);
    }
    return scene.unit(charge.unit).is_present() && scene.unit(enemy).is_present();
}

/// CH-25. True if they reach the top.
bool raise_ladders(const Scene& scene, UnitId id, const UmpireModifier& umpire) {
    if (befalls(scene, Hazard::Kind::short_ladders, id, umpire)) {
        scene.amend(id).ladders = false;
        return false;
    }
    scene.disorder(id, "by the climb");
    return true;
}

// CH-17, CH-34
void meet(const Scene& scene, const Contact& contact, const PieceModifiers& on_hazards) {
    scene.amend(contact.defender).status = Status::steady;
    scene.roster.contacts.push_back(contact);
    if (contact.facing != Facing::front)
        scene.disorder(contact.defender, "by the attack on its flank or rear");
    for (const UnitId id : {contact.attacker, contact.defender}) {
        for (const UnitId commander : scene.commanders(id))
            risk_commander(scene, commander, on_hazards.of(commander));
    }
}

/// CH-33, CH-49
bool sways_the_round(const Forces& forces, UnitId commander, UnitId host) {
    return forces.muster(commander).has(Trait::alexander) ||
           forces.rules().specials.asks(forces.muster(host).rules(), When::with_commander);
}

}  // namespace

namespace action {

bool Charge::applies(const Forces& forces) const {
    const Muster& own = forces.muster(unit);
    const Muster& mark = forces.muster(target);
    if (!own.is(Kind::troops) && !own.is_vessel()) return false;
    if (!mark.work) {
        return !forces.are_friends(unit, target) && !mark.is(Kind::commander) &&
               find_contact(forces.roster.contacts, unit, target) == nullptr;
    }
    if (own.is_vessel()) return mark.is_masonry() || mark.work == Work::beach;
    return forces.is_wall(target) &&
           !forces.are_friends(unit, forces.holder(target).value_or(target));
}

Objection Charge::check_units(const Forces& forces) const {
    const Muster& own = forces.muster(unit);
    if (auto objection = forces.why_not_steady(unit)) return objection;
    if (!own.is(Kind::troops) && !own.is_vessel())
        return Refusal{"only troops and vessels charge", ch(42)};
    if (!forces.muster(target).work) {
        if (auto objection = forces.why_no_target(unit, target)) return objection;
    }
    const UnitId mark = forces.footing(target);
    return own.is_vessel() ? why_not_by_sea(forces, unit, mark)
                           : why_not_on_foot(forces, unit, mark);
}

// CH-1: it is declared in the charges phase, and arrives after the shooting.
Objection Charge::check_turn(const Forces& forces) const {
    if (auto objection = forces.why_not_free(unit)) return objection;
    return forces.clock.phase == Phase::shooting ? std::nullopt : forces.why_not_in(Phase::charges);
}

void Charge::describe(FactList& facts, const Forces& forces) {
    facts.flag("charging", is_charging, "the attacker is charging", true)
        .flag("charged-back", is_charged_back, "the defender is charging too");
    if (forces.muster(unit).is_vessel()) {
        if (is_landing(forces)) describe_guard(facts, *this, forces);
    } else if (!forces.is_wall(forces.footing(target))) {
        facts.choice("facing", facing, "the side that is struck", Facing::front);
    } else if (forces.unit(unit).ladders) {
        facts.flag("ladders", by_ladders, "it climbs by its ladders", true);
    }
    describe_hazards(facts, *this, forces);
}

Objection Charge::check_facts(const Forces& forces) const {
    const std::optional<Contact> melee = contact(forces);
    if (!melee || find_contact(forces.roster.contacts, melee->attacker, melee->defender) == nullptr)
        return std::nullopt;
    return concerning(melee->attacker,
                      Refusal{"{unit} is fighting {other} already", ch(12), melee->defender});
}

bool Charge::resolve(const Scene& scene) const {
    const UnitId mark = scene.footing(target);
    const UnitId id = party(scene);
    const std::optional<Contact> melee = contact(scene);
    if (is_charging) scene.amend(id).deeds.add({Deed::charged, Deed::moved});
    // Two that charge each other both arrive, whichever is moved to the other.
    if (is_charged_back && melee)
        scene.amend(melee->defender).deeds.add({Deed::charged, Deed::moved});

    if (scene.muster(id).is_vessel()) {
        if (!collide(scene, *this, mark)) return false;
    } else {
        if (climbs(*this, scene) && !raise_ladders(scene, id, on_hazards.of(id))) return false;
        if (scene.is_afloat(id)) assault_from_vessel(scene, id);
    }

    if (melee && !cannot_stand(scene, melee->defender)) {
        meet(scene, *melee, on_hazards);
        return false;
    }
    if (melee) Catch{id, melee->defender}.resolve(scene);
    if (const Storm storm{id, mark}; storm.applies(scene) && !storm.check_units(scene))
        storm.resolve(scene);
    return is_landing(scene);
}

bool Charge::is_landing(const Forces& forces) const {
    return forces.muster(target).work && !forces.is_wall(target);
}

UnitId Charge::party(const Forces& forces) const {
    const UnitId mark = forces.footing(target);
    if (!forces.muster(unit).is_vessel() || !forces.muster(mark).work) return unit;
    return *assault_unit(forces, unit, forces.is_wall(mark));
}

std::optional<Contact> Charge::contact(const Forces& forces) const {
    const UnitId mark = forces.footing(target);
    if (!forces.muster(mark).work) return Contact{unit, mark, facing};
    const std::optional<UnitId> enemy = is_landing(forces) ? held_by : forces.holder(mark);
    if (!enemy) return std::nullopt;
    return Contact{party(forces), *enemy, Facing::front, climbs(*this, forces), mark};
}

}  // namespace action

std::optional<UnitId> assault_unit(const Forces& forces, UnitId vessel, bool needs_ladders) {
    for (const UnitId id : forces.riders(vessel)) {
        if (forces.muster(id).is(Kind::troops) && (!needs_ladders || forces.unit(id).ladders))
            return id;
    }
    return std::nullopt;
}

void foresee_first_round(const action::Charge& charge, const PieceModifiers& on_blows,
                         const Scene& scene) {
    const auto offer = [&](Forecast roll) { scene.log.foresee([&] { return std::move(roll); }); };
    const std::optional<Contact> melee = charge.contact(scene);
    const std::vector<Forecast> hazards = astragal::forecast_of([&](Dice& dice, Log& log) {
        charge.resolve({scene, scene.clock, scene.roster, dice, log});
    });
    if (!melee ||
        find_contact(scene.roster.contacts, melee->attacker, melee->defender) == nullptr) {
        const auto is_sunk = [&](UnitId id) {
            return scene.muster(id).is(Kind::barge) && !scene.unit(id).is_present();
        };
        const bool sinks = melee && (is_sunk(melee->attacker) || is_sunk(melee->defender));
        for (const Forecast& roll : hazards)
            offer({(sinks ? "The barge sinks. " : "") + roll.title, roll.call});
        return;
    }
    const auto first_round = [&] {
        const action::Melee round{melee->attacker, melee->defender, on_blows};
        return forecast_of(scene, [&](const Scene& trial) { round.resolve(trial); });
    };
    std::ranges::for_each(first_round(), offer);
    std::ranges::for_each(hazards, offer);

    for (const UnitId id : {melee->attacker, melee->defender}) {
        for (const UnitId commander : scene.commanders(id)) {
            if (!sways_the_round(scene, commander, id)) continue;
            scene.remove(commander, Status::destroyed);
            for (const Forecast& roll : first_round()) {
                if (roll.call.procedure != "melee")
                    offer({roll.title + ", if he falls", roll.call});
            }
        }
    }
}

}  // namespace astragal::classical_hack
