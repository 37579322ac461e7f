#include "rules/classical_hack/ai/doctrine.hpp"
#include "rules/classical_hack/ai/player.hpp"

namespace astragal::classical_hack {
namespace {

std::optional<Order> order_for(const Battle& battle, UnitId id, Tactic tactic) {
    switch (battle.clock().phase) {
        case Phase::charges:
            return battle.clock().step == Step::reply ? best_reply(battle, id)
                                                      : best_charge(battle, id, tactic);
        case Phase::shooting: return best_shot(battle, id, tactic);
        case Phase::movement:
            if (tactic == Tactic::hold) return std::nullopt;
            return battle.side_of(id) == battle.setup().race.garrison
                       ? garrison_move(battle, id, tactic)
                       : besieger_move(battle, id, tactic);
        case Phase::melee: return best_try(battle, id);
        default: return std::nullopt;
    }
}

}  // namespace

Order drill_order(const Battle& battle, RandomStream& /*random*/, const Tactics& tactics) {
    const Clock& clock = battle.clock();
    // Once the race is on, each side wants to be on the road first.
    if (clock.step == Step::initiative) return battle.roster().is_alarmed ? Order(Lead{}) : Wait{};

    for (const UnitId id : battle.army(clock.acting)) {
        // Those up to the last one ordered have had their chance in this step.
        if (id <= clock.last_ordered || !battle.unit(id).is_steady()) continue;
        if (auto order = order_for(battle, id, tactics.of(id))) return *order;
    }
    if (clock.phase == Phase::movement && clock.acting == battle.setup().race.garrison)
        return best_padding(battle).value_or(Done{});
    return Done{};
}

}  // namespace astragal::classical_hack
