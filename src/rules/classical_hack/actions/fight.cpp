#include "rules/classical_hack/actions/fight.hpp"

#include "game/fight_odds.hpp"
#include "rules/classical_hack/actions/hazards.hpp"
#include "rules/classical_hack/actions/morale.hpp"

namespace astragal::classical_hack {
namespace {

/// A turn's melee phase, in the parts that rounds::fight takes it through.
class MeleePhase {
public:
    using State = Condition;
    using Standing = rounds::Standing;
    using Verdict = RoundResult;
    using Force = rounds::Force<Condition>;
    using Position = rounds::Position<Force, RoundResult>;
    struct Posture {
        Condition own;  ///< Only those who fight are `left`.
        Condition enemy;
    };
    static constexpr std::size_t room_for_groups = 1;

    MeleePhase(const Combat& combat, const RuleData& rules, Log& log)
        : combat_(&combat), rules_(&rules), log_(&log) {}

    [[nodiscard]] static std::size_t groups(Side /*side*/) { return 1; }

    [[nodiscard]] Position open(Dice& dice) const {
        Position start{};
        for (const Side side : both_sides) {
            const Combatant& unit = combat_->units[side];
            Condition& now = start.forces[side][0];
            now.left = static_cast<std::uint16_t>(unit.at_stake());
            now.fought = counted(combat_->fought);
            now.disordered = unit.fighter.unit.disordered;
            now.alexander = unit.fighter.alexander && !is_killed("Alexander", dice);
            now.commander = unit.commander && !is_killed(commander_of(side), dice);
        }
        return start;
    }

    /// Its numbers matter only when a blow could take them all, and its commanders only to its
    /// special rules.
    [[nodiscard]] Force as_seen(Side side, const Force& force) const {
        const Condition now = force[0];
        const bool has_rules = !combat_->units[side].fighter.unit.rules.empty();
        const auto left = std::min<std::size_t>(now.left, rules_->divisors.size());
        return {{{{.left = static_cast<std::uint16_t>(left),
                   .disordered = now.disordered,
                   .commander = has_rules && (now.commander || now.alexander)}}}};
    }

    [[nodiscard]] Posture posture(Side side, const Position& position) const {
        const Combatant& unit = combat_->units[side];
        Condition own = position.forces[side][0];
        if (unit.is_troops())
            own.left = static_cast<std::uint16_t>(rules_->melee.fighting(own.left, unit.front));
        own.fought = own.fought == 0 ? 0 : 1;
        return {own, position.forces[opponent(side)][0]};
    }

    [[nodiscard]] int strike(Side side, Posture posture, Dice& dice) const {
        const bool is_first_round = posture.own.fought == 0;
        const Strike blow{.attacker = fighter(side, posture.own, is_first_round),
                          .defender = fighter(opponent(side), posture.enemy, is_first_round),
                          .who = subject(side),
                          .target = object(opponent(side)),
                          .most = posture.enemy.left,
                          .is_first_round = is_first_round,
                          .umpire = combat_->units[side].on_blows};
        return std::min(blow.resolve(*rules_, dice, *log_).number, blow.most);
    }

    [[nodiscard]] Force suffer(Side side, Force force, int kills) const {
        const Combatant& unit = combat_->units[side];
        Condition& now = force[0];
        now.fought = counted(now.fought + 1);
        if (rules_->melee.is_long(now.fought)) disorder(side, now, by_long_melee);

        const int before = now.left;
        now.left = static_cast<std::uint16_t>(std::max(before - kills, 0));
        if (now.left == 0) note_wiped_out(*log_, subject(side));
        // CH-32: a vessel's strength is that of its crew.
        const int own = unit.fighter.figures - unit.lost;
        now.is_halved = rules_->morale.is_halved(unit.fighter.figures, std::min(before, own),
                                                 std::min<int>(now.left, own));
        const auto lose_with_unit = [&](bool& is_there, int goes_at, std::string_view who) {
            if (goes_at > 0 && unit.at_stake() - now.left >= goes_at &&
                std::exchange(is_there, false))
                log_->note({ch(41)}, "{} is lost with his unit.", who);
        };
        lose_with_unit(now.alexander, unit.passengers.alexander_goes_at, "Alexander");
        lose_with_unit(now.commander, unit.passengers.commander_goes_at, commander_of(side));
        return force;
    }

    [[nodiscard]] RoundResult judge(int dealt, int taken, const Force& attacker,
                                    const Force& defender) const {
        const PerSide<bool> stands{{attacker[0].left > 0, defender[0].left > 0}};
        return {judge_round({{dealt, taken}}, stands, {{object(Side::first), object(Side::second)}},
                            *log_),
                !stands[Side::first] || !stands[Side::second]};
    }

    // CH-15
    [[nodiscard]] Condition test(rounds::GroupPlace place, Condition now, RoundResult round,
                                 Dice& dice) const {
        const Side side = place.side;
        const bool has_lost = winner_by(round.for_attacker) == opponent(side);
        const bool is_halved = std::exchange(now.is_halved, false);
        if (now.left == 0) now.standing = Standing::broken;
        if (now.left == 0 || (!has_lost && !is_halved)) return now;

        const Test cause = has_lost ? Test::lost_melee : Test::half_strength;
        const bool has_passed =
            morale_roll(side, now, round, cause).resolve(*rules_, dice, *log_).has_passed;
        if (has_lost) disorder(side, now, by_defeat);
        if (has_passed) return now;

        const Combatant& unit = combat_->units[side];
        const Upshot upshot =
            upshot_of_failure(cause, now.disordered, unit.engine.has_value() || unit.is_carried);
        if (upshot == Upshot::stays) return now;
        now.standing = upshot == Upshot::routs ? Standing::broken : Standing::leaving;
        log_->note({ch(15)}, "{} {}.", subject(side),
                   upshot == Upshot::routs ? "routs" : "must retire a full move");
        return now;
    }

    [[nodiscard]] static Standing standing(Condition now) { return now.standing; }

    [[nodiscard]] static RoundResult conclude(RoundResult round, Standing attacker,
                                              Standing defender) {
        if (defender == Standing::broken) {
            round.ending =
                attacker == Standing::broken ? Ending::both_break : Ending::defender_breaks;
        } else if (attacker == Standing::broken) {
            round.ending = Ending::attacker_breaks;
        } else if (attacker == Standing::leaving || defender == Standing::leaving) {
            round.ending = Ending::separate;
        }
        return round;
    }

    void begin_another_round() const { log_->note({ch(12)}, "They fight on in the next turn."); }

    /// CH-43: nobody sheds disorder in a melee, so the count of rounds has done its work.
    [[nodiscard]] Condition regroup(rounds::GroupPlace /*place*/, Condition now) const {
        if (now.disordered) now.fought = counted(rules_->melee.rounds_to_disorder);
        return now;
    }

    /// A unit that has taken its test is more worn than one that owes it.
    [[nodiscard]] static std::uint16_t wear(Condition now) {
        const int changes = 2 * most_figures - now.left + now.fought + (now.disordered ? 1 : 0);
        return static_cast<std::uint16_t>(2 * changes + (now.is_halved ? 0 : 1));
    }

private:
    [[nodiscard]] std::string_view subject(Side side) const {
        return called(side, side == Side::first ? "The attacker" : "The defender");
    }
    [[nodiscard]] std::string_view object(Side side) const {
        return called(side, side == Side::first ? "the attacker" : "the defender");
    }
    [[nodiscard]] std::string_view called(Side side, std::string_view role) const {
        const std::string_view name = combat_->units[side].name;
        return name.empty() ? role : name;
    }
    static std::string_view commander_of(Side side) {
        return side == Side::first ? "The attacker's commander" : "The defender's commander";
    }

    [[nodiscard]] std::uint8_t counted(int rounds) const {
        return static_cast<std::uint8_t>(std::min<int>(rounds, rules_->melee.rounds_to_disorder));
    }

    // CH-34
    bool is_killed(std::string_view who, Dice& dice) const {
        return combat_->commanders_risk &&
               Hazard{Hazard::Kind::commanders_death, who}.resolve(*rules_, dice, *log_);
    }

    void disorder(Side side, Condition& now, std::string_view why) const {
        if (!std::exchange(now.disordered, true)) note_disorder(*log_, subject(side), why);
    }

    [[nodiscard]] Fighter fighter(Side side, Condition now, bool is_first_round) const {
        Fighter made = combat_->units[side].fighter;
        made.figures = now.left;
        made.alexander = now.alexander;
        made.unit.disordered = now.disordered;
        made.unit.commander = now.commander || now.alexander;
        return made.in_round(is_first_round);
    }

    [[nodiscard]] MoraleRoll morale_roll(Side side, Condition now, RoundResult round,
                                         Test cause) const {
        const Combatant& unit = combat_->units[side];
        const bool is_engaged = !round.is_one_wiped_out;
        const SpecialSet& enemys = combat_->units[opponent(side)].fighter.unit.rules;
        return {.army = unit.fighter.army,
                .engine = unit.engine,
                .lost = std::min(unit.lost_with(now.left), most_figures),
                .commander = now.commander && !now.alexander,
                .alexander = now.alexander,
                .winning = winner_by(round.for_attacker) == side,
                .losing = cause == Test::lost_melee,
                .disordered = now.disordered,
                .who = subject(side),
                .why = reason_for(cause),
                .umpire = unit.on_tests,
                .specials = unit.fighter.unit.rules,
                .enemys_specials = is_engaged ? enemys : SpecialSet{},
                .fighting = is_engaged,
                .on_wall = unit.fighter.unit.on_wall};
    }

    const Combat* combat_;
    const RuleData* rules_;
    Log* log_;
};

}  // namespace

FightResult Combat::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    return rounds::fight(MeleePhase(*this, rules, log), rounds, dice);
}

std::shared_ptr<const Solver> Combat::solver(const RuleData& rules) const {
    const auto make_rules = [combat = std::make_shared<const Combat>(*this), &rules](Log& log) {
        return MeleePhase(*combat, rules, log);
    };
    return solver_for(make_rules, rounds, readings());
}

Values Combat::values(const FightResult& result) const {
    return values_from(readings(), result);
}

}  // namespace astragal::classical_hack
