#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/frenzy.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/screen/supports.hpp"
#include "rules/hail_caesar/screen/touch.hpp"

namespace astragal::hail_caesar {
namespace {

template <Action Facts>
std::vector<Forecast> foresee(Battle battle, const Facts& facts) {
    return forecast_of([&](Dice& dice, Log& log) { battle.act(facts, dice, log); });
}

/// Lets every charge that has been declared meet a target that stands.
void press_home(Battle& battle, Log& log) {
    AverageDice dice;
    while (battle.question() != nullptr) meet_charge(battle, Response::stand, dice, log);
    engage_touching(battle, dice, log);
}

/// The fights that `chargers` are in. Those that are fought earlier have first call on supports.
std::vector<Encounter> encounters_of(Battle& battle, std::span<const UnitId> chargers) {
    std::vector<Encounter> encounters;
    for (const Contact& contact : battle.roster().contacts) {
        if (contact.is_fought) continue;
        Encounter encounter = melee_around(battle, contact).encounter(battle.forces());
        encounter.mark_fought(battle.roster());
        const auto has_charged = [&](const std::vector<UnitId>& group) {
            return std::ranges::count(chargers, group.front()) > 0;
        };
        if (std::ranges::any_of(encounter.units, has_charged))
            encounters.push_back(std::move(encounter));
    }
    return encounters;
}

/// "S2, S3 for S1", for each unit that has any.
std::string supports_in(const Forces& forces, const Encounter& encounter) {
    std::vector<std::string> each;
    for (const std::span<const UnitId> group : encounter.units) {
        if (group.size() == 1) continue;
        each.push_back(forces.handles(group.subspan(1)) + " for " + forces.handles(group.first(1)));
    }
    return each.empty() ? "none" : fmt::to_string(fmt::join(each, "; "));
}

Forecast fought_out(const Battle& battle, const Encounter& encounter, std::string_view proviso) {
    std::vector<std::string_view> attackers;
    for (const std::vector<UnitId>& group : encounter.units) {
        if (group.front() != encounter.defender())
            attackers.emplace_back(battle.name(group.front()));
    }
    return {fmt::format("{}{} attacking {}, to the finish. Supports: {}", proviso,
                        fmt::join(attackers, " and "), battle.name(encounter.defender()),
                        supports_in(battle.forces(), encounter)),
            encounter.call_to_the_finish()};
}

// HC-36, HC-63
std::vector<Forecast> rolls_to_evade(const Battle& battle, Response response) {
    std::vector<Forecast> rolls;
    if (response == Response::parthian_shot)
        rolls = foresee(battle, closing_shots_at(*battle.question()));
    const action::Evade evasion = evasion_foreseen(battle);
    rolls.push_back(foresee(battle, evasion).front());
    if (!evasion.needs) rolls.back().title += ", and is caught however far it gets";
    return rolls;
}

// HC-36
std::vector<Forecast> fight_after_answer(const Battle& battle, Response response) {
    const Question& charge = *battle.question();
    if (response == Response::evade || response == Response::parthian_shot)
        return rolls_to_evade(battle, response);
    Battle after = battle;
    AverageDice dice;
    Log unheard;
    // The fight's own dice include the closing shots, so they are not taken here.
    const bool shoots = response == Response::closing_shots;
    meet_charge(after, shoots ? Response::stand : response, dice, unheard);
    press_home(after, unheard);
    std::vector<Forecast> rolls;
    for (Encounter& encounter : encounters_of(after, {&charge.other, 1})) {
        // A charger that meets several enemies at once is the defender, which takes none.
        const bool is_apart = shoots && encounter.defender() != charge.unit;
        if (is_apart) rolls = foresee(battle, closing_shots_at(charge));
        encounter.combat.engagement.closing_shots = shoots && !is_apart;
        rolls.push_back(fought_out(after, encounter, is_apart ? "If the shots do nothing: " : ""));
    }
    return rolls;
}

/// The fights that come of an order to charge, if it gives all its moves and the targets stand.
std::vector<Forecast> fights_after(const Battle& battle, const Order& order) {
    Battle after = battle;
    std::vector<UnitId> chargers;
    const auto send_alone = [&](UnitId id, UnitId target, int moves) {
        if (const auto onset = plan_charge(battle, id, target, moves); !onset)
            battle.require(id, onset.refusal());
        chargers = {id};
        declare_charge(after, id, target, moves);
    };
    if (const auto* charge = std::get_if<Charge>(&order)) {
        const std::map<UnitId, UnitId> targets = targets_of(battle, *charge);
        chargers = battle.leaders_first(charge->units);
        for (const UnitId id : chargers) declare_charge(after, id, targets.at(id), most_moves);
    }
    if (const auto* led = std::get_if<LeadCharge>(&order))
        send_alone(led->unit, led->target, battle.rules().command.follow_me_moves);
    if (const auto* rush = std::get_if<Rush>(&order))
        send_alone(rush->unit, rush->target, moves_to_rush(battle, rush->unit));
    std::vector<Event> events;
    Log log(events);
    press_home(after, log);
    // Passing through friends is the one roll on the way in.
    const bool passes =
        std::ranges::any_of(events, [](const Event& each) { return each.dice.has_value(); });
    const bool is_disordered =
        std::ranges::any_of(chargers, [&](UnitId id) { return after.unit(id).disordered; });
    const std::string_view state = is_disordered ? " in disorder" : " in good order";
    const std::string proviso =
        is_one_of<Rush>(order) && !passes
            ? "If the enemy stands: "
            : fmt::format("If the charge arrives{} and the enemy stands: ", passes ? state : "");
    std::vector<Forecast> rolls;
    for (const Encounter& encounter : encounters_of(after, chargers))
        rolls.push_back(fought_out(after, encounter, proviso));
    return rolls;
}

/// For each unit that an order sends somewhere, the fewest moves that take it there.
std::vector<Moves> moves_needed(const Battle& battle, const Order& order) {
    std::vector<Moves> needs;
    const auto add = [&](UnitId id, const auto& arrives) {
        int moves = 1;
        while (moves <= most_moves && !arrives(moves)) ++moves;
        if (moves <= most_moves) needs.emplace_back(id, moves);
    };
    if (const auto* charge = std::get_if<Charge>(&order)) {
        for (const auto& aim : targets_of(battle, *charge))
            add(aim.first,
                [&](int moves) { return plan_charge(battle, aim.first, aim.second, moves); });
    }
    if (const auto* move = std::get_if<Move>(&order)) {
        const Stance to{move->to, move->facing.value_or(battle.stance(move->unit).facing)};
        add(move->unit,
            [&](int moves) { return !why_out_of_reach(battle, move->unit, to, moves); });
    }
    return needs;
}

}  // namespace

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    if (const Question* question = battle.question()) {
        if (question->matter != Matter::charge || is_one_of<Concede>(order)) return {};
        return fight_after_answer(battle, response_in(order));
    }
    if (const auto* shoot = std::get_if<Shoot>(&order))
        return foresee(battle,
                       battle.legal(shoot->unit, plan_shot(battle, shoot->unit, shoot->target)));
    std::vector<Forecast> rolls;
    if (const auto purpose = purpose_of(order)) {
        action::GiveOrder stated = order_to(battle, units_in(order), *purpose);
        stated.needs = moves_needed(battle, order);
        rolls = foresee(battle, stated);
    }
    std::ranges::move(fights_after(battle, order), std::back_inserter(rolls));
    return rolls;
}

}  // namespace astragal::hail_caesar
