#include "rules/age_of_magic/model/facts.hpp"

namespace astragal::age_of_magic {

void describe_leader(FactList& facts, Leader& leader, const Leader& usual) {
    constexpr Bounds any{Skill::least, Skill::most};
    facts.number("tactics", leader.tactics.value, "the leader's Tactics", any, usual.tactics.value)
        .number("specialism", leader.specialism.value, "his specialism in leading a unit", any,
                usual.specialism.value)
        .number("talent", leader.talent.value, "his talent for Tactics", any, usual.talent.value)
        .number("iq", leader.iq.value, "his IQ", any, usual.iq.value);
}

void describe_morale(FactList& facts, Morale& morale) {
    const auto choices = std::span(names_of<Morale>()).first(index_of(Morale::routing));
    int place = static_cast<int>(morale);
    facts.choice("morale", place, "the unit's", choices, static_cast<int>(Morale::normal));
    morale = static_cast<Morale>(place);
}

bool is_given(const FactList& facts, std::string_view name) {
    return facts.answers() != nullptr && facts.answers()->is_given(facts.path(name));
}

}  // namespace astragal::age_of_magic
