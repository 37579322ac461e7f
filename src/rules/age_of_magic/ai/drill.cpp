#include <algorithm>

#include "rules/age_of_magic/actions/charge.hpp"
#include "rules/age_of_magic/actions/chase.hpp"
#include "rules/age_of_magic/actions/melee.hpp"
#include "rules/age_of_magic/actions/morale.hpp"
#include "rules/age_of_magic/actions/shoot.hpp"
#include "rules/age_of_magic/ai/player.hpp"
#include "rules/age_of_magic/screen/due_rolls.hpp"
#include "rules/age_of_magic/screen/movement.hpp"
#include "rules/age_of_magic/screen/orders.hpp"
#include "rules/age_of_magic/screen/turn.hpp"

namespace astragal::age_of_magic {
namespace {

/// The casualties of a middling roll of the most dice.
int likely(const Attack& attack, const RuleData& rules) {
    const int basic = attack.basic_value(rules);
    const int result = basic + attack.cap_at(basic, rules) * (7 - 2 * rules.risk.price) / 2;
    return casualties_at(percent_for(attack.arm, result, rules), attack.size, attack.target_size);
}

/// The two blows of a charge's first turn, if the target answers as it would if left to itself.
struct Clash {
    Attack given;
    Attack taken;
};

Clash clash_of(const Battle& battle, UnitId charger, UnitId target) {
    const Unit& unit = battle.unit(charger);
    const Area area = battle.unit(target).area;
    const Facing facing = facing_struck(unit.area, area, battle.side_of(target));
    const action::Blow reply{
        .unit = target,
        .target = charger,
        .posture = braces_unbidden(battle, target) ? Posture::braced : Posture::fighting,
        .struck_in = facing,
        .enemies = battle.enemies_of(target) + 1,
        .is_charged = true};
    Clash clash{action::Blow{charger, target, Posture::charging, facing}.attack(battle),
                reply.attack(battle)};
    // It leaves its ground behind.
    if (unit.area != area)
        clash.given.position = unit.position_on(Position::normal, battle.rules());
    return clash;
}

/// Weighs the choices of one unit.
class Captain {
public:
    Captain(const Battle& battle, UnitId id)
        : battle_(&battle),
          id_(id),
          unit_(&battle.unit(id)),
          side_(battle.side_of(id)),
          armies_{{battle.size_of(Side::first), battle.size_of(Side::second)}} {}

    [[nodiscard]] Order write_order(const Plans& own, RandomStream& random) const {
        BestOrder<Order> best;
        // A little chance keeps it from being read.
        const auto offer = [&]<class Kind>(double worth, const Kind& order) {
            // The loop below offers no attack that a free unit could not make.
            constexpr bool is_legal = !std::is_same_v<Kind, Defend> && !std::is_same_v<Kind, Rally>;
            if (worth > 0 && (is_legal || !why_not(*battle_, id_, plan_for(order, side_))))
                best.offer(worth * (80 + random.below(41)), order);
        };
        const int charge = reach_of(*battle_, id_, Errand::charge);
        const int shot = reach_of(*battle_, id_, Errand::shoot);
        const int hit_and_run = reach_of(*battle_, id_, Errand::hit_and_run);
        bool has_enemy_near = false;
        for (const UnitId enemy : battle_->present(opponent(side_))) {
            const int steps = steps_between(unit_->area, battle_->unit(enemy).area);
            if (steps <= charge) {
                has_enemy_near = true;
                offer(worth_of_charge(enemy, own), Charge{id_, enemy});
            }
            if (unit_->missile == 0 || battle_->is_in_old_melee(enemy)) continue;
            if (steps <= shot) {
                offer(worth_of_shot(enemy, false), Shoot{id_, enemy});
            } else if (steps <= hit_and_run) {
                offer(worth_of_shot(enemy, true), HitAndRun{id_, enemy});
            }
        }
        for (const UnitId other : battle_->present(side_)) {
            if (may_shield(other, own)) offer(worth_of_shield(other), Defend{id_, other});
        }
        if (unit_->morale == Morale::poor) offer(harm(id_, 0, 1) / 3, Rally{id_});
        if (best.order() && (has_enemy_near || unit_->missile > 0)) return *best.order();
        return has_enemy_near ? hold(own) : advance();
    }

    [[nodiscard]] Order answer() const {
        if (!may_answer(*battle_, id_)) {
            const Units marks = marks_of(*battle_, id_);
            return Aim{id_, std::ranges::max(marks, {}, [&](UnitId mark) {
                           return worth_of_shot(mark, false);
                       })};
        }
        const Contact& charge = charge_to_meet(*battle_, id_);
        action::Blow reply = action::Blow::between(*battle_, id_, charge.attacker);
        reply.posture = Posture::fighting;  // It has yet to answer.
        const Attack given = reply.attack(*battle_);
        const Attack taken = action::Blow::between(*battle_, charge.attacker, id_).attack(*battle_);
        const bool is_losing =
            harm(id_, likely(taken, rules())) > harm(charge.attacker, likely(given, rules()));
        if (is_losing && !unit_->has(Deed::interposed) && can_outrun(id_, charge.attacker))
            return Evade{id_};
        if (!unit_->is_mounted && charge.facing == Facing::front) return Brace{id_};
        return CounterCharge{id_};
    }

private:
    [[nodiscard]] const RuleData& rules() const { return battle_->rules(); }

    /// The share of the day that has gone. It grows bolder with that.
    [[nodiscard]] double dusk() const {
        return static_cast<double>(battle_->record.turn) / battle_->setup->turn_limit;
    }

    /// As a share of its army. A unit that routs is lost whole, and each level is a step to that.
    [[nodiscard]] double harm(UnitId id, int casualties, int levels) const {
        const Unit& unit = battle_->unit(id);
        const bool routs = stepped(unit.morale, levels) == Morale::routing;
        const double men = routs ? unit.men : casualties + 0.2 * levels * (unit.men - casualties);
        return men / armies_[battle_->side_of(id)];
    }
    [[nodiscard]] double harm(UnitId id, int casualties,
                              Circumstances doing = {When::fighting}) const {
        const int leeway = bonus_of(*battle_, id, On::drops, doing);
        return harm(id, casualties,
                    morale_lost(casualties, battle_->unit(id).men, leeway, rules()));
    }

    [[nodiscard]] bool can_outrun(UnitId id, UnitId charger) const {
        if (const int lead = lead_of(*battle_, charger, id); lead != 0) return lead < 0;
        if (!battle_->has_special_rules(id) && !battle_->has_special_rules(charger))
            return battle_->unit(id).leader.in_a_chase() >=
                   battle_->unit(charger).leader.in_a_chase();
        const Contest chase = Contest::between(*battle_, charger, id);
        const auto prospects = [&](const Contestant& one) {
            // A second try is worth about as much as the price of a die.
            const int rerolls =
                chase.parties_of(one).rerolls(On::chase, On::enemy_chase, rules()).total();
            return chase.basic_value(one, rules()) +
                   rules().risk.price * std::min(rerolls, most_rerolls);
        };
        return prospects(chase.defender) >= prospects(chase.attacker);
    }

    [[nodiscard]] double worth_of_shot(UnitId enemy, bool is_moving) const {
        const Attack shot = action::Shoot{id_, enemy, is_moving}.attack(*battle_);
        return harm(enemy, likely(shot, rules()), Circumstances{});
    }

    [[nodiscard]] double worth_of_charge(UnitId enemy, const Plans& own) const {
        const bool is_pinned = battle_->is_engaged(enemy);
        Clash clash = clash_of(*battle_, id_, enemy);
        if (!is_pinned) clash.given.facing = Facing::front;
        const auto friends = std::ranges::count(own, Plan{Errand::charge, enemy});
        clash.taken.size /= static_cast<int>(friends) + 1;
        const double worth = harm(enemy, likely(clash.given, rules())) -
                             (1 - dusk()) * harm(id_, likely(clash.taken, rules()));
        if (is_pinned || !can_outrun(enemy, id_)) return worth;
        // It will most likely get away, though it gives ground. That is not worth a good position.
        return unit_->ground == Position::advantage && dusk() < 0.5 ? 0 : worth / 20;
    }

    /// A skirmisher in its area, who has no other shield and is not charging.
    [[nodiscard]] bool may_shield(UnitId other, const Plans& own) const {
        const Unit& ward = battle_->unit(other);
        return unit_->order == Formation::close && ward.order == Formation::skirmish &&
               ward.area == unit_->area && !battle_->is_engaged(other) &&
               own[other].value_or(Plan{}).errand != Errand::charge &&
               std::ranges::count(own, Plan{Errand::defend, other}) == 0;
    }

    /// What it gains by taking the worst charge that the other cannot escape, which may not come.
    [[nodiscard]] double worth_of_shield(UnitId other) const {
        double most = 0;
        for (const UnitId enemy : battle_->present(opponent(side_))) {
            if (steps_between(unit_->area, battle_->unit(enemy).area) >
                    reach_of(*battle_, enemy, Errand::charge) ||
                battle_->is_engaged(enemy) || can_outrun(other, enemy))
                continue;
            const Clash met = clash_of(*battle_, enemy, id_);
            const double spared =
                harm(other, likely(clash_of(*battle_, enemy, other).given, rules()));
            most = std::max(most, spared + harm(enemy, likely(met.taken, rules())) -
                                      harm(id_, likely(met.given, rules())));
        }
        return most * (1 - dusk()) * 0.7;
    }

    [[nodiscard]] Order hold(const Plans& own) const {
        for (const UnitId other : battle_->present(side_)) {
            if (may_shield(other, own)) return Defend{id_, other};
        }
        return Stand{id_};
    }

    [[nodiscard]] Order advance() const {
        BestOrder<Order> best;
        for (const Area area : all_areas) {
            if (why_not(*battle_, id_, {Errand::move, std::nullopt, area})) continue;
            double pull = 0;
            for (const UnitId enemy : battle_->present(opponent(side_))) {
                const int steps = steps_between(area, battle_->unit(enemy).area);
                pull += static_cast<double>(battle_->unit(enemy).men) / (steps * steps);
            }
            best.offer(pull, Move{id_, destination_for(area, side_)});
        }
        return best.order().value_or(Stand{id_});
    }

    const Battle* battle_;
    UnitId id_;
    const Unit* unit_;
    Side side_;
    PerSide<int> armies_;
};

}  // namespace

Order drill_order(const Outlook& outlook, RandomStream& random) {
    const auto& [battle, side, own] = outlook;
    if (!battle.record.rolls.empty()) {
        const DueRoll& roll = battle.record.rolls.front();
        return Risk{roll.unit, {cap_on(battle, roll)}};
    }
    if (battle.record.phase == Phase::movement)
        return Captain(battle, *next_to_answer(battle, side)).answer();
    // To disengage costs as much as to stay, so those in a melee need no order.
    for (const UnitId id : battle.present(side)) {
        if (!own[id] && !battle.is_engaged(id)) return Captain(battle, id).write_order(own, random);
    }
    return Done{};
}

}  // namespace astragal::age_of_magic
