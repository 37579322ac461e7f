#include "rules/successors/scoresheet.hpp"

#include "game/common_duties.hpp"
#include "rules/successors/fighting.hpp"
#include "rules/successors/invariants.hpp"
#include "rules/successors/picture.hpp"
#include "rules/successors/shooting.hpp"

namespace astragal::successors {
namespace {

// SU-7
Due watch_of(const Scoresheet& sheet, UnitId id) {
    const Troop& troop = sheet.setup->troop(id);
    const std::string shot =
        why_no_missiles(*sheet.setup, sheet.roster(), id)
            ? ""
            : fmt::format(", or shoot it within {}", range_of(troop, false, *sheet.setup->rules));
    return {
        fmt::format("{} is on hold: at any point of an enemy's move it may charge it within {}{}.",
                    sheet.name(id), troop.move, shot)};
}

void add_dues_of(const Scoresheet& sheet, UnitId id, std::vector<Due>& dues) {
    const Phase phase = sheet.record.clock.phase;
    if (const auto test = sheet.test_left(id)) {
        dues.push_back(
            {fmt::format("{} test{}: {}", test == Test::rally ? "Rally" : "Morale",
                         phase < Phase::rally ? ", in the rally phase" : "", sheet.name(id)),
             "test",
             {id}});
    }
    const bool has_moves = phase <= Phase::manoeuvre || phase == Phase::march;
    if (has_moves && sheet.unit(id).deeds.has(Deed::holding) && !sheet.roster().why_not_free(id))
        dues.push_back(watch_of(sheet, id));
    if (phase != Phase::manoeuvre && phase != Phase::march) return;
    if (sheet.unit(id).status == Status::berserk)
        dues.push_back({"Berserk charge: " + sheet.name(id), "berserk", {id}});
    if (sheet.unit(id).status == Status::routing)
        dues.push_back({sheet.name(id) + " runs a charge move toward its own edge."});
}

}  // namespace

Picture Scoresheet::picture() const {
    Picture picture = picture_of(*setup, roster(), {});
    for (RosterEntry& entry : picture.entries) {
        if (entry.is_present && unit(entry.unit).deeds.has(Deed::shot))
            entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    const char* when = record.clock.phase < Phase::melee ? ", in the melee phase" : "";
    for (const Contact& contact : roster().contacts) {
        if (unit(contact.attacker).deeds.has(Deed::fought)) continue;
        dues.push_back({fmt::format("Melee{}: {} against {}", when, name(contact.attacker),
                                    name(contact.defender)),
                        "melee",
                        {contact.attacker, contact.defender}});
    }
    for (const std::vector<UnitId>& army : setup->armies) {
        for (const UnitId id : army) add_dues_of(*this, id, dues);
    }
    add_breaking_points(dues, *setup, picture());
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    return successors::misfit(*setup, roster());
}

std::optional<Test> Scoresheet::test_left(UnitId id) const {
    if (unit(id).deeds.has(Deed::tested) && !unit(id).is_steady()) return std::nullopt;
    return test_due(*setup, roster(), id);
}

void Scoresheet::require_target(UnitId id, UnitId target) const {
    if (!unit(target).is_present()) require(target, roster().why_not_free(target));
    if (setup->musters[id].side == setup->musters[target].side &&
        unit(id).status != Status::berserk) {
        require(id, Refusal{"{other} is not an enemy", su(43), target});
    }
}

}  // namespace astragal::successors
