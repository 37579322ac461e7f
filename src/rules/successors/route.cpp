#include "rules/successors/route.hpp"

namespace astragal::successors {
namespace {

// SU-40
bool may_pass_through(const Battle& battle, UnitId id, UnitId other) {
    return battle.are_friends(id, other) &&
           (battle.troop(id).is_skirmisher() || battle.troop(other).is(Card::psiloi)) &&
           !battle.is_engaged(other);
}

/// Calls `visit(other, refusal)` for each enemy that a journey must keep `refusal.limit` from.
template <class Visit>
void for_each_shunned(const Battle& battle, Journey journey, const Base& around, Inches reach,
                      Visit visit) {
    const MovementData& rules = battle.rules().movement;
    const bool is_cavalry = battle.troop(journey.unit).is(Card::cavalry);
    const Inches from_elephants = is_cavalry ? rules.keep_from_elephants : 0_in;
    const Inches from_enemy = journey.target ? 0_in : rules.keep_from_enemy;
    const Inches widest = std::max(from_elephants, from_enemy);
    if (widest == 0_in) return;
    battle.field().for_each_near(journey.unit, around, reach + widest, [&](UnitId other) {
        if (battle.are_friends(journey.unit, other)) return;
        if (from_elephants > from_enemy && battle.troop(other).is(Card::elephant)) {
            visit(other, Refusal{"{unit} will not go within {limit} of {other}", su(30), other,
                                 0_in, from_elephants});
        } else if (from_enemy > 0_in &&
                   may_be_within(around, battle.base(other), reach + from_enemy)) {
            visit(other, Refusal{"{unit} would come within {limit} of {other}", su(11), other, 0_in,
                                 from_enemy});
        }
    });
}

/// `slack` eases the distances, so that a move planned to a limit passes its check.
Halt first_halt(const Battle& battle, Journey journey, const Base& from, Vec travel, Inches slack) {
    Halt halt = battle.field().first_obstacle(journey.unit, from, travel, [&](UnitId other) {
        return other != journey.target && !may_pass_through(battle, journey.unit, other);
    });
    const auto keep_away = [&](UnitId other, const Refusal& why) {
        halt.shorten(fraction_keeping_away(from, travel, battle.base(other), why.limit - slack),
                     why);
    };
    for_each_shunned(battle, journey, from.shifted(travel * 0.5), length(travel) * 0.5, keep_away);
    return halt;
}

}  // namespace

Inches cost_of(const Battle& battle, UnitId id, Vec from, Vec to) {
    double factor = 0;
    for (const Stretch& stretch : battle.terrain().stretches(from, to)) {
        factor += stretch.share / speed_on(battle.troop(id), stretch.grounds, battle.rules());
    }
    return Inches::of(norm(to - from) * factor);
}

Vec travel_for(const Battle& battle, UnitId id, Vec direction, Inches allowance) {
    const Vec from = battle.base(id).centre;
    const Vec travel = direction * allowance;
    double left = 1;
    double gone = 0;
    for (const Stretch& stretch : battle.terrain().stretches(from, from + travel)) {
        const double speed = speed_on(battle.troop(id), stretch.grounds, battle.rules());
        const double covered = std::min(stretch.share, left * speed);
        gone += covered;
        if (covered < stretch.share) break;
        left -= covered / speed;
    }
    return travel * gone;
}

Objection why_too_near(const Battle& battle, Journey journey, const Base& from, const Base& to) {
    Objection objection;
    for_each_shunned(battle, journey, to, 0_in, [&](UnitId other, const Refusal& why) {
        const Inches now = gap(to, battle.base(other));
        if (objection || is_within(why.limit, now)) return;
        if (!is_within(gap(from, battle.base(other)), now)) objection = why;
    });
    return objection;
}

Objection why_no_way(const Battle& battle, Journey journey, Stance to) {
    const Base& start = battle.base(journey.unit);
    const Base end = start.in(to);
    if (auto objection = battle.field().why_no_room(journey.unit, end)) return objection;
    if (auto objection = why_too_near(battle, journey, start, end)) return objection;

    // The unit may turn at the end of its journey, or else at the start.
    const Vec travel = end.centre - start.centre;
    const Objection objection = first_halt(battle, journey, start, travel, tolerance).why;
    if (!objection || to.facing == battle.stance(journey.unit).facing) return objection;
    return first_halt(battle, journey, end.shifted(-travel), travel, tolerance).why;
}

Halt room_to_move(const Battle& battle, UnitId id, const Base& from, Vec travel) {
    Halt halt = first_halt(battle, {id}, from, travel, 0_in);
    battle.field().halt_at_table_edge(halt, from, travel);
    halt.shorten(battle.field().standing_room(id, from, travel, halt.fraction, halt.fraction),
                 {"{unit} has no room to stand beyond its friends", su(40)});
    return halt;
}

RuleIds limits_reached(const Battle& battle, UnitId id) {
    RuleIds rules;
    for_each_shunned(
        battle, {id}, battle.base(id), tolerance, [&](UnitId other, const Refusal& why) {
            const Inches apart = battle.gap_between(id, other);
            rules.add_if(is_within(apart, why.limit) && is_within(why.limit, apart), why.rule);
        });
    return rules;
}

}  // namespace astragal::successors
