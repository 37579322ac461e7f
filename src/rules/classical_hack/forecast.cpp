#include "rules/classical_hack/assault.hpp"
#include "rules/classical_hack/calls.hpp"
#include "rules/classical_hack/fighting.hpp"
#include "rules/classical_hack/orders.hpp"

namespace astragal::classical_hack {
namespace {

std::vector<Forecast> rolls_for(const Battle& battle, const Shoot& order, const Volley& volley) {
    return odds_of_volley(battle.forces(), order.unit, order.target, volley);
}

std::vector<Forecast> rolls_for(const Battle& battle, const Bombard& order, const Volley& volley) {
    return odds_of_volley(battle.forces(), order.unit, order.target, volley);
}

std::vector<Forecast> rolls_for(const Battle& battle, const Batter& order, Allowed /*plan*/) {
    return odds_of_battering(battle.forces(), order.unit, order.target);
}

std::vector<Forecast> rolls_for(const Battle& battle, const Drop& order, Allowed /*plan*/) {
    return odds_of_battering(battle.forces(), order.unit, order.target);
}

/// Those of its first round, if it arrives and nobody else joins in.
std::vector<Forecast> rolls_for(const Battle& battle, const Charge& order, const Onset& onset) {
    const Forces forces = battle.forces();
    const UnitId id = order.unit;
    std::vector<Forecast> rolls;
    if (const Inches extra =
            (onset.course ? onset.course->way.length() : 0_in) - forces.move_of(id);
        extra > tolerance) {
        Call call{"distance", {"for=charge", "needs=" + Decimal{extra.ticks}.text()}};
        if (may_dash(battle, id, onset.target)) call.arguments.emplace_back("plus=dash");
        rolls.push_back(
            {fmt::format("It needs {} beyond its move", extra), std::move(call), "far-enough"});
    }
    const auto contact = contact_from(battle, id, onset);
    if (contact && battle.muster(contact->defender).can_fight()) {
        Roster charging = battle.roster();
        charging.units[contact->attacker].deeds.add(Deed::charged);
        charging.units[id].foe = onset.target;
        if (battle.unit(onset.target).is_charging(id))
            charging.units[onset.target].deeds.add(Deed::charged);
        for (Forecast& roll : odds_of_meeting({battle.setup(), charging}, *contact)) {
            roll.title.insert(0, "If it arrives as things stand: ");
            rolls.push_back(std::move(roll));
        }
    } else if (onset.manner == Onset::Manner::ladders) {
        rolls.push_back({"The ladders, if it arrives", {"ladders", {}}});
    }
    return rolls;
}

}  // namespace

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    const auto foresee = [&](const auto& kind) -> std::vector<Forecast> {
        if constexpr (requires { kind.unit; }) {
            [[maybe_unused]] const auto planned = battle.legal(kind.unit, plan(battle, kind));
            if constexpr (requires { rolls_for(battle, kind, planned); })
                return rolls_for(battle, kind, planned);
        }
        return {};
    };
    return std::visit(foresee, order);
}

}  // namespace astragal::classical_hack
