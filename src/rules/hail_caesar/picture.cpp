#include "rules/hail_caesar/picture.hpp"

#include <fmt/format.h>

#include "rules/hail_caesar/movement.hpp"

namespace astragal::hail_caesar {
namespace {

std::string stats_of(const Profile& unit) {
    return fmt::format("{} {} {} {} {}", unit.clash.value, unit.sustained.value,
                       unit.short_range.value, unit.long_range.value, unit.save.text());
}

std::string state_of(const Battle& battle, UnitId id) {
    if (!battle.is_present(id)) return "broken";
    const Unit& unit = battle.unit(id);
    const Division& division = battle.division(battle.division_of(id));
    std::vector<std::string> notes;
    if (unit.formation != Formation::line) notes.push_back(name_of(unit.formation));
    if (battle.is_shaken(id)) notes.emplace_back("shaken");
    if (unit.disordered) notes.emplace_back("disordered");
    if (division.broken) notes.emplace_back("retiring");
    if (division.commander_with == id) notes.emplace_back("commander");
    for (const Contact& contact : battle.roster().contacts) {
        if (contact.involves(id))
            notes.push_back("fights " + battle.setup().names.handle(contact.enemy_of(id)));
    }
    return fmt::format("{}", fmt::join(notes, ", "));
}

}  // namespace

Picture picture_of(const Battle& battle) {
    const Setup& setup = battle.setup();
    Picture picture;
    for (const Side side : both_sides) {
        Table& roster = picture.rosters[side];
        roster = {setup.sides[side],
                  {"Unit", "Division", "Dice, save", "Rules", "Hurt", "At", "State"}};
        for (const UnitId id : battle.army(side)) {
            const Profile& profile = battle.profile(id);
            if (battle.is_present(id))
                picture.pieces.push_back(
                    {setup.names.handle(id), side, battle.base(id),
                     fmt::format("moves {} at a time, shoots {}", move_of(battle, id),
                                 range_of(profile, battle.rules()))});
            roster.rows.push_back(
                {battle.name(id), battle.muster(battle.division_of(id)).name, stats_of(profile),
                 fmt::format("{}", fmt::join(names_in(profile.rules), " ")),
                 fmt::format("{}/{}", battle.unit(id).casualties, profile.stamina.value),
                 battle.is_present(id) ? battle.stance(id).text() : "", state_of(battle, id)});
        }
        picture.standing[side] = fmt::format(
            "{} of {} broken; beaten at {}", broken_divisions(setup, battle.roster(), side),
            Count{std::ssize(setup.commands[side]), "division"}, breaking_point(setup, side));
    }
    return picture;
}

}  // namespace astragal::hail_caesar
