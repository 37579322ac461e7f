#include "rules/marnon/table/clock.hpp"

#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/casualties.hpp"
#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/shoot.hpp"
#include "rules/marnon/actions/underground.hpp"

namespace astragal::marnon {
namespace {

Objection why_no_more(const Siege& siege, UnitId id, const Job& job) {
    switch (job.errand) {
        case Errand::batter: return check(action::Batter::of(id, job), siege);
        case Errand::build: return check(action::Build::of(id, job), siege);
        case Errand::fill: return check(action::Fill::of(id, job), siege);
        default: return std::nullopt;
    }
}

bool can_batter_now(const Siege& siege, UnitId id) {
    if (!is_artillery(breacher_of(siege, id))) return !why_not_by_night(siege);
    return !why_no_missiles(siege, id) && !why_not_loaded(siege, id);
}

void keep_working(Scene& scene, UnitId id, const TurnModifiers& added) {
    const auto given = added.orders.find(id);
    const UmpireModifier umpire = given != added.orders.end() ? given->second : UmpireModifier{};
    const Job job = scene.job(id);
    if (const Objection objection = why_no_more(scene, id, job)) {
        end_order(scene, id, *objection);
    } else if (job.errand == Errand::build) {
        for (const Engine& engine : build_on(scene, id)) {
            if (const auto crew = roll_out(scene, id, engine)) crew->resolve(scene);
        }
    } else if (job.errand == Errand::fill) {
        fill_on(scene, id);
    } else if (job.errand == Errand::batter && can_batter_now(scene, id)) {
        batter(scene, id, 0, umpire);
    } else if (job.errand == Errand::listen && scene.is_work(job.target)) {
        listen(scene, id, scene.spot(job.target, job.number), umpire);
    }
}

}  // namespace

void Scoresheet::next_phase(Dice& dice, Log& log, const TurnModifiers& added) {
    Scene siege = scene(dice, log);
    if (siege.calendar().turn == 0) {
        end_preparations(siege, added.weather);
        return;
    }
    // Any whose fall is still to be settled have been passed over.
    for (Unit& unit : record.open.units) unit.is_undermined = false;
    for (const Side side : both_sides) {
        for (const UnitId id : siege.present(side)) {
            if (!why_busy(siege, id) && !action::Reform{id}.is_due(siege))
                keep_working(siege, id, added);
        }
    }
    work_mines(siege, added.in_tunnels);
    for (Unit& unit : record.open.units) unit.deeds = {};
    turn_the_clock(siege, added.weather);
    // Fire moves as the turn begins, so that the umpire can see whom it reaches.
    if (!siege.is_over()) burn_on(siege);
}

void NextTurn::describe(FactList& facts, const Scoresheet& sheet) {
    const Forces siege = sheet.forces();
    const Setup& setup = siege.setup();
    if (siege.calendar().phase == Phase::train) return;
    if (siege.calendar().turn % siege.rules().day.turns() == 0)
        added.weather.describe(facts.under("weather"), "to the roll on the weather table");
    if (siege.calendar().turn == 0) return;
    for (const Side side : both_sides) {
        for (const UnitId id : siege.present(side)) {
            const Errand errand = siege.job(id).errand;
            const bool throws =
                errand == Errand::batter && breacher_of(siege, id) == Breacher::catapult;
            if (!throws && errand != Errand::listen) continue;
            added.orders[id].describe(facts.under(setup.names.handle(id)),
                                      throws ? "to hit the wall" : "to hear digging");
        }
    }
    added.in_tunnels[setup.garrison].describe(facts.under("countermine"), "attacker");
    added.in_tunnels[setup.besiegers()].describe(facts.under("mine"), "defender");
}

void Waiting::resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
    const PerSide<bool> asleep{{true, true}};
    PerSide<bool>& is_waiting = sheet.record.open.calendar.is_waiting;
    const auto is_quiet = [&] {
        return is_waiting == asleep && !sheet.progress().over && sheet.record.open.flames.empty() &&
               owed_in(sheet.dues()).empty();
    };
    is_waiting = asleep;
    TurnEnd::resolve(sheet, dice, log);
    while (is_quiet()) sheet.next_phase(dice, log);
    is_waiting = {};
}

}  // namespace astragal::marnon
