#include "rules/age_of_magic/screen/turn.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "rules/age_of_magic/actions/charge.hpp"
#include "rules/age_of_magic/actions/turn.hpp"
#include "rules/age_of_magic/screen/due_rolls.hpp"
#include "rules/age_of_magic/screen/movement.hpp"
#include "rules/age_of_magic/screen/orders.hpp"

namespace astragal::age_of_magic {
namespace {

void require(const Battle& battle, UnitId id, const Objection& objection) {
    if (objection) objection->raise(id, battle.names());
}

void check_own(const Battle& battle, Side side, UnitId id) {
    if (battle.side_of(id) != side)
        refuse("{} belongs to {}", battle.name(id), battle.setup->sides[opponent(side)]);
    require(battle, id, battle.why_gone(id));
}

void check_risk(const Battle& battle, int risk) {
    const int most = battle.rules().risk.most;
    if (risk < 1 || risk > most)
        refuse("a leader risks from 1 to {} dice, not {} ({})", most, risk, am(3).text());
}

template <class Kind>
void check_roll(const Battle& battle, const Kind& order) {
    const DueRoll& roll = battle.record.rolls.front();
    if (roll.unit != order.unit)
        refuse("the next roll is for {} ({})", battle.name(roll.unit), am(13).text());
    const int cap = cap_on(battle, roll);
    if (order.dice.value > cap && !std::is_same_v<Kind, Allow>) {
        refuse("{} may risk at most {} on this roll, unless a game master allows more ({})",
               battle.name(roll.unit), Count{cap, "die", "dice"}, am(3).text());
    }
}

template <class Kind>
void check_kind(const Battle& battle, Side side, const Kind& order) {
    if constexpr (requires { order.unit; }) check_own(battle, side, order.unit);
    if constexpr (requires { order.units; }) {
        for (const UnitId id : order.units) check_own(battle, side, id);
    }
    if constexpr (requires { order.dice; }) check_risk(battle, order.dice.value);
    if (!is_timely<Kind>(battle.record)) {
        if (!battle.record.rolls.empty())
            refuse("{} must first choose its risk ({})",
                   battle.name(battle.record.rolls.front().unit), am(2).text());
        refuse("'{}' is not for the {} phase ({})", Kind::verb, name_of(battle.record.phase),
               am(13).text());
    }
    if constexpr (Written<Kind>) {
        require(battle, order.unit, why_not(battle, order.unit, plan_for(order, side)));
    } else if constexpr (Answer<Kind>) {
        require(battle, order.unit, why_not_respond(battle, order.unit, Kind::response));
    } else if constexpr (std::is_same_v<Kind, Aim>) {
        if (std::ranges::count(marks_of(battle, order.unit), order.target) == 0)
            require(battle, order.unit,
                    Refusal{"{unit} has no shot at {other} in this turn", am(16), order.target});
    } else if constexpr (std::is_same_v<Kind, Risk> || std::is_same_v<Kind, Allow>) {
        check_roll(battle, order);
    }
}

void leave_choice(Battle& battle, Side side, const UnitList& units, std::optional<int> risk,
                  Log& log) {
    for (const UnitId id : units.empty() ? battle.setup->armies[side] : units)
        battle.unit(id).standing_risk = risk;
    if (!log.is_heard()) return;
    std::vector<std::string> names;
    for (const UnitId id : units) names.push_back(battle.name(id));
    const std::string who = names.empty() ? "Every unit of " + battle.setup->sides[side]
                                          : fmt::format("{}", fmt::join(names, ", "));
    if (risk) {
        log.note({}, "{} will risk up to {} on each roll.", who, Count{*risk, "die", "dice"});
    } else {
        log.note({}, "{} will choose at each roll.", who);
    }
}

void begin_phase(Battle& battle, Phase phase, const char* heading, Log& log) {
    battle.record.phase = phase;
    log.note({}, "{}", heading).as(Event::Kind::phase);
}

/// Ends a phase in which nothing is left to choose, and begins the next.
void next_phase(const Scene& scene, PerSide<Plans>& plans) {
    const auto& [battle, dice, log] = scene;
    switch (battle.record.phase) {
        case Phase::orders: begin_movement(scene, plans); break;
        case Phase::movement:
            battle.record.phase = Phase::evasion;
            answer_for_the_rest(scene);
            list_chases(battle);
            break;
        case Phase::evasion:
            finish_movement(battle, log);
            begin_phase(battle, Phase::shooting, "Shooting", log);
            list_shots(battle);
            break;
        case Phase::shooting:
            take_losses(battle, log);
            begin_phase(battle, Phase::melee, "Melee", log);
            list_blows(battle, log);
            break;
        case Phase::melee:
            end_melee(battle, log);
            finish_disengaging(battle, log);
            begin_phase(battle, Phase::consequences, "Consequences", log);
            list_rallies(battle);
            break;
        case Phase::consequences:
            battle.record.is_ready = {};
            end_turn(battle, Phase::orders, log);
            break;
        case Phase::over: break;
    }
}

}  // namespace

void begin_movement(const Scene& scene, PerSide<Plans>& plans) {
    begin_phase(scene.battle, Phase::movement, "Movement", scene.log);
    scene.battle.record.is_ready = {};
    reveal(scene.battle, plans, scene.log);
    make_charges(scene);
}

void check_order(const Battle& battle, Side side, const Order& order) {
    if (battle.record.phase == Phase::over) refuse("the battle is over");
    if (!battle.waits_for(side) && !is_one_of<Concede>(order))
        refuse("it is for {} to act", battle.setup->sides[opponent(side)]);
    std::visit([&](const auto& kind) { check_kind(battle, side, kind); }, order);
}

void take_order(WholeBattle& whole, Side side, const Order& order, Dice& dice, Log& log) {
    Battle& battle = whole.battle;
    check_order(battle, side, order);
    const Scene scene{battle, dice, log};
    const std::string& army = battle.setup->sides[side];
    const auto take = [&]<class Kind>(const Kind& kind) {
        if constexpr (Written<Kind>) {
            const Plan& plan = whole.plans[side][kind.unit].emplace(plan_for(kind, side));
            if (log.is_heard())
                log.note({}, "Written: {} is to {}.", battle.name(kind.unit),
                         plan_text(battle, plan))
                    .only_for(side);
        } else if constexpr (Answer<Kind>) {
            respond(scene, kind.unit, Kind::response);
        } else if constexpr (std::is_same_v<Kind, Aim>) {
            battle.unit(kind.unit).conduct.aim = kind.target;
            log.note({am(16)}, "{} aims at {}.", battle.name(kind.unit), battle.name(kind.target));
        } else if constexpr (std::is_same_v<Kind, Risk> || std::is_same_v<Kind, Allow>) {
            take_risk(scene, kind.dice.value);
        } else if constexpr (std::is_same_v<Kind, Always>) {
            leave_choice(battle, side, kind.units, kind.dice.value, log);
        } else if constexpr (std::is_same_v<Kind, Ask>) {
            leave_choice(battle, side, kind.units, std::nullopt, log);
        } else if constexpr (std::is_same_v<Kind, Done>) {
            battle.record.is_ready[side] = true;
            if (battle.record.phase == Phase::orders)
                log.note({}, "The orders of {} are written.", army);
        } else {
            log.note({}, "{} concedes.", army);
            battle.end(opponent(side));
        }
    };
    std::visit(take, order);
    play_on(whole, dice, log);
}

void play_on(WholeBattle& whole, Dice& dice, Log& log) {
    const Scene scene{whole.battle, dice, log};
    Open& now = whole.battle.record;
    while (now.phase != Phase::over) {
        if (!now.rolls.empty()) {
            if (!roll_unasked(scene)) return;
            continue;
        }
        for (const Side side : both_sides) {
            if (now.phase == Phase::movement && !now.is_ready[side])
                now.is_ready[side] = !next_to_answer(whole.battle, side);
        }
        if (!now.is_ready[Side::first] || !now.is_ready[Side::second]) return;
        next_phase(scene, whole.plans);
    }
}

Secrecy secrecy_of(const Battle& battle, Side side, const Order& order) {
    const auto judge = [&]<class Kind>(const Kind& /*kind*/) -> Secrecy {
        if (Written<Kind>) return {side};
        return {.is_revealing = std::is_same_v<Kind, Done> && battle.record.phase == Phase::orders,
                .is_for_umpire = std::is_same_v<Kind, Allow>};
    };
    return std::visit(judge, order);
}

std::optional<UnitId> next_to_answer(const Battle& battle, Side side) {
    for (const UnitId id : battle.present(side)) {
        if (may_answer(battle, id) || may_aim(battle, id)) return id;
    }
    return std::nullopt;
}

}  // namespace astragal::age_of_magic
