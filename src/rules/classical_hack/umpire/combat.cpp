#include "rules/classical_hack/umpire/combat.hpp"

#include "game/common_duties.hpp"
#include "rules/classical_hack/calls.hpp"
#include "rules/classical_hack/fighting.hpp"
#include "rules/classical_hack/hazards.hpp"
#include "rules/classical_hack/nerve.hpp"
#include "rules/classical_hack/volleys.hpp"

namespace astragal::classical_hack {
namespace {

// Melee

Questions charge_form(const Scoresheet& sheet, Picked units) {
    const Forces forces = sheet.forces();
    const UnitId id = units.front();
    const UnitId target = units.back();
    const Muster& own = sheet.muster(id);
    if ((!own.is(Kind::troops) && !own.is_vessel()) || !sheet.muster(target).can_fight() ||
        forces.are_friends(id, target) || are_in_contact(sheet.record.roster.contacts, units))
        return std::nullopt;
    for (const UnitId each : units) {
        if (!sheet.unit(each).is_steady()) sheet.require(each, forces.why_not_free(each));
    }
    if (forces.is_afloat(target) && (!own.is_vessel() || !sheet.muster(target).is_vessel()))
        sheet.require(
            id, Refusal{"a fight afloat is between two vessels, with all aboard them", ch(32)});
    if (own.is_vessel() && !forces.is_afloat(target))
        sheet.require(id, Refusal{"pick the troops that {unit} lands", ch(29)});

    std::vector form{Parameter::flag("charging", "the attacker is charging", true),
                     Parameter::flag("charged-back", "the defender is charging too")};
    if (own.is_vessel()) return form;
    if (!sheet.muster(forces.footing(target)).is_masonry()) {
        form.push_back(Parameter::choice("facing", "the side that is struck", names_of<Facing>())
                           .by_default("front"));
    } else if (sheet.unit(id).ladders) {
        form.push_back(Parameter::flag("ladders", "it climbs by its ladders", true));
    }
    return form;
}

Contact contact_in(const Particulars& given) {
    return {given.unit(), given.target(),
            given.has("facing") ? given.choice<Facing>("facing") : Facing::front,
            given.is_ticked("ladders")};
}

void mark_chargers(Roster& roster, const Particulars& given) {
    const auto mark = [&](UnitId id, UnitId enemy, bool is_charging) {
        roster.units[id].deeds.set(Deed::charged, is_charging);
        if (is_charging) roster.units[id].foe = enemy;
    };
    mark(given.unit(), given.target(), given.flag("charging"));
    mark(given.target(), given.unit(), given.flag("charged-back"));
}

void settle_charge(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    log.note({}, "{} meets {}.", sheet.name(given.unit()), sheet.name(given.target()));
    mark_chargers(sheet.record.roster, given);
    const Scene scene = sheet.scene(dice, log);
    const Contact contact = contact_in(given);
    if (comes_to_grips(scene, contact.attacker, contact.defender, contact.on_ladders))
        meet(scene, contact);
}

std::vector<Forecast> charge_odds(const Scoresheet& sheet, const Particulars& given) {
    Roster roster = sheet.record.roster;
    mark_chargers(roster, given);
    return odds_of_meeting({*sheet.setup, roster}, contact_in(given));
}

Questions melee_form(const Scoresheet& sheet, Picked units) {
    Questions form = are_in_contact(sheet.record.roster.contacts, units)
                         ? nothing_to_ask_if(true)
                         : charge_form(sheet, units);
    for (const UnitId id : units) {
        if (form && sheet.unit(id).deeds.has(Deed::fought))
            sheet.require(id, Refusal{"{unit} has fought this turn", ch(12)});
    }
    return form;
}

void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    if (given.has("charging")) settle_charge(sheet, given, dice, log);
    if (are_in_contact(sheet.record.roster.contacts, std::array{given.unit(), given.target()}))
        fight_round(sheet.scene(dice, log), given.unit());
}

std::vector<Forecast> melee_odds(const Scoresheet& sheet, const Particulars& given) {
    return given.has("charging") ? charge_odds(sheet, given)
                                 : odds_of_round(sheet.forces(), given.unit());
}

Questions catch_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const UnitId target = units.back();
    return nothing_to_ask_if(sheet.muster(id).is(Kind::troops) && sheet.unit(id).is_present() &&
                             sheet.unit(target).is_present() &&
                             !sheet.forces().are_friends(id, target) &&
                             cannot_stand(sheet.forces(), target));
}

void settle_catch(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    overrun(sheet.scene(dice, log), given.unit(), given.target());
}

// Shots and tries

template <bool IsBall>
Questions shot_form(const Scoresheet& sheet, Picked units) {
    const Forces forces = sheet.forces();
    const UnitId id = units.front();
    const Muster& mark = sheet.muster(units.back());
    const bool applies = IsBall ? sheet.muster(id).is(Kind::ballista) && !mark.is(Kind::troops)
                                : sheet.muster(id).weapon() && !mark.work;
    if (!applies || forces.are_friends(id, units.back())) return std::nullopt;
    sheet.require(id, why_no_shot(forces, id, units.back(), IsBall));
    const Volley volley = volley_at(forces, id, units.back(), IsBall);
    return {{Parameter::flag("stationary", "it has not moved since its last shot",
                             volley.is_stationary),
             Parameter::choice("cover", "the target's cover", names_of<Cover>())
                 .by_default(name_of(volley.cover))}};
}

Volley volley_in(const Scoresheet& sheet, const Particulars& given, bool is_ball) {
    Volley volley = volley_at(sheet.forces(), given.unit(), given.target(), is_ball);
    volley.is_stationary = given.flag("stationary");
    volley.cover = given.choice<Cover>("cover");
    return volley;
}

template <bool IsBall>
void settle_shot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    fire(sheet.scene(dice, log), given.unit(), given.target(), volley_in(sheet, given, IsBall));
}

template <bool IsBall>
std::vector<Forecast> shot_odds(const Scoresheet& sheet, const Particulars& given) {
    const Volley volley = volley_in(sheet, given, IsBall);
    std::vector<Forecast> rolls =
        odds_of_volley(sheet.forces(), given.unit(), given.target(), volley);
    const int previous = sheet.unit(given.unit()).tries_against(given.target());
    if (IsBall) rolls.push_back({"The try, if it hits", call_for("batter", 1, previous)});
    return rolls;
}

Questions batter_form(const Scoresheet& sheet, Picked units) {
    if (!sheet.muster(units.front()).is(Kind::ram) || !sheet.muster(units.back()).work)
        return std::nullopt;
    sheet.require(units.front(), why_no_batter(sheet.forces(), units.front(), units.back()));
    return nothing_to_ask_if(true);
}

Questions drop_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(!why_no_stones(sheet.forces(), units.front(), units.back()));
}

void settle_try(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    batter(sheet.scene(dice, log), given.unit(), given.target());
}

std::vector<Forecast> try_odds(const Scoresheet& sheet, const Particulars& given) {
    return odds_of_battering(sheet.forces(), given.unit(), given.target());
}

// Morale

/// With none owed, it is for a friend's rout, which only the table can show.
Test cause_of_test(const Unit& unit) {
    return unit.status == Status::routing ? Test::stop_rout
                                          : unit.test.value_or(Test::friend_routed);
}

Questions test_form(const Scoresheet& sheet, Picked units) {
    const Unit& unit = sheet.unit(units.front());
    if (!sheet.muster(units.front()).can_fight() || !unit.is_present()) return std::nullopt;
    if (cause_of_test(unit) == Test::friend_routed && unit.deeds.has(Deed::saw_rout))
        sheet.require(units.front(), Refusal{"{unit} has tested for a rout this turn", ch(16)});
    constexpr int most_routs = 9;
    return {
        {Parameter::number(
             "routs", fmt::format("friends routing within {}", sheet.rules().morale.rout_distance),
             0, most_routs)
             .by_default(cause_of_test(unit) == Test::friend_routed ? 1 : 0),
         Parameter::flag("friends-charging", "friends are charging nearby"),
         Parameter::flag("enemy-routing", "an enemy is routing nearby")}};
}

Surroundings surroundings_in(const Particulars& given) {
    return {given.number("routs"), given.flag("friends-charging"), given.flag("enemy-routing")};
}

void settle_test(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Scene scene = sheet.scene(dice, log);
    const UnitId id = given.unit();
    scene.amend(id).test = cause_of_test(scene.unit(id));
    if (take_test(scene, id, surroundings_in(given)) != Upshot::routs) return;
    if (scene.unit(id).is_present()) {
        const Inches extra = roll_inches(Stride::rout, scene.name(id), scene.rules(), dice, log);
        log.note({ch(18)}, "{} runs {}.", scene.name(id), scene.move_of(id) + extra);
    }
    log.note({ch(16)}, "Its friends within {} of any point of its flight must test, once a turn.",
             scene.rules().morale.rout_distance);
}

std::vector<Forecast> test_odds(const Scoresheet& sheet, const Particulars& given) {
    return {{sheet.name(given.unit()),
             call_for(spirit_of(sheet.forces(), given.unit(), surroundings_in(given)))},
            {"Added to its move, if it routs", {"distance", {"for=rout"}}}};
}

}  // namespace

constexpr SiegeDuty melee_duty{"melee", "Melee", 2, melee_form, settle_melee, melee_odds};
constexpr SiegeDuty charge_duty{
    "charge", "Charge, and fight later", 2, charge_form, settle_charge, charge_odds};
constexpr SiegeDuty catch_duty{"catch", "Catch them", 2, catch_form, settle_catch};
constexpr SiegeDuty shoot_duty{"shoot",         "Shoot", 2, shot_form<false>, settle_shot<false>,
                               shot_odds<false>};
constexpr SiegeDuty bombard_duty{"bombard",       "Shoot ball",      2,
                                 shot_form<true>, settle_shot<true>, shot_odds<true>};
constexpr SiegeDuty batter_duty{"batter", "Batter", 2, batter_form, settle_try, try_odds};
constexpr SiegeDuty drop_duty{"drop", "Drop stones", 2, drop_form, settle_try, try_odds};
constexpr SiegeDuty test_duty{"test", "Morale test", 1, test_form, settle_test, test_odds};

}  // namespace astragal::classical_hack
