#include "engine/wire/survivors.hpp"

#include "engine/wire/values.hpp"

namespace astragal {
namespace {

protocol::Survivor wire_survivor(const Remnant& unit) {
    return {.name = unit.entry.find("name")->text(),
            .measure = std::string(unit.measure),
            .full = unit.full,
            .before = unit.before,
            .after = unit.after,
            .recovered = unit.recovered,
            .next = unit.goes_on ? std::optional(unit.next()) : std::nullopt,
            .fate = unless_empty(unit.fate)};
}

}  // namespace

protocol::SurvivingArmy wire_survivors(const Survivors& survivors, const RuleSet& set) {
    return {.rule_set = std::string(set.name),
            .name = survivors.name,
            .toml = survivors.toml,
            .summary = survivors.summary(),
            .units = list_of(survivors.remnants.units, wire_survivor),
            .notes = survivors.notes};
}

}  // namespace astragal
