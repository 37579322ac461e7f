#include "rules/hail_caesar/scoresheet.hpp"

#include "game/common_duties.hpp"
#include "rules/hail_caesar/invariants.hpp"
#include "rules/hail_caesar/picture.hpp"

namespace astragal::hail_caesar {

Picture Scoresheet::picture() const {
    Picture picture = picture_of(*setup, roster(), supporting(), {});
    for (RosterEntry& entry : picture.entries) {
        if (!entry.is_present) continue;
        if (unit(entry.unit).deeds.has(Deed::ordered)) entry.remarks.push_back({"ordered"});
        if (unit(entry.unit).deeds.has(Deed::shot)) entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    for (const Contact& contact : roster().contacts) {
        if (contact.is_fought) continue;
        dues.push_back(
            {fmt::format("Melee: {} against {}", name(contact.attacker), name(contact.defender)),
             "melee",
             {contact.attacker, contact.defender}});
    }
    // HC-44 is judged when the turn ends, so a copy shows what would come of it.
    Roster judged = roster();
    Log unheard;
    judge_divisions(*setup, judged, unheard);
    for (const Side side : both_sides) {
        for (const DivisionId id : setup->commands[side]) {
            const std::string& division = setup->divisions[id].name;
            if (!roster().divisions[id].broken && judged.divisions[id].broken) {
                dues.push_back(
                    {"The division " + division + " breaks if the turn ends like this."});
            } else if (roster().divisions[id].broken && record.clock.acting == side &&
                       record.clock.phase == Phase::command &&
                       !std::ranges::all_of(setup->divisions[id].units,
                                            [&](UnitId each) { return unit(each).broken; })) {
                dues.push_back({"The broken division " + division + " goes back one move."});
            }
        }
    }
    add_breaking_points(dues, *setup, picture_of(*setup, judged, {}, {}));
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    const std::size_t count = setup->musters.size();
    const auto is_sound = [&](const Footing& footing) {
        return footing.supports.size() <= most_supports &&
               std::ranges::all_of(footing.supports,
                                   [&](UnitId id) { return index_of(id) < count; });
    };
    if (record.footings.size() != count || !std::ranges::all_of(record.footings, is_sound))
        return "the supports are not the scenario's units";
    return hail_caesar::misfit(*setup, roster());
}

// A support that has taken part this turn is let in again, since the umpire may go on round after
// round without turning the clock.
Footing Scoresheet::footing_of(UnitId id, std::span<const UnitId> taken) const {
    Footing footing = roster().is_engaged(id) ? record.footings[id] : Footing{};
    std::erase_if(footing.supports, [&](UnitId support) {
        return !is_fit_to_support(roster(), support) || std::ranges::count(taken, support) > 0;
    });
    footing.supports.resize(
        std::min(footing.supports.size(), most_supports_in(unit(id).formation)));
    return footing;
}

std::vector<UnitId> Scoresheet::supporting() const {
    return all_supports(roster(), [&](UnitId id) { return footing_of(id).supports; });
}

bool Scoresheet::is_held_in_support(UnitId id) const {
    const auto is_supported = [&](UnitId fighter) {
        return std::ranges::count(footing_of(fighter).supports, id) > 0;
    };
    return std::ranges::any_of(roster().contacts, [&](const Contact& contact) {
        return roster().is_under_way(contact) &&
               (is_supported(contact.attacker) || is_supported(contact.defender));
    });
}

void Scoresheet::remove(UnitId id) {
    std::optional<UnitId> refuge;
    for (const UnitId other : setup->divisions[division_of(id)].units) {
        if (!refuge && other != id && !unit(other).broken) refuge = other;
    }
    remove_unit(*setup, record.roster, id, refuge);
}

}  // namespace astragal::hail_caesar
