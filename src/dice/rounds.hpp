#pragma once

#include "dice/rounds_solver.hpp"

// A fight of many rounds between two forces. Its `Rules` say what each part of a round does, and
// nothing of odds:
//
//     Position open(dice)                      whatever comes before the first round
//     Posture  posture(side, position)         all that sways a side's blows
//     int      strike(side, posture, dice)     the harm that they do
//     Force    suffer(side, force, harm)
//     Verdict  judge(harm done by each, both forces)
//     Force    test(side, force, verdict, dice)
//     Standing standing(side, force)           holding, leaving or broken: an enum of three
//     Verdict  conclude(verdict, each standing)      with `is_over()`
//     Force    regroup(side, force)            forgets what the next round does not need
//
// Force, Posture and Verdict are Plain.

namespace astragal {

/// Fights until the verdict is that it is over, or `most_rounds` are done.
template <class Rules>
Fought<Rules> fight_rounds(const Rules& rules, int most_rounds, Dice& dice) {
    if (EnumeratedDice* enumeration = dice.enumeration()) {
        return enumeration->fork<Fought<Rules>>([&] {
            return RoundsSolver<Rules>(rules, enumeration->context()).solve_to(most_rounds);
        });
    }
    Fought<Rules> fought{rules.open(dice)};
    auto& [verdict, forces] = fought.last;
    for (; !verdict.is_over() && fought.rounds < most_rounds; ++fought.rounds) {
        for (const Side side : both_sides) {
            if (fought.rounds > 0) forces[side] = rules.regroup(side, forces[side]);
        }
        PerSide<int> harm{};
        for (const Side side : both_sides)
            harm[side] = rules.strike(side, rules.posture(side, fought.last), dice);
        for (const Side side : both_sides)
            forces[side] = rules.suffer(side, forces[side], harm[opponent(side)]);
        verdict = rules.judge(harm[Side::first], harm[Side::second], forces[Side::first],
                              forces[Side::second]);
        for (const Side side : both_sides)
            forces[side] = rules.test(side, forces[side], verdict, dice);
        verdict = rules.conclude(verdict, rules.standing(Side::first, forces[Side::first]),
                                 rules.standing(Side::second, forces[Side::second]));
    }
    return fought;
}

}  // namespace astragal
