#include "rules/hail_caesar/setup/remnants.hpp"

#include "rules/hail_caesar/setup/entries.hpp"

namespace astragal::hail_caesar {
namespace {

Remnant unit_after(const astragal::Aftermath& battle, const Recruit& listed, const Unit& unit,
                   const RuleData& rules) {
    const Fighter start = fighter_for(from_tree<ListedUnit>(listed.entry), rules);
    const int stamina = start.profile.stamina;
    const char* fate = !unit.broken ? "" : unit.stampeded ? "stampeded" : "broken";
    Remnant left = battle.remnant_of(
        listed, {"stamina", stamina, stamina - start.casualties, stamina - unit.casualties, fate});
    left.mark("casualties", stamina - left.next());
    return left;
}

/// In the order of the army's commanders: its general, and then those of its divisions.
std::vector<Officer> officers_of(const astragal::Aftermath& battle, const Roster& roster) {
    std::vector<Officer> officers;
    if (const std::optional<General>& general = roster.generals[battle.side])
        officers.push_back(static_cast<const Officer&>(*general));
    const auto count = std::ssize(from_tree<SideEntry>(*battle.listed).divisions);
    const auto first =
        battle.side == Side::first ? roster.divisions.begin() : roster.divisions.end() - count;
    officers.insert(officers.end(), first, first + count);
    return officers;
}

ListedCommander deputy_of(const ListedCommander& fallen, const RuleData& rules) {
    const int leadership = fallen.leadership.value_or(rules.command.leadership);
    const std::string name = fallen.name + "'s deputy";
    return {.name = name.size() <= longest_name ? name : "The deputy",
            .leadership = Leadership{std::clamp(leadership + rules.command.deputy,
                                                Leadership::least, Leadership::most)},
            .division = fallen.division,
            .general = fallen.general};
}

}  // namespace

Remnants remnants_of(const astragal::Aftermath& battle, const RuleData& rules) {
    const auto roster = battle.state<Roster>("roster");
    Remnants left;
    left.units.reserve(battle.army->units.size());
    for (std::size_t id = battle.first_unit(); const Recruit& listed : battle.army->units)
        left.units.push_back(unit_after(battle, listed, roster.units.at(id++), rules));

    const std::vector<Officer> officers = officers_of(battle, roster);
    for (std::size_t index = 0; const ListedCommander& commander : battle.army->commanders) {
        CommandersFate& fate = left.commanders.emplace_back(
            battle.fate_of(commander, officers.at(index++).has_deputy));
        if (!fate.next) fate.next = deputy_of(commander, rules);
    }
    return left;
}

}  // namespace astragal::hail_caesar
