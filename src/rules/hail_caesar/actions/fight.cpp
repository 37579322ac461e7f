#include "rules/hail_caesar/actions/fight.hpp"

#include "dice/rounds.hpp"
#include "rules/hail_caesar/actions/attacks.hpp"
#include "rules/hail_caesar/actions/volley.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-36, HC-49. If they stop the first attacker, any others fight without it.
void take_closing_shots(const Engagement& engagement, Fight& fight, Dice& dice, Log& log) {
    const Volley volley{
        engagement.groups.back().leader(), engagement.groups.front().leader(), {.closing = true}};
    const auto [casualties, effect] = volley.resolve(*engagement.rules, dice, log);
    Condition& unit = fight.forces[attacking][0][0];
    set_casualties(unit,
                   std::min<int>(unit.casualties + casualties, volley.target.profile.stamina));
    unit.disordered = unit.disordered || disorders(effect);
    if (!stops_a_charge(effect)) return;
    unit.test = effect;
    if (engagement.defender() > 1) {
        unit.gone = true;
    } else {
        fight.verdict.ending =
            effect == Effect::breaks ? Ending::attacker_breaks : Ending::separate;
    }
}

// HC-42
bool is_disordered_by_spears(const Engagement& engagement, std::size_t group, Dice& dice,
                             Log& log) {
    const std::size_t target = group == engagement.defender() ? 0 : engagement.defender();
    const Fighter& charger = engagement.groups[group].leader();
    if (!charger.profile.is_mounted() || !charges_spears(engagement, group, target)) return false;
    if (engagement.groups[target].leader().profile.has(Special::pike)) {
        log.note({hc(42)}, "{}: disordered by the pikes.", charger.name);
        return true;
    }
    const int needs = engagement.rules->melee.long_spear_disorders + 1;
    const bool is_disordered = dice.successes(1, needs, {charger.name, "keeps its order"}) == 0;
    log.note({hc(42)}, "{}: {} by the long spears.", charger.name,
             is_disordered ? "disordered" : "not disordered")
        .with(dice.last());
    return is_disordered;
}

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
    units[0].shattered = total >= stamina * rules.melee.shatter_multiple;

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

Effect take_test(const Engagement& engagement, const Tester& tester, Dice& dice, Log& log) {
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
            const Trial trial{Cause::melee, group.units[at].profile.tests_as,
                              is_shaken(group, units, at), units[at].casualties > 0,
                              has_lost ? verdict.margin : std::uint8_t{0}};
            return Tester{
                static_cast<std::uint16_t>(index), static_cast<std::uint16_t>(at), trial, why,
                in_test(engagement, {index, at}, units, verdict, asked[index][at].testing)};
        };
        units[at].test = stage<take_test>(engagement, tester, dice, log);
        if (disorders(units[at].test)) units[at].disordered = true;
    };

    if (units[0].shattered) {
        units[0].test = Effect::breaks;
        units[0].shattered = false;
        log.note({hc(19)}, "{}: shattered, and broken without a test.", group.leader().name);
    } else if (has_lost || (is_drawn && is_shaken(group, units, 0))) {
        test(0, has_lost ? hc(14) : hc(15));
    }
    for (std::size_t at = 1; at < group.units.size(); ++at) {
        if (units[0].test == Effect::breaks) test(at, hc(21));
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

/// A round of hand-to-hand combat, in the parts that fight_rounds takes it through.
class HandToHand {
public:
    using Force = hail_caesar::Force;
    using Verdict = hail_caesar::Verdict;
    using Posture = Postures;
    enum class Standing : std::uint8_t { holding, leaving, broken };

    HandToHand(const Engagement& engagement, Log& log)
        : engagement_(engagement), asked_(asked_in(engagement)), log_(log) {}

    [[nodiscard]] Fight open(Dice& dice) const {
        Fight fight{{.winner = engagement_.previous, .is_first_round = true}, {}};
        for (const Side side : both_sides) {
            for_each_group(side, fight.forces[side], [&](std::size_t index, Conditions& units) {
                for (std::size_t at = 0; const Fighter& unit : engagement_.groups[index].units) {
                    set_casualties(units[at], unit.casualties);
                    units[at++].disordered = unit.disordered;
                }
            });
        }
        if (engagement_.closing_shots) take_closing_shots(engagement_, fight, dice, log_);
        if (fight.verdict.is_over()) return fight;
        for (const Side side : both_sides) {
            for_each_group(side, fight.forces[side], [&](std::size_t index, Conditions& units) {
                if (!units[0].gone && is_disordered_by_spears(engagement_, index, dice, log_))
                    units[0].disordered = true;
            });
        }
        return fight;
    }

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
            if (units[0].gone || units[0].test == Effect::breaks) return;
            best = std::min(best, goes_back(units[0].test) ? Standing::leaving : Standing::holding);
        });
        return best;
    }

    // HC-22: a winner follows up, so only a draw lets the two part.
    [[nodiscard]] static Verdict conclude(Verdict verdict, Standing attackers, Standing defender) {
        verdict = {.winner = verdict.winner};
        if (defender == Standing::broken) {
            verdict.ending =
                attackers == Standing::broken ? Ending::both_break : Ending::defender_breaks;
        } else if (attackers == Standing::broken) {
            verdict.ending = Ending::attacker_breaks;
        } else if (verdict.winner == Winner::draw &&
                   std::max(attackers, defender) == Standing::leaving) {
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
            units[0].gone =
                units[0].test == Effect::breaks || (goes_back(units[0].test) && has_fighter);
            has_fighter = has_fighter || !units[0].gone;
            for (std::size_t at = 0; at < group.units.size() && !units[0].gone; ++at) {
                units[at].test = Effect::none;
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

    [[nodiscard]] bool is_firm_phalanx(Side side, const Force& force) const {
        const Group& group = struck_group(side, force);
        return group.leader().profile.has(Special::phalanx) &&
               !is_shaken(group, force[first_standing(force)], 0);
    }

    const Engagement& engagement_;
    AskedInFight asked_;
    Log& log_;
};

}  // namespace

FightResult Combat::resolve(const RuleData& /*rules*/, Dice& dice, Log& log) const {
    const auto [last, fought] = fight_rounds(HandToHand(engagement, log), rounds, dice);
    return {last, fought};
}

}  // namespace astragal::hail_caesar
