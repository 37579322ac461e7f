#include "rules/age_of_magic/actions/melee.hpp"

#include "base/text.hpp"
#include "rules/age_of_magic/actions/charge.hpp"

namespace astragal::age_of_magic {
namespace {

// AM-24, AM-26: a charge and its answer count only in the turn of the charge.
Posture posture_in(const Battle& battle, const Contact& contact, UnitId id) {
    const Unit& unit = battle.unit(id);
    if (unit.errand() == Errand::disengage) return Posture::disengaging;
    if (!contact.is_new) return Posture::fighting;
    if (contact.attacker == id) return Posture::charging;
    if (unit.has(Deed::charged) && unit.conduct.plan.target == contact.attacker)
        return Posture::charging;
    if (unit.conduct.response == Response::counter_charge) return Posture::counter_charging;
    const bool braces = unit.conduct.response == Response::brace || braces_unbidden(battle, id);
    return braces ? Posture::braced : Posture::fighting;
}

// AM-19: no man strikes twice in a turn, unless an umpire has the same two fight again.
int men_committed_elsewhere(const Battle& battle, UnitId id, UnitId target) {
    const int committed = battle.unit(id).conduct.men_committed;
    if (committed == 0) return 0;
    const Contact* contact = find_contact(battle.record.contacts, id, target);
    return contact != nullptr && contact->has_struck(id) ? 0 : committed;
}

// AM-28, AM-29
void add_extras(Attack& attack, const action::Blow& blow, const Battle& battle) {
    Parties parties = Parties::of(battle, blow.unit, blow.target);
    if (parties.have_rules()) {
        const bool is_flanked = blow.struck_in != Facing::front;
        // Foot gain nothing by a counter-charge, unless a special rule says so.
        attack.is_counter_charging = blow.posture == Posture::counter_charging && !is_flanked;
        parties.own.is.set(When::flanked, is_flanked);
        parties.enemy.is.set(When::charging, blow.is_charged);
    }
    attack.extras = std::make_shared<const Extras>(Extras{parties, blow.umpire});
}

}  // namespace

namespace action {

Blow Blow::between(const Battle& battle, UnitId unit, UnitId target) {
    const Contact& contact = *find_contact(battle.record.contacts, unit, target);
    const bool is_attacker = contact.attacker == unit;
    return {.unit = unit,
            .target = target,
            .posture = posture_in(battle, contact, unit),
            .facing = is_attacker ? contact.facing : Facing::front,
            .struck_in = is_attacker ? Facing::front : contact.facing,
            .enemies = battle.enemies_of(unit),
            .is_charged = battle.setup->has_special_rules &&
                          posture_in(battle, contact, target) == Posture::charging};
}

Objection Blow::check_turn(const Battle& battle) const {
    if (battle.record.phase != Phase::melee)
        return Refusal{"blows are struck in the melee phase", am(13)};
    if (find_contact(battle.record.contacts, unit, target)->has_struck(unit))
        return Refusal{"{unit} has fought {other} in this turn", am(13), target};
    if (battle.unit(unit).has(Deed::rallied))
        return Refusal{"{unit} has rolled to rally, which comes after every melee", am(13)};
    return std::nullopt;
}

void Blow::describe(FactList& facts, const Battle& battle) {
    const Blow usual = between(battle, unit, target);
    describe_own(facts, battle, "attacker");
    facts.choice("struck", struck_in, "its own side that the other strikes", usual.struck_in);
    if (Parties::of(battle, unit, target).have_rules())
        facts.flag("charged", is_charged, "the other is charging it", usual.is_charged);
}

void Blow::describe_own(FactList& facts, const Battle& battle, std::string_view role) {
    const Blow usual = between(battle, unit, target);
    describe_risk(facts, risk, battle.rules());
    facts.choice("is", posture, "how it meets the other", usual.posture)
        .choice("strikes", facing, "the side of the other", usual.facing)
        .number("enemies", enemies, "among which it divides its men",
                {1, std::max(usual.enemies, 10)}, usual.enemies);
    describe_modifier(facts, umpire, role);
}

Attack Blow::attack(const Battle& battle) const {
    Attack blow = Attack::between(battle, Arm::melee, unit, target);
    const int men_free = std::max(blow.size - men_committed_elsewhere(battle, unit, target), 0);
    blow.size = std::min(blow.size / enemies, men_free);
    blow.facing = facing;
    blow.is_charging = posture == Posture::charging;
    // AM-26: either answer helps only to the front.
    if (struck_in == Facing::front) {
        blow.is_counter_charging = posture == Posture::counter_charging && blow.is_mounted;
        blow.is_braced =
            posture == Posture::braced && !blow.is_mounted && battle.unit(target).is_mounted;
    }
    if (battle.setup->has_special_rules || umpire.value != 0) add_extras(blow, *this, battle);
    return blow;
}

bool Blow::lacks_men(const Battle& battle) const {
    const int men = battle.unit(unit).men;
    return posture != Posture::disengaging &&
           men - men_committed_elsewhere(battle, unit, target) < men / enemies;
}

void Blow::resolve(const Scene& scene) const {
    const auto& [battle, dice, log] = scene;
    Conduct& own = battle.unit(unit).conduct;
    Unit& enemy = battle.unit(target);
    if (posture == Posture::disengaging) {
        own.plan = {Errand::disengage};
        log.note({am(19)}, "{} disengages, and strikes no blow.", battle.name(unit));
    } else {
        const Attack blow = attack(battle);
        if (lacks_men(battle))
            log.note({am(19)}, "{} has struck with {} already, and has {} for this blow.",
                     battle.name(unit), Count{own.men_committed, "man", "men"}, blow.size);
        const Toll toll = make_attack(scene, blow, risk, target);
        own.men_committed = std::min(own.men_committed + blow.size, most_men);

        // AM-26: blows land at once, so the order of their rolls must not decide who has won.
        const int credit = casualties_at(toll.percent, blow.size, enemy.men);
        own.killed_in_melee = std::min(own.killed_in_melee + credit, most_men);
        enemy.conduct.lost_in_melee =
            std::min(enemy.conduct.lost_in_melee + toll.casualties, most_men);
        own.deeds.add(Deed::fought);
        enemy.conduct.deeds.add(Deed::fought);
    }
    Contact& contact = *find_contact(battle.record.contacts, unit, target);
    (contact.attacker == unit ? contact.attacker_has_struck : contact.defender_has_struck) = true;
}

}  // namespace action

}  // namespace astragal::age_of_magic
