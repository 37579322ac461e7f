#include "rules/hail_caesar/screen/frenzy.hpp"

#include "field/sight.hpp"
#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"

namespace astragal::hail_caesar {

std::optional<UnitId> quarry_of(const Battle& battle, UnitId id) {
    if (!is_frenzied(battle.forces(), id) || why_not_ready(battle.forces(), id))
        return std::nullopt;
    std::optional<Onset> nearest;
    for_each_charge(battle, id, battle.rules().command.frenzied_moves, [&](const Onset& onset) {
        if (nearest && nearest->distance <= onset.distance) return;
        if (!why_unseen(battle.field(), id, battle.base(id), battle.sees_all_round(id),
                        onset.contact.defender, hc(71), [](UnitId) { return true; }))
            nearest = onset;
    });
    return nearest ? std::optional(nearest->contact.defender) : std::nullopt;
}

int moves_to_rush(const Battle& battle, UnitId id) {
    return is_frenzied(battle.forces(), id) ? battle.rules().command.frenzied_moves.value : 1;
}

bool unleash_frenzied(Battle& battle, Log& log) {
    for (const UnitId id : battle.army(battle.clock().acting)) {
        const auto quarry = quarry_of(battle, id);
        if (!quarry) continue;
        const int moves = why_no_initiative(battle, id) ? 1 : moves_to_rush(battle, id);
        battle.roster().units[id].deeds.add(Deed::ordered);
        log.note({hc(71)}, "{} is frenzied, and charges {} unbidden, with {}.", battle.name(id),
                 battle.name(*quarry), Count{moves, "move"});
        declare_charge(battle, id, *quarry, moves);
        return true;
    }
    return false;
}

}  // namespace astragal::hail_caesar
