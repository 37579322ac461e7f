#include "rules/classical_hack/screen/orders.hpp"

namespace astragal::classical_hack {
namespace {

/// Gathers a side's legal orders of each kind that is in season.
class Survey {
public:
    explicit Survey(const Battle& battle) : battle_(&battle) {}

    [[nodiscard]] std::vector<Order> orders_of(UnitId id) const {
        std::vector<Order> orders;
        if (battle_->side_of(id) != battle_->deciding() || !battle_->unit(id).is_present())
            return orders;
        boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind& kind) {
            if (!is_in_season<Kind>(battle_->clock())) return;
            if constexpr (std::is_same_v<Kind, Deploy> || std::is_same_v<Kind, Move>) {
                add_steps<Kind>(id, orders);
            } else if constexpr (std::is_same_v<Kind, Approach>) {
                add_approach(id, orders);
            } else if constexpr (requires { kind.target; }) {
                for (const UnitId target : battle_->setup().pieces) add(Kind{id, target}, orders);
            } else if constexpr (requires { kind.unit; }) {
                add(Kind{id}, orders);
            }
        });
        return orders;
    }

private:
    void add(const auto& order, std::vector<Order>& orders) const {
        if (plan(*battle_, order)) orders.emplace_back(order);
    }

    template <class Kind>
    void add_steps(UnitId id, std::vector<Order>& orders) const {
        if (battle_->forces().why_not_free(id)) return;
        const std::size_t listed = orders.size();
        const Vec start = starting_point(*battle_, id);
        const Inches far = std::is_same_v<Kind, Move> ? battle_->forces().move_of(id) * 0.9 : 3_in;
        for (const int degrees : {0, 90, 180, 270}) {
            const Bearing way = battle_->stance(id).facing.turned(degrees);
            add(Kind{id,
                     Point::at(start + way.direction() * (far + battle_->muster(id).depth * 0.5)),
                     way},
                orders);
        }
        // In a crowd no long step has room, but the piece is still free to go.
        const Stance here = battle_->stance(id);
        if (orders.size() == listed && !battle_->unit(id).on)
            add(Kind{id, here.at, here.facing}, orders);
    }

    /// Finding a way is slow, so only the nearest enemy is listed.
    void add_approach(UnitId id, std::vector<Order>& orders) const {
        if (why_no_move(battle_->forces(), id)) return;
        if (const auto enemy = battle_->nearest_enemy(battle_->footing(id), [&](UnitId other) {
                return !battle_->are_friends(id, other);
            }))
            add(Approach{id, *enemy}, orders);
    }

    const Battle* battle_;
};

std::string advice(const Battle& battle) {
    const Clock& clock = battle.clock();
    if (clock.step == Step::initiative)
        return "You have won the initiative. Do you lead, or wait for the enemy to move first?";
    if (clock.step == Step::reply)
        return "You are charged. Those units stand, unless you have them evade or charge back.";
    switch (clock.phase) {
        case Phase::deployment:
            return "Rearrange your pieces if you like: within your zone, on your walls and aboard "
                   "your vessels.";
        case Phase::charges:
            return "Declare charges, which move after the shooting. A vessel lands its troops by "
                   "charging a breach, a beach or a wall.";
        case Phase::shooting:
            return "Each unit has one shot. A ballista that keeps bombarding one target needs one "
                   "less at each hit.";
        case Phase::movement:
            return "Each piece that has not charged may move once, and finds its own way. A "
                   "ballista shoots better if it stays still.";
        case Phase::melee:
            return "Rams may batter, and troops on a wall may drop stones. A turn without a try "
                   "starts the count again. The fighting follows by itself.";
        default: return "Pursuers and evaders stop, unless you have them press on.";
    }
}

std::optional<Inches> reach_of(const Battle& battle, UnitId id, const Order& order) {
    if (is_one_of<Shoot, Bombard>(order)) return range_of(battle.forces(), id);
    if (is_one_of<Charge>(order)) return charge_reach(battle, id, id);
    if (is_one_of<Batter, Drop, Fill>(order)) return battle.rules().movement.touch;
    if (is_one_of<Move, Approach>(order)) return battle.forces().move_of(id);
    return std::nullopt;
}

}  // namespace

bool has_orders(const Battle& battle) {
    const Phase phase = battle.clock().phase;
    return std::ranges::any_of(battle.army(battle.deciding()), [&](UnitId id) {
        // Most pieces are ruled out at a glance.
        if (phase == Phase::charges && !charger_of(battle, id)) return false;
        if (phase == Phase::melee && !battle.muster(id).is(Kind::ram) &&
            !battle.muster(battle.footing(id)).is_masonry())
            return false;
        return !Survey(battle).orders_of(id).empty();
    });
}

Prompt prompt_for(const Battle& battle) {
    const Clock& clock = battle.clock();
    Prompt prompt{"", advice(battle)};
    if (clock.phase == Phase::deployment) {
        prompt.question = deployment_question(battle.setup().zones[clock.acting].has_value());
    } else if (clock.step == Step::initiative) {
        prompt.question = prompt.advice;
    } else {
        prompt.question = fmt::format("Turn {}, {} phase: give orders, then type done.", clock.turn,
                                      name_of(clock.phase));
    }
    boost::mp11::mp_for_each<Order>([&]<class Kind>(const Kind&) {
        if (is_in_season<Kind>(clock)) prompt.usages.push_back(usage_of<Kind>());
    });
    for (const UnitId id : battle.setup().pieces) {
        std::vector<Order> orders = Survey(battle).orders_of(id);
        // A page offers the first that fits. Ball hits more often than bolts, and can wreck
        // (CH-21).
        std::ranges::stable_partition(orders,
                                      [](const Order& each) { return is_one_of<Bombard>(each); });
        for (const Order& order : orders) {
            // It can approach anything, so a list of one target would mislead.
            if (!is_one_of<Approach>(order))
                add_option(prompt.options, id, order, reach_of(battle, id, order));
        }
        const bool is_charged = battle.side_of(id) == clock.acting &&
                                clock.phase == Phase::charges && charger_of(battle, id);
        if (is_charged) prompt.about.push_back(id);
    }
    return prompt;
}

std::vector<Order> choices_for(const Battle& battle) {
    if (battle.clock().step == Step::initiative) return {Lead{}, Wait{}};
    std::vector<Order> orders;
    for (const UnitId id : battle.setup().pieces)
        std::ranges::move(Survey(battle).orders_of(id), std::back_inserter(orders));
    orders.emplace_back(Done{});
    return orders;
}

}  // namespace astragal::classical_hack
