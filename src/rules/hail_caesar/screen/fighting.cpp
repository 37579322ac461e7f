#include "rules/hail_caesar/screen/fighting.hpp"

#include "rules/hail_caesar/screen/movement.hpp"
#include "rules/hail_caesar/screen/supports.hpp"
#include "rules/hail_caesar/screen/touch.hpp"

namespace astragal::hail_caesar {
namespace {

/// Slides the first `body` of the units. The rest go as far with them as they can, and never hold
/// them back.
Inches slide_escorted(Battle& battle, std::span<const UnitId> units, std::size_t body, Bearing way,
                      Inches distance) {
    const Inches together = slide_together(battle, units, way, distance);
    const Inches alone = slide_together(battle, units.first(body), way, distance - together);
    for (const UnitId id : battle.leaders_first(units.subspan(body)))
        slide_together(battle, {&id, 1}, way, alone);
    return together + alone;
}

// HC-20, HC-50
Inches give_ground(Battle& battle, std::span<const UnitId> group, Log& log) {
    const UnitId id = group.front();
    std::vector<UnitId> units(group.begin(), group.end());
    const auto flanks = std::stable_partition(units.begin() + 1, units.end(), [&](UnitId support) {
        return is_behind(battle, id, support);
    });
    const Inches wanted = battle.rules().movement.give_ground;
    const auto body = static_cast<std::size_t>(flanks - units.begin());
    const Bearing back = battle.stance(id).facing.reversed();
    const Inches gone = slide_escorted(battle, units, body, back, wanted);
    const bool is_short = !is_within(wanted, gone);
    if (is_short) battle.roster().units[id].disorder();
    if (is_short && gone < least_move) {
        log.note({hc(20), hc(50)}, "{} has no room to give ground, and is disordered.",
                 battle.name(id));
    } else {
        log.note(RuleIds{hc(20)}.add_if(is_short, hc(50)), "{} gives {} of ground{}{}.",
                 battle.name(id), gone, units.size() > 1 ? " with its supports" : "",
                 is_short ? ", and stops short in disorder" : "");
    }
    if (is_short) tell_what_stops(battle, std::span(units).first(body), back, log);
    return gone;
}

// HC-7: a shaken support that has moved with its fight has not moved into one.
void readmit_supports(Battle& battle, UnitId id) {
    for (const UnitId support : bystanders_of(battle, id)) {
        if (battle.has(support, Deed::supported))
            battle.roster().units[support].deeds.remove(Deed::moved_shaken);
    }
}

void tell_of_bystanders(const Battle& battle, const action::Melee& melee, Log& log) {
    if (!log.is_heard()) return;
    for (const Placing& placing : melee.placings) {
        for (const UnitId id : bystanders_of(battle, placing.unit)) {
            log.note({hc(7)}, "{} came up shaken, and gives {} no support.", battle.name(id),
                     battle.name(placing.unit));
        }
    }
}

// HC-73
void trample_around(Battle& battle, UnitId elephant, Log& log) {
    const Inches reach = battle.rules().melee.stampede_range;
    for (const Side side : both_sides) {
        for (const UnitId id : battle.army(side)) {
            if (!battle.is_present(id) || !is_within(battle.gap_between(elephant, id), reach))
                continue;
            battle.roster().units[id].disorder();
            log.note({hc(73)}, "{} is disordered by the stampede of {}.", battle.name(id),
                     battle.name(elephant));
        }
    }
}

/// Carries out a group's tests. Gives how far it went back, or nothing if it holds.
std::optional<Inches> carry_out(Battle& battle, std::span<const UnitId> units,
                                std::span<const Condition> tests, Log& log) {
    if (goes_back(tests[0].test)) {
        const Inches gone = give_ground(battle, units, log);
        disengage_parted(battle, units.front());
        if (battle.is_engaged(units.front())) {
            readmit_supports(battle, units.front());
            log.note({hc(11)}, "{} still touches the enemy.", battle.name(units.front()));
        }
        return gone;
    }
    if (!destroys(tests[0].test)) return std::nullopt;
    // HC-21: each support goes its own way.
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (goes_back(tests[at].test)) give_ground(battle, units.subspan(at, 1), log);
        if (destroys(tests[at].test)) battle.lift(units[at]);
    }
    return 0_in;
}

std::vector<UnitId> with_supports(const Battle& battle, const Question& chance) {
    std::vector<UnitId> units{chance.unit};
    std::ranges::copy_if(chance.supports, std::back_inserter(units), [&](UnitId id) {
        return battle.is_present(id) && !battle.is_engaged(id);
    });
    return units;
}

/// HC-7: where a shaken unit must halt, if following up would take it into a new fight.
std::optional<Inches> shaken_halt(const Battle& battle, UnitId id, const Question& chance) {
    if (!battle.is_shaken(id)) return std::nullopt;
    const Base& from = battle.base(id);
    const Vec travel = chance.way.direction() * chance.distance;
    const auto is_enemy = [&](UnitId other) { return !battle.are_friends(id, other); };
    const double fraction = battle.field().first_obstacle(id, from, travel, is_enemy).fraction;
    const Inches reach = chance.distance * fraction;
    const bool is_renewing = id == chance.unit && is_within(chance.distance, reach);
    if (is_renewing || !enemy_met(battle, id, from.shifted(travel * fraction))) return std::nullopt;
    return std::max(reach - battle.rules().movement.keep_from_enemy, 0_in);
}

/// Goes after a loser that has given ground.
Inches pursue(Battle& battle, std::vector<UnitId> units, const Question& chance) {
    const Inches distance = shaken_halt(battle, chance.unit, chance).value_or(chance.distance);
    std::vector<std::pair<UnitId, Inches>> laggards;
    for (const UnitId id : std::span(units).subspan(1)) {
        if (const auto halt = shaken_halt(battle, id, chance)) laggards.emplace_back(id, *halt);
    }
    for (const auto& laggard : laggards) std::erase(units, laggard.first);
    const Inches gone = slide_escorted(battle, units, 1, chance.way, distance);
    for (const auto& [id, halt] : laggards)
        slide_together(battle, {&id, 1}, chance.way, std::min(halt, gone));
    return gone;
}

// HC-45, HC-50: with nobody to catch, following up is an ordinary move.
Inches press_on(Battle& battle, std::span<const UnitId> units, const Question& chance) {
    const auto slide = [&](UnitId id, Inches most) {
        return slide_together(battle, {&id, 1}, chance.way,
                              free_reach(battle, id, chance.way, most));
    };
    const Inches gone = slide(units.front(), chance.distance);
    for (const UnitId id : battle.leaders_first(units.subspan(1))) slide(id, gone);
    return gone;
}

}  // namespace

void fight_round(Battle& battle, const Contact& contact, Dice& dice, Log& log) {
    const action::Melee melee = melee_around(battle, contact);
    tell_of_bystanders(battle, melee, log);
    const Aftermath round = battle.act(melee, dice, log);
    const Engagement& engagement = round.encounter.combat.engagement;
    const std::vector<std::vector<UnitId>>& groups = round.encounter.units;

    for (const UnitId elephant : round.stampeded()) trample_around(battle, elephant, log);
    // HC-11: on screen two units part only when they are seen not to touch.
    battle.roster().contacts = round.contacts;
    std::vector<std::optional<Inches>> gone;
    gone.reserve(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group)
        gone.push_back(carry_out(battle, groups[group], round.conditions(group), log));

    // HC-22: each winner whose enemy has gone back, or tried to, has a choice.
    const std::size_t defender = engagement.defender();
    for (std::size_t group = 0; group <= defender; ++group) {
        const std::size_t enemy = group == defender ? 0 : defender;
        const UnitId id = groups[group].front();
        const UnitId loser = groups[enemy].front();
        const auto is_other_fight = [&](const Contact& c) {
            return c.involves(id) && !c.involves(loser);
        };
        if (round.fight.verdict.winner != engagement.side_of(group) || gone[group] ||
            !gone[enemy] || battle.is_square(id) ||
            std::ranges::any_of(battle.roster().contacts, is_other_fight))
            continue;
        Question chance{.matter = Matter::follow_up,
                        .unit = id,
                        .other = loser,
                        .way = battle.stance(id).facing,
                        .distance = std::min(move_of(battle, id), longest_length),
                        .supports = {groups[group].begin() + 1, groups[group].end()}};
        if (battle.is_present(loser)) {
            chance.way = battle.stance(loser).facing.reversed();
            chance.distance = *gone[enemy];
            chance.contact = *find_contact(round.contacts, id, loser);
        }
        battle.clock().questions.push_back(std::move(chance));
    }
}

void follow_up(Battle& battle, const Question& chance, Log& log) {
    const std::vector<UnitId> units = with_supports(battle, chance);
    const Inches gone =
        chance.contact ? pursue(battle, units, chance) : press_on(battle, units, chance);
    const bool is_renewed = chance.contact && is_within(chance.distance, gone);
    if (is_renewed) {
        if (!battle.is_engaged(chance.unit)) battle.roster().contacts.push_back(*chance.contact);
        for (const UnitId id : {chance.unit, chance.other}) readmit_supports(battle, id);
    }
    log.note({hc(22)}, "{} follows up {}{}.", battle.name(chance.unit), gone,
             is_renewed ? ", and is fighting again" : "");
    if (!chance.contact) battle.forces().tell_of_pace(chance.unit, Gait::ordinary, log);
    if (!is_within(chance.distance, gone))
        tell_what_stops(battle, std::span(units).first(1), chance.way, log);
}

void retire(Battle& battle, const Question& chance, Log& log) {
    const UnitId id = chance.unit;
    const std::vector<UnitId> units = with_supports(battle, chance);
    const Bearing back = battle.stance(id).facing.reversed();
    Inches reach = move_of(battle, id);
    for (const UnitId each : units) reach = free_reach(battle, each, back, reach);
    const Inches gone = slide_together(battle, units, back, reach);
    disengage_parted(battle, id);
    log.note({hc(22)}, "{} retires {}.", battle.name(id), gone);
    battle.forces().tell_of_pace(id, Gait::ordinary, log);
    if (!is_within(move_of(battle, id), gone)) tell_what_stops(battle, units, back, log);
}

}  // namespace astragal::hail_caesar
