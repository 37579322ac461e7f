#include "rules/hail_caesar/orders.hpp"

#include "rules/hail_caesar/charge.hpp"
#include "rules/hail_caesar/command.hpp"
#include "rules/hail_caesar/fight_procedure.hpp"
#include "rules/hail_caesar/fighting.hpp"
#include "rules/hail_caesar/melee.hpp"
#include "rules/hail_caesar/missile_fire.hpp"
#include "rules/hail_caesar/procedures.hpp"
#include "rules/hail_caesar/turn.hpp"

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

/// The checks that every order shares.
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

/// Each unit's target: the one named, or else the nearest that it could reach. Refuses a charge
/// that none of them could make.
std::map<UnitId, UnitId> targets_of(const Battle& battle, const Charge& order) {
    std::map<UnitId, UnitId> targets;
    std::optional<UnitId> any;
    for (const UnitId id : order.units) {
        if (battle.is_shaken(id))
            battle.require(
                id, plan_charge(battle, id, battle.nearest_enemy(id).value_or(id), 0).refusal());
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
        for (const auto& [id, moves] : roll(order.units, Errand::move, "advance")) {
            go(battle_, id,
               furthest(battle_, id, battle_.stance(id).facing, moves,
                        order.inches.value_or(longest_length)),
               dice_, log_);
        }
    }

    void operator()(const Move& order) const {
        battle_.require(order.unit, why_no_order(battle_, order.unit));
        const Stance to = destination(order, most_moves);
        for (const auto& [id, moves] : roll({order.unit}, Errand::move, "move")) {
            go(battle_, id, on_the_way_to(battle_, id, to, moves), dice_, log_);
        }
    }

    void operator()(const Charge& order) const {
        const std::map<UnitId, UnitId> targets = targets_of(battle_, order);
        for (const auto& [id, moves] : roll(order.units, Errand::charge, "charge")) {
            declare_charge(battle_, id, targets.at(id), moves);
        }
    }

    void operator()(const Form& order) const {
        battle_.require(order.unit, why_no_order(battle_, order.unit));
        battle_.require(order.unit, why_not_form(battle_, order.unit, order.formation));
        if (roll({order.unit}, Errand::move, "change formation").empty()) return;
        battle_.set_formation(order.unit, order.formation);
        log_.note({hc(46)}, "{} forms {}.", battle_.name(order.unit),
                  order.formation == Formation::open ? "open order" : name_of(order.formation));
    }

    // HC-34
    void operator()(const Rally& order) const {
        battle_.require(order.unit, why_no_rally(battle_, order.unit));
        if (roll({order.unit}, Errand::personal, "rally").empty()) return;
        const int left = --battle_.roster().units[order.unit].casualties;
        log_.note({hc(34)}, "{} rallies, and has {}.", battle_.name(order.unit),
                  Count{left, "casualty", "casualties"});
    }

    void operator()(const FollowMe& order) const {
        battle_.require(order.unit, why_no_order(battle_, order.unit));
        const Stance to = destination(order, battle_.rules().command.follow_me_moves);
        if (is_led(order.unit)) go(battle_, order.unit, to, dice_, log_);
    }

    void operator()(const LeadCharge& order) const {
        const int moves = battle_.rules().command.follow_me_moves;
        battle_.require(order.unit, why_no_order(battle_, order.unit));
        require_charge(order.unit, order.target, moves);
        if (is_led(order.unit)) declare_charge(battle_, order.unit, order.target, moves);
    }

    void operator()(const Shift& order) const {
        battle_.require(order.unit, why_no_initiative(battle_, order.unit));
        const Stance to = destination(order, 1);
        take_initiative(order.unit);
        go(battle_, order.unit, to, dice_, log_);
    }

    void operator()(const Rush& order) const {
        battle_.require(order.unit, why_no_initiative(battle_, order.unit));
        require_charge(order.unit, order.target, 1);
        take_initiative(order.unit);
        declare_charge(battle_, order.unit, order.target, 1);
    }

    void operator()(const Ride& order) const {
        battle_.require(order.unit, why_no_ride(battle_, order.unit));
        log_.note({hc(47)}, "{} rides to {}.", commander_of(order.unit), battle_.name(order.unit));
        ride_to(order.unit);
    }

    void operator()(const Join& order) const {
        battle_.require(order.unit, why_no_join(battle_, order.unit));
        log_.note({hc(47)}, "{} joins the fight of {}, with {}.", commander_of(order.unit),
                  battle_.name(order.unit), Count{order.attacks, "attack"});
        ride_to(order.unit).attacks = order.attacks;
    }

    void operator()(const Shoot& order) const {
        const Shot shot = battle_.legal(order.unit, plan_shot(battle_, order.unit, order.target));
        log_.note({hc(48)}, "{} shoots at {}, {} away.", battle_.name(shot.unit),
                  battle_.name(shot.target), shot.aim.range);
        take_shot(battle_, shot, dice_, log_);
    }

    void operator()(const Done& /*order*/) const { end_phase(battle_, dice_, log_); }

    void operator()(const Concede& /*order*/) const {
        battle_.clock().phase = Phase::over;
        battle_.clock().questions.clear();
        battle_.clock().winner = opponent(side_);
        log_.note({}, "{} concedes.", battle_.setup().sides[side_]);
    }

    /// Every other order answers the question in hand.
    template <class Answer>
    void operator()(const Answer& answer) const {
        const Question question = *battle_.question();
        if (question.matter == Matter::charge) {
            battle_.require(question.unit, why_not_respond(battle_, answer));
            meet_charge(battle_, answer, dice_, log_);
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
        return authority_over(battle_, {&id, 1}).name;
    }

    [[nodiscard]] std::vector<std::pair<UnitId, int>> roll(const UnitList& units, Errand errand,
                                                           std::string_view to) const {
        if (log_.is_heard()) {
            std::vector<std::string_view> names;
            for (const UnitId id : units)
                names.emplace_back(units.size() > 1 ? battle_.setup().names.handle(id)
                                                    : battle_.name(id));
            log_.note(RuleIds{}.add_if(units.size() > 1, hc(46)), "{} orders {} to {}.",
                      commander_of(units.front()), fmt::join(names, ", "), to);
        }
        return roll_for(battle_, units, errand, dice_, log_);
    }

    [[nodiscard]] bool is_led(UnitId id) const {
        if (roll({id}, Errand::personal, "follow").empty()) return false;
        log_.note({hc(34)}, "{} follows its commander.", battle_.name(id));
        return true;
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

void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log) {
    admit(battle, side, order);
    std::visit(Executor(battle, side, dice, log), order);
    play_on(battle, dice, log);
}

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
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
