#include "rules/successors/actions/fight.hpp"

#include "dice/frozen.hpp"
#include "game/fight_odds.hpp"
#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/commander.hpp"
#include "rules/successors/actions/morale.hpp"

namespace astragal::successors {
namespace {

using rounds::GroupPlace;
using rounds::Reading;
using rounds::Standing;

/// What the fight has done to a unit.
struct Condition {
    std::uint16_t losses = 0;  ///< In kills, or wounds.
    Status status = Status::steady;
    bool must_test = false;
    bool has_lost_commander = false;
    std::uint8_t spare = 0;  ///< In place of padding, since it is compared by its bytes.
};

/// The parts of a turn in which two units only fight, as dice/rounds/fight.hpp asks for them.
class Turns {
public:
    using State = Condition;
    static constexpr std::size_t room_for_groups = 1;

    struct Verdict {
        Ending ending = Ending::continues;
        bool is_opening = false;  ///< The next round is the fight's first.
        bool is_engaged = false;  ///< Both have come through this round's blows.

        [[nodiscard]] bool is_over() const { return ending != Ending::continues; }
    };
    struct Posture {
        Strike::Weight weight;
        bool is_opening = false;
        std::uint8_t spare = 0;
    };
    using Force = rounds::Force<Condition>;
    using Position = rounds::Position<Force, Verdict>;

    /// All three must outlast it.
    Turns(const Fight& fight, const RuleData& rules, Log& log)
        : fight_(&fight), rules_(&rules), log_(&log) {}

    [[nodiscard]] static std::size_t groups(Side /*side*/) { return 1; }

    // SU-17: against an engine, it is over before a blow is struck.
    [[nodiscard]] Position open(Dice& /*dice*/) const {
        Position start{{.is_opening = true}, {}};
        for (const Side side : both_sides)
            start.forces[side][0].must_test = fight_->sides[side].must_test;
        const auto is_engine = [&](Side side) { return at_start(side).troop->is(Card::engine); };
        if (std::ranges::none_of(both_sides, is_engine)) return start;
        for (const Side side : both_sides) {
            Condition& unit = start.forces[side][0];
            if (is_engine(side)) unit.status = status_on_breaking(at_start(side), *log_);
            end_contact(side, unit);
        }
        start.verdict = conclude({}, standing(start.forces[Fight::attacking][0]),
                                 standing(start.forces[Fight::defending][0]));
        return start;
    }

    /// An enemy minds only how many ranks a unit has, so its last rank is filled up.
    [[nodiscard]] Force as_seen(Side side, const Force& force) const {
        const Fighter unit = fighter(side, force[0]);
        const int gaps = unit.ranks() * unit.front * unit.troop->wounds - unit.strength();
        return {{Condition{static_cast<std::uint16_t>(std::max(force[0].losses - gaps, 0)),
                           force[0].status}}};
    }

    [[nodiscard]] Posture posture(Side side, const Position& now) const {
        const Side enemy = opponent(side);
        return {Strike::Weight::of(fighter(side, now.forces[side][0]),
                                   fighter(enemy, now.forces[enemy][0]), *rules_),
                now.verdict.is_opening};
    }

    [[nodiscard]] int strike(Side side, Posture posture, Dice& dice) const {
        return fight_->strike_of(side, posture.is_opening)
            .resolve_with(posture.weight, *rules_, dice, *log_);
    }

    [[nodiscard]] Force suffer(Side side, Force force, int kills) const {
        Condition& unit = force[0];
        const Fighter before = fighter(side, unit);
        unit.losses = static_cast<std::uint16_t>(unit.losses + std::min(kills, before.strength()));
        unit.must_test = unit.must_test || kills > 0;
        if (kills >= before.strength()) unit.status = status_on_destruction(before, kills, *log_);
        end_contact(side, unit);
        return force;
    }

    [[nodiscard]] static Verdict judge(int /*dealt*/, int /*taken*/, const Force& attacker,
                                       const Force& defender) {
        return {.is_engaged =
                    attacker[0].status == Status::steady && defender[0].status == Status::steady};
    }

    // SU-32, SU-53. A unit that was hurt tests even if its enemy is gone.
    [[nodiscard]] Condition test(GroupPlace place, Condition unit, Verdict verdict,
                                 Dice& dice) const {
        if (!std::exchange(unit.must_test, false) || unit.status != Status::steady) return unit;
        if (fighter(place.side, unit).has_commander) {
            const std::string name = commander_of(place.side);
            const RiskRoll risk{name, at_start(place.side).name};
            unit.has_lost_commander = !risk.resolve(*rules_, dice, *log_);
        }
        const Fighter hurt = fighter(place.side, unit);
        MoraleRoll die = MoraleRoll::of(Test::morale, hurt, verdict.is_engaged);
        die.umpire = fight_->sides[place.side].on_morale;
        if (!die.resolve(*rules_, dice, *log_)) unit.status = status_on_breaking(hurt, *log_);
        return unit;
    }

    [[nodiscard]] static Standing standing(Condition unit) {
        return unit.status == Status::steady ? Standing::holding : Standing::broken;
    }

    [[nodiscard]] static Verdict conclude(Verdict /*verdict*/, Standing attacker,
                                          Standing defender) {
        if (attacker == Standing::broken)
            return {defender == Standing::broken ? Ending::both_break : Ending::attacker_breaks};
        return {defender == Standing::broken ? Ending::defender_breaks : Ending::continues};
    }

    void begin_another_round() const { log_->note({su(42)}, "They fight on, in the next turn."); }

    [[nodiscard]] static Condition regroup(GroupPlace /*place*/, Condition unit) { return unit; }

    /// A commander falls only as a test is taken, so he need not be counted.
    [[nodiscard]] static std::uint16_t wear(Condition unit) {
        const int steps = unit.losses + (unit.status == Status::steady ? 0 : 1);
        return static_cast<std::uint16_t>(2 * steps + (unit.must_test ? 0 : 1));
    }

private:
    [[nodiscard]] const Fighter& at_start(Side side) const { return fight_->sides[side].unit; }

    [[nodiscard]] Fighter fighter(Side side, Condition unit) const {
        Fighter now = at_start(side).after(unit.losses);
        now.has_commander = now.has_commander && !unit.has_lost_commander;
        return now;
    }

    [[nodiscard]] std::string commander_of(Side side) const {
        return log_->is_heard() ? fmt::format("The commander of {}", at_start(side).name) : "";
    }

    // SU-31, SU-53: chariots are spent, and a commander is lost with a unit that leaves the table.
    void end_contact(Side side, Condition& unit) const {
        const Fighter& start = at_start(side);
        if (unit.status == Status::steady && start.troop->is_spent_by_contact())
            unit.status = status_when_spent(start.name, *log_);
        if (unit.status == Status::steady || !start.has_commander) return;
        if (!std::exchange(unit.has_lost_commander, true))
            note_lost_commander(commander_of(side), start.name, *log_);
    }

    const Fight* fight_;
    const RuleData* rules_;
    Log* log_;
};

class AllSixes final : public Dice {
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        faces.assign(static_cast<std::size_t>(roll.count), 6);
        return roll.read(faces);
    }
};

/// Whether a fight to the finish would never have one, since the best of dice do no harm.
bool is_deadlocked(const Fight& fight, const RuleData& rules) {
    AllSixes dice;
    Log unheard;
    const auto is_harmless = [&](Side side) {
        return fight.strike_of(side, true).resolve(rules, dice, unheard) == 0 &&
               fight.strike_of(side, false).resolve(rules, dice, unheard) == 0;
    };
    return fight.rounds == to_the_finish && std::ranges::all_of(both_sides, is_harmless);
}

/// One for each of the fight's outcomes.
std::vector<Reading> readings_of(const Fight& fight) {
    std::vector<Reading> readings{
        Reading::of_verdict<Turns::Verdict>([](Turns::Verdict verdict) { return verdict.ending; }),
        Reading::of_rounds()};
    for (const Side side : both_sides) {
        const auto add = [&](auto read) {
            readings.push_back(Reading::of_group<Condition>({side}, read));
        };
        add([](Condition unit) { return unit.losses; });
        add([](Condition unit) { return unit.status; });
        if (fight.sides[side].unit.has_commander)
            add([](Condition unit) { return unit.has_lost_commander; });
    }
    return readings;
}

}  // namespace

Strike Fight::strike_of(Side side, bool is_opening) const {
    const Clash clash = is_opening ? opening : opening.next();
    return {sides[side].unit, sides[opponent(side)].unit, side == attacking ? clash : clash.reply(),
            sides[side].on_blows};
}

std::vector<Outcome> Fight::outcomes(const RuleData& /*rules*/) const {
    std::vector<Outcome> outcomes{{"ending", ValueKind::choice, names_of<Ending>()}, {"rounds"}};
    for (const Side side : both_sides) {
        const Fighter& unit = sides[side].unit;
        const std::string role = side == attacking ? "attacker" : "defender";
        outcomes.push_back({role + ".losses"});
        if (Harm::to(*unit.troop).is_wounding) outcomes.back().caption = role + ".wounds-taken";
        outcomes.push_back({role + ".status", ValueKind::choice, names_of<Status>()});
        if (unit.has_commander) outcomes.push_back({role + ".commander-falls", ValueKind::flag});
    }
    return outcomes;
}

Values Fight::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_endless = is_deadlocked(*this, rules);
    const auto fought = rounds::fight(Turns(*this, rules, log), is_endless ? 1 : rounds, dice);
    if (is_endless && !fought.last.verdict.is_over())
        log.note({su(42)}, "Neither can ever hurt the other, so the fight has no finish.");
    return values_from(readings_of(*this), fought);
}

std::shared_ptr<const Solver> Fight::solver(const RuleData& rules) const {
    const auto make_turns = [fight = Frozen(*this), &rules](Log& log) {
        return Turns(fight, rules, log);
    };
    return solver_for(make_turns, is_deadlocked(*this, rules) ? 1 : rounds, readings_of(*this));
}

}  // namespace astragal::successors
