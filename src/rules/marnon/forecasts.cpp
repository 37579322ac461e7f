#include "rules/marnon/forecasts.hpp"

#include "rules/marnon/assault.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/jobs.hpp"
#include "rules/marnon/melee.hpp"
#include "rules/marnon/missiles.hpp"
#include "rules/marnon/orders.hpp"
#include "rules/marnon/routes.hpp"

namespace astragal::marnon {
namespace {

/// As they will be next turn, having yet to strike.
Fighters fresh_fighters(const Siege& siege, UnitId id, int front) {
    const int figures = siege.unit(id).figures;
    return {std::min(front, figures), siege.muster(id).armour, false, figures};
}

/// For a roll that comes only after a march, by when either side may be weaker.
Forecast on_arrival(Forecast roll) {
    roll.title += ", once it is there, as things stand";
    return roll;
}

std::vector<Forecast> before_attack(const Siege& siege, UnitId id, UnitId target) {
    if (!siege.is_unit(target)) return {};
    const bool is_narrow =
        siege.unit(target).on || is_in_castle(siege, id) != is_in_castle(siege, target);
    const int front = front_of({id, target, is_narrow}, siege.rules());
    return {on_arrival(melee_forecast(
        siege, {fresh_fighters(siege, id, front), fresh_fighters(siege, target, front)}, id,
        target))};
}

std::vector<Forecast> before_storm(const Siege& siege, UnitId id, UnitId work) {
    const auto defender = defender_above(siege, id, work);
    if (!defender) return {};
    const Escalade escalade = *escalade_of(siege, id, work);
    std::vector forecasts{on_arrival(
        melee_forecast(siege,
                       {fresh_fighters(siege, id, escalade.attackers(siege.rules())),
                        fresh_fighters(siege, *defender, escalade.defenders(siege.rules()))},
                       id, *defender))};
    if (escalade.means != Gear::siege_tower) {
        forecasts.push_back(
            repel_forecast(Ladders::manned(escalade.count, siege.unit(id).figures, siege.rules())));
    }
    return forecasts;
}

std::vector<Forecast> before_job(const Siege& siege, UnitId id, const Job& job) {
    switch (job.errand) {
        case Errand::attack: return before_attack(siege, id, job.target);
        case Errand::storm: return before_storm(siege, id, job.target);
        case Errand::shoot:
            return {weapon_in_hand(siege, id) == Weapon::catapult
                        ? impact_forecast(impact_on(siege, id, job.target))
                        : volley_forecast(*aim_at(siege, id, job.target))};
        case Errand::drop:
            return {impact_forecast({impact_on(siege, id, job.target).figures, true})};
        case Errand::batter:
            return {on_arrival(
                breach_forecast(siege, *breacher_of(siege, id), job.target, job.number))};
        case Errand::build:
            if (job.gear == Gear::barricade) return {};
            return {
                {siege.is_night() ? "Turns to build one, by night" : "Turns to build one, by day",
                 {"build",
                  {fmt::format("points={}", siege.setup().price_of(job.gear)),
                   fmt::format("men={}", siege.unit(id).figures),
                   fmt::format("night={}", siege.is_night())}}}};
        case Errand::listen: return {{"Each turn, if a tunnel head is near", {"listen", {}}}};
        case Errand::escape:
            return {{"If it gets away",
                     call_for_relief(siege.setup().relief->days, siege.setup().relief->dice)}};
        default: return {};
    }
}

}  // namespace

std::vector<Forecast> forecasts_for(const Outlook& outlook, const Order& order) {
    if (outlook.calendar().phase <= Phase::deployment) return {};
    const auto foresee = [&]<class Kind>(const Kind& kind) -> std::vector<Forecast> {
        if constexpr (StandingOrder<Kind>) {
            const UnitId id = men_of(outlook, kind.unit);
            return before_job(outlook, id, job_for(outlook, id, kind));
        } else if constexpr (std::is_same_v<Kind, Dig>) {
            return {plot_forecast(outlook, plot_of(outlook, men_of(outlook, kind.unit), kind))};
        }
        return {};
    };
    return std::visit(foresee, order);
}

Forecast melee_forecast(const Siege& siege, const Melee& melee, UnitId attacker, UnitId defender) {
    return {
        fmt::format("A turn of melee: {} against {}", siege.name(attacker), siege.name(defender)),
        melee.call()};
}

Forecast volley_forecast(const Volley& volley) {
    return {"Each shot", volley.call()};
}

Forecast impact_forecast(const Impact& impact) {
    return {"Each throw", impact.call(), "kills"};
}

Forecast repel_forecast(const Ladders& ladders) {
    return {"Pushed off each turn", ladders.call()};
}

Forecast catch_forecast(int weapons) {
    return {"The ram catcher", call_to_catch(weapons)};
}

Forecast morale_forecast() {
    return {"If a unit must test", {"morale", {}}};
}

Forecast breach_forecast(const Siege& siege, Breacher breacher, UnitId work, int spot) {
    const Inches left = siege.work(work).thickness - siege.depth_at(work, spot);
    return {fmt::format("{} to breach spot {}{}", is_artillery(breacher) ? "Hits" : "Turns",
                        spot + 1, breacher == Breacher::siege_axe ? ", for one axe" : ""),
            {"breach",
             {"engine=" + name_of(breacher), "thickness=" + Decimal{left.ticks}.text(),
              "material=" + name_of(siege.work(work).material())}}};
}

}  // namespace astragal::marnon
