#include "rules/hail_caesar/screen/general.hpp"

#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

constexpr Refusal no_general{"the army of {unit} has no general over its commanders", hc(77)};

General& ride_to(Battle& battle, UnitId id) {
    General& general = *battle.roster().generals[battle.side_of(id)];
    general.commander_with = id;
    general.has_ridden = general.is_silent = true;
    return general;
}

std::string_view generals_name(const Battle& battle, UnitId id) {
    return battle.forces().commander_of(id, Rank::general).name;
}

}  // namespace

Objection why_not(const Battle& battle, const GeneralOrders& order) {
    const Forces forces = battle.forces();
    if (forces.general_of(order.unit) == nullptr) return no_general;
    const auto why_unfit = battle.is_engaged(order.unit) ? why_no_flight : why_not_ready;
    if (const Objection objection = why_unfit(forces, order.unit)) return objection;
    if (const Objection objection = forces.why_silent(order.unit, Rank::general)) return objection;
    if (forces.rank_over(order.unit) != Rank::general) return std::nullopt;
    return Refusal{"the next order to {unit} is the general's already", hc(77)};
}

Objection why_not(const Battle& battle, const GeneralRides& order) {
    const UnitId id = order.unit;
    const General* general = battle.forces().general_of(id);
    if (general == nullptr) return no_general;
    if (!battle.is_present(id)) return battle.why_not_free(id);
    if (general->attacks > 0) return Refusal{"the general is in a fight", hc(77)};
    if (general->has_ridden) return Refusal{"the general has already moved", hc(77)};
    if (general->commander_with == id) return Refusal{"the general is with {unit} already", hc(77)};
    const Inches distance = distance_from(battle, *general, id);
    if (is_within(distance, battle.rules().command.ride)) return std::nullopt;
    return Refusal{"{unit} is {measured} from the general, who rides {limit}", hc(77), id, distance,
                   battle.rules().command.ride};
}

Objection why_not(const Battle& battle, const GeneralJoins& order) {
    const UnitId id = order.unit;
    const General* general = battle.forces().general_of(id);
    if (general == nullptr) return no_general;
    if (!battle.is_engaged(id)) return Refusal{"{unit} is not fighting", hc(25)};
    if (battle.forces().attacks_added_to(id, Rank::commander) > 0) return one_to_a_fight;
    if (general->commander_with == id && general->attacks == 0) return std::nullopt;
    return why_not(battle, GeneralRides{id});
}

void carry_out(Battle& battle, const GeneralOrders& order, Log& log) {
    battle.require(order.unit, why_not(battle, order));
    battle.roster().generals[battle.side_of(order.unit)]->orders_next = order.unit;
    log.note({hc(77)}, "{} will give the next order to the division {}.",
             generals_name(battle, order.unit), battle.muster(battle.division_of(order.unit)).name);
}

void carry_out(Battle& battle, const GeneralRides& order, Log& log) {
    battle.require(order.unit, why_not(battle, order));
    log.note({hc(77)}, "{} rides to {}.", generals_name(battle, order.unit),
             battle.name(order.unit));
    ride_to(battle, order.unit);
}

void carry_out(Battle& battle, const GeneralJoins& order, Log& log) {
    battle.require(order.unit, why_not(battle, order));
    if (const int most = battle.rules().melee.most_commander_attacks; order.attacks > most)
        refuse("a commander adds at most {} (HC-25)", Count{most, "attack"});
    log.note({hc(77)}, "{} joins the fight of {}, with {}.", generals_name(battle, order.unit),
             battle.name(order.unit), Count{order.attacks, "attack"});
    ride_to(battle, order.unit).attacks = order.attacks;
}

void add_generals_commands(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    if (!battle.roster().generals[battle.side_of(id)]) return;
    const auto offer = [&](const auto& order) {
        if (!why_not(battle, order)) orders.emplace_back(order);
    };
    offer(GeneralOrders{id});
    offer(GeneralRides{id});
    offer(GeneralJoins{id, usual_join(battle, id).attacks});
}

}  // namespace astragal::hail_caesar
