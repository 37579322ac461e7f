#include "rules/hail_caesar/picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/hail_caesar/authority.hpp"
#include "rules/hail_caesar/melee.hpp"
#include "rules/hail_caesar/movement.hpp"

namespace astragal::hail_caesar {
namespace {

std::string profile_text(const Profile& unit) {
    return fmt::format("{}: clash {}, sustained {}, short {}, long {}, save {}{}{}", unit.name,
                       unit.clash.value, unit.sustained.value, unit.short_range.value,
                       unit.long_range.value, unit.save.text(), unit.rules.empty() ? "" : "; ",
                       fmt::join(names_in(unit.rules), ", "));
}

/// "bow 18"", or the range alone for troops that only throw.
std::string missile_text(const Profile& unit, const RuleData& rules) {
    if (unit.short_range == 0 && unit.long_range == 0) return "-";
    std::string range = range_of(unit, rules).text();
    return unit.missile == Missile::none ? range : name_of(unit.missile) + ' ' + range;
}

/// "Boudica (general, leadership 9)"
std::string commander_text(const Setup& setup, const Roster& roster, DivisionId id) {
    const Division& division = roster.divisions[id];
    const Authority commander = authority_of(setup, {}, roster, id, 0_in);
    const bool is_general =
        setup.commands[setup.divisions[id].side].front() == id && !division.has_deputy;
    return fmt::format(
        "{} ({}leadership {}{})", commander.name, is_general ? "general, " : "",
        commander.leadership,
        division.attacks > 0 ? ", adds " + Count{division.attacks, "attack"}.text() : "");
}

std::vector<Remark> remarks_on(const Setup& setup, const Roster& roster, UnitId id,
                               bool is_supporting) {
    const Unit& unit = roster.units[id];
    if (unit.broken) return {{"broken"}};
    const Muster& muster = setup.musters[id];
    const Division& division = roster.divisions[muster.division];
    std::vector<Remark> remarks;
    const auto add_if = [&](bool holds, std::string text, Counter counter = Counter::none) {
        if (holds) remarks.push_back({std::move(text), counter});
    };
    add_if(unit.formation != Formation::line, name_of(unit.formation));
    add_if(unit.casualties >= muster.profile.stamina, "shaken", Counter::shaken);
    add_if(unit.disordered, "disordered", Counter::disordered);
    add_if(division.broken, "retiring", Counter::fleeing);
    add_if(is_supporting, "supporting");
    add_if(unit.deeds.has(Deed::moved_shaken) && !roster.is_engaged(id), "cannot support");
    add_if(unit.closed_ranks && roster.is_engaged(id), "closed ranks");
    if (division.commander_with == id)
        remarks.push_back({commander_text(setup, roster, muster.division), Counter::commander});
    add_if(unit.wild_spent, "wild fighters spent");
    return remarks;
}

RosterEntry entry_of(const Setup& setup, const Roster& roster, UnitId id, bool is_supporting) {
    const Unit& unit = roster.units[id];
    const Muster& muster = setup.musters[id];
    const int stamina = muster.profile.stamina;
    return {.unit = id,
            .side = muster.side,
            .emblem = emblem_of(muster.profile),
            .division = setup.divisions[muster.division].name,
            .profile = profile_text(muster.profile),
            .strength = unit.broken ? 0 : stamina - unit.casualties,
            .full_strength = stamina,
            .losses = fmt::format("{}/{} hurt", unit.casualties, stamina),
            .is_present = !unit.broken,
            .remarks = remarks_on(setup, roster, id, is_supporting),
            .fights = enemies_in(roster.contacts, id)};
}

std::vector<Range> ranges_of(const Battle& battle, UnitId id) {
    const Profile& profile = battle.profile(id);
    std::vector<Range> ranges{{"moves", move_of(battle, id)},
                              {"reaches", move_of(battle, id) * most_moves}};
    if (!why_cannot_shoot(profile, battle.unit(id).formation, 0_in, battle.rules()))
        ranges.push_back({"shoots", range_of(profile, battle.rules()), !battle.is_open(id)});
    return ranges;
}

}  // namespace

Emblem emblem_of(const Profile& unit) {
    const bool is_light = unit.traits.has(Trait::light);
    if (unit.missile == Missile::artillery) return Emblem::engine;
    if (unit.traits.has(Trait::elephants)) return Emblem::elephants;
    if (unit.traits.has(Trait::chariots)) return Emblem::chariots;
    if (unit.is_mounted()) return is_light ? Emblem::light_horse : Emblem::horse;
    if (unit.tests_as == Arm::skirmishers) return Emblem::skirmishers;
    if (unit.has(Special::pike) || unit.has(Special::phalanx)) return Emblem::pikes;
    if (unit.has(Special::wild_fighters)) return Emblem::warband;
    return is_light ? Emblem::light_foot : Emblem::foot;
}

Picture picture_of(const Setup& setup, const Roster& roster, std::span<const UnitId> supporting,
                   std::span<const Stance> stances) {
    Picture picture{.measure = "stamina", .phases = phases_of_a_turn<Phase>()};
    for (const Side side : both_sides) {
        Table& table = picture.rosters[side];
        table = {setup.sides[side],
                 {"Unit", "Division", "Clash", "Sust.", "Short", "Long", "Save", "Shoots", "Rules",
                  "Hurt", "At", "State"}};
        for (const UnitId id : setup.armies[side]) {
            const bool is_supporting = std::ranges::count(supporting, id) > 0;
            const RosterEntry& entry =
                picture.entries.emplace_back(entry_of(setup, roster, id, is_supporting));
            const Profile& profile = setup.musters[id].profile;
            table.rows.push_back(
                {setup.names.label(id), entry.division, std::to_string(profile.clash),
                 std::to_string(profile.sustained), std::to_string(profile.short_range),
                 std::to_string(profile.long_range), profile.save.text(),
                 missile_text(profile, *setup.rules),
                 fmt::format("{}", fmt::join(names_in(profile.rules), " ")),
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

Picture picture_of(const Battle& battle) {
    Picture picture =
        picture_of(battle.setup(), battle.roster(), supporting(battle), battle.state().stances);
    for (const RosterEntry& entry : picture.entries) {
        if (!entry.is_present) continue;
        picture.pieces.push_back({battle.setup().names.handle(entry.unit), entry.side,
                                  battle.base(entry.unit), ranges_of(battle, entry.unit)});
    }
    return picture;
}

}  // namespace astragal::hail_caesar
