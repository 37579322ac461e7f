#include "rules/age_of_magic/setup/remnants.hpp"

#include "rules/age_of_magic/setup/entries.hpp"

namespace astragal::age_of_magic {
namespace {

Remnant unit_after(const Aftermath& battle, const Recruit& listed, const Unit& unit) {
    const Unit start = unit_of(from_tree<ListedUnit>(listed.entry), {});
    const int before =
        unit.men_brought(start.men < start.size ? std::optional(start.men) : std::nullopt);
    const char* fate = unit.men_left() == 0 ? "wiped out" : unit.is_present() ? "" : "routed";
    Remnant left = battle.remnant_of(listed, {"men", unit.size, before, unit.men_left(), fate});
    // A game master may have changed its full strength.
    left.entry.set("men", to_tree(unit.size));
    left.mark("lost", unit.size - left.next());
    return left;
}

}  // namespace

Remnants remnants_of(const Aftermath& battle) {
    // At a table, the open part is the whole state.
    const auto open = battle.state<Open>("open");
    Remnants left;
    left.units.reserve(battle.army->units.size());
    for (std::size_t id = battle.first_unit(); const Recruit& listed : battle.army->units)
        left.units.push_back(unit_after(battle, listed, open.units.at(id++)));
    return left;
}

}  // namespace astragal::age_of_magic
