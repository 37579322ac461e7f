#include <gtest/gtest.h>

#include "dice/rounds/fight_solver.hpp"

// The solver against every path, for rules that are drawn by lot. They heal, skip harm and wear in
// ways that no real rules do.

namespace astragal::rounds::by_lot {
namespace {

struct RulesByLot {
    using State = std::uint8_t;
    static constexpr std::size_t room_for_groups = 2;
    using Posture = std::uint8_t;
    struct Verdict {
        std::uint8_t kind;
        bool ends;
        [[nodiscard]] bool is_over() const { return ends; }
    };
    using Two = Force<State, room_for_groups>;

    std::uint64_t seed;

    /// The same for the same facts.
    template <class... Facts>
    [[nodiscard]] std::uint8_t lot(unsigned choices, Facts... facts) const {
        const std::array all{seed, static_cast<std::uint64_t>(facts)...};
        return static_cast<std::uint8_t>((hash_of(all) >> 20U) % choices);
    }

    static std::size_t groups(Side side) { return side == Side::first ? 2 : 1; }
    Position<Two, Verdict> open(Dice& dice) const {
        const int coin = dice.successes(1, 4, {});
        Position<Two, Verdict> start{{0, coin == 0 && lot(4, 1) == 0}, {}};
        start.forces[Side::first][0] = lot(5, 2, coin);
        if (lot(4, 3, coin) == 0) start.forces[Side::first].drop_out(0);
        return start;
    }
    static Two as_seen(Side, const Two& force) {
        return {{static_cast<State>(force[force.first_present()] % 2)}, force.gone};
    }
    [[nodiscard]] Posture posture(Side side, const Position<Two, Verdict>& now) const {
        const Two& own = now.forces[side];
        return lot(4, side, own[own.first_present()], now.forces[opponent(side)][0],
                   now.verdict.kind);
    }
    static int strike(Side, Posture posture, Dice& dice) {
        return dice.successes(1 + posture % 2, 3 + posture, {});
    }
    [[nodiscard]] Two suffer(Side, Two force, int harm) const {
        State& state = force[force.first_present()];
        if (lot(2, 4, state, harm) == 0) state = lot(5, 5, state, harm);
        return force;
    }
    [[nodiscard]] Verdict judge(int dealt, int taken, const Two& first, const Two& second) const {
        return {lot(3, 6, dealt, taken, first[0], first.gone, second[0]), false};
    }
    State test(GroupPlace place, State state, Verdict verdict, Dice& dice) const {
        const bool must_test = lot(2, 7, place.side, place.group, verdict.kind) == 0;
        return must_test && dice.successes(1, 5, {}) == 1 ? lot(5, 8, state, verdict.kind) : state;
    }
    static Standing standing(State state) { return static_cast<Standing>(std::max(state - 2, 0)); }
    [[nodiscard]] Verdict conclude(Verdict verdict, Standing first, Standing second) const {
        return {lot(3, 9, verdict.kind, first == Standing::broken), lot(4, 10, first, second) == 0};
    }
    static void begin_another_round() {}
    [[nodiscard]] State regroup(GroupPlace, State state) const {
        return state < 3 ? state : lot(4, 11, state);
    }
    [[nodiscard]] std::uint16_t wear(State state) const { return lot(3, 12, state); }
};

std::vector<Reading> every_reading() {
    using Verdict = RulesByLot::Verdict;
    const auto state_at = [](GroupPlace place) {
        return Reading::of_group<RulesByLot::State>(place, std::identity{});
    };
    return {Reading::of_rounds(),
            Reading::of_verdict<Verdict>([](Verdict it) { return it.kind + (it.ends ? 3 : 0); }),
            state_at({Side::first, 0}), state_at({Side::first, 1}), state_at({Side::second, 0})};
}

template <class Value>
void expect_same(const std::map<Value, double>& found, const std::map<Value, double>& counted) {
    ASSERT_EQ(found.size(), counted.size());
    for (const auto& [value, chance] : counted) EXPECT_NEAR(found.at(value), chance, 1e-12);
}

TEST(FightsByLot, HaveTheOddsOfEveryPathSinglyAndTogether) {
    constexpr int most_rounds = 3;
    const std::vector<Reading> readings = every_reading();
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        const RulesByLot rules{seed};
        const std::size_t one = seed % readings.size();
        const std::size_t other = (one + 1 + seed / readings.size() % 4) % readings.size();
        std::vector<Chances> singly(readings.size());
        JointChances together;
        EnumeratedDice dice;
        for (bool more = true; more; more = dice.next_path()) {
            const auto fought = fight(rules, most_rounds, dice);
            for (std::size_t at = 0; at < readings.size(); ++at)
                singly[at][readings[at].from(fought)] += dice.probability();
            together[{readings[one].from(fought), readings[other].from(fought)}] +=
                dice.probability();
        }

        const auto solver =
            fight_solver([&] { return std::make_unique<PackedRulesOf<RulesByLot>>(rules); },
                         most_rounds, readings);
        OddsContext context;
        const auto odds = solver->each(std::array<std::size_t, 5>{0, 1, 2, 3, 4}, context);
        for (std::size_t at = 0; at < odds.size(); ++at) expect_same(odds[at], singly[at]);
        expect_same(solver->together(one, other, context), together);
    }
}

}  // namespace
}  // namespace astragal::rounds::by_lot
