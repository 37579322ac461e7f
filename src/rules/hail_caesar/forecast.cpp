#include "rules/hail_caesar/forecast.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dice/average_dice.hpp"
#include "rules/hail_caesar/admission.hpp"
#include "rules/hail_caesar/charge.hpp"
#include "rules/hail_caesar/command.hpp"
#include "rules/hail_caesar/fight_procedure.hpp"
#include "rules/hail_caesar/melee.hpp"
#include "rules/hail_caesar/missile_fire.hpp"
#include "rules/hail_caesar/procedures.hpp"
#include "rules/hail_caesar/touch.hpp"

namespace astragal::hail_caesar {
namespace {

/// Lets every charge that has been declared meet a target that stands.
void press_home(Battle& battle, Log& log) {
    AverageDice dice;
    while (battle.question() != nullptr) meet_charge(battle, Stand{}, dice, log);
    engage_touching(battle, log);
}

/// The fights that `chargers` are in. Those that are fought earlier have first call on supports.
std::vector<Melee> melees_of(Battle& battle, std::span<const UnitId> chargers) {
    std::vector<Melee> melees;
    for (const Contact& contact : battle.roster().contacts) {
        if (contact.is_fought) continue;
        Melee melee = melee_around(battle, contact);
        mark_fought(battle.roster(), melee);
        const auto has_charged = [&](const std::vector<UnitId>& group) {
            return std::ranges::count(chargers, group.front()) > 0;
        };
        if (std::ranges::any_of(melee.units, has_charged)) melees.push_back(std::move(melee));
    }
    return melees;
}

/// "S2, S3 for S1", for each unit that has any.
std::string supports_in(const Battle& battle, const Melee& melee) {
    const auto handle = [&](UnitId id) { return battle.setup().names.handle(id); };
    std::vector<std::string> each;
    for (const std::vector<UnitId>& group : melee.units) {
        std::vector<std::string> supports;
        std::ranges::transform(std::span(group).subspan(1), std::back_inserter(supports), handle);
        if (supports.empty()) continue;
        each.push_back(fmt::format("{} for {}", fmt::join(supports, ", "), handle(group.front())));
    }
    return each.empty() ? "none" : fmt::to_string(fmt::join(each, "; "));
}

Forecast to_the_finish(const Battle& battle, const Melee& melee, std::string_view proviso) {
    std::vector<std::string_view> attackers;
    attackers.reserve(melee.units.size());
    for (const auto& group : std::span(melee.units).first(melee.engagement.defender()))
        attackers.emplace_back(battle.name(group.front()));
    return {fmt::format("{}{} attacking {}, to the finish. Supports: {}", proviso,
                        fmt::join(attackers, " and "), battle.name(melee.units.back().front()),
                        supports_in(battle, melee)),
            fight_call(melee.engagement, std::nullopt)};
}

// HC-36
std::vector<Forecast> fight_after_answer(const Battle& battle, const Order& answer) {
    const Question& charge = *battle.question();
    if (charge.matter != Matter::charge ||
        !is_one_of<Stand, ClosingShots, CloseRanks, Countercharge, TurnToFace>(answer)) {
        return {};
    }
    battle.require(charge.unit, why_not_respond(battle, answer));
    Battle after = battle;
    AverageDice dice;
    Log unheard;
    // The procedure rolls the closing shots, so they are not taken here.
    const bool shoots = is_one_of<ClosingShots>(answer);
    meet_charge(after, shoots ? Order(Stand{}) : answer, dice, unheard);
    press_home(after, unheard);
    std::vector<Forecast> rolls;
    for (Melee& melee : melees_of(after, {&charge.other, 1})) {
        melee.engagement.closing_shots = shoots;
        rolls.push_back(to_the_finish(after, melee, ""));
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
    if (const auto* rush = std::get_if<Rush>(&order)) send_alone(rush->unit, rush->target, 1);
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
    for (const Melee& melee : melees_of(after, chargers))
        rolls.push_back(to_the_finish(after, melee, proviso));
    return rolls;
}

/// The fewest moves with which a unit `arrives`, if any number does.
std::optional<int> moves_needed(const std::function<bool(int)>& arrives) {
    for (int moves = 1; moves <= most_moves; ++moves) {
        if (arrives(moves)) return moves;
    }
    return std::nullopt;
}

/// The commander's roll, for an order that takes one.
std::vector<Forecast> order_rolls(const Battle& battle, const Order& order) {
    std::vector<UnitId> units;
    std::visit(
        [&](const auto& kind) {
            if constexpr (requires { kind.units; })
                units.assign(kind.units.begin(), kind.units.end());
            if constexpr (requires { kind.unit; }) units.push_back(kind.unit);
        },
        order);
    std::vector<Need> needs;
    Errand errand = Errand::move;
    if (const auto* charge = std::get_if<Charge>(&order)) {
        errand = Errand::charge;
        for (const auto& aim : targets_of(battle, *charge)) {
            const auto arrives = [&](int moves) {
                return static_cast<bool>(plan_charge(battle, aim.first, aim.second, moves));
            };
            if (const auto moves = moves_needed(arrives)) needs.push_back({aim.first, *moves});
        }
    } else if (const auto* move = std::get_if<Move>(&order)) {
        const Stance to{move->to, move->facing.value_or(battle.stance(move->unit).facing)};
        const auto arrives = [&](int moves) {
            return !why_out_of_reach(battle, move->unit, to, moves);
        };
        needs.push_back({move->unit, moves_needed(arrives).value_or(0)});
    } else if (is_one_of<Advance, Form>(order)) {
        for (const UnitId id : units) needs.push_back({id});
    } else if (is_one_of<Rally, FollowMe, LeadCharge>(order)) {
        errand = Errand::personal;
    } else {
        return {};
    }
    return odds_of_order(battle.setup(), battle.roster(), authority_over(battle, units), needs,
                         errand);
}

}  // namespace

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    if (battle.question() != nullptr) return fight_after_answer(battle, order);
    std::vector<Forecast> rolls = order_rolls(battle, order);
    std::ranges::move(fights_after(battle, order), std::back_inserter(rolls));
    if (const auto* shoot = std::get_if<Shoot>(&order)) {
        const Shot shot = battle.legal(shoot->unit, plan_shot(battle, shoot->unit, shoot->target));
        rolls.push_back({battle.name(shot.unit),
                         shoot_call(battle.fighter(shot.unit), battle.fighter(shot.target),
                                    shot.aim, battle.rules())});
    }
    return rolls;
}

}  // namespace astragal::hail_caesar
