#include "rules/hail_caesar/screen/command.hpp"

#include "rules/hail_caesar/screen/charge.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-33
void blunder(Battle& battle, std::vector<UnitId> units, Mishap mishap, Dice& dice, Log& log) {
    constexpr std::array turns{180, 180, -90, 90, 0, 0};  // In the order of Blunder.
    const int turn = turns.at(index_of(mishap.blunder));
    // Those that lead in that direction go first.
    std::ranges::stable_sort(units, std::greater{}, [&](UnitId id) {
        return dot(battle.base(id).centre, battle.stance(id).facing.turned(turn).direction());
    });
    for (const UnitId id : units) {
        if (battle.is_square(id)) {
            log.note({hc(74)}, "{} stands in its square.", battle.name(id));
            continue;
        }
        const auto target = mishap.blunder == Blunder::charge
                                ? nearest_chargeable(battle, id, mishap.moves)
                                : std::nullopt;
        if (target) {
            declare_charge(battle, id, *target, mishap.moves);
        } else {
            go_along(battle, id, battle.stance(id).facing.turned(turn), mishap.moves,
                     longest_length, dice, log);
        }
    }
}

}  // namespace

Inches distance_from(const Battle& battle, const Officer& officer, UnitId id) {
    const Vec there = battle.base(officer.commander_with).centre;
    return length(battle.base(id).nearest_point(there) - there);
}

bool has_enemy_within(const Battle& battle, UnitId id, Inches range) {
    return std::ranges::any_of(battle.enemies_of(id), [&](UnitId enemy) {
        return battle.is_present(enemy) &&
               may_be_within(battle.base(id), battle.base(enemy), range + tolerance) &&
               is_within(battle.gap_between(id, enemy), range);
    });
}

Objection why_no_initiative(const Battle& battle, UnitId id) {
    if (auto objection = why_not_ready(battle.forces(), id)) return objection;
    const Inches range = battle.rules().command.initiative_range;
    if (has_enemy_within(battle, id, range)) return std::nullopt;
    return Refusal{"{unit} has no enemy within {limit}, so it needs an order", hc(34), id, 0_in,
                   range};
}

Objection why_no_ride(const Battle& battle, UnitId id) {
    const Division& division = battle.division(battle.division_of(id));
    if (!battle.is_present(id)) return battle.why_not_free(id);
    if (division.has_ridden) return Refusal{"the commander of {unit} has already moved", hc(47)};
    if (division.attacks > 0) return Refusal{"the commander of {unit} is in a fight", hc(47)};
    const Inches distance = distance_from(battle, division, id);
    if (is_within(distance, battle.rules().command.ride)) return std::nullopt;
    return Refusal{"{unit} is {measured} from its commander, who rides {limit}", hc(47), id,
                   distance, battle.rules().command.ride};
}

Objection why_no_join(const Battle& battle, UnitId id) {
    if (!battle.is_engaged(id)) return Refusal{"{unit} is not fighting", hc(25)};
    if (battle.forces().attacks_added_to(id, Rank::general) > 0) return one_to_a_fight;
    const Division& division = battle.division(battle.division_of(id));
    return division.commander_with == id && division.attacks == 0 ? std::nullopt
                                                                  : why_no_ride(battle, id);
}

std::vector<UnitId> group_around(const Battle& battle, std::span<const UnitId> units) {
    const Inches widest = battle.rules().command.group_gap;
    std::vector<UnitId> group(units.begin(), units.end());
    auto outside = group.begin() + (group.empty() ? 0 : 1);
    for (auto member = group.begin(); member != outside; ++member) {
        outside = std::stable_partition(outside, group.end(), [&](UnitId id) {
            return may_be_within(battle.base(*member), battle.base(id), widest + tolerance) &&
                   is_within(battle.gap_between(*member, id), widest);
        });
    }
    group.erase(outside, group.end());
    return group;
}

action::GiveOrder order_to(const Battle& battle, std::span<const UnitId> units, Purpose purpose) {
    action::GiveOrder order{.with = battle.leaders_first(units), .purpose = purpose};
    order.unit = order.with.front();
    order.with.erase(order.with.begin());
    // HC-67: marauders do not hold back the others of their group.
    const auto roams = [&](UnitId id) { return battle.profile(id).has(Special::marauders); };
    const bool all_roam = std::ranges::all_of(units, roams);
    const Forces forces = battle.forces();
    const Officer& giver = forces.officer(order.unit, order.giver(forces));
    for (const UnitId id : units) {
        if (all_roam || !roams(id))
            order.distance =
                std::clamp(distance_from(battle, giver, id), order.distance, longest_length);
    }
    return order;
}

std::vector<Moves> give_order(Battle& battle, std::span<const UnitId> units, Purpose purpose,
                              Dice& dice, Log& log) {
    Compliance result = battle.act(order_to(battle, units, purpose), dice, log);
    if (result.mishap) blunder(battle, {units.begin(), units.end()}, *result.mishap, dice, log);
    return std::move(result.obedient);
}

}  // namespace astragal::hail_caesar
