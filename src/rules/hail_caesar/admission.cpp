#include "rules/hail_caesar/admission.hpp"

#include "rules/hail_caesar/charge.hpp"
#include "rules/hail_caesar/command.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-32, HC-46
void require_group(const Battle& battle, Side side, const UnitList& units) {
    if (units.empty()) refuse("an order goes to one division, so name the units (HC-32)");
    for (const UnitId id : units) {
        battle.require_own(side, id);
        battle.require(id, why_no_order(battle, id));
        if (battle.division_of(id) == battle.division_of(units.front())) continue;
        battle.require(
            id, Refusal{"{unit} and {other} are of different divisions", hc(32), units.front()});
    }
    const std::vector<UnitId> group = group_around(battle, units);
    for (const UnitId id : units) {
        if (std::ranges::count(group, id) > 0) continue;
        battle.require(id, Refusal{"{unit} is more than {limit} from the rest of the group", hc(46),
                                   id, 0_in, battle.rules().command.group_gap});
    }
}

}  // namespace

bool is_in_season(const Battle& battle, const Order& order) {
    if (is_one_of<Concede>(order)) return true;
    if (const Question* question = battle.question()) {
        switch (question->matter) {
            case Matter::charge:
                return is_one_of<Stand, ClosingShots, CloseRanks, Countercharge, TurnToFace, Evade>(
                    order);
            case Matter::follow_up: return is_one_of<Stand, FollowUp, Retire>(order);
            case Matter::waver: return is_one_of<Stand, Retire>(order);
        }
    }
    switch (battle.clock().phase) {
        case Phase::deployment: return is_one_of<Deploy, Done>(order);
        case Phase::command:
            return is_one_of<Advance, Move, Charge, Form, Rally, FollowMe, LeadCharge, Shift, Rush,
                             Ride, Join, Done>(order);
        case Phase::shooting: return is_one_of<Shoot, Done>(order);
        default: return false;
    }
}

void admit(const Battle& battle, Side side, const Order& order) {
    if (battle.clock().phase == Phase::over) refuse("the battle is over");
    if (side != battle.deciding() && !is_one_of<Concede>(order)) {
        refuse("it is for {} to act (HC-31)", battle.setup().sides[battle.deciding()]);
    }
    const auto check = [&]<class Kind>(const Kind& kind) {
        if (!is_in_season(battle, order)) {
            if (battle.question() != nullptr)
                refuse("'{}' does not answer the question; try stand or help", Kind::verb);
            refuse("'{}' is no order for the {} phase (HC-31)", Kind::verb,
                   name_of(battle.clock().phase));
        }
        if constexpr (requires { kind.unit; }) battle.require_own(side, kind.unit);
        if constexpr (requires { kind.units; }) require_group(battle, side, kind.units);
    };
    std::visit(check, order);
}

std::map<UnitId, UnitId> targets_of(const Battle& battle, const Charge& order) {
    std::map<UnitId, UnitId> targets;
    std::optional<UnitId> any;
    for (const UnitId id : order.units) {
        battle.require(id, why_no_charge(battle.setup(), battle.roster(), id));
        auto target = order.target;
        if (!target) target = nearest_chargeable(battle, id, most_moves);
        if (target) targets[id] = *target;
        if (target && plan_charge(battle, id, *target, most_moves)) any = target;
    }
    const UnitId first = order.units.front();
    if (!any && order.target)
        battle.require(first, plan_charge(battle, first, *order.target, most_moves).refusal());
    if (!any) refuse("none of those units can reach an enemy in three moves (HC-32)");
    for (const UnitId id : order.units) targets.try_emplace(id, *any);
    return targets;
}

}  // namespace astragal::hail_caesar
