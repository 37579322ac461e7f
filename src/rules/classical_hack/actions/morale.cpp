#include "rules/classical_hack/actions/morale.hpp"

#include "game/idle.hpp"
#include "rules/classical_hack/actions/distance.hpp"
#include "rules/classical_hack/actions/move.hpp"
#include "rules/classical_hack/actions/reroll.hpp"
#include "rules/classical_hack/actions/strike.hpp"

namespace astragal::classical_hack {
namespace {

constexpr auto to_morale = "to its morale factor";

Test cause_of_test(const Unit& unit) {
    if (unit.status == Status::routing) return Test::stop_rout;
    return unit.test.value_or(Test::friend_routed);
}

MoraleRoll roll_for(const Forces& forces, UnitId id, Test test, Surroundings around) {
    const Muster& muster = forces.muster(id);
    const Unit& unit = forces.unit(id);
    const bool alexander = forces.has_alexander(id);
    MoraleRoll roll{.army = forces.army_of(id),
                    .engine = muster.is_engine() ? std::optional(muster.weight) : std::nullopt,
                    .lost = std::min(figures_lost(forces, id), most_figures),
                    .around = around,
                    .commander = !alexander && !forces.commanders(id).empty(),
                    .alexander = alexander,
                    .winning = unit.deeds.has(Deed::won),
                    .losing = unit.deeds.has(Deed::lost),
                    .disordered = unit.disordered,
                    .routed = unit.status == Status::routing,
                    .who = forces.name(id),
                    .why = reason_for(test)};
    // CH-42: its enemy is the first that it met.
    const auto melee = std::ranges::find_if(forces.roster.contacts,
                                            [&](const Contact& each) { return each.involves(id); });
    const bool is_engaged = melee != forces.roster.contacts.end();
    if (is_engaged) roll.enemys_specials = forces.muster(melee->enemy_of(id)).rules();
    roll.specials = muster.rules();
    if (roll.specials.empty()) return roll;
    roll.fighting = is_engaged;
    roll.under_fire = test == Test::under_fire;
    roll.on_wall = forces.is_wall(forces.footing(id));
    return roll;
}

Encounter encounter_in(const MoraleRoll& unit) {
    const bool is_winning = unit.winning && !unit.losing;
    Circumstances own;
    own.set(When::fighting,
            unit.fighting || unit.winning || unit.losing || !unit.enemys_specials.empty());
    own.set(When::shooting, unit.under_fire);
    own.set(When::on_wall, unit.on_wall);
    own.set(When::with_commander, unit.commander || unit.alexander);
    own.set(When::disordered, unit.disordered);
    own.set(When::winning, is_winning);
    own.set(When::losing, unit.losing);
    own.set(When::routing, unit.routed);
    Circumstances enemys{When::fighting};
    enemys.set(When::winning, unit.losing);
    enemys.set(When::losing, is_winning);
    enemys.set(When::against_disordered, unit.disordered);
    return {{unit.specials, own}, {unit.enemys_specials, enemys}};
}

// CH-13
Modifiers modifiers_of(const MoraleRoll& unit, const RuleData& rules) {
    const MoraleData& data = rules.morale;
    const int alexander = unit.alexander ? rules.of(unit.army).alexander.value : 0;
    Modifiers total;
    total.add_if(unit.around.friends_charging,
                 {"friends charging nearby", data.friends_charging, ch(13)});
    total.add_if(unit.around.enemy_routing, {"an enemy routing", data.enemy_routing, ch(13)});
    total.add_if(true, {"Alexander", alexander, ch(33)});
    total.add_if(unit.commander && alexander == 0, {"a commander", data.commander, ch(13)});
    total.add_if(unit.winning, {"winning", data.winning, ch(13)});
    total.add_if(unit.losing, {"losing", data.losing, ch(13)});
    total.add_if(unit.disordered, {"disordered", data.disordered, ch(13)});
    total.add_if(unit.routed, {"routed", data.routed, ch(13)});
    total.add_if(true, {"figures lost", unit.lost * data.each_lost, ch(13)});
    total.add_if(true, {"friends routing", unit.around.routs * data.each_rout, ch(13)});
    return total;
}

void rout(const Scene& scene, UnitId id) {
    const Muster& muster = scene.muster(id);
    const std::vector<UnitId> enemies = enemies_in(scene.roster.contacts, id);
    if (muster.is_vessel() && !enemies.empty()) {
        scene.log.note({ch(15), ch(32)}, "The crew of {} jumps into the water, and {} takes it.",
                       scene.name(id), scene.name(enemies.front()));
        scene.remove(id, Status::captured);
    } else if (scene.is_afloat(id)) {
        scene.log.note({ch(15)}, "The men of {} jump into the water.", scene.name(id));
        scene.remove(id, Status::drowned);
    } else if (muster.is_engine()) {
        scene.log.note({ch(15), ch(43)}, "The crew of {} abandons it.", scene.name(id));
        scene.remove(id, Status::scattered);
    } else {
        scene.log.note({ch(15)}, "{} routs.", scene.name(id));
        scene.disengage(id);
        Unit& unit = scene.amend(id);
        unit.status = Status::routing;
        unit.ladders = unit.barricaded = false;
        unit.fascines = 0;
        unit.deeds.remove(Deed::declared);
        unit.foe = enemies.empty() ? std::nullopt : std::optional(enemies.front());
    }
}

void retire(const Scene& scene, UnitId id) {
    scene.log.note({ch(15)}, "{} must retire a full move.", scene.name(id));
    scene.disengage(id);
    for (const UnitId rider : scene.riders(id)) scene.disengage(rider);
}

Upshot fail(const Scene& scene, UnitId id, Test test) {
    const Upshot upshot = upshot_of_failure(test, scene.unit(id).disordered,
                                            scene.muster(id).is_engine() || is_carried(scene, id));
    if (upshot == Upshot::routs) {
        rout(scene, id);
    } else if (test == Test::stop_rout) {
        scene.log.note({ch(2), ch(43)}, "{} has had its one try, and scatters.", scene.name(id));
        scene.remove(id, Status::scattered);
    } else if (test == Test::friend_routed) {
        scene.amend(id).disordered = true;
        scene.log.note({ch(16)}, "{} is disordered by the rout.", scene.name(id));
    } else {
        if (test == Test::under_fire) scene.disorder(id, "by the shooting");
        scene.amend(id).deeds.remove(Deed::declared);
        if (upshot == Upshot::retires) retire(scene, id);
    }
    return upshot;
}

}  // namespace

namespace action {

Objection MoraleTest::check_turn(const Forces& forces) const {
    const Test test = cause_of_test(forces.unit(unit));
    if (test == Test::friend_routed && forces.has(unit, Deed::saw_rout))
        return Refusal{"{unit} has tested for a rout this turn", ch(16)};
    if (test == Test::stop_rout && forces.unit(unit).test != test)
        return Refusal{"{unit} tries to stop its rout as the movement phase begins", ch(2)};
    return std::nullopt;
}

void MoraleTest::describe(FactList& facts, const Forces& forces) {
    const Test test = cause_of_test(forces.unit(unit));
    around.describe(facts,
                    fmt::format("friends routing within {}", forces.rules().morale.rout_distance),
                    test == Test::friend_routed ? 1 : 0);
    facts.flag("then-run", runs_at_once, "if it routs, roll for its run at once", true);
    umpire.describe(facts, to_morale);
    on_run.describe(facts.under("run"), to_inches);
}

Upshot MoraleTest::resolve(const Scene& scene) const {
    const Test test = cause_of_test(scene.unit(unit));
    scene.amend(unit).test.reset();
    if (test == Test::friend_routed) {
        scene.amend(unit).deeds.add(Deed::saw_rout);
        scene.log.note({ch(16)}, "Friends rout close to {}.", scene.name(unit));
    }
    MoraleRoll dice = roll_for(scene, unit, test, around);
    dice.umpire = umpire;
    scene.foresee(dice, "{}", dice.who);
    scene.foresee(Distance{.stride = Stride::rout, .umpire = on_run},
                  "Added to its move, if it routs");
    const bool has_passed = scene.roll(dice).has_passed;
    if (test == Test::lost_melee) scene.disorder(unit, by_defeat);

    if (has_passed && test == Test::stop_rout) {
        scene.amend(unit).status = Status::steady;
        scene.log.note({ch(2), ch(15)}, "{} stops running.", scene.name(unit));
    }
    const Upshot upshot = has_passed ? Upshot::stays : fail(scene, unit, test);
    if (upshot == Upshot::routs && runs_at_once && scene.unit(unit).is_present()) {
        const Inches far = Run{unit, on_run}.resolve(scene);
        scene.log.note({ch(18)}, "{} runs {}.", scene.name(unit), far);
    }
    return upshot;
}

}  // namespace action

const char* reason_for(Test cause) {
    constexpr std::array words{" to stop its rout", " for losing", " under fire",
                               " at half strength", " for its friends' rout"};
    return words.at(index_of(cause));
}

int figures_lost(const Forces& forces, UnitId id) {
    const auto lost_by = [&](UnitId each) {
        return forces.muster(each).figures - forces.unit(each).figures;
    };
    int lost = lost_by(id) + forces.unit(id).wiped_out;
    if (forces.muster(id).is_vessel()) {
        for (const UnitId rider : forces.riders(id)) lost += lost_by(rider);
    }
    return lost;
}

bool is_carried(const Forces& forces, UnitId id) {
    return forces.unit(id).on && !forces.muster(forces.footing(id)).is_masonry();
}

Upshot upshot_of_failure(Test cause, bool is_disordered, bool stays_put) {
    switch (cause) {
        case Test::stop_rout: return Upshot::stays;
        case Test::under_fire:
        case Test::half_strength: return stays_put ? Upshot::stays : Upshot::retires;
        case Test::friend_routed: return is_disordered ? Upshot::routs : Upshot::stays;
        case Test::lost_melee: break;
    }
    return Upshot::routs;
}

int morale_of_engine(Weight weight, const RuleData& rules) {
    const EngineData& engine = rules.of(weight);
    return engine.crew * engine.fv_tenths / 10 + engine.uv;
}

void Surroundings::describe(FactList& facts, std::string_view routs_help, int usual_routs) {
    facts.number("routs", routs, routs_help, {0, most_figures}, usual_routs)
        .flag("friends-charging", friends_charging, "friends are charging nearby")
        .flag("enemy-routing", enemy_routing, "an enemy is routing nearby");
}

MoraleRoll::Result MoraleRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    Modifiers modifiers = modifiers_of(*this, rules);
    Modifiers rerolls;
    if (!specials.empty() || !enemys_specials.empty()) {
        const Encounter both = encounter_in(*this);
        both.add_to(modifiers, On::morale, On::enemy_morale, rules.specials);
        both.add_rerolls(rerolls, On::morale, On::enemy_morale, rules.specials);
    }
    umpire.add_to(modifiers, ch(48));
    const int basic = engine ? morale_of_engine(*engine, rules) : rules.of(army).morale.value;
    const int factor = basic + modifiers.total();
    const auto passes = [&] {
        return dice.total(rules.morale.dice, {who, "morale"}, rules.morale.die) <= factor;
    };
    const bool has_passed = with_reroll(who, rerolls, dice, log, passes, std::logical_not{});
    log.note(RuleIds{ch(13), ch(14)}
                 .add_if(engine.has_value(), ch(22))
                 .add_if(!engine && is_clubs_own(army), ch(50)),
             "{} tests{}, for {} or less: it {}.", who, why, factor,
             has_passed ? "passes" : "fails")
        .with(dice.last())
        .with(modifiers);
    return {has_passed, factor};
}

Heading MoraleRoll::heading() {
    return {"morale", "A morale test.", "army=persian lost=2 losing=true"};
}

void MoraleRoll::describe(FactList& facts, const RuleData& rules) {
    describe_army(facts, "army", army, rules);
    facts.choice("engine", engine, "the weight of the engine, if it is a crew")
        .number("lost", lost, "the figures that it has lost", {0, most_figures}, 0);
    around.describe(facts, "friends routing close by", 0);
    facts.flag("commander", commander, "a commander is with it")
        .flag("alexander", alexander, "Alexander is with it")
        .flag("winning", winning, "it won its melee")
        .flag("losing", losing, "it lost its melee")
        .flag("disordered", disordered, "it is disordered")
        .flag("routed", routed, "it is routing");
    facts.under("unit").special_rules(specials, rules.specials).also("rules");
    facts.under("enemy").special_rules(enemys_specials, rules.specials);
    facts.flag("fighting", fighting, "it is in a melee, for special rules")
        .flag("under-fire", under_fire, "it tests for losses to shooting, for special rules")
        .flag("on-wall", on_wall, "it is on a wall, for special rules");
    umpire.describe(facts, to_morale, "unit");
}

void MoraleRoll::note_idle(const RuleData& rules, Log& log) const {
    if (!alexander) return;
    if (rules.of(army).alexander == 0) {
        if (rules.specials.asks(specials, When::with_commander)) return;
        astragal::note_idle(
            log, ch(33), "alexander",
            is_clubs_own(army) ? "its nation gains nothing by it" : "he helps only Macedonians");
    } else if (commander) {
        astragal::note_idle(log, ch(33), "commander", "Alexander counts in his place");
    }
}

std::vector<Outcome> MoraleRoll::outcomes(const RuleData& /*rules*/) {
    return {{"passed", ValueKind::flag}, {"factor"}};
}

}  // namespace astragal::classical_hack
