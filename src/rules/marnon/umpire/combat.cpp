#include "rules/marnon/umpire/combat.hpp"

#include "game/common_duties.hpp"
#include "rules/marnon/assault.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/dropping.hpp"
#include "rules/marnon/forecasts.hpp"
#include "rules/marnon/melee.hpp"
#include "rules/marnon/missiles.hpp"
#include "rules/marnon/umpire/hidden_roster.hpp"

namespace astragal::marnon {
namespace {

Questions melee_form(const Scoresheet& sheet, Picked units) {
    if (!sheet.are_enemies(units)) return std::nullopt;
    const Siege siege = sheet.siege();
    const auto strikers = [&](const char* name, UnitId id) {
        return Parameter::number(name, "the figures of " + siege.name(id) + " that can strike", 0,
                                 siege.unit(id).figures)
            .by_default(fighters_of(siege, id, siege.rules().fronts.open).figures);
    };
    return {{strikers("attackers", units.front()), strikers("defenders", units.back())}};
}

Melee melee_given(const Siege& siege, const Particulars& given) {
    const auto fighters = [&](const char* name, UnitId id) {
        return Fighters{given.number(name), siege.muster(id).armour, siege.unit(id).is_unformed,
                        siege.unit(id).figures};
    };
    return {fighters("attackers", given.unit()), fighters("defenders", given.target())};
}

void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    sheet.scene(dice, log).fight_out(melee_given(sheet.siege(), given), given.unit(),
                                     given.target(), {});
}

std::vector<Forecast> forecast_melee(const Scoresheet& sheet, const Particulars& given) {
    const Siege siege = sheet.siege();
    return {melee_forecast(siege, melee_given(siege, given), given.unit(), given.target()),
            morale_forecast()};
}

Parameter victims_parameter(const Siege& siege, UnitId target) {
    const int figures = siege.unit(target).figures;
    return Parameter::number("figures", "within its circle", 0, figures)
        .by_default(std::min(figures_in_circle(false, siege.rules()), figures));
}

Questions shoot_form(const Scoresheet& sheet, Picked units) {
    const Siege siege = sheet.siege();
    const UnitId id = units.front();
    const auto weapon = sheet.are_enemies(units) ? weapon_in_hand(siege, id) : std::nullopt;
    if (!weapon) return std::nullopt;
    siege.require(id, why_no_missiles(siege, *weapon));
    require_in_sight(siege, units.back());
    if (siege.unit(id).deeds.has(Deed::dropped))
        refuse("{} has dropped something this turn, and cannot also shoot (MA-27)", siege.name(id));
    if (!is_loaded(siege, id))
        refuse("{} has shot, and is not yet ready again (MA-3)", siege.name(id));
    if (weapon == Weapon::catapult) return {{victims_parameter(siege, units.back())}};
    std::vector form{
        Parameter::length("distance", "along the ground")
            .by_default(Decimal{siege.rules().of(*weapon).least.ticks}.text()),
        Parameter::length("height", "of the wall, when shooting up at it").by_default("0"),
        Parameter::flag("cover", "the target has partial cover")};
    const int figures = siege.unit(id).figures;
    if (weapon == Weapon::bow)
        form.push_back(
            Parameter::number("figures", "that can shoot", 1, figures).by_default(figures));
    return form;
}

/// Nothing for a catapult.
std::optional<Volley> volley_given(const Siege& siege, const Particulars& given) {
    const Weapon weapon = *weapon_in_hand(siege, given.unit());
    if (weapon == Weapon::catapult) return std::nullopt;
    return Volley{weapon,
                  weapon == Weapon::bow ? given.number("figures") : 1,
                  siege.muster(given.target()).armour,
                  given.flag("cover"),
                  given.length("distance"),
                  given.length("height"),
                  siege.unit(given.target()).figures};
}

void settle_shot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    const auto volley = volley_given(scene, given);
    if (volley && !is_in_range(volley->weapon, volley->range(), scene.rules()))
        refuse("distance: {} is beyond the reach of a {} (MA-30)", volley->range(),
               name_of(volley->weapon));
    come_into_sight(scene, given.unit());
    spend_shot(scene, given.unit());
    if (volley) {
        loose(scene, *volley, given.unit(), given.target());
    } else {
        let_fall(scene, {given.number("figures"), scene.is_garrison(given.unit())}, given.unit(),
                 given.target(), {});
    }
}

std::vector<Forecast> forecast_shot(const Scoresheet& sheet, const Particulars& given) {
    const auto volley = volley_given(sheet.siege(), given);
    return {volley ? volley_forecast(*volley)
                   : impact_forecast(
                         {given.number("figures"), sheet.siege().is_garrison(given.unit())}),
            morale_forecast()};
}

/// The garrison's unit, and then one at the foot of its wall.
bool is_from_above(const Scoresheet& sheet, Picked units) {
    return sheet.are_enemies(units) && sheet.siege().is_garrison(units.front());
}

Questions drop_form(const Scoresheet& sheet, Picked units) {
    if (!is_from_above(sheet, units)) return std::nullopt;
    const Siege siege = sheet.siege();
    const UnitId id = units.front();
    if (siege.is_night()) refuse("nothing is dropped at night (MA-25)");
    require_in_sight(siege, units.back());
    if (siege.unit(id).deeds.has(Deed::shot))
        refuse("{} has shot this turn, and cannot also drop anything (MA-27)", siege.name(id));
    if (!is_ready_to_drop(siege, id))
        refuse("{} is not yet ready to drop anything more (MA-40)", siege.name(id));
    return {{victims_parameter(siege, units.back())}};
}

void settle_drop(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    come_into_sight(scene, given.unit());
    spend_drop(scene, given.unit());
    let_fall(scene, {given.number("figures"), true}, given.unit(), given.target(), {});
}

std::vector<Forecast> forecast_drop(const Scoresheet& /*sheet*/, const Particulars& given) {
    return {impact_forecast({given.number("figures"), true}), morale_forecast()};
}

Kit climbing_kit(const Unit& unit) {
    return unit.kit[Kit::ladder] == 0 ? Kit::rope : Kit::ladder;
}

Questions repel_form(const Scoresheet& sheet, Picked units) {
    if (!is_from_above(sheet, units)) return std::nullopt;
    const Siege siege = sheet.siege();
    const Unit& climbers = siege.unit(units.back());
    const std::string usual = fmt::format("on them in all, if not up to {} on each",
                                          siege.rules().walls.on_a_ladder.value);
    return {{Parameter::number("ladders", "and ropes", 1, climbers.figures)
                 .by_default(std::clamp(climbers.kit[climbing_kit(climbers)], 1, climbers.figures)),
             Parameter::number("men", usual, 1, climbers.figures).optional()}};
}

Ladders ladders_given(const Siege& siege, const Particulars& given) {
    const int count = given.number("ladders");
    if (given.has("men")) return {count, given.number("men")};
    return Ladders::manned(count, siege.unit(given.target()).figures, siege.rules());
}

/// MA-23: whoever takes a hand at the wall does no other work that turn.
void stand_at_wall(Scene& scene, UnitId id) {
    come_into_sight(scene, id);
    scene.unit(id).deeds.add(Deed::fought);
}

void settle_repel(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    stand_at_wall(scene, given.unit());
    come_into_sight(scene, given.target());
    push_off(scene, given.unit(), given.target(), climbing_kit(scene.unit(given.target())),
             ladders_given(scene, given));
}

std::vector<Forecast> forecast_repel(const Scoresheet& sheet, const Particulars& given) {
    return {repel_forecast(ladders_given(sheet.siege(), given)), morale_forecast()};
}

Questions catch_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.back();
    return nothing_to_ask_if(is_from_above(sheet, units) && !sheet.siege().is_night() &&
                             sheet.outlook_of(id).job(id).errand == Errand::batter &&
                             sheet.siege().unit(id).deeds.empty() &&
                             !why_not_batter(sheet.siege(), id, sheet.outlook_of(id).job(id).target,
                                             sheet.outlook_of(id).job(id).number) &&
                             !is_artillery(breacher_of(sheet.siege(), id)));
}

/// What is not caught does its turn's work at once.
void settle_catch(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    const UnitId id = given.target();
    stand_at_wall(scene, given.unit());
    const int weapons = weapons_at_wall(scene, id);
    const int caught = catch_weapons(weapons, {scene.name(given.unit()), scene.name(id)},
                                     scene.rules(), dice, log);
    scene.unit(id).deeds.add(Deed::battered);
    if (caught < weapons) batter(scene, id, weapons - caught);
}

std::vector<Forecast> forecast_catch(const Scoresheet& sheet, const Particulars& given) {
    return {catch_forecast(weapons_at_wall(sheet.siege(), given.target()))};
}

}  // namespace

const TableDuty melee_duty{"melee", "Melee", 2, melee_form, settle_melee, forecast_melee};
const TableDuty shoot_duty{"shoot", "Shoot", 2, shoot_form, settle_shot, forecast_shot};
const TableDuty drop_duty{"drop", "Drop something on it", 2, drop_form, settle_drop, forecast_drop};
const TableDuty repel_duty{"repel",    "Push off its ladders", 2,
                           repel_form, settle_repel,           forecast_repel};
const TableDuty catch_duty{"catch",    "Use a ram catcher", 2,
                           catch_form, settle_catch,        forecast_catch};

}  // namespace astragal::marnon
