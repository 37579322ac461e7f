#include "rules/classical_hack/umpire/corrections.hpp"

#include "game/common_duties.hpp"
#include "rules/classical_hack/invariants.hpp"

namespace astragal::classical_hack {
namespace {

Parameter progress_parameter(const char* help, const Unit& unit) {
    return Parameter::length("inches", help).by_default(fmt::format("{}", unit.progress.value()));
}

/// The tests that are kept as owed. The others follow from a rout.
constexpr std::array owed_tests{Test::lost_melee, Test::under_fire, Test::half_strength};

Parameter test_parameter(const Unit& unit) {
    if (unit.test) return Parameter::flag("must-test", "it owes a test", true);
    std::vector<std::string> causes{"none"};
    for (const Test cause : owed_tests) causes.push_back(name_of(cause));
    return Parameter::choice("test-owed", "by its cause", std::move(causes)).by_default("none");
}

Questions work_form(const Muster& muster, const Unit& unit) {
    if (muster.work == Work::beach) return std::nullopt;
    if (muster.work == Work::ramp) return {{progress_parameter("how much is built", unit)}};
    std::vector form{Parameter::flag("open", "it is breached, or filled", !unit.is_present())};
    if (muster.work == Work::ditch) form.push_back(progress_parameter("how much is filled", unit));
    if (muster.is_masonry())
        form.push_back(Parameter::flag("fenders", "it is padded", unit.fenders));
    return form;
}

Questions correct_form(const Scoresheet& sheet, Picked units) {
    const Unit& unit = sheet.unit(units.front());
    const Muster& muster = sheet.muster(units.front());
    if (muster.work) return work_form(muster, unit);
    std::vector form{Parameter::choice("status", "how it stands", names_of<Status>())
                         .by_default(name_of(unit.status))};
    if (muster.is(Kind::fugitives))
        form.push_back(progress_parameter("how far along the route it is", unit));
    if (!muster.can_fight()) return form;
    form.insert(
        form.begin(),
        Parameter::number("figures", "figures left", 0, muster.figures).by_default(unit.figures));
    form.push_back(Parameter::flag("disordered", "it is disordered", unit.disordered));
    form.push_back(
        Parameter::flag("fought", "it has fought this turn", unit.deeds.has(Deed::fought)));
    form.push_back(test_parameter(unit));
    form.push_back(Parameter::flag("saw-rout", "it has tested for a rout this turn",
                                   unit.deeds.has(Deed::saw_rout)));
    if (muster.weapon())
        form.push_back(
            Parameter::flag("shot", "it has shot this turn", unit.deeds.has(Deed::shot)));
    if (muster.is(Kind::tower))
        form.push_back(Parameter::number("sways", "the turns running that it has moved on a ramp",
                                         0, most_tries)
                           .by_default(unit.lurches));
    if (muster.is_foot()) {
        form.push_back(Parameter::flag("ladders", "it has ladders", unit.ladders));
        form.push_back(Parameter::number("fascines", "those that it carries", 0, most_figures)
                           .by_default(unit.fascines));
        form.push_back(Parameter::flag("barricade", "it is behind a barricade", unit.barricaded));
    }
    return form;
}

Unit corrected(Unit unit, const Particulars& given) {
    if (given.has("status")) unit.status = given.choice<Status>("status");
    if (given.has("open")) unit.status = given.flag("open") ? Status::destroyed : Status::steady;
    if (given.has("inches")) unit.progress = given.length("inches");
    if (given.has("figures")) unit.figures = given.number("figures");
    if (given.has("fascines")) unit.fascines = given.number("fascines");
    if (given.has("sways") && given.number("sways") != unit.lurches) {
        unit.lurches = given.number("sways");
        unit.deeds.add(Deed::swayed);  // Or the end of the turn would undo it.
    }
    if (!given.is_ticked("must-test")) unit.test.reset();
    if (given.has("test-owed") && given.choice("test-owed") > 0)
        unit.test = owed_tests.at(given.choice("test-owed") - 1);
    unit.fenders = given.is_ticked("fenders");
    unit.disordered = given.is_ticked("disordered");
    unit.ladders = given.is_ticked("ladders");
    unit.barricaded = given.is_ticked("barricade");
    unit.deeds.set(Deed::fought, given.is_ticked("fought"));
    unit.deeds.set(Deed::shot, given.is_ticked("shot"));
    unit.deeds.set(Deed::saw_rout, given.is_ticked("saw-rout"));
    return unit;
}

void correct(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const UnitId id = given.unit();
    const Muster& muster = sheet.muster(id);
    Unit unit = corrected(sheet.unit(id), given);
    const Inches whole = muster.work ? muster.depth : sheet.setup->race.route.length();
    if (unit.progress > whole + tolerance) refuse("inches: the most is {}", whole);
    if (unit.figures == 0 && !muster.work && unit.is_present() && sheet.unit(id).is_present())
        unit.status = Status::destroyed;

    Roster roster = sheet.record.roster;
    Log unheard;
    const Scene trial{{*sheet.setup, roster}, roster, dice, unheard};
    trial.amend(id) = unit;
    if (!unit.is_steady()) trial.disengage(id);
    if (!unit.is_present()) trial.remove(id, unit.status);
    if (const auto why = misfit(*sheet.setup, roster)) refuse("then {}", *why);

    given.note_correction(sheet.name(id), log);
    sheet.record.roster = std::move(roster);
    if (sheet.forces().is_breach(id)) sheet.scene(dice, log).raise_alarm(Signal::breach);
}

Questions tries_form(const Scoresheet& sheet, Picked units) {
    const Muster& own = sheet.muster(units.front());
    const Muster& mark = sheet.muster(units.back());
    const bool can_try = own.is(Kind::ram) || own.is(Kind::ballista)
                             ? mark.is_breachable() || mark.is_engine() || mark.is_vessel()
                             : own.is_foot() && mark.is_engine();
    const Unit& unit = sheet.unit(units.front());
    if (!can_try || own.side == mark.side || !unit.is_present()) return std::nullopt;
    return {{Parameter::number("tries", "those made so far", 0, most_tries)
                 .by_default(unit.tries_against(units.back())),
             Parameter::flag("tried", "it has attacked this turn, as it must to keep its count",
                             unit.deeds.has(attack_of(own)))}};
}

void correct_tries(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    given.note_correction(
        fmt::format("{} against {}", sheet.name(given.unit()), sheet.name(given.target())), log);
    Unit& unit = sheet.record.roster.units[given.unit()];
    unit.mark = given.target();
    unit.tries = given.number("tries");
    unit.deeds.set(attack_of(sheet.muster(given.unit())), given.flag("tried"));
}

/// For those who cannot stand alone, and so cannot come back by `correct`.
Questions restore_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const bool is_rider =
        sheet.muster(id).is(Kind::commander) || sheet.muster(id).has(Trait::battery);
    return nothing_to_ask_if(is_rider && !sheet.unit(id).is_present() &&
                             !sheet.forces().why_no_place(id, units.back()));
}

void restore(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    Unit& unit = sheet.record.roster.units[given.unit()];
    unit = {.figures = std::max(unit.figures, 1), .on = given.target()};
    log.note({}, "The umpire puts {} back, with {}.", sheet.name(given.unit()),
             sheet.name(given.target()));
}

Questions race_form(const Scoresheet& sheet, Picked /*units*/) {
    return {
        {Parameter::flag("set-out", "the fugitives have set out", sheet.record.roster.is_alarmed),
         Parameter::flag("inside", "besieging troops are inside the city",
                         sheet.record.foothold.is_inside),
         Parameter::flag("on-route",
                         "some stand on the route ahead of the king, and are not fighting",
                         sheet.record.foothold.is_on_route)}};
}

void correct_race(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    given.note_correction("the race", log);
    sheet.record.roster.is_alarmed = given.flag("set-out");
    sheet.record.foothold = {given.flag("inside"), given.flag("on-route")};
}

}  // namespace

constexpr SiegeDuty correct_duty{"correct", "Correct", 1, correct_form, correct};
constexpr SiegeDuty tries_duty{"tries", "Correct the tries", 2, tries_form, correct_tries};
constexpr SiegeDuty restore_duty{"restore", "Put it back there", 2, restore_form, restore};
constexpr SiegeDuty race_duty{"race", "The race", 0, race_form, correct_race};

constexpr SiegeDuty clock_duty{
    "clock", "Correct the turn", 0,
    [](const Scoresheet& sheet, Picked) {
        return Questions(clock_questions<Phase>(*sheet.setup, sheet.record.clock));
    },
    [](Scoresheet& sheet, const Particulars& given, Dice&, Log& log) {
        correct_clock<Phase>(sheet.record.clock, given, log);
    }};

}  // namespace astragal::classical_hack
