#pragma once

#include "dice/rounds/position.hpp"
#include "dice/stage.hpp"

// A fight of many rounds between two forces. Its rules say what each part of a round does, and
// nothing of odds. `fight` plays them with any dice, and fight_solver.hpp gives their exact odds.

namespace astragal::rounds {

/// A value that the solver can hold in one word.
template <class T>
concept Packable = Plain<T> && sizeof(T) <= sizeof(std::uint64_t);

template <class Rules>
using ForceOf = Force<typename Rules::State, Rules::room_for_groups>;
template <class Rules>
using PositionOf = Position<ForceOf<Rules>, typename Rules::Verdict>;
template <class Rules>
using FoughtOf = Fought<ForceOf<Rules>, typename Rules::Verdict>;

/// The parts of a round, in order. Each must depend on nothing but its arguments and its dice. A
/// `State` is what fighting has done to one group.
template <class Rules>
concept RoundRules =
    Packable<typename Rules::State> && Packable<typename Rules::Verdict> &&
    Plain<typename Rules::Posture> &&
    requires(const Rules& rules, Side side, GroupPlace place, PositionOf<Rules> position,
             ForceOf<Rules> force, Rules::State group, Rules::Posture posture,
             Rules::Verdict verdict, Standing standing, int harm, Dice& dice) {
        /// How many groups a side begins with.
        { rules.groups(side) } -> std::same_as<std::size_t>;
        /// Whatever comes before the first round.
        { rules.open(dice) } -> std::same_as<decltype(position)>;
        /// The force without whatever cannot sway the enemy's blows or the verdict. The less that
        /// is left, the more the odds can share.
        { rules.as_seen(side, force) } -> std::same_as<decltype(force)>;
        /// All that sways a side's blows. The position has the enemy as seen.
        { rules.posture(side, position) } -> std::same_as<decltype(posture)>;
        /// The harm done, from 0 up. `suffer` and `judge` must accept every smaller amount too.
        { rules.strike(side, posture, dice) } -> std::same_as<int>;
        { rules.suffer(side, force, harm) } -> std::same_as<decltype(force)>;
        /// From the harm done by each side, and both as seen after it.
        { rules.judge(harm, harm, force, force) } -> std::same_as<decltype(verdict)>;
        { rules.test(place, group, verdict, dice) } -> std::same_as<decltype(group)>;
        { rules.standing(group) } -> std::same_as<Standing>;
        /// The verdict after the tests. It is asked about every pair of standings, even one that
        /// cannot arise, and should keep only what the next round and the outcomes need.
        { rules.conclude(verdict, standing, standing) } -> std::same_as<decltype(verdict)>;
        { verdict.is_over() } -> std::same_as<bool>;
        /// Told before each round but the first.
        rules.begin_another_round();
        /// Forgets what the next round does not need.
        { rules.regroup(place, group) } -> std::same_as<decltype(group)>;
        /// A number that should rise with every change that a round makes to the group. It sets
        /// the order in which odds are worked out, so a poor one costs time and nothing else.
        { rules.wear(group) } -> std::same_as<std::uint16_t>;
    };

/// The verdict that a side's tests are given. Rules may have `as_felt(side, verdict)` to leave out
/// what cannot sway those, such as the margin that it won by, so that the odds can share more.
template <RoundRules Rules>
Rules::Verdict felt_by(const Rules& rules, Side side, typename Rules::Verdict verdict) {
    if constexpr (requires { &Rules::as_felt; }) {
        return rules.as_felt(side, verdict);
    } else {
        return verdict;
    }
}

/// One fight, as the dice give it.
template <RoundRules Rules>
class RoundPlayer {
public:
    RoundPlayer(const Rules& rules, Dice& dice)
        : rules_(&rules), dice_(&dice), now_(rules.open(dice)) {}

    FoughtOf<Rules> play(int most_rounds) {
        int rounds = 0;
        for (; !now_.verdict.is_over() && rounds < most_rounds; ++rounds) {
            if (rounds > 0) regroup();
            exchange_blows();
            take_tests();
        }
        return {now_, rounds};
    }

private:
    void exchange_blows() {
        PerSide<int> harm{};
        for (const Side side : both_sides) {
            PositionOf<Rules> view = now_;
            view.forces[opponent(side)] = seen(opponent(side));
            harm[side] = rules_->strike(side, rules_->posture(side, view), *dice_);
        }
        for (const Side side : both_sides)
            now_.forces[side] = rules_->suffer(side, now_.forces[side], harm[opponent(side)]);
        now_.verdict = rules_->judge(harm[Side::first], harm[Side::second], seen(Side::first),
                                     seen(Side::second));
    }

    void take_tests() {
        standings_ = {};
        for_each_group([&](GroupPlace place, Rules::State& group) {
            group = rules_->test(place, group, felt_by(*rules_, place.side, now_.verdict), *dice_);
            standings_[place.side].set(place.group, rules_->standing(group));
        });
        now_.verdict = rules_->conclude(now_.verdict, standings_[Side::first].of_side(),
                                        standings_[Side::second].of_side());
    }

    void regroup() {
        rules_->begin_another_round();
        for_each_group([&](GroupPlace place, Rules::State& group) {
            if (standings_[place.side].fights_on(place.group)) {
                group = rules_->regroup(place, group);
            } else {
                now_.forces[place.side].drop_out(place.group);
            }
        });
    }

    [[nodiscard]] ForceOf<Rules> seen(Side side) const {
        return rules_->as_seen(side, now_.forces[side]);
    }

    template <class Visit>
    void for_each_group(Visit visit) {
        for (const Side side : both_sides) {
            ForceOf<Rules>& force = now_.forces[side];
            for (std::size_t group = 0; group < rules_->groups(side); ++group) {
                if (!force.is_gone(group)) visit(GroupPlace{side, group}, force[group]);
            }
        }
    }

    const Rules* rules_;
    Dice* dice_;
    PositionOf<Rules> now_;
    PerSide<Standings> standings_;
};

/// Fights until the verdict is that it is over, or `most_rounds` are done.
template <RoundRules Rules>
FoughtOf<Rules> fight(const Rules& rules, int most_rounds, Dice& dice) {
    return RoundPlayer(rules, dice).play(most_rounds);
}

}  // namespace astragal::rounds
