#include "rules/hail_caesar/forecast.hpp"

#include "rules/hail_caesar/admission.hpp"
#include "rules/hail_caesar/charge.hpp"
#include "rules/hail_caesar/command.hpp"
#include "rules/hail_caesar/fight_procedure.hpp"
#include "rules/hail_caesar/melee.hpp"
#include "rules/hail_caesar/missile_fire.hpp"
#include "rules/hail_caesar/procedures.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-36
std::vector<Forecast> fight_after_answer(const Battle& battle, const Order& answer) {
    const Question& charge = *battle.question();
    if (charge.matter != Matter::charge ||
        !is_one_of<Stand, ClosingShots, CloseRanks, Countercharge>(answer)) {
        return {};
    }
    battle.require(charge.unit, why_not_respond(battle, answer));
    const auto onset = plan_charge(battle, charge.other, charge.unit, charge.moves);
    if (!onset) return {};
    Engagement engagement = engagement_after(battle, onset->contact, onset->to);
    if (is_one_of<Countercharge>(answer)) engagement.groups.back().round = Round::charging;
    if (is_one_of<CloseRanks>(answer)) engagement.groups.back().closed_ranks = true;
    engagement.closing_shots = is_one_of<ClosingShots>(answer);
    return {{fmt::format("{} attacking {}, to the finish", battle.name(charge.other),
                         battle.name(charge.unit)),
             fight_call(engagement, std::nullopt)}};
}

}  // namespace

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    if (battle.question() != nullptr) return fight_after_answer(battle, order);
    std::vector<Forecast> rolls;
    const auto add_fight = [&](UnitId id, UnitId target, int moves) {
        const Onset onset = battle.legal(id, plan_charge(battle, id, target, moves));
        rolls.push_back(
            {fmt::format("{} against {} standing, to the finish", battle.name(id),
                         battle.name(target)),
             fight_call(engagement_after(battle, onset.contact, onset.to), std::nullopt)});
    };
    const auto add = [&]<class Kind>(const Kind& kind) {
        if constexpr (requires { kind.units; }) {
            rolls.push_back({"The order", order_call(authority_over(battle, kind.units))});
        } else if constexpr (requires { kind.unit; }) {
            if (is_one_of<Move, Form, Rally, FollowMe, LeadCharge>(order)) {
                rolls.push_back({"The order", order_call(authority_over(battle, {&kind.unit, 1}))});
            }
        }
    };
    std::visit(add, order);
    if (const auto* charge = std::get_if<Charge>(&order)) {
        for (const auto& [id, target] : targets_of(battle, *charge)) {
            if (plan_charge(battle, id, target, most_moves)) add_fight(id, target, most_moves);
        }
    }
    if (const auto* led = std::get_if<LeadCharge>(&order))
        add_fight(led->unit, led->target, battle.rules().command.follow_me_moves);
    if (const auto* rush = std::get_if<Rush>(&order)) add_fight(rush->unit, rush->target, 1);
    if (const auto* shoot = std::get_if<Shoot>(&order)) {
        const Shot shot = battle.legal(shoot->unit, plan_shot(battle, shoot->unit, shoot->target));
        rolls.push_back({battle.name(shot.unit),
                         shoot_call(battle.fighter(shot.unit), battle.fighter(shot.target),
                                    shot.aim, battle.rules())});
    }
    return rolls;
}

}  // namespace astragal::hail_caesar
