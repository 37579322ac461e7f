#include "rules/hail_caesar/actions/melee.hpp"

namespace astragal::hail_caesar {
namespace {

void announce(const Scene& scene, const Encounter& encounter) {
    for (const std::vector<UnitId>& group : encounter.units) {
        const UnitId id = group.front();
        if (id != encounter.defender())
            scene.log.note({}, "{} fights {}.", scene.name(id), scene.name(encounter.defender()));
        if (group.size() == 1) continue;
        scene.log.note({hc(12)}, "{} is supported by {}.", scene.name(id),
                       scene.handles(std::span(group).subspan(1)));
    }
}

void foresee_melee(const Scene& scene, const Encounter& encounter) {
    const std::string who =
        fmt::format("{} attacks {}", scene.names().handle(encounter.units.front().front()),
                    scene.names().handle(encounter.defender()));
    scene.log.foresee([&] {
        return Forecast{who + ": this round", call_for(encounter.combat, scene.rules()), "winner"};
    });
    scene.log.foresee(
        [&] { return Forecast{who + ": to the finish", encounter.call_to_the_finish()}; });
}

/// The one place where what a round has done to a group reaches the roster.
void record_group(const Scene& scene, std::span<const UnitId> units, const Conditions& conditions) {
    // Asked first, since nobody is in the fight of a unit that has been removed.
    const bool has_general = scene.attacks_added_to(units.front(), Rank::general) > 0;
    const bool disorders_all = conditions[0].test == Effect::give_ground_all_disordered;
    for (std::size_t at = 0; at < units.size(); ++at) {
        Unit& unit = scene.roster.units[units[at]];
        unit.casualties = conditions[at].casualties;
        unit.disordered = conditions[at].disordered;
        if (disorders_all || disorders(conditions[at].test)) unit.disorder();
        unit.valiant_spent = conditions[at].valiant_spent;
        unit.stampeded = conditions[at].test == Effect::stampedes;
        if (destroys(conditions[at].test)) scene.remove(units[at]);
    }
    const UnitId id = units.front();
    scene.roster.units[id].round = Round::later;
    scene.roster.units[id].wild_spent = has_first_fight(scene.profile(id), scene.rules());
    if (!conditions[0].commander_fell) return;
    Officer& fallen = scene.officer(id, has_general ? Rank::general : Rank::commander);
    fallen.has_deputy = true;  // HC-47
    fallen.attacks = 0;
}

// HC-4
void record_winner(const Scene& scene, UnitId defender, Winner winner) {
    const Side own = scene.side_of(defender);
    for (Contact& contact : scene.roster.contacts) {
        if (!contact.involves(defender)) continue;
        contact.won = winner == Winner::defender ? own : opponent(own);
        if (winner == Winner::draw) contact.won.reset();
    }
}

}  // namespace

std::vector<std::pair<UnitId, Contact>> fighters_around(const Roster& roster,
                                                        const Contact& contact) {
    const UnitId centre =
        roster.enemies_fought(contact.attacker) > 1 ? contact.attacker : contact.defender;
    std::vector<std::pair<UnitId, Contact>> fighters;
    for (const Contact& each : roster.contacts) {
        if (each.involves(centre)) fighters.emplace_back(each.enemy_of(centre), each);
    }
    // It strikes the one to its front.
    std::ranges::stable_sort(fighters, {},
                             [](const auto& each) { return each.second.struck_by(each.first); });
    fighters.emplace_back(centre, Contact(fighters.front().second));
    return fighters;
}

Group group_of(const Forces& forces, UnitId id, const Contact& contact, const Footing& footing) {
    const Unit& unit = forces.unit(id);
    Group group{.units = {},
                .round = unit.round,
                .facing = contact.struck_by(id),
                .commander = forces.attacks_added_to(id),
                .wild_spent = unit.wild_spent,
                .closed_ranks = unit.closed_ranks,
                .vantage = static_cast<const Vantage&>(footing)};
    group.units.reserve(1 + footing.supports.size());
    group.units.push_back(forces.fighter(id));
    for (const UnitId support : footing.supports) group.units.push_back(forces.fighter(support));
    return group;
}

Call Encounter::call_to_the_finish() const {
    return call_for(Combat{combat.engagement, to_the_finish}, *combat.engagement.rules);
}

void Encounter::mark_fought(Roster& roster) const {
    for (const std::vector<UnitId>& group : units) {
        for (const UnitId id : group) roster.units[id].deeds.add(Deed::supported);
    }
    for (Contact& contact : roster.contacts) {
        if (contact.involves(defender())) contact.is_fought = true;
    }
}

std::vector<UnitId> Aftermath::stampeded() const {
    std::vector<UnitId> elephants;
    for (std::size_t group = 0; group < encounter.units.size(); ++group) {
        for (std::size_t at = 0; const UnitId id : encounter.units[group]) {
            if (conditions(group)[at++].test == Effect::stampedes) elephants.push_back(id);
        }
    }
    return elephants;
}

namespace action {

Objection Melee::check_turn(const Forces& forces) const {
    for (const UnitId id : {unit, target}) {
        if (forces.has(id, Deed::supported))
            return concerning(id, Refusal{"{unit} has already fought this turn", hc(31)});
    }
    if (forces.clock.phase == Phase::melee) return std::nullopt;
    return Refusal{"melees are fought in the melee phase", hc(31)};
}

void Melee::describe(FactList& facts, const Forces& forces) {
    if (placings.empty()) {
        placings = {{unit}, {target}};
        for (const UnitId id : joined_to(forces.roster.contacts, unit)) {
            if (id != unit && id != target) placings.push_back({id});
        }
    }
    for (Placing& placing : placings) placing.describe(facts, forces, false);
    describe_modifiers(facts, forces);
}

void Melee::describe_modifiers(const FactList& facts, const Forces& forces) {
    for (Placing& placing : placings) {
        std::optional<std::string_view> role;
        if (placing.unit == unit) role = "attacker";
        if (placing.unit == target) role = "defender";
        placing.umpire.describe(facts.under(forces.names().handle(placing.unit)), role);
    }
}

Encounter Melee::encounter(const Forces& forces) const {
    const auto fighters =
        fighters_around(forces.roster, *find_contact(forces.roster.contacts, unit, target));
    const Side defending_side = forces.side_of(fighters.back().first);
    Encounter all{{{&forces.rules(), {}}}, {}};
    Engagement& engagement = all.combat.engagement;
    for (const auto& [id, contact] : fighters) {
        const auto placing = std::ranges::find(placings, id, &Placing::unit);
        Footing footing =
            placing != placings.end() ? placing->footing : forces.neighbours.last_footing(id);
        engagement.groups.push_back(group_of(forces, id, contact, footing));
        if (placing != placings.end()) engagement.groups.back().umpire = placing->umpire;
        std::vector<UnitId>& units = all.units.emplace_back(std::move(footing.supports));
        units.insert(units.begin(), id);
        if (contact.won)
            engagement.previous =
                contact.won == defending_side ? Winner::defender : Winner::attacker;
    }
    engagement.commanders_risk = engagement.has_commander();  // HC-26
    return all;
}

Aftermath Melee::resolve(const Scene& scene) const {
    place_commanders(placings, scene);
    Aftermath round{encounter(scene), {}, {}};
    const Encounter& all = round.encounter;
    if (scene.log.foresees()) foresee_melee(scene, all);
    if (scene.log.is_heard()) announce(scene, all);
    round.fight = roll(all.combat, scene.rules(), scene.dice, scene.log).last;

    all.mark_fought(scene.roster);
    record_winner(scene, all.defender(), round.fight.verdict.winner);
    for (std::size_t group = 0; group < all.units.size(); ++group)
        record_group(scene, all.units[group], round.conditions(group));

    round.contacts = scene.roster.contacts;
    if (round.fight.verdict.ending != Ending::separate) return round;
    // HC-22, HC-74: nobody follows up.
    for (std::size_t group = 0; group < all.units.size(); ++group) {
        if (goes_back(round.conditions(group)[0].test))
            scene.roster.disengage(all.units[group].front());
    }
    return round;
}

}  // namespace action

}  // namespace astragal::hail_caesar
