#include "rules/classical_hack/setup/remnants.hpp"

#include "rules/classical_hack/model/roster.hpp"
#include "rules/classical_hack/setup/entries.hpp"

namespace astragal::classical_hack {

Remnants remnants_of(const Aftermath& battle, const RuleData& rules) {
    const auto roster = battle.state<Roster>("roster");
    const Army nation = rules.army_called(from_tree<SideEntry>(*battle.listed).army);
    Remnants left;
    for (std::size_t id = battle.first_unit(); const Recruit& listed : battle.army->units) {
        const Muster muster = muster_for(from_tree<ListedUnit>(listed.entry), battle.side, rules);
        const Unit& unit = roster.units.at(id++);
        const bool is_kept = unit.is_present() || unit.status == Status::safe;
        Remnant& each = left.units.emplace_back(
            battle.remnant_of(listed, {"figures", muster.figures, muster.figures_brought(),
                                       unit.figures, is_kept ? "" : name_of(unit.status)}));
        each.mark("lost", muster.figures - each.next());
        // Otherwise its nation would go by its place in the next siege.
        if (!muster.army) each.entry.set("army", {rules.key_of(nation)});
    }
    return left;
}

}  // namespace astragal::classical_hack
