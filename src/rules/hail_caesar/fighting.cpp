#include "rules/hail_caesar/fighting.hpp"

#include "rules/hail_caesar/melee.hpp"
#include "rules/hail_caesar/movement.hpp"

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
    const Inches gone =
        slide_escorted(battle, units, static_cast<std::size_t>(flanks - units.begin()),
                       battle.stance(id).facing.reversed(), wanted);
    const bool is_short = !is_within(wanted, gone);
    if (is_short) disorder(battle.roster().units[id]);
    if (is_short && gone < least_move) {
        log.note({hc(20), hc(50)}, "{} has no room to give ground, and is disordered.",
                 battle.name(id));
        return gone;
    }
    log.note(RuleIds{hc(20)}.add_if(is_short, hc(50)), "{} gives {} of ground{}{}.",
             battle.name(id), gone, units.size() > 1 ? " with its supports" : "",
             is_short ? ", and stops short in disorder" : "");
    return gone;
}

/// Carries out a group's tests. Gives how far it went back, or nothing if it holds.
std::optional<Inches> carry_out(Battle& battle, std::span<const UnitId> units,
                                std::span<const Condition> tests, Log& log) {
    const auto leaves = [](Effect effect) { return gives_ground(effect) || retreats(effect); };
    if (leaves(tests[0].test)) {
        battle.roster().disengage(units.front());
        return give_ground(battle, units, log);
    }
    if (tests[0].test != Effect::breaks) return std::nullopt;
    // HC-21: each support goes its own way.
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (leaves(tests[at].test)) give_ground(battle, units.subspan(at, 1), log);
        if (tests[at].test != Effect::breaks) continue;
        battle.remove(units[at]);
        log.note({hc(21)}, "{} is removed.", battle.name(units[at]));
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
    const Melee melee = melee_around(battle, contact);
    const Fight result = fight_round(battle.setup(), battle.roster(), melee, dice, log);

    const std::vector<Contact> contacts = battle.roster().contacts;
    std::vector<std::optional<Inches>> gone;
    gone.reserve(melee.units.size());
    for (std::size_t group = 0; group < melee.units.size(); ++group) {
        gone.push_back(carry_out(battle, melee.units[group],
                                 conditions_of(melee.engagement, result, group), log));
    }

    // HC-22: each winner that is left with nobody to fight has a choice.
    const std::size_t defender = melee.engagement.defender();
    for (std::size_t group = 0; group <= defender; ++group) {
        const std::size_t enemy = group == defender ? 0 : defender;
        const UnitId id = melee.units[group].front();
        const UnitId loser = melee.units[enemy].front();
        if (result.verdict.winner != melee.engagement.side_of(group) || gone[group] ||
            !gone[enemy] || battle.is_engaged(id))
            continue;
        Question chance{.matter = Matter::follow_up,
                        .unit = id,
                        .other = loser,
                        .way = battle.stance(id).facing,
                        .distance = std::min(move_of(battle, id), longest_length),
                        .supports = {melee.units[group].begin() + 1, melee.units[group].end()}};
        if (battle.is_present(loser)) {
            chance.way = battle.stance(loser).facing.reversed();
            chance.distance = *gone[enemy];
            chance.contact = *std::ranges::find_if(
                contacts, [&](const Contact& c) { return c.involves(id) && c.involves(loser); });
        }
        battle.clock().questions.push_back(std::move(chance));
    }
}

void follow_up(Battle& battle, const Question& chance, Log& log) {
    const std::vector<UnitId> units = with_supports(battle, chance);
    const Inches gone = chance.contact
                            ? slide_escorted(battle, units, 1, chance.way, chance.distance)
                            : press_on(battle, units, chance);
    const bool is_renewed = chance.contact && is_within(chance.distance, gone);
    if (is_renewed) battle.roster().contacts.push_back(*chance.contact);
    log.note({hc(22)}, "{} follows up {}{}.", battle.name(chance.unit), gone,
             is_renewed ? ", and is fighting again" : "");
}

void retire(Battle& battle, const Question& chance, Log& log) {
    const UnitId id = chance.unit;
    const std::vector<UnitId> units = with_supports(battle, chance);
    const Bearing back = battle.stance(id).facing.reversed();
    Inches reach = move_of(battle, id);
    for (const UnitId each : units) reach = free_reach(battle, each, back, reach);
    const Inches gone = slide_together(battle, units, back, reach);
    log.note({hc(22)}, "{} retires {}.", battle.name(id), gone);
}

}  // namespace astragal::hail_caesar
