#include "rules/age_of_magic/consequences.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace astragal::age_of_magic {
namespace {

// AM-20
void shake(Battle& battle, UnitId id, Log& log) {
    Unit& unit = battle.unit(id);
    const int at_start = unit.men + unit.conduct.lost;
    const int levels = morale_lost(unit.conduct.lost, at_start, battle.rules());
    if (levels == 0) return;
    unit.morale = stepped(unit.morale, levels);
    const int percent = 100 * unit.conduct.lost / at_start;
    if (unit.is_present()) {
        log.note({am(20)}, "{} has lost {}% of its men, and its morale is {}.", battle.name(id),
                 percent, name_of(unit.morale));
    } else {
        log.note({am(20)}, "{} has lost {}% of its men, and routs from the field.", battle.name(id),
                 percent);
        battle.part(id);
    }
}

// AM-21
void tire(Battle& battle, UnitId id, Log& log) {
    Unit& unit = battle.unit(id);
    const bool has_toiled = unit.has(Deed::charged) || unit.has(Deed::fought);
    const bool has_rested = !has_toiled && !unit.has(Deed::moved) && !unit.has(Deed::shot);
    if (!has_toiled && !has_rested) return;
    const ConsequenceData& rules = battle.rules().consequences;
    const Tiredness after =
        stepped(unit.tiredness, has_toiled ? rules.tiring_steps.value : -rules.resting_steps);
    const Tiredness before = std::exchange(unit.tiredness, after);
    if (before == after || !log.is_heard()) return;
    log.note({am(21)}, "{} {}, from {} to {}.", battle.name(id), has_toiled ? "tires" : "recovers",
             words_for(before), words_for(after));
}

// AM-21
void judge(Battle& battle, Log& log) {
    const auto is_beaten = [&](Side side) {
        return battle.losses_of(side) >= battle.breaking_point(side);
    };
    // Each side's share of losses, over the same denominator.
    const auto share = [&](Side side) {
        return std::int64_t{battle.losses_of(side)} * battle.size_of(opponent(side));
    };
    if (std::ranges::none_of(both_sides, is_beaten)) {
        if (battle.record.turn < battle.setup->turn_limit) return;
        log.note({am(21)}, "Night falls, and the battle is drawn.");
        end_battle(battle, std::nullopt);
    } else if (share(Side::first) == share(Side::second)) {
        log.note({am(21)}, "Both armies are beaten alike.");
        end_battle(battle, std::nullopt);
    } else {
        const Side loser = std::ranges::max(both_sides, {}, share);
        log.note({am(21)}, "The army of {} is beaten.", battle.setup->sides[loser]);
        end_battle(battle, opponent(loser));
    }
}

}  // namespace

void begin_rallies(Battle& battle) {
    for (const UnitId id : battle.present()) {
        const Unit& unit = battle.unit(id);
        if (unit.errand() == Errand::rally && unit.morale != Morale::good &&
            !unit.has(Deed::fought) && !unit.has(Deed::moved))
            battle.record.rolls.push_back({DueRoll::Kind::rally, id, id});
    }
}

void rally(Battle& battle, UnitId id, int risk, Dice& dice, Log& log) {
    Unit& unit = battle.unit(id);
    if (!rallies({unit.leader.in_a_rally(), risk}, battle.name(id), battle.rules(), dice, log))
        return;
    unit.morale = stepped(unit.morale, -battle.rules().consequences.rally_levels);
    log.note({}, "The morale of {} is {} again.", battle.name(id), name_of(unit.morale));
}

void end_turn(Battle& battle, Phase first, Log& log) {
    for (const UnitId id : battle.present()) shake(battle, id, log);
    for (const UnitId id : battle.present()) tire(battle, id, log);
    if (log.is_heard()) {
        for (const Side side : both_sides) {
            log.note({am(22)},
                     "{} has {} of {} men left in the field; its limit is {} dead or routing.",
                     battle.setup->sides[side], battle.size_of(side) - battle.losses_of(side),
                     battle.size_of(side), battle.breaking_point(side));
        }
    }
    judge(battle, log);
    Open& now = battle.record;
    if (now.phase == Phase::over) return;
    ++now.turn;
    now.phase = first;
    log.note({}, "Turn {}", now.turn).as(Event::Kind::turn);
}

void end_battle(Battle& battle, std::optional<Side> winner) {
    battle.record.phase = Phase::over;
    battle.record.winner = winner;
    battle.record.rolls.clear();
}

}  // namespace astragal::age_of_magic
