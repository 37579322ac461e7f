#include "rules/classical_hack/screen/orders.hpp"

namespace astragal::classical_hack {

void admit(const Battle& battle, Side side, const Order& order) {
    if (battle.progress().over) refuse("the battle is over");
    if (is_one_of<Concede>(order)) return;
    if (side != battle.deciding())
        refuse("it is for {} to act", battle.setup().sides[battle.deciding()]);
    const auto require = [&]<class Kind>(const Kind& kind) {
        if (!is_in_season<Kind>(battle.clock())) {
            if (battle.clock().step == Step::initiative)
                refuse("first choose who moves first: lead or wait (CH-2)");
            refuse("'{}' is no order for this point in the {} phase (CH-1)", Kind::verb,
                   name_of(battle.clock().phase));
        }
        if constexpr (requires { kind.unit; }) battle.require_own(side, kind.unit);
    };
    std::visit(require, order);
}

void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log) {
    admit(battle, side, order);
    const auto execute = [&]<class Kind>(const Kind& kind) {
        if constexpr (requires { kind.unit; }) {
            const auto planned = battle.legal(kind.unit, plan(battle, kind));
            using Plan = std::remove_const_t<decltype(planned)>;
            battle.clock().last_ordered = kind.unit;
            if constexpr (std::derived_from<Plan, action::Shot>)
                tell_of_range(battle, planned, log);
            if constexpr (Action<Plan>) {
                battle.act(planned, dice, log);
            } else {
                carry_out(battle, kind, planned, dice, log);
            }
        } else if constexpr (std::is_same_v<Kind, Concede>) {
            battle.clock().declare(opponent(side));
            log.note({}, "The battle is conceded by {}.", battle.setup().sides[side]);
        } else if constexpr (std::is_same_v<Kind, Done>) {
            play_on(battle, dice, log);
        } else {
            choose_first(battle, std::is_same_v<Kind, Lead> ? side : opponent(side), dice, log);
        }
    };
    std::visit(execute, order);
}

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    const auto foresee = [&]<class Kind>(const Kind& kind) -> std::vector<Forecast> {
        if constexpr (requires { kind.unit; }) {
            [[maybe_unused]] const auto planned = battle.legal(kind.unit, plan(battle, kind));
            if constexpr (std::is_same_v<Kind, Charge>) return rolls_of(battle, planned);
            if constexpr (requires { planned.for_odds(); }) {
                return forecast_of(battle.forces(),
                                   [&](const Scene& scene) { planned.for_odds().resolve(scene); });
            }
        }
        return {};
    };
    return std::visit(foresee, order);
}

}  // namespace astragal::classical_hack
