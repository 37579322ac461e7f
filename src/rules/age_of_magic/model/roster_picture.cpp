#include "rules/age_of_magic/model/roster_picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace astragal::age_of_magic {
namespace {

/// "veteran foot, pikes"
std::string kind_of(const Unit& unit) {
    const bool is_close = unit.order == Formation::close;
    return fmt::format(
        "{} {}{}", is_close ? name_of(unit.quality) : "skirmishing",
        unit.is_mounted ? "cavalry" : "foot",
        unit.weapon == Weapon::other ? "" : fmt::format(", {}s", name_of(unit.weapon)));
}

/// "; berserk, shield wall", or nothing.
std::string special_rules_of(const Battle& battle, UnitId id) {
    std::vector<std::string_view> names;
    battle.special_rules(id).for_each([&](SpecialId rule) {
        names.emplace_back(battle.rules().specials.all()[index_of(rule)].name);
    });
    return names.empty() ? "" : fmt::format("; {}", fmt::join(names, ", "));
}

std::string leader_of(const Battle& battle, UnitId id) {
    const Leader& leader = battle.unit(id).leader;
    const std::string& name = battle.setup->leaders[id];
    return fmt::format("{}: Tactics {}, specialism {}, IQ {}{}", name.empty() ? "Its leader" : name,
                       leader.tactics.value, leader.specialism.value, leader.iq.value,
                       leader.talent == 0 ? "" : fmt::format(", talent {}", leader.talent.value));
}

std::string skills_of(const Leader& leader) {
    return fmt::format("{}/{}/{}/{}", leader.tactics.value, leader.specialism.value,
                       leader.talent.value, leader.iq.value);
}

/// Those that have no column of the table.
std::vector<Remark> circumstances_of(const Unit& unit) {
    if (!unit.is_present()) return {{unit.men == 0 ? "wiped out" : "routed", Counter::fleeing}};
    std::vector<Remark> remarks;
    if (unit.ground != Position::normal) remarks.push_back({"ground: " + name_of(unit.ground)});
    if (unit.has_won) remarks.push_back({"won its melee"});
    if (unit.standing_risk) remarks.push_back({fmt::format("risks up to {}", *unit.standing_risk)});
    return remarks;
}

std::vector<std::string> notes_of(const Open& now) {
    std::vector<std::string> notes;
    if (now.visibility != Visibility::normal)
        notes.push_back(fmt::format("Visibility: {}.", name_of(now.visibility)));
    if (now.wind != Wind::normal) notes.push_back(fmt::format("It is {}.", words_for(now.wind)));
    return notes;
}

void add_unit(Picture& picture, const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    const int lost = unit.conduct.lost + unit.conduct.falling;
    const std::string missile = unit.missile == 0 ? "-" : std::to_string(unit.missile);
    RosterEntry& entry = picture.entries.emplace_back(RosterEntry{
        .unit = id,
        .side = battle.side_of(id),
        .emblem = emblem_of(unit),
        .division = "",
        .profile = fmt::format("{}; melee {}, {}defence {}. {}", kind_of(unit), unit.melee.value,
                               unit.missile == 0 ? "" : fmt::format("missile {}, ", missile),
                               unit.defence.value, leader_of(battle, id)),
        .strength = unit.men_left(),
        .full_strength = unit.size,
        .losses = fmt::format("{}/{} men{}", unit.men_left(), unit.size,
                              lost > 0 ? fmt::format(" (-{})", lost) : ""),
        .is_present = unit.is_present(),
        .remarks = circumstances_of(unit),
        .fights = enemies_in(battle.record.contacts, id),
        .leader = battle.setup->leaders[id]});
    picture.rosters[entry.side].rows.push_back(
        {battle.name(id), entry.leader, skills_of(unit.leader),
         kind_of(unit) + special_rules_of(battle, id),
         fmt::format("{}/{}/{}", unit.melee.value, missile, unit.defence.value), entry.losses,
         name_of(unit.morale), words_for(unit.tiredness), entry.state(battle.setup->names)});
    if (!unit.is_present()) return;
    entry.remarks.insert(
        entry.remarks.begin(),
        {{name_of(unit.morale) + " morale",
          unit.morale == Morale::poor ? Counter::shaken : Counter::none},
         {words_for(unit.tiredness) + (unit.tiredness == Tiredness::normal ? " tiredness" : "")}});
}

}  // namespace

Emblem emblem_of(const Unit& unit) {
    if (unit.is_mounted)
        return unit.order == Formation::close ? Emblem::horse : Emblem::light_horse;
    if (unit.order == Formation::skirmish) return Emblem::skirmishers;
    return unit.weapon == Weapon::pike ? Emblem::pikes : Emblem::foot;
}

Picture roster_of(const Battle& battle) {
    Picture picture{.measure = "men", .notes = notes_of(battle.record)};
    for (const Side side : both_sides) {
        const int lost = battle.losses_of(side);
        const int limit = battle.breaking_point(side);
        picture.standing[side] = {
            fmt::format("has lost {}; its limit is {}", Count{lost, "man", "men"}, limit),
            std::min(lost, limit), limit};
        picture.rosters[side] = {battle.setup->sides[side],
                                 {"Unit", "Leader", "Tac/Spe/Tal/IQ", "Is", "Mel/Mis/Def", "Has",
                                  "Morale", "Tiredness", "State"}};
        for (const UnitId id : battle.setup->armies[side]) add_unit(picture, battle, id);
    }
    return picture;
}

}  // namespace astragal::age_of_magic
