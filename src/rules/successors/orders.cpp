#include "rules/successors/orders.hpp"

#include "field/line_up.hpp"
#include "rules/successors/charge.hpp"
#include "rules/successors/formation.hpp"
#include "rules/successors/manoeuvre.hpp"
#include "rules/successors/missile_fire.hpp"
#include "rules/successors/procedures.hpp"
#include "rules/successors/turn.hpp"

namespace astragal::successors {
namespace {

/// The checks that every order shares. Gives the one unit that it is for, if there is one.
std::optional<UnitId> admit(const Battle& battle, Side side, const Order& order) {
    const Clock& clock = battle.clock();
    if (clock.phase == Phase::over) refuse("the battle is over");
    if (side != clock.deciding() && !is_one_of<Concede>(order)) {
        refuse("it is for {} to act (SU-2)", battle.setup().sides[clock.deciding()]);
    }
    const auto check = [&]<class Kind>(const Kind& kind) -> std::optional<UnitId> {
        if (!is_in_season(clock, order)) {
            if (clock.is_reaction()) refuse("units on hold can only charge or shoot (SU-7)");
            refuse("'{}' is no order for the {} phase (SU-1)", Kind::verb, name_of(clock.phase));
        }
        if constexpr (requires { kind.unit; }) {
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
                    log_);
        renew_reaction();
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

    void operator()(const Advance& order) const {
        for (const UnitId id : order.units) {
            battle_.require_own(side_, id);
            battle_.require(id, why_no_move(battle_, id));
            require_within_move(id, order.inches);
        }
        std::vector<UnitId> moved;
        std::optional<std::pair<UnitId, Refusal>> stuck;
        for (const UnitId id :
             battle_.leaders_first(order.units.empty() ? battle_.army(side_) : order.units)) {
            const Bearing ahead = battle_.stance(id).facing;
            const auto move =
                plan_course(battle_, id, {ahead, ahead, order.inches.value_or(longest_length)});
            if (move) {
                make_move(battle_, id, *move, log_);
                moved.push_back(id);
            } else {
                stuck.emplace(id, move.refusal());
            }
        }
        if (moved.empty() && order.units.size() == 1 && stuck)
            battle_.require(stuck->first, stuck->second);
        if (moved.empty()) refuse("none of those units can advance (SU-10)");
        offer_reaction(battle_, std::move(moved));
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
        carry_out(battle_, order, log_);
    }

    void operator()(const About& order) const {
        battle_.require(order.unit, why_not(battle_, order));
        turn_about(battle_, order.unit);
        battle_.record(order.unit, Deed::reformed);
        log_.note({su(10), su(41)}, "{} turns about.", battle_.name(order.unit));
    }

    void operator()(const Shoot& order) const {
        take_shot(battle_, battle_.legal(order.unit, plan_shot(battle_, order.unit, order.target)),
                  dice_, log_);
        renew_reaction();
    }

    void operator()(const Done& /*order*/) const {
        if (battle_.clock().is_reaction()) {
            battle_.clock().intruders.clear();
        } else {
            play_on(battle_, dice_, log_);
        }
    }

    void operator()(const Concede& /*order*/) const {
        battle_.clock().phase = Phase::over;
        battle_.clock().intruders.clear();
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
        offer_reaction(battle_, {id});
    }

    void renew_reaction() const {
        if (battle_.clock().is_reaction()) offer_reaction(battle_, battle_.clock().intruders);
    }

    Battle& battle_;
    Side side_;
    Dice& dice_;
    Log& log_;
};

}  // namespace

bool is_in_season(const Clock& clock, const Order& order) {
    if (is_one_of<Done, Concede>(order)) return true;
    if (clock.is_reaction()) return is_one_of<Charge, Shoot>(order);
    const bool is_move = is_one_of<Advance, Approach, Wheel, Move>(order);
    switch (clock.phase) {
        case Phase::deployment: return is_one_of<Deploy>(order);
        case Phase::charge: return is_one_of<Charge, Raid, Hold>(order);
        case Phase::manoeuvre: return is_move || is_one_of<Form, About>(order);
        case Phase::shooting: return is_one_of<Shoot>(order);
        case Phase::march: return is_move || is_one_of<Shoot>(order);
        default: return false;
    }
}

Objection why_no_hold(const Battle& battle, UnitId id) {
    if (battle.troop(id).is(Card::engine)) {
        return Refusal{"{unit} can neither charge nor shoot from hold", su(13)};
    }
    return why_no_charge(battle, id);
}

void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log) {
    const std::optional<UnitId> unit = admit(battle, side, order);
    const bool is_answer = battle.clock().is_reaction();
    std::visit(Executor(battle, side, dice, log), order);
    if (unit && !is_answer) battle.clock().last_ordered = unit;
}

std::vector<Forecast> rolls_after(const Battle& battle, Side side, const Order& order) {
    admit(battle, side, order);
    const auto volley_of = [&](const Shot& shot) {
        const int strength = battle.fighter(shot.target).strength();
        return std::vector{Forecast{battle.name(shot.unit), shoot_call(battle.fighter(shot.unit),
                                                                       strength, battle.rules())}};
    };
    if (const auto* shoot = std::get_if<Shoot>(&order)) {
        return volley_of(battle.legal(shoot->unit, plan_shot(battle, shoot->unit, shoot->target)));
    }
    if (const auto* raid = std::get_if<Raid>(&order)) {
        return volley_of(battle.legal(raid->unit, plan_raid(battle, *raid)).shot);
    }
    const auto* charge = std::get_if<Charge>(&order);
    if (charge == nullptr) return {};
    // A charge takes no dice, so a copy shows whether the target stands, is caught or gets away.
    Battle after = battle;
    Log unheard;
    make_charge(after,
                battle.legal(charge->unit, plan_charge(battle, charge->unit, charge->target)),
                unheard);
    if (!after.is_engaged(charge->unit)) return {};
    const Contact contact = after.contacts().back();
    std::vector<Forecast> calls;
    for (const UnitId id : {charge->unit, charge->target}) {
        if (id == charge->target && battle.is_engaged(id)) break;
        calls.push_back(
            {battle.name(id), strike_call(battle.fighter(id), battle.fighter(contact.enemy_of(id)),
                                          contact.clash_for(id), battle.rules())});
    }
    return calls;
}

}  // namespace astragal::successors
