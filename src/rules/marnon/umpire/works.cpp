#include "rules/marnon/umpire/works.hpp"

#include "game/common_duties.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/days.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/forecasts.hpp"
#include "rules/marnon/jobs.hpp"
#include "rules/marnon/labour.hpp"
#include "rules/marnon/objections.hpp"
#include "rules/marnon/umpire/hidden_roster.hpp"

namespace astragal::marnon {
namespace {

void set_to_work(Scene scene, UnitId id, const Job& job) {
    come_into_sight(scene, id);
    scene.job(id) = job;
    scene.log.note({ma(37)}, "{} is to {}.", scene.name(id), job_text(scene, job));
}

Questions build_form(const Scoresheet& sheet, Picked units) {
    if (!sheet.can_act(units.front())) return std::nullopt;
    sheet.siege().require(units.front(), why_not_work(sheet.siege(), units.front()));
    return {
        {Parameter::choice("item", "what it is to build", names_of<Gear>()).by_default("ladder"),
         Parameter::number("count", "how many", 1, 24).by_default(1)}};
}

void order_building(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const auto gear = given.choice<Gear>("item");
    sheet.siege().require(given.unit(), why_not_build(sheet.siege(), given.unit(), gear));
    set_to_work(sheet.scene(dice, log), given.unit(),
                {.errand = Errand::build, .number = given.number("count"), .gear = gear});
}

bool is_unit_and_wall(const Scoresheet& sheet, Picked units) {
    const Siege siege = sheet.siege();
    return sheet.can_act(units.front()) && siege.is_work(units.back()) &&
           siege.work(units.back()).is_high();
}

Questions batter_form(const Scoresheet& sheet, Picked units) {
    const Siege siege = sheet.siege();
    if (!is_unit_and_wall(sheet, units) || siege.is_garrison(units.front())) return std::nullopt;
    const int spot = best_spot(sheet.outlook_of(units.front()), units.front(), units.back());
    siege.require(units.front(), why_not_batter(siege, units.front(), units.back(), spot));
    return {{spot_parameter(siege, units.back()).by_default(spot + 1)}};
}

Job battering(const Scoresheet& sheet, const Particulars& given) {
    const Job job{Errand::batter, given.target(), given.number("spot") - 1};
    sheet.siege().require(given.unit(),
                          why_not_batter(sheet.siege(), given.unit(), job.target, job.number));
    return job;
}

void order_battering(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    set_to_work(sheet.scene(dice, log), given.unit(), battering(sheet, given));
}

std::vector<Forecast> forecast_battering(const Scoresheet& sheet, const Particulars& given) {
    const Job job = battering(sheet, given);
    return {breach_forecast(sheet.siege(), *breacher_of(sheet.siege(), given.unit()), job.target,
                            job.number)};
}

Questions listen_form(const Scoresheet& sheet, Picked units) {
    if (!is_unit_and_wall(sheet, units)) return std::nullopt;
    return {{spot_parameter(sheet.siege(), units.back())
                 .by_default(sheet.siege().spots_of(units.back()) / 2 + 1)}};
}

void order_listening(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    set_to_work(sheet.scene(dice, log), given.unit(),
                {Errand::listen, given.target(), given.number("spot") - 1});
}

Questions halt_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    return nothing_to_ask_if(sheet.can_act(id) &&
                             sheet.outlook_of(id).job(id).errand != Errand::stand);
}

void order_halt(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    set_to_work(sheet.scene(dice, log), given.unit(), {});
}

Questions crew_form(const Scoresheet& sheet, Picked units) {
    const Siege siege = sheet.siege();
    return nothing_to_ask_if(
        siege.is_unit(units.front()) && siege.unit(units.front()).is_present() &&
        siege.is_engine(units.back()) && siege.crew_of(units.back()) != units.front() &&
        siege.engine(units.back()).machine != Machine::barricade);
}

void change_crew(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    if (const auto crew = scene.crew_of(given.target())) leave_engine(scene, *crew);
    come_into_sight(scene, given.unit());
    take_up(scene, given.unit(), given.target(), true);
}

Questions reform_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(sheet.can_act(units.front()) &&
                             sheet.siege().unit(units.front()).is_unformed);
}

void settle_reform(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    reform(scene, given.unit());
}

Questions escape_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(sheet.can_act(units.front()) &&
                             !why_not_escape(sheet.siege(), units.front()));
}

void settle_escape(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    escape(scene, given.unit());
}

}  // namespace

const TableDuty build_duty{"build", "Build", 1, build_form, order_building};
const TableDuty batter_duty{
    "batter", "Batter it, turn after turn", 2, batter_form, order_battering, forecast_battering};
const TableDuty listen_duty{"listen", "Listen there, turn after turn", 2, listen_form,
                            order_listening};
const TableDuty halt_duty{"halt", "Halt its work", 1, halt_form, order_halt};
const TableDuty crew_duty{"crew", "Crew it", 2, crew_form, change_crew};
const TableDuty reform_duty{"reform", "Re-form", 1, reform_form, settle_reform};
const TableDuty escape_duty{"escape", "It has escaped off the table", 1, escape_form,
                            settle_escape};

}  // namespace astragal::marnon
