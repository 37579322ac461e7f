#include "rules/successors/table/scoresheet.hpp"

#include "rules/successors/actions/berserk.hpp"
#include "rules/successors/actions/commander.hpp"
#include "rules/successors/actions/morale.hpp"
#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/model/roster_picture.hpp"

namespace astragal::successors {
namespace {

// SU-7
Due watch_of(const Forces& forces, UnitId id) {
    const Troop& troop = forces.troop(id);
    const std::string shot =
        why_no_missiles(forces, id)
            ? ""
            : fmt::format(", or shoot it within {}", range_of(troop, false, forces.rules()));
    return {
        fmt::format("{} is on hold: at any point of an enemy's move it may charge it within {}{}.",
                    forces.name(id), forces.basic_move(id, Purpose::pounce), shot)};
}

void add_dues_of(const Forces& forces, UnitId id, std::vector<Due>& dues) {
    const Phase phase = forces.clock.phase;
    if (is_risk_due(forces, id)) {
        dues.push_back({fmt::format("Commander's risk{}: {}, with {}",
                                    phase < Phase::rally ? ", in the rally phase" : "",
                                    forces.commander(id), forces.name(id)),
                        action::Risk::verb,
                        {id},
                        phase == Phase::rally});
    }
    if (const auto test = test_due(forces, id)) {
        dues.push_back(
            {fmt::format("{} test{}: {}", test == Test::rally ? "Rally" : "Morale",
                         phase < Phase::rally ? ", in the rally phase" : "", forces.name(id)),
             action::MoraleTest::verb,
             {id},
             phase == Phase::rally});
    }
    const bool has_moves = phase <= Phase::manoeuvre || phase == Phase::march;
    if (has_moves && forces.has(id, Deed::holding) && !forces.roster.why_not_free(id))
        dues.push_back(watch_of(forces, id));
    if (const action::Berserk berserk{id}; berserk.applies(forces) && !check(berserk, forces))
        dues.push_back({"Berserk charge: " + forces.name(id), action::Berserk::verb, {id}, true});
    const bool routers_run = phase == Phase::manoeuvre || phase == Phase::march;
    if (routers_run && forces.unit(id).status == Status::routing)
        dues.push_back({forces.name(id) + " runs a charge move toward its own edge."});
}

}  // namespace

Picture Scoresheet::picture(Audience /*audience*/) const {
    Picture picture = picture_of(*setup, record.roster, {});
    for (RosterEntry& entry : picture.entries) {
        if (entry.is_present && forces().has(entry.unit, Deed::shot))
            entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    const Phase phase = record.clock.phase;
    for (const Contact& contact : contacts()) {
        if (forces().has(contact.attacker, Deed::fought)) continue;
        dues.push_back(
            {fmt::format("Melee{}: {} against {}",
                         phase < Phase::melee ? ", in the melee phase" : "",
                         names().label(contact.attacker), names().label(contact.defender)),
             "melee",
             {contact.attacker, contact.defender},
             phase == Phase::melee});
    }
    for (const std::vector<UnitId>& army : setup->armies) {
        for (const UnitId id : army) add_dues_of(forces(), id, dues);
    }
    add_breaking_points(dues, *setup, picture(Audience()));
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    return successors::misfit(*setup, record.roster);
}

}  // namespace astragal::successors
