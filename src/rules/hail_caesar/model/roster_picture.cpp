#include "rules/hail_caesar/model/roster_picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal::hail_caesar {
namespace {

std::string profile_text(const Profile& unit) {
    return fmt::format("{}: clash {}, sustained {}, short {}, long {}, save {}", unit.name,
                       unit.clash.value, unit.sustained.value, unit.short_range.text(),
                       unit.long_range.value, unit.save.text());
}

/// "bow 18"", or the range alone for troops that only throw.
std::string missile_text(const Profile& unit, const RuleData& rules) {
    if (!unit.shoots()) return "-";
    std::string range = range_of(unit, rules).text();
    return unit.missile == Missile::none ? range : name_of(unit.missile) + ' ' + range;
}

/// "Boudica (general, leadership 9)", for one who is over a unit.
std::string commander_text(const Forces& forces, UnitId id, Rank rank) {
    const Officer& officer = forces.officer(id, rank);
    const Commander commander = forces.commander_of(id, rank);
    const bool leads_army =
        forces.general_of(id) != nullptr
            ? rank == Rank::general
            : forces.setup.commands[forces.side_of(id)].front() == forces.division_of(id);
    return fmt::format(
        "{} ({}leadership {}{})", commander.name,
        leads_army && !officer.has_deputy ? "general, " : "", commander.leadership,
        officer.attacks > 0 ? ", adds " + Count{officer.attacks, "attack"}.text() : "");
}

/// For each unit, the friends that support it if it is fighting, or else those that it supports.
using Partners = PerUnit<std::vector<UnitId>>;

Partners partners_in(const Forces& forces) {
    Partners partners;
    partners.resize(forces.roster.units.size());
    for (const Contact& contact : forces.roster.contacts) {
        for (const UnitId id : {contact.attacker, contact.defender}) {
            if (!partners[id].empty()) continue;
            partners[id] = forces.neighbours.supports_in_place(id);
            for (const UnitId support : partners[id]) partners[support].push_back(id);
        }
    }
    return partners;
}

std::vector<Remark> remarks_on(const Forces& forces, UnitId id, std::span<const UnitId> partners) {
    const Unit& unit = forces.unit(id);
    if (unit.broken) return {{unit.stampeded ? "stampeded" : "broken"}};
    const bool is_engaged = forces.roster.is_engaged(id);
    std::vector<Remark> remarks;
    const auto add_if = [&](bool holds, std::string text, Counter counter = Counter::none) {
        if (holds) remarks.push_back({std::move(text), counter});
    };
    add_if(unit.formation != Formation::line, name_of(unit.formation));
    add_if(forces.is_shaken(id), "shaken", Counter::shaken);
    add_if(unit.disordered, "disordered", Counter::disordered);
    add_if(forces.division(id).broken, "retiring", Counter::fleeing);
    if (!partners.empty())
        remarks.push_back(
            {(is_engaged ? "supported by " : "supporting ") + forces.handles(partners)});
    add_if(unit.deeds.has(Deed::moved_shaken) && !is_engaged, "cannot support");
    add_if(unit.closed_ranks && is_engaged, "closed ranks");
    if (forces.division(id).commander_with == id)
        remarks.push_back({commander_text(forces, id, Rank::commander), Counter::commander});
    if (const General* general = forces.general_of(id); general && general->commander_with == id)
        remarks.push_back({commander_text(forces, id, Rank::general), Counter::commander});
    const auto add_spent = [&](When chance) {
        for (const std::string& rule : rules_spent_with(chance, forces.profile(id), forces.rules()))
            remarks.push_back({rule + " spent"});
    };
    if (unit.wild_spent) add_spent(When::first_fight);
    if (unit.valiant_spent) add_spent(When::first_reroll);
    add_if(unit.wild_spent && forces.profile(id).has(Special::freshly_raised), "has fought");
    add_if(unit.deeds.has(Deed::steadied), "has ignored a 6");
    return remarks;
}

RosterEntry entry_of(const Forces& forces, UnitId id, std::span<const UnitId> partners) {
    const Unit& unit = forces.unit(id);
    const Muster& muster = forces.setup.musters[id];
    const int stamina = muster.profile.stamina;
    return {.unit = id,
            .side = muster.side,
            .emblem = emblem_of(muster.profile),
            .division = forces.setup.divisions[muster.division].name,
            .profile = profile_text(muster.profile),
            .strength = unit.broken ? 0 : stamina - unit.casualties,
            .full_strength = stamina,
            .losses = fmt::format("{}/{} hurt", unit.casualties, stamina),
            .is_present = !unit.broken,
            .remarks = remarks_on(forces, id, partners),
            .fights = enemies_in(forces.roster.contacts, id)};
}

}  // namespace

Emblem emblem_of(const Profile& unit) {
    const bool is_light = unit.traits.has(Trait::light);
    if (unit.is_artillery()) return Emblem::engine;
    if (unit.traits.has(Trait::elephants)) return Emblem::elephants;
    if (unit.traits.has(Trait::chariots)) return Emblem::chariots;
    if (unit.is_mounted()) return is_light ? Emblem::light_horse : Emblem::horse;
    if (unit.tests_as == Arm::skirmishers) return Emblem::skirmishers;
    if (unit.has(Special::pike) || unit.has(Special::phalanx)) return Emblem::pikes;
    // Warbands are the foot whose strength is all in the clash.
    if (unit.clash - unit.sustained >= 3) return Emblem::warband;
    return is_light ? Emblem::light_foot : Emblem::foot;
}

Picture picture_of(const Forces& forces, std::span<const Stance> stances) {
    const Setup& setup = forces.setup;
    const Roster& roster = forces.roster;
    const Partners partners = partners_in(forces);
    Picture picture{.measure = "stamina", .phases = phases_of_a_turn<Phase>()};
    for (const Side side : both_sides) {
        Table& table = picture.rosters[side];
        table = {setup.sides[side],
                 {"Unit", "Division", "Clash", "Sust.", "Short", "Long", "Save", "Shoots", "Rules",
                  "Hurt", "At", "State"}};
        for (const UnitId id : setup.armies[side]) {
            const RosterEntry& entry =
                picture.entries.emplace_back(entry_of(forces, id, partners[id]));
            const Profile& profile = setup.musters[id].profile;
            table.rows.push_back(
                {setup.names.label(id), entry.division, std::to_string(profile.clash),
                 std::to_string(profile.sustained), profile.short_range.text(),
                 std::to_string(profile.long_range), profile.save.text(),
                 missile_text(profile, *setup.rules),
                 fmt::format("{}", fmt::join(setup.rules->specials.keys_in(profile.rules), " ")),
                 fmt::format("{}/{}", roster.units[id].casualties, profile.stamina.value),
                 entry.is_present && !stances.empty() ? stances[index_of(id)].text() : "",
                 entry.state(setup.names)});
        }
        const int broken = broken_divisions(setup, roster, side);
        const int limit = breaking_point(setup, side);
        picture.standing[side] = {
            fmt::format("{} of {} broken; beaten at {}", broken,
                        Count{std::ssize(setup.commands[side]), "division"}, limit),
            broken, limit};
    }
    return picture;
}

}  // namespace astragal::hail_caesar
