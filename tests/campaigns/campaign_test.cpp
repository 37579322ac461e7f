#include "campaigns/battle.hpp"
#include "conformance/subjects.hpp"
#include "game/losses.hpp"
#include "lab/simulation.hpp"

namespace astragal::test {
namespace {

class EveryCampaign : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] std::string raised(const std::string& name) const {
        ListedArmy army = example_army(book, 2);
        army.name = name;
        return army_toml(book.set(), army);
    }

    Rulebook book{find_rule_set(GetParam())};
};

std::string listed_name(const Remnant& unit) {
    return unit.entry.find("name")->text();
}

/// The roster is the witness. It counts whole models, so it cannot speak for wounds.
void expect_as_on_the_roster(const Remnant& unit, const Game& start, const Game& end, Side side) {
    if (unit.measure == "wounds") return;
    const UnitId id = start.scenario().names.find(listed_name(unit), side);
    const auto strength_in = [&](const Game& game) {
        const Picture picture = game.whole_picture();
        return *std::ranges::find(picture.entries, id, &RosterEntry::unit);
    };
    EXPECT_EQ(unit.before, strength_in(start).strength);
    const RosterEntry last = strength_in(end);
    EXPECT_EQ(unit.after, unit.fate.empty() ? last.strength : 0);
    EXPECT_TRUE(unit.fate.empty() || !last.is_present);
}

void expect_no_gain_from_recovery(const StagedBattle& battle, Side side) {
    for (const char* share : {"none", "1%", "third", "half", "99%", "all"}) {
        for (const Remnant& unit : battle.survivors(side, share).remnants.units) {
            EXPECT_GE(unit.recovered, 0);
            EXPECT_LE(unit.next(), std::max(unit.before, unit.after)) << listed_name(unit);
            EXPECT_LE(unit.next(), unit.full);
        }
    }
    for (const Remnant& unit : battle.survivors(side, "all").remnants.units)
        EXPECT_TRUE(unit.goes_on && unit.next() >= unit.before) << listed_name(unit);
}

using Strengths = std::map<std::string, int>;

/// Checks that each unit began as the last battle left it. Gives what this one leaves.
Strengths carried_on(const Survivors& left, const Strengths& expected) {
    Strengths next;
    for (const Remnant& unit : left.remnants.units) {
        if (const auto known = expected.find(listed_name(unit)); known != expected.end()) {
            EXPECT_EQ(unit.before, known->second) << known->first;
        }
        if (unit.goes_on) next[listed_name(unit)] = unit.next();
    }
    return next;
}

TEST_P(EveryCampaign, RunsToThreeBattlesWhoseLossesAddUp) {
    int hurt_at_a_start = 0;
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        PerSide<std::string> armies{{raised("Reds"), raised("Blues")}};
        PerSide<Strengths> strengths;
        for (std::uint64_t round = 0; round < 3; ++round) {
            SCOPED_TRACE(fmt::format("seed {}, battle {}", seed, round + 1));
            const StagedBattle battle(armies[Side::first], armies[Side::second], Venue::screen,
                                      seed);
            Log unheard;
            ASSERT_TRUE(play_out(battle.game(), drills, {10 * seed + round}, unheard, {}, false));
            ASSERT_EQ(battle.game().fault(), std::nullopt);
            for (const Side side : both_sides) {
                expect_no_gain_from_recovery(battle, side);
                const Survivors left = battle.survivors(side, "2/3");
                for (const Remnant& unit : left.remnants.units) {
                    expect_as_on_the_roster(unit, *battle.opening().game, battle.game(), side);
                    hurt_at_a_start += unit.before < unit.full ? 1 : 0;
                }
                strengths[side] = carried_on(left, strengths[side]);
                ASSERT_TRUE(left.toml);
                armies[side] = *left.toml;
            }
        }
    }
    EXPECT_GT(hurt_at_a_start, 0);
}

TEST_P(EveryCampaign, AShippedSideThatHasNotFoughtComesBackWhole) {
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        if (!scenario.path.starts_with(GetParam())) continue;
        const Opening opening = open_scenario(shipped_source(scenario.path));
        for (const Side side : both_sides) {
            const ListedArmy fielded =
                muster_army(side_of_scenario(opening.scenario, side), opening.book);
            const Survivors left = survivors_of(opening, *opening.game, side, {});
            const ListedArmy back = army_from(left.toml.value());
            const auto quartermaster = opening.book.rules().quartermaster();
            EXPECT_EQ(points_of(back, *quartermaster), points_of(fielded, *quartermaster));
            EXPECT_EQ(back.commanders.size(), fielded.commanders.size());
            EXPECT_TRUE(left.summary().ends_with("none hurt.")) << scenario.name;
            EXPECT_EQ(left.notes, Notes{}) << scenario.name;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryCampaign, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test
