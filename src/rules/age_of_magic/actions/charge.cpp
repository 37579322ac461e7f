#include "rules/age_of_magic/actions/charge.hpp"

namespace astragal::age_of_magic {
namespace {

// AM-26
bool is_fighting_already(const Battle& battle, UnitId id) {
    return battle.so_far(id).deeds.has(Deed::charged) || battle.is_in_old_melee(id);
}

void give_answer(const Scene& scene, UnitId id, Response response, const char* words) {
    scene.battle.unit(id).conduct.response = response;
    scene.log.note({am(17)}, "{} {}.", scene.battle.name(id), words);
}

}  // namespace

bool may_answer(const Battle& battle, UnitId id) {
    return !battle.so_far(id).response && battle.is_engaged(id) && !is_fighting_already(battle, id);
}

bool braces_unbidden(const Battle& battle, UnitId id) {
    return !battle.unit(id).is_mounted && !battle.so_far(id).response &&
           !is_fighting_already(battle, id);
}

const Contact& charge_to_meet(const Battle& battle, UnitId id) {
    const std::vector<Contact>& contacts = battle.record.contacts;
    const auto ahead = std::ranges::find_if(contacts, [&](const Contact& each) {
        return each.defender == id && each.facing == Facing::front;
    });
    return *(ahead != contacts.end() ? ahead : std::ranges::find(contacts, id, &Contact::defender));
}

namespace action {

Objection Charge::check_turn(const Battle& battle) const {
    if (battle.record.phase > Phase::melee)
        return Refusal{"the fighting of this turn is over", am(13)};
    if (battle.so_far(unit).deeds.has(Deed::charged))
        return Refusal{"{unit} has charged in this turn", am(13)};
    return battle.why_not_free(unit);
}

void Charge::describe(FactList& facts, const Battle& /*battle*/) {
    facts.choice("strikes", facing, "the side of the target", Facing::front)
        .flag("mutual", is_mutual, "the two charge each other");
}

Objection Charge::check_facts(const Battle& /*battle*/) const {
    if (!is_mutual || facing == Facing::front) return std::nullopt;
    return Refusal{"units that charge each other meet front to front", am(24)};
}

void Charge::resolve(const Scene& scene) const {
    const auto& [battle, dice, log] = scene;
    battle.unit(unit).conduct.deeds.add(Deed::charged);
    battle.record.contacts.push_back({unit, target, true, facing});
    if (is_mutual) {
        Conduct& other = battle.unit(target).conduct;
        other.plan = {Errand::charge, unit};
        other.deeds.add(Deed::charged);
        log.note({am(15), am(24)}, "{} and {} charge each other.", battle.name(unit),
                 battle.name(target));
    } else {
        log.note(RuleIds{am(15)}.add_if(facing == Facing::rear, am(23)), "{} charges the {} of {}.",
                 battle.name(unit), name_of(facing), battle.name(target));
    }
}

bool Answer::applies(const Battle& battle) const {
    return std::ranges::any_of(battle.record.contacts, [&](const Contact& contact) {
        return contact.defender == unit && contact.is_pending();
    });
}

Objection Answer::check_units(const Battle& battle) const {
    if (!battle.is_engaged(unit)) return Refusal{"{unit} has not been charged", am(17)};
    if (is_fighting_already(battle, unit))
        return Refusal{"{unit} is fighting already, and cannot answer a charge", am(26)};
    return std::nullopt;
}

Objection Answer::check_turn(const Battle& battle) const {
    if (!battle.so_far(unit).response) return std::nullopt;
    return Refusal{"{unit} has answered already", am(17)};
}

Objection Brace::check_units(const Battle& battle) const {
    if (const Objection objection = Answer::check_units(battle)) return objection;
    if (!battle.unit(unit).is_mounted) return std::nullopt;
    return Refusal{"only foot can brace, and {unit} is mounted", am(8)};
}

void Brace::resolve(const Scene& scene) const {
    give_answer(scene, unit, Response::brace, "braces");
}

void CounterCharge::describe(FactList& facts, const Battle& battle) {
    const Contact& met = charge_to_meet(battle, unit);
    std::vector<UnitId> others = enemies_in(battle.record.contacts, unit);
    std::erase(others, met.attacker);
    if (met.facing == Facing::front || others.empty()) return;
    facts.units("alongside", alongside,
                "chargers from the same area as " + battle.name(met.attacker), others,
                static_cast<int>(others.size()), battle.names());
}

// AM-26: with nobody at its front, it turns. It can face only one way.
void CounterCharge::resolve(const Scene& scene) const {
    give_answer(scene, unit, Response::counter_charge, "counter-charges");
    const Contact met = charge_to_meet(scene.battle, unit);
    if (met.facing == Facing::front) return;
    for (Contact& contact : scene.battle.record.contacts) {
        const bool is_met =
            contact.attacker == met.attacker || std::ranges::count(alongside, contact.attacker) > 0;
        if (contact.defender != unit || !is_met) continue;
        contact.facing = Facing::front;
        scene.log.note({am(26)}, "It turns to meet {}.", scene.battle.name(contact.attacker));
    }
}

Objection Evade::check_units(const Battle& battle) const {
    if (const Objection objection = Answer::check_units(battle)) return objection;
    if (!battle.unit(unit).has(Deed::interposed)) return std::nullopt;
    return Refusal{"{unit} has come between a charger and its friend, and cannot now evade",
                   am(24)};
}

void Evade::resolve(const Scene& scene) const {
    give_answer(scene, unit, Response::evade, "tries to evade");
    scene.battle.unit(unit).conduct.deeds.add(Deed::moved);
}

}  // namespace action

}  // namespace astragal::age_of_magic
