#include "rules/marnon/umpire/clock.hpp"

#include "game/common_duties.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/days.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/labour.hpp"
#include "rules/marnon/mines.hpp"
#include "rules/marnon/missiles.hpp"

namespace astragal::marnon {
namespace {

void keep_battering(Scene& scene, UnitId id) {
    const Job job = scene.job(id);
    if (const Objection objection = why_not_batter(scene, id, job.target, job.number)) {
        scene.log.note({ma(37)}, "{} stops battering: {}.", scene.name(id),
                       objection->explain(scene.name(id), scene.name(objection->other)));
        scene.finish(id);
    } else if (!is_artillery(breacher_of(scene, id))) {
        if (!scene.is_night()) batter(scene, id, weapons_at_wall(scene, id));
    } else if (!why_no_missiles(scene, *weapon_in_hand(scene, id)) && is_loaded(scene, id)) {
        spend_shot(scene, id);
        batter(scene, id, 1);
    }
}

void end_turn(Scene& scene) {
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            const Job job = scene.job(id);
            if (!scene.unit(id).deeds.empty()) continue;
            if (job.errand == Errand::build) build_on(scene, id);
            if (job.errand == Errand::batter) keep_battering(scene, id);
            if (job.errand == Errand::listen && scene.is_work(job.target))
                listen(scene, id, scene.spot(job.target, job.number));
        }
    }
    work_mines(scene);
    for (Unit& unit : scene.open().units) unit.deeds = {};
    judge(scene);
    if (!scene.is_over()) begin_turn(scene);
}

void go_on(Scoresheet& sheet, const Particulars& /*given*/, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    if (scene.calendar().turn == 0) {
        end_preparations(scene);
    } else {
        end_turn(scene);
    }
}

Questions wait_form(const Scoresheet& sheet, Picked /*units*/) {
    return nothing_to_ask_if(sheet.progress().turn > 0 && !sheet.progress().over);
}

void let_time_pass(Scoresheet& sheet, const Particulars& /*given*/, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    const PerSide<bool> asleep{{true, true}};
    scene.calendar().is_waiting = asleep;
    while (!scene.is_over() && scene.calendar().is_waiting == asleep) end_turn(scene);
    scene.wake_all();
}

Secrecy as_revealing(const Scoresheet& /*sheet*/, Picked /*units*/) {
    return {.is_revealing = true};
}

Questions clock_form(const Scoresheet& sheet, Picked /*units*/) {
    const Calendar& now = sheet.record.open.calendar;
    if (now.turn == 0) return std::nullopt;
    const std::string winner =
        fmt::format("to end the siege: the first side is {}", sheet.setup->sides[Side::first]);
    return {{Parameter::number("turn", "the turn", 1, sheet.setup->turn_limit).by_default(now.turn),
             Parameter::choice("weather", "today's", names_of<Weather>())
                 .by_default(name_of(now.weather)),
             Parameter::choice("winner", winner, {"first", "second", "none"})
                 .by_default(now.winner ? name_of(*now.winner) : "none")}};
}

void set_clock(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    given.note_correction("the calendar", log);
    Calendar& now = sheet.record.open.calendar;
    now.turn = given.number("turn");
    now.weather = given.choice<Weather>("weather");
    now.winner = given.choice("winner") < both_sides.size()
                     ? std::optional(given.choice<Side>("winner"))
                     : std::nullopt;
    now.phase = now.winner ? Phase::over : phase_of(now.turn, *sheet.setup->rules);
}

}  // namespace

const TableDuty next_duty{"next", "Next turn", 0,           while_it_lasts<Scoresheet>,
                          go_on,  nullptr,     as_revealing};
const TableDuty wait_duty{"wait",        "Let time pass", 0,           wait_form,
                          let_time_pass, nullptr,         as_revealing};
const TableDuty clock_duty{"clock", "Set the calendar", 0, clock_form, set_clock};

}  // namespace astragal::marnon
