#include "rules/successors/screen/missile_fire.hpp"

#include "field/line_up.hpp"
#include "field/sight.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/route.hpp"

namespace astragal::successors {
namespace {

// SU-14: an engine minds only woods that its target stands in.
bool is_in_woods(const Battle& battle, UnitId id, const Base& from, UnitId target) {
    const Vec to = battle.base(target).centre;
    const Vec start = battle.troop(id).is(Card::engine) ? to : from.centre;
    return battle.terrain().crosses(Ground::woods, start, to);
}

// SU-14, SU-16, SU-44
Checked<Shot> aim(const Battle& battle, UnitId id, const Base& from, UnitId target) {
    const Troop& troop = battle.troop(id);
    const action::Shoot shoot{id, target, gap(from, battle.base(target)),
                              is_in_woods(battle, id, from, target), battle.clock().is_reaction()};
    if (const Objection objection = shoot.check_facts(battle.forces())) return *objection;

    bool is_overhead = false;
    const auto blocks = [&](UnitId other) {
        const bool is_shot_over = gap(from, battle.base(other)) < troop.weapon.least;
        is_overhead = is_overhead || is_shot_over;
        return !is_shot_over;
    };
    if (const auto objection =
            why_unseen(battle.field(), id, from, troop.is_skirmisher(), target, su(44), blocks)) {
        return *objection;
    }
    return Shot{shoot, RuleIds{su(14)}.add_if(is_overhead, su(16))};
}

Checked<HitAndRun> measure_raid(const Battle& battle, const Raid& order) {
    const UnitId id = order.unit;

    const action::Shoot shoot{id, order.target};
    if (const Objection objection = shoot.check_units(battle.forces())) return *objection;

    // 1. Close just enough to be in range.
    const Base& start = battle.base(id);
    const Vec between = separation(start, battle.base(order.target));
    const bool woods = is_in_woods(battle, id, start, order.target);
    const Inches range = range_of(battle.troop(id), woods, battle.rules());
    const Vec closing = direction_of(between) * std::max(length(between) - range, 0_in);
    const auto [grounds, cost] = journey_of(battle, id, start.centre, start.centre + closing);
    const Pace pace = pace_of(battle.troop(id), battle.unit(id).formation, Purpose::charge,
                              {grounds}, battle.rules());
    const Inches spare = std::max(pace.allowance - cost, 0_in);
    if (const Inches whole = cost + order.back.value_or(0_in); !is_within(whole, pace.allowance)) {
        return Refusal{"that run at {other} takes {measured}, and {unit} has {limit}", su(4),
                       order.target, whole, pace.allowance};
    }
    const Stance stance = shifted(battle.stance(id), closing);
    if (const auto objection = route_of(battle, id).why_no_way(stance)) return *objection;

    // 2. Shoot from there.
    const auto shot = aim(battle, id, start.in(stance), order.target);
    if (!shot) return shot.refusal();
    const Vec toward = battle.base(order.target).centre - start.centre;
    return HitAndRun{*shot, Bearing::along(length(between) > tolerance ? between : toward), closing,
                     order.back.value_or(std::min(cost, spare)), spare};
}

void run_in(Battle& battle, const Step& step, const HitAndRun& raid, Dice& dice, Log& log) {
    const UnitId id = step.unit;
    const Stance to = shifted(battle.stance(id), raid.closing);
    if (is_halted(battle, step, to, log)) return;
    battle.move_to(id, to);
    const RuleIds rules = RuleIds{su(4)}.add(raid.shot.rules);
    const std::string& target = battle.name(raid.shot.target);
    if (length(raid.closing) >= least_move) {
        log.note(rules, "{} runs in {} and shoots at {}, {} away.", battle.name(id),
                 length(raid.closing), target, *raid.shot.range);
    } else {
        log.note(rules, "{} shoots at {}, {} away, ready to run.", battle.name(id), target,
                 *raid.shot.range);
    }
    name_move_rules(battle, id, Purpose::charge, log);
    battle.act(raid.shot, dice, log);
    battle.put_off({.kind = Step::Kind::run_back,
                    .unit = id,
                    .way = raid.heading.reversed(),
                    .inches = std::min(step.inches, raid.spare),
                    .declined = step.declined});
}

}  // namespace

Objection why_no_shot(const Battle& battle, UnitId id) {
    if (const Objection objection = why_no_missiles(battle.forces(), id)) return objection;
    return action::Shoot{id}.check_turn(battle.forces());
}

Checked<Shot> plan_shot(const Battle& battle, UnitId id, UnitId target) {
    const action::Shoot shoot{id, target};
    if (const auto objection = shoot.check_units(battle.forces())) return *objection;
    if (const auto objection = shoot.check_turn(battle.forces())) return *objection;
    if (const auto objection = battle.why_no_answer(target)) return *objection;
    return aim(battle, id, battle.base(id), target);
}

void take_shot(Battle& battle, const Shot& shot, Dice& dice, Log& log) {
    const bool from_hold = shot.from_hold;
    const bool was_saved = battle.clock().phase == Phase::march;
    log.note(RuleIds(shot.rules)
                 .add_if(from_hold, su(7))
                 .add_if(was_saved || battle.troop(shot.unit).is(Card::engine), su(13)),
             "{} shoots {}at {}, {} away.", battle.name(shot.unit), from_hold ? "from hold " : "",
             battle.name(shot.target), *shot.range);
    battle.act(shot, dice, log);
    if (from_hold) resume(battle);
}

Objection why_no_raid(const Battle& battle, UnitId id) {
    if (!battle.troop(id).is_skirmisher()) {
        return Refusal{"only psiloi and light cavalry can hit and run", su(4)};
    }
    if (auto objection = why_no_missiles(battle.forces(), id)) return objection;
    return why_no_charge(battle, id);
}

Checked<HitAndRun> plan_raid(const Battle& battle, const Raid& order) {
    if (const auto objection = why_no_raid(battle, order.unit)) return *objection;
    return measure_raid(battle, order);
}

void make_raid(Battle& battle, const HitAndRun& raid, Dice& dice, Log& log) {
    const UnitId id = raid.shot.unit;
    battle.record(id, Deed::committed);
    const Step step{
        .kind = Step::Kind::raid, .unit = id, .other = raid.shot.target, .inches = raid.back};
    run_in(battle, step, raid, dice, log);
}

void finish_raid(Battle& battle, const Step& step, Dice& dice, Log& log) {
    // Losses on the way in may have left it too narrow to come within range.
    if (const auto raid = measure_raid(battle, {step.unit, step.other})) {
        run_in(battle, step, *raid, dice, log);
    } else {
        log.note({su(4), su(47)}, "{} is driven back without a shot.", battle.name(step.unit));
    }
}

}  // namespace astragal::successors
