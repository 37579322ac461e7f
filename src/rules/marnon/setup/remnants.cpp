#include "rules/marnon/setup/remnants.hpp"

#include "rules/marnon/model/state.hpp"
#include "rules/marnon/setup/entries.hpp"

namespace astragal::marnon {

Remnants remnants_of(const Aftermath& battle) {
    const auto open = battle.state<Open>("open");
    Remnants left;
    for (std::size_t id = battle.first_unit(); const Recruit& listed : battle.army->units) {
        const Muster muster = from_tree<ListedUnit>(listed.entry).muster(battle.side);
        const Unit& unit = open.units.at(id++);
        const bool is_kept = unit.figures > 0 && (unit.is_present() || unit.fate == Fate::escaped);
        const Fate fate = unit.figures > 0 ? unit.fate : Fate::dead;
        Remnant& each = left.units.emplace_back(
            battle.remnant_of(listed, {"figures", muster.figures, muster.figures_brought(),
                                       unit.figures, is_kept ? "" : name_of(fate)}));
        each.mark("lost", muster.figures - each.next());
    }
    return left;
}

}  // namespace astragal::marnon
