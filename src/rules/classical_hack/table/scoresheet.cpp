#include "rules/classical_hack/table/scoresheet.hpp"

#include "rules/classical_hack/actions/melee.hpp"
#include "rules/classical_hack/actions/morale.hpp"
#include "rules/classical_hack/actions/move.hpp"
#include "rules/classical_hack/actions/turn.hpp"
#include "rules/classical_hack/actions/works.hpp"
#include "rules/classical_hack/model/roster_picture.hpp"

namespace astragal::classical_hack {
namespace {

void add_melees(const Forces& forces, std::vector<Due>& dues) {
    const Phase phase = forces.clock.phase;
    for (const Contact& contact : forces.roster.contacts) {
        if (forces.has(contact.attacker, Deed::fought) ||
            forces.has(contact.defender, Deed::fought))
            continue;
        dues.push_back({fmt::format("Melee{}: {} against {}",
                                    phase < Phase::melee ? ", in the melee phase" : "",
                                    forces.name(contact.attacker), forces.name(contact.defender)),
                        action::Melee::verb,
                        {contact.attacker, contact.defender},
                        phase == Phase::melee});
    }
}

void add_dues_of(const Forces& forces, UnitId id, std::vector<Due>& dues) {
    const auto owe_if_allowed = [&]<class Facts>(const Facts& facts, const char* what) {
        if (facts.applies(forces) && !check(facts, forces))
            dues.push_back({what + forces.name(id), Facts::verb, {id}, true});
    };
    if (forces.unit(id).test)
        dues.push_back({"Morale test: " + forces.name(id), action::MoraleTest::verb, {id}, true});
    owe_if_allowed(action::Build{id}, "Building: ");
    owe_if_allowed(action::Flee{id}, "Flight: ");
}

// CH-36
void add_race(const Forces& forces, Foothold foothold, std::vector<Due>& dues) {
    const Gains gains(forces, foothold);
    if (gains.count() == Gains::needed(forces.rules())) {
        dues.push_back({"The city falls if the turn ends like this."});
    } else if (forces.clock.phase == Phase::recovery &&
               gains.breaches == forces.rules().victory.breaches &&
               forces.unit(forces.setup.race.king()).status != Status::safe) {
        dues.push_back(
            {"The compound is breached. Are the besiegers inside, and on the route?", "race"});
    }
}

}  // namespace

Picture Scoresheet::picture(Audience /*audience*/) const {
    Picture picture = picture_of(forces(), record.foothold, {});
    for (RosterEntry& entry : picture.entries) {
        if (forces().has(entry.unit, Deed::shot)) entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    add_melees(forces(), dues);
    for (const UnitId id : setup->pieces) add_dues_of(forces(), id, dues);
    add_race(forces(), record.foothold, dues);
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    return classical_hack::misfit(*setup, record.roster);
}

void Scoresheet::next_phase(Dice& dice, Log& log, const PerSide<UmpireModifier>& on_initiative) {
    const Scene now = scene(dice, log);
    if (record.clock.phase == Phase::shooting) forget_moves(now);
    classical_hack::next_phase(now, record.foothold);
    if (record.clock.phase == Phase::movement)
        record.clock.acting = roll_initiative(now, on_initiative);
}

}  // namespace astragal::classical_hack
