#include "rules/hail_caesar/round.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/hail_caesar/fight.hpp"
#include "rules/hail_caesar/fight_procedure.hpp"

namespace astragal::hail_caesar {
namespace {

void announce(const Setup& setup, const Melee& melee, Log& log) {
    if (!log.is_heard()) return;
    const auto handles = [&](std::span<const UnitId> units) {
        std::vector<std::string_view> words;
        words.reserve(units.size());
        for (const UnitId id : units) words.emplace_back(setup.names.handle(id));
        return fmt::format("{}", fmt::join(words, ", "));
    };
    const UnitId defender = melee.units.back().front();
    for (const std::vector<UnitId>& group : melee.units) {
        const UnitId id = group.front();
        if (id != defender)
            log.note({}, "{} fights {}.", setup.names.label(id), setup.names.label(defender));
        if (group.size() == 1) continue;
        log.note({hc(12)}, "{} is supported by {}.", setup.names.label(id),
                 handles(std::span(group).subspan(1)));
    }
}

/// The one place where the outcome of a round reaches the roster.
void record_round(const Setup& setup, Roster& roster, const Melee& melee, const Fight& fight) {
    for (std::size_t group = 0; group < melee.units.size(); ++group) {
        const Conditions& conditions = conditions_of(melee.engagement, fight, group);
        const bool disorders_all = conditions[0].test == Effect::give_ground_all_disordered;
        for (std::size_t at = 0; const UnitId id : melee.units[group]) {
            const Condition condition = conditions[at];
            Unit& unit = roster.units[id];
            unit.casualties = condition.casualties;
            unit.disordered = condition.disordered;
            if (disorders_all || disorders(condition.test)) disorder(unit);
            if (at++ > 0) continue;
            unit.round = Round::later;
            unit.wild_spent = setup.musters[id].profile.has(Special::wild_fighters);
            if (!condition.commander_fell) continue;
            Division& division = roster.divisions[setup.musters[id].division];
            division.has_deputy = true;
            division.attacks = 0;
        }
    }
    const UnitId centre = melee.units.back().front();
    const Side own = setup.musters[centre].side;
    for (Contact& contact : roster.contacts) {
        if (!contact.involves(centre)) continue;
        contact.won = fight.verdict.winner == Winner::defender ? own : opponent(own);
        if (fight.verdict.winner == Winner::draw) contact.won.reset();
    }
}

}  // namespace

bool is_fit_to_support(const Roster& roster, UnitId id) {
    const Unit& unit = roster.units[id];
    return !unit.broken && unit.formation != Formation::open &&
           !unit.deeds.has(Deed::moved_shaken) && !roster.is_engaged(id);
}

std::vector<UnitId> all_supports(const Roster& roster,
                                 const std::function<std::vector<UnitId>(UnitId)>& supports_of) {
    std::vector<UnitId> all;
    for (const Contact& contact : roster.contacts) {
        for (const UnitId id : {contact.attacker, contact.defender})
            std::ranges::copy(supports_of(id), std::back_inserter(all));
    }
    return all;
}

Objection why_no_shot_among(std::span<const UnitId> supporting, UnitId id, UnitId target) {
    if (std::ranges::count(supporting, id) > 0)
        return Refusal{"{unit} is supporting a fight", hc(48)};
    if (std::ranges::count(supporting, target) > 0)
        return Refusal{"{other} is supporting a fight", hc(48), target};
    return std::nullopt;
}

Group group_of(const Setup& setup, const Roster& roster, UnitId id, const Contact& contact,
               const Footing& footing) {
    const Unit& unit = roster.units[id];
    const Division& division = roster.divisions[setup.musters[id].division];
    Group group{.units = {fighter_of(setup, id, unit)},
                .round = unit.round,
                .facing = contact.struck_by(id),
                .commander = division.commander_with == id ? division.attacks : 0,
                .wild_spent = unit.wild_spent,
                .closed_ranks = unit.closed_ranks,
                .uphill = footing.uphill};
    for (const UnitId support : footing.supports)
        group.units.push_back(fighter_of(setup, support, roster.units[support]));
    return group;
}

Melee melee_around(const Setup& setup, const Roster& roster, const Contact& contact,
                   const FindFooting& footing_of) {
    // One unit fights several (HC-49), and strikes the one to its front.
    const UnitId centre =
        roster.enemies_fought(contact.attacker) > 1 ? contact.attacker : contact.defender;
    std::vector<Contact> spokes;
    std::ranges::copy_if(roster.contacts, std::back_inserter(spokes),
                         [&](const Contact& each) { return each.involves(centre); });
    std::ranges::stable_sort(
        spokes, {}, [&](const Contact& each) { return each.struck_by(each.enemy_of(centre)); });

    Melee melee{{.rules = setup.rules.get(), .groups = {}, .commanders_risk = true}, {}};
    std::vector<UnitId> taken;
    const auto add = [&](UnitId id, const Contact& with) {
        const Footing footing = footing_of(id, with.enemy_of(id), taken);
        melee.engagement.groups.push_back(group_of(setup, roster, id, with, footing));
        std::vector<UnitId>& units = melee.units.emplace_back(footing.supports);
        units.insert(units.begin(), id);
        taken.insert(taken.end(), units.begin(), units.end());
        if (with.won) {
            melee.engagement.previous =
                with.won == setup.musters[centre].side ? Winner::defender : Winner::attacker;
        }
    };
    for (const Contact& spoke : spokes) add(spoke.enemy_of(centre), spoke);
    add(centre, spokes.front());
    return melee;
}

void mark_fought(Roster& roster, const Melee& melee) {
    for (const std::vector<UnitId>& group : melee.units) {
        for (const UnitId id : group) roster.units[id].deeds.add(Deed::supported);
    }
    for (Contact& contact : roster.contacts) {
        if (contact.involves(melee.units.back().front())) contact.is_fought = true;
    }
}

Fight fight_round(const Setup& setup, Roster& roster, const Melee& melee, Dice& dice, Log& log) {
    announce(setup, melee, log);
    const Log::Mark start = log.mark();
    const Fight result = fight(melee.engagement, 1, dice, log).last;
    log.cite_since(start, static_cast<int>(result.verdict.ending),
                   [&] { return fight_call(melee.engagement, 1); });
    mark_fought(roster, melee);
    record_round(setup, roster, melee, result);
    return result;
}

}  // namespace astragal::hail_caesar
