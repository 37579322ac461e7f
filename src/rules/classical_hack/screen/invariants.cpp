#include "rules/classical_hack/screen/battle.hpp"

namespace astragal::classical_hack {

std::optional<std::string> misfit(const Setup& setup, const State& state) {
    if (auto why = misfit(setup, state.roster)) return why;
    if (state.stances.size() != setup.musters.size())
        return "the number of units is not the scenario's";
    for (const Unit& unit : state.roster.units) {
        const bool has_foe = unit.deeds.has(Deed::declared) || unit.status == Status::pursuing ||
                             unit.status == Status::evading;
        if (has_foe && !unit.foe) return "a unit is charging, pursuing or evading nobody";
    }
    if (index_of(state.clock.last_ordered.value_or(UnitId{})) >= setup.musters.size())
        return "the turn's record names a unit that does not exist";
    return std::nullopt;
}

std::optional<std::string> fault_in(const Battle& battle) {
    if (auto fault = misfit(battle.setup(), battle.state())) return fault;
    for (const UnitId id : battle.setup().pieces) {
        const Muster& muster = battle.muster(id);
        if (muster.work || !battle.forces().is_solid(id)) continue;
        const Base base = Base::of(battle.stance(id), muster.width, muster.depth);
        if (auto fault = battle.misplaced(id, base)) return fault;
        if (const Objection objection = battle.why_no_room(id, base))
            return objection->explain(battle.name(id), "");
    }
    return std::nullopt;
}

}  // namespace astragal::classical_hack
