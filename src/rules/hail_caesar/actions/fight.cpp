#include "rules/hail_caesar/actions/fight.hpp"

#include "game/fight_odds.hpp"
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
void test_group(const Frozen<Engagement>& engagement, const AskedInFight& asked, std::size_t index,
                Conditions& units, Verdict verdict, Dice& dice, Log& log) {
    const Group& group = engagement->groups[index];
    const bool is_drawn = verdict.winner == Winner::draw;
    const bool has_lost = !is_drawn && verdict.winner != engagement->side_of(index);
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

/// A round of hand-to-hand combat, in the parts that rounds::fight takes it through.
class HandToHand {
public:
    using State = Conditions;
    using Standing = rounds::Standing;
    using Verdict = hail_caesar::Verdict;
    using Posture = Postures;
    static constexpr std::size_t room_for_groups = room_for_attackers;

    HandToHand(Frozen<Engagement> engagement, int rounds, Log& log)
        : engagement_(std::move(engagement)),
          asked_(asked_in(engagement_)),
          is_disorder_wanted_(rounds == 1),
          log_(log) {}

    [[nodiscard]] std::size_t groups(Side side) const {
        return side == attacking ? engagement_->defender() : 1;
    }

    [[nodiscard]] Fight open(Dice& dice) const { return open_fight(engagement_, dice, log_); }

    /// Only the unit that is struck shows its state, and only as far as any rule asks about it.
    /// Real dice see no more, so a rule that reads anything else of its enemy must add that here.
    [[nodiscard]] Force as_seen(Side side, const Force& force) const {
        const GroupPlace place{side, force.first_present()};
        const Condition unit = force[place.group][0];
        const Circumstances asked = asked_[index_of_group(place)][0].struck;
        const Profile& profile = group_at(place).leader().profile;
        Force seen{.gone = force.gone};
        Condition& shown = seen[place.group][0];
        if (profile.is_shaken_by(unit.casualties) &&
            (profile.has(Special::phalanx) || asked.has(When::shaken) || asks_if_enemy_is_shaken_))
            set_casualties(shown, profile.stamina);
        shown.disordered = unit.disordered && asked.has(When::disordered);
        return seen;
    }

    // HC-3: both sides strike as things stood at the start of the round.
    [[nodiscard]] Postures posture(Side side, const Fight& fight) const {
        return postures_of(engagement_, asked_, fight, side);
    }

    [[nodiscard]] int strike(Side /*side*/, const Postures& postures, Dice& dice) const {
        return attack(engagement_, postures, dice, log_);
    }

    [[nodiscard]] Force suffer(Side side, Force force, int casualties) const {
        mark_casualties(struck_group(side, force), force[force.first_present()], casualties,
                        *engagement_->rules, log_);
        if (!is_disorder_wanted_) {
            const GroupPlace place{side, force.first_present()};
            blur_disorder(place, force[place.group]);
        }
        return force;
    }

    // HC-14, HC-41
    [[nodiscard]] Verdict judge(int dealt, int taken, const Force& attackers,
                                const Force& defender) const {
        const int margin = std::abs(dealt - taken);
        const bool has_won = dealt > taken;
        const bool is_held = margin > 0 && margin <= engagement_->rules->melee.phalanx_margin &&
                             (has_won ? is_firm_phalanx(defending, defender)
                                      : is_firm_phalanx(attacking, attackers));
        Verdict verdict{
            .winner = Winner::draw,
            .is_defender_flanked = is_flanked(engagement_, attackers, engagement_->defender())};
        verdict.struck = attackers.first_present() % room_for_attackers;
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

    /// Only the loser's tests are swayed by how it lost.
    [[nodiscard]] static Verdict as_felt(Side side, Verdict verdict) {
        if (verdict.winner != (side == attacking ? Winner::attacker : Winner::defender))
            return verdict;
        verdict.margin = 0;
        verdict.has_elephant_won = false;
        return verdict;
    }

    [[nodiscard]] Conditions test(GroupPlace place, Conditions units, Verdict verdict,
                                  Dice& dice) const {
        const std::size_t index = index_of_group(place);
        test_group(engagement_, asked_, index, units, verdict, dice, log_);
        if (engagement_->commanders_risk && group_at(place).commander > 0 &&
            !units[0].commander_fell) {
            const auto group = [&] { return static_cast<std::uint8_t>(index); };
            units[0].commander_fell = stage<does_commander_fall>(engagement_, group, dice, log_);
        }
        return units;
    }

    [[nodiscard]] static Standing standing(const Conditions& units) {
        if (destroys(units[0].test)) return Standing::broken;
        return goes_back(units[0].test) ? Standing::leaving : Standing::holding;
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

    void begin_another_round() const { log_.note({hc(22)}, "They fight another round."); }

    [[nodiscard]] Conditions regroup(GroupPlace place, Conditions units) const {
        for (std::size_t at = 0; at < group_at(place).units.size(); ++at) {
            units[at].test = Effect::none;
            units[at].nerve = Nerve::usual;
            units[at].has_fought = !asked_[index_of_group(place)][at].testing.empty();
        }
        return units;
    }

    /// Casualties count least, since they change in most rounds.
    [[nodiscard]] static std::uint16_t wear(const Conditions& units) {
        constexpr int more_than_all_casualties = 128;
        int wear = units[0].test == Effect::breaks ? 1 : 0;
        for (const Condition unit : units) {
            const std::array marks{unit.has_fought, unit.nerve == Nerve::usual, unit.disordered,
                                   unit.valiant_spent, unit.commander_fell};
            wear += unit.casualties +
                    more_than_all_casualties * static_cast<int>(std::ranges::count(marks, true));
        }
        return static_cast<std::uint16_t>(wear);
    }

private:
    /// Marks shaken units as disordered, so that the odds have fewer states. It changes no roll:
    /// HC-5 takes one penalty for either or both, and nobody rallies in a fight.
    void blur_disorder(GroupPlace place, Conditions& units) const {
        const Group& group = group_at(place);
        for (std::size_t at = 0; at < group.units.size(); ++at) {
            if (is_shaken(group, units, at) &&
                !asked_[index_of_group(place)][at].has(When::disordered))
                units[at].disordered = true;
        }
    }

    [[nodiscard]] std::size_t index_of_group(GroupPlace place) const {
        return place.side == defending ? engagement_->defender() : place.group;
    }
    [[nodiscard]] const Group& group_at(GroupPlace place) const {
        return engagement_->groups[index_of_group(place)];
    }
    [[nodiscard]] const Group& struck_group(Side side, const Force& force) const {
        return group_at({side, force.first_present()});
    }

    // HC-22, HC-74: any winner does but a square.
    [[nodiscard]] bool follows_up(Winner winner) const {
        for (std::size_t group = 0; group < engagement_->groups.size(); ++group) {
            if (engagement_->side_of(group) == winner &&
                !engagement_->groups[group].leader().is_square())
                return true;
        }
        return false;
    }

    // HC-73
    [[nodiscard]] bool has_elephant(Side side, const Force& force) const {
        for (std::size_t group = 0; group < groups(side); ++group) {
            if (!force.is_gone(group) && is_elephant(group_at({side, group}))) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_firm_phalanx(Side side, const Force& force) const {
        const Group& group = struck_group(side, force);
        return group.leader().profile.has(Special::phalanx) &&
               !is_shaken(group, force[force.first_present()], 0);
    }

    Frozen<Engagement> engagement_;
    AskedInFight asked_;
    /// A game fights a single round, and reads who is disordered after it. No outcome does.
    bool is_disorder_wanted_;
    bool asks_if_enemy_is_shaken_ = is_asked(asked_, When::against_shaken);
    Log& log_;
};

}  // namespace

FightResult Combat::resolve(const RuleData& /*rules*/, Dice& dice, Log& log) const {
    return rounds::fight(HandToHand(Frozen(engagement), rounds, log), rounds, dice);
}

std::shared_ptr<const Solver> Combat::solver(const RuleData& /*rules*/) const {
    const auto make_rules = [fixed = Frozen(engagement), most = rounds](Log& log) {
        return HandToHand(fixed, most, log);
    };
    return solver_for(make_rules, rounds, readings_of(engagement));
}

}  // namespace astragal::hail_caesar
