#include "rules/classical_hack/umpire/scoresheet.hpp"

#include "rules/classical_hack/invariants.hpp"
#include "rules/classical_hack/labour.hpp"
#include "rules/classical_hack/migration.hpp"
#include "rules/classical_hack/picture.hpp"

namespace astragal::classical_hack {

Picture Scoresheet::picture() const {
    Picture picture = picture_of(forces(), record.foothold, {});
    for (RosterEntry& entry : picture.entries) {
        if (unit(entry.unit).deeds.has(Deed::shot)) entry.remarks.push_back({"has shot"});
    }
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    const Phase phase = record.clock.phase;
    const auto has_fought = [&](UnitId id) { return unit(id).deeds.has(Deed::fought); };
    for (const Contact& contact : record.roster.contacts) {
        if (has_fought(contact.attacker) || has_fought(contact.defender)) continue;
        dues.push_back({fmt::format("Melee{}: {} against {}",
                                    phase < Phase::melee ? ", in the melee phase" : "",
                                    name(contact.attacker), name(contact.defender)),
                        "melee",
                        {contact.attacker, contact.defender}});
    }
    for (const UnitId id : setup->pieces) {
        if (unit(id).test) dues.push_back({"Morale test: " + name(id), "test", {id}});
        if (phase != Phase::movement || !unit(id).is_present() || unit(id).deeds.has(Deed::moved))
            continue;
        if (is_unfinished_ramp(forces(), id))
            dues.push_back({"Building: " + name(id), "build", {id}});
        if (muster(id).is(Kind::fugitives) && record.roster.is_alarmed)
            dues.push_back({"Flight: " + name(id), "flee", {id}});
    }
    const Gains gains(forces(), record.foothold);
    if (gains.count() == Gains::needed(rules())) {
        dues.push_back({"The city falls if the turn ends like this."});
    } else if (phase == Phase::recovery && gains.breaches == rules().victory.breaches &&
               unit(setup->race.king()).status != Status::safe) {
        dues.push_back(
            {"The compound is breached. Are the besiegers inside, and on the route?", "race"});
    }
    return dues;
}

void Scoresheet::upgrade(int version) {
    upgrade_from(version, record.roster);
}

std::optional<std::string> Scoresheet::misfit() const {
    return classical_hack::misfit(*setup, record.roster);
}

}  // namespace astragal::classical_hack
