#include "rules/hail_caesar/model/forces.hpp"

// Who commands a unit: its division's commander (HC-47), or a general over them all (HC-77).

namespace astragal::hail_caesar {

Commander Forces::commander_of(UnitId id, Rank rank) const {
    const Side side = side_of(id);
    const General* general = general_of(id);
    const bool has_general = general != nullptr
                                 ? !general->has_deputy
                                 : !roster.divisions[setup.commands[side].front()].has_deputy;
    const bool may_reroll = has_general && !clock.reroll_used;
    const DivisionMuster& muster = setup.divisions[division_of(id)];
    const bool is_general = rank == Rank::general;
    const std::string& name = is_general ? setup.generals[side]->name : muster.commander;
    const int leadership = is_general ? setup.generals[side]->leadership : muster.leadership;
    if (!officer(id, rank).has_deputy) return {name, leadership, may_reroll};
    return {is_general ? "The general's deputy" : "The deputy",
            std::max(leadership + rules().command.deputy, 0), may_reroll};
}

Objection Forces::why_silent(UnitId id, Rank rank) const {
    const Officer& he = officer(id, rank);
    if (rank == Rank::general) {
        if (he.attacks > 0) return Refusal{"the general is in a fight", hc(77)};
        if (he.is_silent) return Refusal{"the general gives no more orders this turn", hc(77)};
        return std::nullopt;
    }
    if (he.is_silent)
        return Refusal{"the commander of {unit} gives no more orders this turn", hc(32)};
    if (he.attacks > 0) return Refusal{"the commander of {unit} is in a fight", hc(47)};
    return std::nullopt;
}

bool Forces::is_general_called(UnitId id) const {
    const General* general = general_of(id);
    return general != nullptr && general->orders_next &&
           division_of(*general->orders_next) == division_of(id);
}

Rank Forces::rank_over(UnitId id) const {
    const General* general = general_of(id);
    if (general == nullptr || !general->can_order()) return Rank::commander;
    return is_general_called(id) || !division(id).can_order() ? Rank::general : Rank::commander;
}

}  // namespace astragal::hail_caesar
