#include "rules/successors/screen/orders.hpp"

#include "field/halts.hpp"
#include "field/line_up.hpp"
#include "rules/successors/actions/fight.hpp"
#include "rules/successors/actions/melee.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/formation.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/manoeuvre.hpp"
#include "rules/successors/screen/missile_fire.hpp"
#include "rules/successors/screen/ride.hpp"

namespace astragal::successors {
namespace {

/// The checks that every order shares. Gives the one unit that it is for, if there is one.
std::optional<UnitId> admit(const Battle& battle, Side side, const Order& order) {
    const Clock& clock = battle.clock();
    if (clock.phase == Phase::over) refuse("the battle is over");
    if (side != battle.deciding() && !is_one_of<Concede>(order)) {
        refuse("it is for {} to act (SU-2)", battle.setup().sides[battle.deciding()]);
    }
    const auto check = [&]<class Kind>(const Kind& kind) -> std::optional<UnitId> {
        if (!is_in_season(battle, order)) {
            if (const std::optional<UnitId> charged = battle.agenda().charged)
                refuse("{} is charged, and must stand or evade (SU-4)", battle.name(*charged));
            if (clock.is_reaction()) refuse("units on hold can only charge, shoot or delay (SU-7)");
            if (is_one_of<Evade, StandFast>(order))
                refuse("'{}' is for light cavalry that have just been charged (SU-4)", Kind::verb);
            if (is_one_of<Delay>(order)) refuse("no enemy is moving near a unit on hold (SU-7)");
            refuse("'{}' is no order for the {} phase (SU-1)", Kind::verb, name_of(clock.phase));
        }
        if constexpr (requires {
                          { kind.unit } -> std::convertible_to<UnitId>;
                      }) {
            battle.require_own(side, kind.unit);
            return kind.unit;
        }
        return std::nullopt;
    };
    return std::visit(check, order);
}

/// Carries out one admitted order.
class Executor {
public:
    Executor(Battle& battle, Side side, Dice& dice, Log& log)
        : battle_(battle), side_(side), dice_(dice), log_(log) {}

    void operator()(const Deploy& order) const { deploy(battle_, order, su(46), log_); }

    void operator()(const Charge& order) const {
        make_charge(battle_,
                    battle_.legal(order.unit, plan_charge(battle_, order.unit, order.target)),
                    dice_, log_);
    }

    void operator()(const Raid& order) const {
        make_raid(battle_, battle_.legal(order.unit, plan_raid(battle_, order)), dice_, log_);
    }

    void operator()(const Hold& order) const {
        battle_.require(order.unit, why_no_hold(battle_, order.unit));
        battle_.record(order.unit, Deed::committed);
        battle_.record(order.unit, Deed::holding);
        log_.note({su(7)}, "{} goes on hold.", battle_.name(order.unit));
    }

    void operator()(const Delay& order) const {
        battle_.require(battle_.clock().intruders.front(), why_no_delay(battle_));
        delay(battle_, order.inches);
    }

    void operator()(const Evade& order) const {
        if (order.unit && order.unit != battle_.agenda().charged)
            refuse("{} is not the unit that is charged (SU-4)", battle_.name(*order.unit));
        evade(battle_);
    }

    void operator()(const StandFast& /*order*/) const {
        if (const auto charged = std::exchange(battle_.agenda().charged, std::nullopt))
            log_.note({}, "{} stands to fight.", battle_.name(*charged));
    }

    void operator()(const Advance& order) const {
        for (const UnitId id : order.units) {
            battle_.require_own(side_, id);
            battle_.require(id, why_no_move(battle_, id));
            require_within_move(id, order.inches);
        }
        const Inches inches = order.inches.value_or(longest_length);
        bool has_moved = false;
        std::vector<std::pair<UnitId, Refusal>> stuck;
        for (const UnitId id :
             battle_.leaders_first(order.units.empty() ? battle_.army(side_) : order.units)) {
            if (battle_.is_interrupted()) {
                // The rest follow in their turn, once the one that was halted has been answered.
                std::vector<Step>& steps = battle_.agenda().steps;
                if (!why_no_move(battle_, id))
                    steps.insert(steps.begin(),
                                 {.kind = Step::Kind::advance, .unit = id, .inches = inches});
                continue;
            }
            const Objection objection = advance(battle_, id, inches, log_);
            has_moved = has_moved || !objection;
            // An order to all is not for those that have no move.
            if (objection && !why_no_move(battle_, id)) stuck.emplace_back(id, *objection);
        }
        if (!has_moved && !stuck.empty())
            battle_.require(stuck.front().first, stuck.front().second);
        if (!has_moved) refuse("none of those units can advance (SU-10)");
        for (const auto& [id, why] : stuck) tell_of_halt(id, why, battle_.setup().names, log_);
    }

    void operator()(const Approach& order) const {
        if (order.target == order.unit || !battle_.unit(order.target).is_present()) {
            refuse("{} is not another unit on the table", battle_.name(order.target));
        }
        battle_.require(order.unit, why_no_move(battle_, order.unit));
        require_within_move(order.unit, order.inches);
        const Bearing toward = battle_.bearing(order.unit, order.target);
        move(order.unit, plan_course(battle_, order.unit,
                                     {toward, toward, order.inches.value_or(longest_length)}));
    }

    void operator()(const Wheel& order) const {
        const int degrees = order.hand == Hand::right ? order.degrees.value : -order.degrees;
        const Stance to = wheeled(battle_.base(order.unit), battle_.stance(order.unit), degrees);
        move(order.unit, plan_move(battle_, order.unit, to));
    }

    void operator()(const Move& order) const {
        const Stance to{order.to, order.facing.value_or(battle_.stance(order.unit).facing)};
        move(order.unit, plan_move(battle_, order.unit, to));
    }

    void operator()(const Form& order) const {
        battle_.require(order.unit, why_not(battle_, order));
        // SU-7: a new shape may bring it within reach.
        const bool was_covered = is_covered(battle_, order.unit);
        carry_out(battle_, order, log_);
        if (!was_covered) offer_answer(battle_, order.unit);
    }

    void operator()(const About& order) const {
        battle_.require(order.unit, why_not(battle_, order));
        turn_about(battle_, order.unit);
        battle_.record(order.unit, Deed::reformed);
        log_.note({su(10), su(41)}, "{} turns about.", battle_.name(order.unit));
    }

    void operator()(const Join& order) const {
        battle_.act(battle_.legal(order.unit, plan_ride(battle_, order.unit, order.target)), dice_,
                    log_);
    }

    void operator()(const Shoot& order) const {
        take_shot(battle_, battle_.legal(order.unit, plan_shot(battle_, order.unit, order.target)),
                  dice_, log_);
    }

    void operator()(const Done& /*order*/) const {
        if (battle_.agenda().charged) {
            (*this)(StandFast{});
        } else if (battle_.clock().is_reaction()) {
            let_pass(battle_);
        } else {
            end_orders(battle_);
        }
    }

    void operator()(const Concede& /*order*/) const {
        battle_.clock().phase = Phase::over;
        battle_.clock().intruders.clear();
        battle_.agenda() = {};
        battle_.clock().winner = opponent(side_);
        log_.note({}, "The battle is conceded by {}.", battle_.setup().sides[side_]);
    }

private:
    void require_within_move(UnitId id, std::optional<Inches> inches) const {
        if (!inches || is_within(*inches, move_of(battle_, id))) return;
        battle_.require(id, Refusal{"{unit} moves {limit}, not {measured}", su(10), id, *inches,
                                    move_of(battle_, id)});
    }

    void move(UnitId id, const Checked<Manoeuvre>& plan) const {
        make_move(battle_, id, battle_.legal(id, plan), log_);
    }

    Battle& battle_;
    Side side_;
    Dice& dice_;
    Log& log_;
};

/// The unit whose charge an order begins or settles, if there is one.
std::optional<UnitId> charger_in(const Battle& battle, const Order& order) {
    if (const auto* charge = std::get_if<Charge>(&order)) return charge->unit;
    if (!battle.agenda().charged || is_one_of<Concede>(order)) return std::nullopt;
    return battle.agenda().steps.back().unit;
}

/// Lets a charge run its course, with nobody answering from hold and its target standing where it
/// may choose, and fights the melee. Gives what it took for granted.
std::string fight_charge(Battle& battle, Side side, const Order& order, UnitId charger, Dice& dice,
                         Log& log) {
    const bool was_charged = battle.agenda().charged.has_value();
    const bool is_under_way = was_charged || battle.agenda().halted;
    std::vector<Step>& steps = battle.agenda().steps;
    steps.erase(steps.begin(), steps.end() - (is_under_way ? 1 : 0));
    bool is_watched = false;
    for (const Side each : both_sides) {
        for (const UnitId id : battle.army(each)) {
            if (id == charger || !battle.has(id, Deed::holding)) continue;
            is_watched = is_watched || (!is_under_way && !battle.are_friends(id, charger));
            battle.end_hold(id);
        }
    }

    Log unheard;
    std::visit(Executor(battle, side, dice, unheard), order);
    const bool may_evade = std::exchange(battle.agenda().charged, std::nullopt).has_value();
    play_on(battle, dice, unheard);
    if (!battle.is_engaged(charger)) return "";
    battle.act(action::Melee{charger, battle.roster().contacts.back().defender}, dice, log);

    if (!is_watched) return may_evade ? ", if the enemy stands" : "";
    return may_evade ? ", if the enemy stands and nobody answers from hold"
                     : ", if nobody answers from hold";
}

}  // namespace

bool is_in_season(const Battle& battle, const Order& order) {
    const Clock& clock = battle.clock();
    if (is_one_of<Done, Concede>(order)) return true;
    if (battle.agenda().charged) return is_one_of<Evade, StandFast>(order);
    if (clock.is_reaction()) return is_one_of<Charge, Shoot, Delay>(order);
    const bool is_move = is_one_of<Advance, Approach, Wheel, Move>(order);
    switch (clock.phase) {
        case Phase::deployment: return is_one_of<Deploy>(order);
        case Phase::charge: return is_one_of<Charge, Raid, Hold>(order);
        case Phase::manoeuvre: return is_move || is_one_of<Form, About, Join>(order);
        case Phase::shooting: return is_one_of<Shoot>(order);
        case Phase::march: return is_move || is_one_of<Shoot>(order);
        default: return false;
    }
}

void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log) {
    const std::optional<UnitId> unit = admit(battle, side, order);
    const bool is_answer = battle.is_interrupted();
    std::visit(Executor(battle, side, dice, log), order);
    if (unit && !is_answer) battle.clock().last_ordered = unit;
    play_on(battle, dice, log);
}

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    if (const std::optional<UnitId> charger = charger_in(battle, order)) {
        Battle copy = battle;
        std::string proviso;
        std::vector<Forecast> rolls = forecast_of([&](Dice& dice, Log& log) {
            proviso = fight_charge(copy, side, order, *charger, dice, log);
        });
        // A fight to the finish keeps its place at the head, and the charger's own blow is next.
        std::ranges::stable_partition(rolls, [&](const Forecast& each) {
            return each.call.procedure == Fight::heading().name ||
                   each.title == battle.name(*charger);
        });
        for (Forecast& each : rolls) each.title += proviso;
        return rolls;
    }
    const auto rolls_of = [&](const Shot& shot) {
        Battle copy = battle;
        return forecast_of([&](Dice& dice, Log& log) { copy.act(shot, dice, log); });
    };
    if (const auto* shoot = std::get_if<Shoot>(&order))
        return rolls_of(battle.legal(shoot->unit, plan_shot(battle, shoot->unit, shoot->target)));
    if (const auto* raid = std::get_if<Raid>(&order))
        return rolls_of(battle.legal(raid->unit, plan_raid(battle, *raid)).shot);
    return {};
}

}  // namespace astragal::successors
