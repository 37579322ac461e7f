#include "rules/hail_caesar/screen/orders.hpp"

#include "field/halts.hpp"
#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/fighting.hpp"
#include "rules/hail_caesar/screen/frenzy.hpp"
#include "rules/hail_caesar/screen/general.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"

namespace astragal::hail_caesar {
namespace {

/// Carries out one admitted order.
class Executor {
public:
    Executor(Battle& battle, Side side, Dice& dice, Log& log)
        : battle_(battle), side_(side), dice_(dice), log_(log) {}

    void operator()(const Deploy& order) const { deploy(battle_, order, hc(51), log_); }

    void operator()(const Advance& order) const {
        for (const UnitId id : order.units) {
            const Inches most = move_of(battle_, id) * most_moves;
            if (!order.inches || is_within(*order.inches, most)) continue;
            battle_.require(id, Refusal{"{unit} can go {limit} at most, not {measured}", hc(35), id,
                                        *order.inches, most});
        }
        for (const auto& [id, moves] : roll(order.units, Purpose::move, "advance")) {
            go_along(battle_, id, battle_.stance(id).facing, moves,
                     order.inches.value_or(longest_length), dice_, log_);
        }
    }

    void operator()(const Move& order) const {
        const Stance to = destination(order, most_moves);
        for (const auto& [id, moves] : roll({order.unit}, Purpose::move, "move")) {
            const Objection too_far = why_out_of_reach(battle_, id, to, moves);
            go(battle_, id, too_far ? on_the_way_to(battle_, id, to, moves) : to, dice_, log_);
            tell_of_halt(id, too_far, battle_.setup().names, log_);
        }
    }

    void operator()(const Charge& order) const {
        const std::map<UnitId, UnitId> targets = targets_of(battle_, order);
        for (const auto& [id, moves] : roll(order.units, Purpose::charge, "charge")) {
            declare_charge(battle_, id, targets.at(id), moves);
        }
    }

    void operator()(const Form& order) const {
        battle_.require(order.unit, why_not_form(battle_, order.unit, order.formation));
        if (roll({order.unit}, Purpose::move, "change formation").empty()) return;
        battle_.set_formation(order.unit, order.formation);
        battle_.mark_moved(order.unit);
        mark_hauled(battle_, order.unit, false);
        log_.note({hc(46)}, "{} forms {}.", battle_.name(order.unit),
                  order.formation == Formation::open ? "open order" : name_of(order.formation));
    }

    void operator()(const Rally& order) const { roll({order.unit}, Purpose::rally, "rally"); }

    void operator()(const FollowMe& order) const {
        const Stance to = destination(order, battle_.rules().command.follow_me_moves);
        if (!roll({order.unit}, Purpose::follow_me, "follow").empty())
            go(battle_, order.unit, to, dice_, log_);
    }

    void operator()(const LeadCharge& order) const {
        require_charge(order.unit, order.target, battle_.rules().command.follow_me_moves);
        for (const auto& [id, moves] : roll({order.unit}, Purpose::lead_charge, "follow"))
            declare_charge(battle_, id, order.target, moves);
    }

    void operator()(const Shift& order) const {
        const bool is_fleeing = battle_.is_engaged(order.unit);
        battle_.require(order.unit, is_fleeing ? why_no_flight(battle_.forces(), order.unit)
                                               : why_no_initiative(battle_, order.unit));
        const Stance to = destination(order, 1);
        if (is_fleeing) {
            battle_.act(action::FeignFlight{order.unit}, dice_, log_);
        } else {
            take_initiative(order.unit);
        }
        go(battle_, order.unit, to, dice_, log_);
    }

    void operator()(const Rush& order) const {
        battle_.require(order.unit, why_no_initiative(battle_, order.unit));
        const int moves = moves_to_rush(battle_, order.unit);
        require_charge(order.unit, order.target, moves);
        take_initiative(order.unit);
        if (moves > 1) {
            log_.note({hc(71)}, "{} is frenzied, and has {}.", battle_.name(order.unit),
                      Count{moves, "move"});
        }
        declare_charge(battle_, order.unit, order.target, moves);
    }

    void operator()(const Ride& order) const {
        battle_.require(order.unit, why_no_ride(battle_, order.unit));
        log_.note({hc(47)}, "{} rides to {}.", commander_of(order.unit), battle_.name(order.unit));
        ride_to(order.unit);
    }

    void operator()(const Join& order) const {
        battle_.require(order.unit, why_no_join(battle_, order.unit));
        if (const int most = battle_.rules().melee.most_commander_attacks; order.attacks > most)
            refuse("a commander adds at most {} (HC-25)", Count{most, "attack"});
        log_.note({hc(47)}, "{} joins the fight of {}, with {}.", commander_of(order.unit),
                  battle_.name(order.unit), Count{order.attacks, "attack"});
        ride_to(order.unit).attacks = order.attacks;
    }

    template <GeneralsCommand Kind>
    void operator()(const Kind& order) const {
        carry_out(battle_, order, log_);
    }

    void operator()(const Shoot& order) const {
        const action::Shoot shot =
            battle_.legal(order.unit, plan_shot(battle_, order.unit, order.target));
        log_.note({hc(48)}, "{} shoots at {}, {} away.", battle_.name(shot.unit),
                  battle_.name(shot.target), shot.aim.range);
        take_shot(battle_, shot, dice_, log_);
    }

    void operator()(const Done& /*order*/) const { end_phase(battle_, dice_, log_); }

    void operator()(const Concede& /*order*/) const {
        battle_.clock().phase = Phase::over;
        battle_.clock().questions.clear();
        battle_.clock().winner = opponent(side_);
        log_.note({}, "The battle is conceded by {}.", battle_.setup().sides[side_]);
    }

    /// Every other order answers the question in hand.
    template <class Answer>
    void operator()(const Answer& answer) const {
        const Question question = *battle_.question();
        if (question.matter == Matter::charge) {
            meet_charge(battle_, response_in(answer), dice_, log_);
            return;
        }
        battle_.clock().questions.erase(battle_.clock().questions.begin());
        const bool is_wavering = question.matter == Matter::waver;
        if (std::is_same_v<Answer, FollowUp>) {
            follow_up(battle_, question, log_);
        } else if (std::is_same_v<Answer, Retire>) {
            is_wavering ? retreat(battle_, question.unit, dice_, log_)
                        : retire(battle_, question, log_);
        } else if (is_wavering) {
            battle_.roster().units[question.unit].disordered = true;
            log_.note({hc(18)}, "{} holds, in disorder.", battle_.name(question.unit));
        } else {
            log_.note({hc(22)}, "{} stands.", battle_.name(question.unit));
        }
    }

private:
    template <class Kind>
    [[nodiscard]] Stance destination(const Kind& order, int moves) const {
        const Stance to{order.to, order.facing.value_or(battle_.stance(order.unit).facing)};
        battle_.require(order.unit, why_out_of_reach(battle_, order.unit, to, moves));
        return to;
    }

    void require_charge(UnitId id, UnitId target, int moves) const {
        if (const auto onset = plan_charge(battle_, id, target, moves); !onset)
            battle_.require(id, onset.refusal());
    }

    [[nodiscard]] std::string_view commander_of(UnitId id) const {
        return battle_.forces().commander_of(id, Rank::commander).name;
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): nobody moves after a rally.
    std::vector<Moves> roll(const UnitList& units, Purpose purpose, std::string_view to) const {
        if (log_.is_heard()) {
            const bool is_group = units.size() > 1;
            const Rank rank = battle_.forces().rank_over(units.front());
            log_.note(RuleIds{}.add_if(is_group, hc(46)).add_if(rank == Rank::general, hc(77)),
                      "{} orders {} to {}.",
                      battle_.forces().commander_of(units.front(), rank).name,
                      is_group ? battle_.forces().handles(units) : battle_.name(units.front()), to);
        }
        return give_order(battle_, units, purpose, dice_, log_);
    }

    void take_initiative(UnitId id) const {
        battle_.roster().units[id].deeds.add(Deed::ordered);
        log_.note({hc(34)}, "{} acts on its own initiative.", battle_.name(id));
    }

    Division& ride_to(UnitId id) const {  // NOLINT(modernize-use-nodiscard)
        Division& division = battle_.roster().divisions[battle_.division_of(id)];
        division.commander_with = id;
        division.has_ridden = division.is_silent = true;
        return division;
    }

    Battle& battle_;
    Side side_;
    Dice& dice_;
    Log& log_;
};

}  // namespace

void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log) {
    admit(battle, side, order);
    std::visit(Executor(battle, side, dice, log), order);
    play_on(battle, dice, log);
}

}  // namespace astragal::hail_caesar
