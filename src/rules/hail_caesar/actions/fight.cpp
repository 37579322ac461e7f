#include "rules/hail_caesar/actions/fight.hpp"

#include "dice/rounds.hpp"
#include "rules/hail_caesar/actions/attacks.hpp"
#include "rules/hail_caesar/actions/break_test.hpp"
#include "rules/hail_caesar/actions/opening.hpp"

namespace astragal::hail_caesar {
namespace {

bool is_shaken(const Group& group, const Conditions& units, std::size_t at) {
    return group.units[at].profile.is_shaken_by(units[at].casualties);
}

// HC-7, HC-16, HC-19
void mark_casualties(const Group& group, Conditions& units, int casualties, const RuleData& rules,
                     Log& log) {
    const int stamina = group.leader().profile.stamina;
    const int total = units[0].casualties + casualties;
    if (total >= stamina && !is_shaken(group, units, 0)) {
        log.note({hc(7)}, "{}: shaken, with {} casualties.", group.leader().name, total);
    }
    set_casualties(units[0], std::min(total, stamina));
    if (total >= stamina * rules.melee.shatter_multiple) units[0].test = Effect::breaks;

    for (int excess = total - stamina; excess > 0; --excess) {
        std::size_t fewest = 0;
        for (std::size_t at = 1; at < group.units.size(); ++at) {
            if (is_shaken(group, units, at)) continue;
            if (fewest == 0 || units[at].casualties < units[fewest].casualties) fewest = at;
        }
        if (fewest == 0) {
            log.note({hc(16)}, "{}: {} beyond its stamina dropped.", group.leader().name,
                     Count{excess, "casualty", "casualties"});
            return;
        }
        set_casualties(units[fewest], units[fewest].casualties + 1);
        log.note({hc(16)}, "{}: a casualty passes to it.", group.units[fewest].name);
        if (is_shaken(group, units, fewest))
            log.note({hc(7)}, "{}: shaken.", group.units[fewest].name);
    }
}

struct Tester {
    std::uint16_t group;
    std::uint16_t unit;
    Trial trial;
    RuleId why;
    Circumstances now;
};

TestResult take_test(const Engagement& engagement, const Tester& tester, Dice& dice, Log& log) {
    static const UmpireModifier none;
    const Group& group = engagement.groups[tester.group];
    const Tested tested{group.units[tester.unit], tester.now,
                        tester.unit == 0 ? group.umpire.test : none};
    return break_test(tested, tester.trial, tester.why, *engagement.rules, dice, log);
}

// HC-53
Circumstances in_test(const Engagement& engagement, Member own, const Conditions& units,
                      Verdict verdict, Circumstances asked) {
    if (asked.empty()) return {};
    const bool is_defender = own.group == engagement.defender();
    const Moment moment{
        !units[own.unit].has_fought, verdict.winner,
        is_defender ? verdict.is_defender_flanked : is_flanked(engagement, {}, own.group)};
    const Member enemy{is_defender ? std::size_t{verdict.struck} : engagement.defender(), 0};
    return circumstances_of(engagement, own, units[own.unit], enemy, moment) & asked;
}

// HC-14, HC-15, HC-19, HC-21
void test_group(const Engagement& engagement, const AskedInFight& asked, std::size_t index,
                Conditions& units, Verdict verdict, Dice& dice, Log& log) {
    const Group& group = engagement.groups[index];
    const bool is_drawn = verdict.winner == Winner::draw;
    const bool has_lost = !is_drawn && verdict.winner != engagement.side_of(index);
    const auto test = [&](std::size_t at, RuleId why) {
        const auto tester = [&] {
            const Trial trial{Cause::melee, is_shaken(group, units, at), units[at].casualties > 0,
                              has_lost ? verdict.margin : std::uint8_t{0},
                              has_lost && at == 0 && verdict.has_elephant_won};
            return Tester{
                static_cast<std::uint16_t>(index), static_cast<std::uint16_t>(at), trial, why,
                in_test(engagement, {index, at}, units, verdict, asked[index][at].testing)};
        };
        const TestResult result = stage<take_test>(engagement, tester, dice, log);
        units[at].test = result.effect;
        if (disorders(result.effect)) units[at].disordered = true;
        if (result.spends_valiant) units[at].valiant_spent = true;
    };

    if (units[0].test == Effect::breaks) {
        log.note({hc(19)}, "{}: shattered, and broken without a test.", group.leader().name);
    } else if (has_lost || (is_drawn && is_shaken(group, units, 0))) {
        test(0, has_lost ? hc(14) : hc(15));
    }
    for (std::size_t at = 1; at < group.units.size(); ++at) {
        if (destroys(units[0].test)) test(at, hc(21));
        if (units[0].test == Effect::give_ground_all_disordered) units[at].disordered = true;
    }
}

// HC-26
bool does_commander_fall(const Engagement& engagement, std::uint8_t index, Dice& dice, Log& log) {
    const Group& group = engagement.groups[index];
    const int falls_on = engagement.rules->melee.commander_falls_on - group.commander;
    const bool falls = dice.total(2, {group.leader().name, "its commander's risk"}) >= falls_on;
    log.note({hc(26)}, "{}: its commander falls on {} or more, and {}.", group.leader().name,
             falls_on, falls ? "he falls" : "he is unhurt")
        .with(dice.last());
    return falls;
}

bool is_elephant(const Group& group) {
    return group.leader().profile.has(Special::elephant);
}

/// A round of hand-to-hand combat, in the parts that fight_rounds takes it through.
class HandToHand {
public:
    using Force = hail_caesar::Force;
    using Verdict = hail_caesar::Verdict;
    using Posture = Postures;
    enum class Standing : std::uint8_t { holding, leaving, broken };

    HandToHand(const Engagement& engagement, Log& log)
        : engagement_(engagement),
          asked_(asked_in(engagement)),
          involves_elephant_(std::ranges::any_of(engagement.groups, is_elephant)),
          log_(log) {}

    [[nodiscard]] Fight open(Dice& dice) const { return open_fight(engagement_, dice, log_); }

    // HC-3: both sides strike as things stood at the start of the round.
    [[nodiscard]] Postures posture(Side side, const Fight& fight) const {
        return postures_of(engagement_, asked_, fight, side);
    }

    [[nodiscard]] int strike(Side /*side*/, const Postures& postures, Dice& dice) const {
        return attack(engagement_, postures, dice, log_);
    }

    [[nodiscard]] Force suffer(Side side, Force force, int casualties) const {
        mark_casualties(struck_group(side, force), force[first_standing(force)], casualties,
                        *engagement_.rules, log_);
        return force;
    }

    // HC-14, HC-41
    [[nodiscard]] Verdict judge(int dealt, int taken, const Force& attackers,
                                const Force& defender) const {
        const int margin = std::abs(dealt - taken);
        const bool has_won = dealt > taken;
        const bool is_held = margin > 0 && margin <= engagement_.rules->melee.phalanx_margin &&
                             (has_won ? is_firm_phalanx(defending, defender)
                                      : is_firm_phalanx(attacking, attackers));
        Verdict verdict{
            .winner = Winner::draw,
            .is_defender_flanked = is_flanked(engagement_, attackers, engagement_.defender())};
        verdict.struck = first_standing(attackers) % room_for_attackers;
        if (margin == 0 || is_held) {
            log_.note({is_held ? hc(41) : hc(14)}, "The round is drawn, {} to {}{}.", dealt, taken,
                      is_held ? ", as the phalanx stands firm" : "");
            return verdict;
        }
        if (log_.is_heard()) {
            const Group& winner =
                has_won ? struck_group(attacking, attackers) : struck_group(defending, defender);
            log_.note({hc(14)}, "The round goes to {}, by {} to {}.", winner.leader().name,
                      Count{std::max(dealt, taken), "casualty", "casualties"},
                      std::min(dealt, taken));
        }
        verdict.winner = has_won ? Winner::attacker : Winner::defender;
        verdict.has_elephant_won =
            has_won ? has_elephant(attacking, attackers) : has_elephant(defending, defender);
        verdict.margin = static_cast<std::uint8_t>(std::min(margin, UINT8_MAX));
        return verdict;
    }

    [[nodiscard]] Force test(Side side, Force force, Verdict verdict, Dice& dice) const {
        for_each_group(side, force, [&](std::size_t index, Conditions& units) {
            if (units[0].gone) return;
            test_group(engagement_, asked_, index, units, verdict, dice, log_);
            if (!engagement_.commanders_risk || engagement_.groups[index].commander == 0 ||
                units[0].commander_fell)
                return;
            const auto group = [&] { return static_cast<std::uint8_t>(index); };
            units[0].commander_fell = stage<does_commander_fall>(engagement_, group, dice, log_);
        });
        return force;
    }

    /// Of several units, that of the one that did best.
    [[nodiscard]] Standing standing(Side side, const Force& force) const {
        Standing best = Standing::broken;
        for_each_group(side, force, [&](std::size_t, const Conditions& units) {
            if (units[0].gone || destroys(units[0].test)) return;
            best = std::min(best, goes_back(units[0].test) ? Standing::leaving : Standing::holding);
        });
        return best;
    }

    [[nodiscard]] Verdict conclude(Verdict verdict, Standing attackers, Standing defender) const {
        verdict = {.winner = verdict.winner};
        if (defender == Standing::broken) {
            verdict.ending =
                attackers == Standing::broken ? Ending::both_break : Ending::defender_breaks;
        } else if (attackers == Standing::broken) {
            verdict.ending = Ending::attacker_breaks;
        } else if (std::max(attackers, defender) == Standing::leaving &&
                   !follows_up(verdict.winner)) {
            verdict.ending = Ending::separate;
        }
        return verdict;
    }

    [[nodiscard]] Force regroup(Side side, Force force) const {
        if (side == attacking) log_.note({hc(22)}, "They fight another round.");
        // Of several units, those that gave ground are left behind, unless one is to be followed.
        bool has_fighter = standing(side, force) == Standing::holding;
        for_each_group(side, force, [&](std::size_t index, Conditions& units) {
            const Group& group = engagement_.groups[index];
            if (units[0].gone) return;
            units[0].gone = destroys(units[0].test) || (goes_back(units[0].test) && has_fighter);
            has_fighter = has_fighter || !units[0].gone;
            for (std::size_t at = 0; at < group.units.size() && !units[0].gone; ++at) {
                units[at].test = Effect::none;
                units[at].nerve = Nerve::usual;
                const Asked& asked = asked_[index][at];
                units[at].has_fought = !asked.testing.empty();
                // HC-5 counts once, and nobody rallies in a fight.
                if (is_shaken(group, units, at) && !asked.has(When::disordered))
                    units[at].disordered = false;
            }
        });
        return force;
    }

private:
    /// Calls `visit` with each group's index in the engagement, and its conditions.
    template <class AnyForce, class Visit>
    void for_each_group(Side side, AnyForce& force, Visit visit) const {
        if (side == defending) {
            visit(engagement_.defender(), force[0]);
            return;
        }
        for (std::size_t group = 0; group < engagement_.defender(); ++group)
            visit(group, force[group]);
    }

    [[nodiscard]] const Group& struck_group(Side side, const Force& force) const {
        return side == defending ? engagement_.groups.back()
                                 : engagement_.groups[first_standing(force)];
    }

    // HC-22, HC-74: any winner does but a square.
    [[nodiscard]] bool follows_up(Winner winner) const {
        for (std::size_t group = 0; group < engagement_.groups.size(); ++group) {
            if (engagement_.side_of(group) == winner &&
                !engagement_.groups[group].leader().is_square())
                return true;
        }
        return false;
    }

    // HC-73
    [[nodiscard]] bool has_elephant(Side side, const Force& force) const {
        bool found = false;
        if (!involves_elephant_) return found;
        for_each_group(side, force, [&](std::size_t index, const Conditions& units) {
            found = found || (!units[0].gone && is_elephant(engagement_.groups[index]));
        });
        return found;
    }

    [[nodiscard]] bool is_firm_phalanx(Side side, const Force& force) const {
        const Group& group = struck_group(side, force);
        return group.leader().profile.has(Special::phalanx) &&
               !is_shaken(group, force[first_standing(force)], 0);
    }

    const Engagement& engagement_;
    AskedInFight asked_;
    bool involves_elephant_;  ///< Spares a search in every verdict of the odds.
    Log& log_;
};

}  // namespace

FightResult Combat::resolve(const RuleData& /*rules*/, Dice& dice, Log& log) const {
    const auto [last, fought] = fight_rounds(HandToHand(engagement, log), rounds, dice);
    return {last, fought};
}

}  // namespace astragal::hail_caesar
