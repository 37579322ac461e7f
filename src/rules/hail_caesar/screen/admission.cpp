#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/frenzy.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-32, HC-46
void require_orderable(const Battle& battle, const UnitList& units, Purpose purpose) {
    if (units.empty()) refuse("an order goes to one division, so name the units (HC-32)");
    const action::GiveOrder order{units.front(), {units.begin() + 1, units.end()}, purpose};
    battle.require(order.unit, check(order, battle.forces()));
    if (order.with.empty()) return;
    const std::vector<UnitId> group = group_around(battle, units);
    for (const UnitId id : units) {
        if (std::ranges::count(group, id) > 0) continue;
        battle.require(id, Refusal{"{unit} is more than {limit} from the rest of the group", hc(46),
                                   id, 0_in, battle.rules().command.group_gap});
    }
}

}  // namespace

UnitList units_in(const Order& order) {
    const auto named = [](const auto& kind) -> UnitList {
        if constexpr (requires { kind.units; }) return kind.units;
        if constexpr (requires { kind.unit; }) return {kind.unit};
        return {};
    };
    return std::visit(named, order);
}

std::optional<Purpose> purpose_of(const Order& order) {
    if (is_one_of<Advance, Move, Form>(order)) return Purpose::move;
    if (is_one_of<Charge>(order)) return Purpose::charge;
    if (is_one_of<FollowMe>(order)) return Purpose::follow_me;
    if (is_one_of<LeadCharge>(order)) return Purpose::lead_charge;
    if (is_one_of<Rally>(order)) return Purpose::rally;
    return std::nullopt;
}

Response response_in(const Order& order) {
    if (is_one_of<ClosingShots>(order)) return Response::closing_shots;
    if (is_one_of<CloseRanks>(order)) return Response::close_ranks;
    if (is_one_of<Countercharge>(order)) return Response::countercharge;
    if (is_one_of<TurnToFace>(order)) return Response::turn;
    if (is_one_of<ParthianShot>(order)) return Response::parthian_shot;
    return is_one_of<Evade>(order) ? Response::evade : Response::stand;
}

bool is_in_season(const Battle& battle, const Order& order) {
    if (is_one_of<Concede>(order)) return true;
    if (const Question* question = battle.question()) {
        switch (question->matter) {
            case Matter::charge:
                return is_one_of<Stand, ClosingShots, CloseRanks, Countercharge, TurnToFace, Evade,
                                 ParthianShot>(order);
            case Matter::follow_up: return is_one_of<Stand, FollowUp, Retire>(order);
            case Matter::waver: return is_one_of<Stand, Retire>(order);
        }
    }
    switch (battle.clock().phase) {
        case Phase::deployment: return is_one_of<Deploy, Done>(order);
        case Phase::command:
            return is_one_of<Advance, Move, Charge, Form, Rally, FollowMe, LeadCharge, Shift, Rush,
                             Ride, Join, GeneralOrders, GeneralRides, GeneralJoins, Done>(order);
        case Phase::shooting: return is_one_of<Shoot, Done>(order);
        default: return false;
    }
}

Objection why_not_that(const Battle& battle, UnitId id, const Order& order) {
    if (is_one_of<Advance, Form>(order) && battle.is_engaged(id)) return battle.why_not_free(id);
    const bool is_move = is_one_of<Advance, Move, FollowMe, Shift>(order);
    if (is_move && battle.is_square(id)) return stands_in_square;
    if (!is_move && !is_one_of<Form, Rally>(order)) return std::nullopt;
    if (const auto quarry = quarry_of(battle, id))
        return Refusal{"{unit} is frenzied, and must charge with {other} in reach", hc(71),
                       *quarry};
    return std::nullopt;
}

void admit(const Battle& battle, Side side, const Order& order) {
    if (battle.clock().phase == Phase::over) refuse("the battle is over");
    if (side != battle.deciding() && !is_one_of<Concede>(order)) {
        refuse("it is for {} to act (HC-31)", battle.setup().sides[battle.deciding()]);
    }
    if (!is_in_season(battle, order)) {
        const char* verb = std::visit([](const auto& kind) { return kind.verb; }, order);
        if (battle.question() != nullptr)
            refuse("'{}' does not answer the question; try stand or help", verb);
        refuse("'{}' is no order for the {} phase (HC-31)", verb, name_of(battle.clock().phase));
    }
    const UnitList units = units_in(order);
    for (const UnitId id : units) battle.require_own(side, id);
    if (const auto purpose = purpose_of(order)) require_orderable(battle, units, *purpose);
    for (const UnitId id : units) battle.require(id, why_not_that(battle, id, order));
    if (const Question* question = battle.question();
        question && question->matter == Matter::charge)
        battle.require(question->unit, why_not_respond(battle, response_in(order)));
}

std::map<UnitId, UnitId> targets_of(const Battle& battle, const Charge& order) {
    std::map<UnitId, UnitId> targets;
    std::optional<UnitId> any;
    for (const UnitId id : order.units) {
        auto target = order.target;
        if (!target) target = nearest_chargeable(battle, id, most_moves);
        if (target) targets[id] = *target;
        if (target && plan_charge(battle, id, *target, most_moves)) any = target;
    }
    const UnitId first = order.units.front();
    if (!any && order.target)
        battle.require(first, plan_charge(battle, first, *order.target, most_moves).refusal());
    if (!any) refuse("none of those units can reach an enemy in three moves (HC-32)");
    for (const UnitId id : order.units) {
        UnitId& target = targets.try_emplace(id, *any).first->second;
        // HC-71: the frenzied are not put off with an enemy that is beyond their reach.
        const auto quarry = quarry_of(battle, id);
        if (quarry && !plan_charge(battle, id, target, most_moves)) target = *quarry;
    }
    return targets;
}

}  // namespace astragal::hail_caesar
