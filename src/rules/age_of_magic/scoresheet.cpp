#include "rules/age_of_magic/scoresheet.hpp"

#include <fmt/format.h>

#include "game/common_duties.hpp"
#include "rules/age_of_magic/invariants.hpp"
#include "rules/age_of_magic/procedures.hpp"
#include "rules/age_of_magic/roster.hpp"

namespace astragal::age_of_magic {

Picture Scoresheet::picture() const {
    Picture picture = roster_of(*this);
    picture.phases = std::span(names_of<Phase>()).subspan(index_of(Phase::shooting), 2);
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    for (const Contact& contact : record.contacts) {
        if (record.phase != Phase::melee || !contact.is_new) continue;
        dues.push_back(
            {fmt::format("Melee: {} and {}", name(contact.attacker), name(contact.defender)),
             "melee",
             {contact.attacker, contact.defender}});
    }
    if (!progress().over) add_breaking_points(dues, *setup, picture());
    return dues;
}

std::optional<std::string> Scoresheet::misfit() const {
    return age_of_magic::misfit(*this);
}

bool Scoresheet::are_enemies_in(Phase phase, Picked picked) const {
    return record.phase == phase && side_of(picked.front()) != side_of(picked.back()) &&
           std::ranges::all_of(picked, [&](UnitId id) { return unit(id).is_present(); });
}

std::string Scoresheet::key(UnitId id, std::string_view parameter) const {
    return fmt::format("{}.{}", setup->names.handle(id), parameter);
}

Parameter optional_risk(std::string name, const Scoresheet& sheet) {
    return risk_parameter(std::move(name),
                          "the dice risked; if left out, the most that the cap allows",
                          sheet.rules())
        .optional();
}

int risk_in(const Particulars& given, const std::string& key, int cap) {
    return given.has(key) ? given.number(key) : cap;
}

}  // namespace astragal::age_of_magic
