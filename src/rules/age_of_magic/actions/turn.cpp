#include "rules/age_of_magic/actions/turn.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "rules/age_of_magic/actions/morale.hpp"

namespace astragal::age_of_magic {
namespace {

// AM-21
void tire(Battle& battle, UnitId id, Log& log) {
    Unit& unit = battle.unit(id);
    const bool has_toiled = unit.has(Deed::charged) || unit.has(Deed::fought);
    const bool has_rested = !has_toiled && !unit.has(Deed::moved) && !unit.has(Deed::shot);
    if (!has_toiled && !has_rested) return;
    const ConsequenceData& rules = battle.rules().consequences;
    Modifiers strain;
    if (has_toiled && battle.has_special_rules(id))
        strain = party_after_turn(battle, id).added(On::tiring, battle.rules());
    const int steps =
        has_toiled ? std::max(rules.tiring_steps + strain.total(), 0) : -rules.resting_steps;
    const Tiredness after = stepped(unit.tiredness, steps);
    const Tiredness before = std::exchange(unit.tiredness, after);
    if (!log.is_heard()) return;
    if (before != after) {
        log.note({am(21)}, "{} {}, from {} to {}.", battle.name(id),
                 has_toiled ? "tires" : "recovers", words_for(before), words_for(after))
            .with(strain);
    } else if (!strain.empty()) {
        log.note({am(21)}, "{} tires no further.", battle.name(id)).with(strain);
    }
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
        battle.end(std::nullopt);
    } else if (share(Side::first) == share(Side::second)) {
        log.note({am(21)}, "Both armies are beaten alike.");
        battle.end(std::nullopt);
    } else {
        const Side loser = std::ranges::max(both_sides, {}, share);
        log.note({am(21)}, "The army of {} is beaten.", battle.setup->sides[loser]);
        battle.end(opponent(loser));
    }
}

}  // namespace

void take_losses(Battle& battle, Log& log) {
    for (const UnitId id : battle.present()) {
        const int fallen = battle.remove_fallen(id);
        if (const int men = battle.unit(id).men; men == 0) {
            log.note({am(13)}, "{} is down by {}, and is wiped out.", battle.name(id), fallen);
            battle.part(id);
        } else if (fallen > 0) {
            log.note({am(13)}, "{} is down by {}, to {}.", battle.name(id), fallen, men);
        }
    }
}

void end_melee(Battle& battle, Log& log) {
    take_losses(battle, log);
    for (Unit& unit : battle.record.units)
        unit.has_won = unit.conduct.killed_in_melee > unit.conduct.lost_in_melee;
    for (const UnitId id : battle.present()) {
        if (battle.unit(id).errand() != Errand::disengage) continue;
        battle.part(id);
        battle.unit(id).conduct.deeds.add(Deed::moved);
    }
}

void end_turn(Battle& battle, Phase first, Log& log) {
    for (Contact& contact : battle.record.contacts)
        contact = {contact.attacker, contact.defender, false};
    for (Unit& unit : battle.record.units) unit.conduct.men_committed = 0;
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

}  // namespace astragal::age_of_magic
