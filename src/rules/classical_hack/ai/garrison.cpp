#include "rules/classical_hack/ai/appraisal.hpp"
#include "rules/classical_hack/ai/doctrine.hpp"
#include "rules/classical_hack/ai/shortlist.hpp"

namespace astragal::classical_hack {
namespace {

/// Reserves leave anything further off than this to others.
double beat_of(Tactic tactic) {
    return tactic == Tactic::doctrine ? 30 : longest_length.value();
}

std::optional<Order> sortie(const Battle& battle, UnitId id, Tactic tactic) {
    const auto is_afloat = [&](UnitId enemy) {
        return battle.muster(enemy).is_vessel() && battle.unit(enemy).is_present();
    };
    const auto is_barge = [&](UnitId enemy) {
        return is_afloat(enemy) && battle.muster(enemy).is(Kind::barge) &&
               (tactic != Tactic::divert || cargo_of(battle, enemy, Kind::ballista));
    };
    auto prey = nearest_of(battle, id, battle.enemies_of(id), is_barge);
    if (!prey || apart(battle, id, *prey) > beat_of(tactic)) {
        // Otherwise it lies in its harbour's mouth until the assault has begun.
        prey = battle.roster().is_alarmed ? nearest_of(battle, id, battle.enemies_of(id), is_afloat)
                                          : std::nullopt;
    }
    if (!prey || !battle.muster(id).is(Kind::warship) || battle.are_within(id, *prey, 6_in))
        return std::nullopt;
    return if_legal(battle, Approach{id, *prey});
}

bool is_guarded(const Battle& battle, UnitId breach) {
    return std::ranges::any_of(battle.army(battle.side_of(breach)), [&](UnitId other) {
        return battle.muster(other).is(Kind::troops) && battle.forces().is_solid(other) &&
               battle.are_in_touch(other, breach);
    });
}

std::optional<Order> defenders_move(const Battle& battle, UnitId id, Tactic tactic) {
    const Forces forces = battle.forces();
    const Setup& setup = battle.setup();
    const auto is_near = [&](std::optional<UnitId> other) {
        return other && apart(battle, id, *other) < beat_of(tactic);
    };
    if (battle.unit(id).on && tactic != Tactic::press) {
        const auto is_threat = [&](UnitId enemy) {
            return battle.unit(enemy).is_present() && !is_in_the_city(battle, enemy);
        };
        const auto threat = nearest_of(battle, id, battle.enemies_of(id), is_threat);
        if (battle.muster(id).weapon() || (threat && battle.are_within(id, *threat, 8_in)))
            return std::nullopt;
    }

    const auto is_intruder = [&](UnitId enemy) { return is_in_the_city(battle, enemy); };
    if (const auto intruder = nearest_of(battle, id, battle.enemies_of(id), is_intruder);
        is_near(intruder))
        return battle.are_within(id, *intruder, 3_in) ? std::nullopt
                                                      : if_legal(battle, Approach{id, *intruder});

    const auto is_breach = [&](UnitId work) { return forces.is_breach(work); };
    if (const auto own = nearest_of(battle, id, setup.works, is_breach);
        own && !battle.unit(id).on && battle.are_in_touch(id, *own))
        return if_legal(battle, Barricade{id});
    const auto is_open = [&](UnitId work) { return is_breach(work) && !is_guarded(battle, work); };
    if (const auto breach = nearest_of(battle, id, setup.works, is_open); is_near(breach))
        return if_legal(battle, Approach{id, *breach});
    return std::nullopt;
}

}  // namespace

std::optional<Order> garrison_move(const Battle& battle, UnitId id, Tactic tactic) {
    if (why_no_move(battle.forces(), id)) return std::nullopt;
    if (battle.muster(id).is_vessel()) return sortie(battle, id, tactic);
    return battle.muster(id).is(Kind::troops) ? defenders_move(battle, id, tactic) : std::nullopt;
}

std::optional<Order> best_padding(const Battle& battle) {
    Shortlist walls;
    for (const UnitId enemy : battle.army(battle.setup().besiegers())) {
        const Unit& unit = battle.unit(enemy);
        if (battle.muster(enemy).is(Kind::ballista) && unit.mark &&
            battle.muster(*unit.mark).is_objective)
            walls.offer(unit.tries, Pad{*unit.mark});
    }
    return walls.best_legal(battle);
}

}  // namespace astragal::classical_hack
