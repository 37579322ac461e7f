#include <gmock/gmock.h>

#include "conformance/brute_force.hpp"
#include "dice/typed_dice.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/setup/setup.hpp"
#include "rules/successors/skirmish.hpp"
#include "support/refusal.hpp"

namespace astragal::successors {
namespace {

using test::is_refused;
using test::json_of;
using testing::Contains;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Pair;
using testing::UnorderedElementsAre;

constexpr auto club_rules = R"toml(
special-rules.massed.effects = [
    { on = "hit", rerolls = 2, when = ["deeper"] },
    { on = "enemy-kills", add = -1, when = ["deeper", "not-first-round"] },
    { on = "morale", rerolls = 1 },
]
special-rules.stubborn.effects = [{ on = "morale", add = 6, when = ["fighting"] }]
)toml";

const Rulebook& club() {
    static const Rulebook book(find_rule_set("successors"), {parse_toml({"club", club_rules})});
    return book;
}

Situation fight(const std::string& arguments) {
    return club().rules().procedure("fight").with(test::call_of("fight " + arguments).arguments);
}

std::map<std::string, double> odds_of(std::string_view outcome, const std::string& arguments) {
    const Situation situation = fight(arguments);
    const Outcome& wanted = choose_named("outcome", outcome, situation.outcomes);
    const auto place = static_cast<std::size_t>(&wanted - situation.outcomes.data());
    std::map<std::string, double> odds;
    for (const auto& [value, chance] : exact_odds_of(situation, place))
        odds[wanted.spell(value)] = chance;
    return odds;
}

auto is(const std::string& value, double chance) {
    return Pair(value, DoubleNear(chance, test::exact));
}

std::vector<std::string> result_of(const Situation& situation, Dice& dice) {
    Log unheard;
    std::vector<std::string> result;
    for (const int value : situation.run(dice, unheard))
        result.push_back(situation.outcomes.at(result.size()).spell(value));
    return result;
}

// ---- Worked by hand

// The first kills on 4+ and the second on 5+. Of 6 rounds, the first alone kills in 2, the second
// alone in 1, both in 1 and neither in 2.
TEST(SuccessorsFight, TwoFiguresFightUntilOneFalls) {
    const std::string pair =
        "attacker=peltasts-1 attacker.figures=1 defender=peltasts-2 defender.figures=1";
    EXPECT_THAT(odds_of("ending", pair),
                UnorderedElementsAre(is("defender-breaks", 0.5), is("attacker-breaks", 0.25),
                                     is("both-break", 0.25)));
    EXPECT_THAT(odds_of("rounds", pair), Contains(is("3", 2.0 / 27)));
    EXPECT_THAT(odds_of("ending", pair + " rounds=2"), Contains(is("continues", 1.0 / 9)));
}

// An elephant kills 4 a round, and they roll nothing. So they need 2+, 4+ and 6, and then are dead.
const std::string trampled =
    "attacker=elephants attacker.figures=1 defender=psiloi-bow defender.figures=16 ";

TEST(SuccessorsFight, SU32_ATestFollowsEachRoundOfLosses) {
    EXPECT_THAT(odds_of("defender.losses", trampled),
                UnorderedElementsAre(is("4", 1.0 / 6), is("8", 5.0 / 12), is("12", 25.0 / 72),
                                     is("16", 5.0 / 72)));
    EXPECT_THAT(odds_of("defender.status", trampled),
                UnorderedElementsAre(is("routing", 67.0 / 72), is("destroyed", 5.0 / 72)));
    // With 16 lost before, the first test is at 20 of 32.
    EXPECT_THAT(odds_of("rounds", trampled + "defender.lost=16"), Contains(is("1", 0.5)));
    EXPECT_THAT(odds_of("rounds", trampled + "defender.morale.modifier=-1"),
                Contains(is("1", 1.0 / 3)));
}

TEST(SuccessorsFight, SU32_AUnitThatWasShotTestsOnceThoughTheMeleeSparesIt) {
    const std::string wounded = trampled + "attacker.wounds=2 ";
    EXPECT_THAT(odds_of("attacker.status", wounded), ElementsAre(is("steady", 1)));
    EXPECT_THAT(odds_of("attacker.status", wounded + "attacker.must-test=true"),
                ElementsAre(is("berserk", 0.5), is("steady", 0.5)));
}

TEST(SuccessorsFight, SU53_ACommanderRollsBeforeTheTestAndIsLostWithHisUnit) {
    const std::string led = trampled + "defender.commander=true ";
    // They rout only if he falls and they then roll a 1.
    EXPECT_THAT(odds_of("ending", led + "rounds=1"), Contains(is("defender-breaks", 1.0 / 36)));
    // He lives if he survives each roll until they rout, which with him is on 1-2 and then 1-4.
    constexpr double lives = 25.0 / 36 * (1.0 / 3 + 2.0 / 3 * 5 / 6 * 2 / 3);
    EXPECT_THAT(odds_of("defender.commander-falls", led), Contains(is("false", lives)));
}

TEST(SuccessorsFight, SU31_ChariotsAreSpentAndTheirVictimsStillTest) {
    const std::string scythed =
        "attacker=scythed-chariots attacker.figures=1 defender=psiloi-bow defender.figures=8 ";
    // Kills of 1 to 6 rout them 0, 1, 1, 3, 3 and 5 times in 6.
    const auto endings = ElementsAre(is("attacker-breaks", 23.0 / 36), is("both-break", 13.0 / 36));
    EXPECT_THAT(odds_of("ending", scythed), endings);
    EXPECT_THAT(odds_of("attacker.status", scythed), ElementsAre(is("abandoned", 1)));
    // By then they are in melee no longer.
    EXPECT_THAT(odds_of("ending", scythed + "defender.rules=stubborn"), endings);
    EXPECT_THAT(odds_of("rounds", trampled + "defender.rules=stubborn"), ElementsAre(is("4", 1)));
}

TEST(SuccessorsFight, SU17_AnEnginesCrewRunBeforeABlowIsStruck) {
    ListedDice none("");
    EXPECT_THAT(result_of(fight("attacker=gauls defender=catapult"), none),
                ElementsAre("defender-breaks", "0", "0", "steady", "0", "abandoned"));
    EXPECT_THAT(odds_of("ending", "attacker=scythed-chariots defender=catapult"),
                ElementsAre(is("both-break", 1)));
    EXPECT_THAT(odds_of("ending", "attacker=ballista defender=gauls"),
                ElementsAre(is("attacker-breaks", 1)));
}

TEST(SuccessorsFight, SU25_UnitsThatCannotHurtEachOtherStopAfterOneRound) {
    const std::string skirmishers = "attacker=psiloi-bow defender=psiloi-sling ";
    EXPECT_THAT(odds_of("ending", skirmishers), ElementsAre(is("continues", 1)));
    EXPECT_THAT(odds_of("rounds", skirmishers), ElementsAre(is("1", 1)));
    EXPECT_THAT(test::resolved(fight(skirmishers), 1).steps.back().text,
                testing::HasSubstr("no finish"));
    EXPECT_FALSE(odds_of("ending", skirmishers + "rough=true").contains("continues"));
}

TEST(SuccessorsFight, RollsBothAttacksAndThenEachSidesRiskAndTest) {
    // The Gauls kill 1, doubled, and lose 1. Their commander falls, and both stand. Then they kill
    // none but for their bonus, lose another and stand, and the hoplites fail a 6.
    ListedDice dice("5 1 1 1   4 1   1 2 4     1 1   6 1   4 5");
    EXPECT_THAT(result_of(fight("attacker=gauls attacker.figures=4 attacker.commander=true "
                                "defender=hoplites defender.figures=4"),
                          dice),
                ElementsAre("defender-breaks", "2", "2", "steady", "true", "3", "routing"));
    dice.require_all_used();
}

TEST(SuccessorsFight, AUnitOfNoStatedSizeFillsTheSameFrontAsAnyOther) {
    EXPECT_EQ(exact_odds(fight("attacker=phalangites-1 defender=gauls")),
              exact_odds(fight("attacker=phalangites-1 attacker.figures=32 attacker.front=8 "
                               "defender=gauls defender.figures=12 defender.front=6")));
    EXPECT_EQ(exact_odds(fight("attacker=hoplites attacker.figures=10 attacker.lost=6 "
                               "defender=gauls defender.column=true")),
              exact_odds(fight("attacker=hoplites attacker.figures=10 attacker.lost=6 "
                               "attacker.front=8 defender=gauls defender.column=true "
                               "defender.front=2")));
}

TEST(SuccessorsFight, RefusesFactsThatMakeNoSense) {
    const std::string line = "odds successors fight attacker=gauls defender=elephants ";
    EXPECT_TRUE(is_refused(line + "defender.wounds=4", {"defender.wounds", "dies at 4"}));
    EXPECT_TRUE(is_refused(line + "countercharge=true facing=rear", {"countercharge", "SU-47"}));
    EXPECT_TRUE(is_refused(line + "countercharge=true charge=false", {"countercharge"}));
    EXPECT_TRUE(is_refused(line + "charge=false attacker.round=charge", {"attacker.round"}));
    EXPECT_TRUE(is_refused(line + "rounds=0", {"rounds"}));
}

// ---- Against other ways to the same answer

TEST(SuccessorsFight, TheSolverAgreesWithFollowingEveryPath) {
    for (const char* arguments :
         {"attacker=phalangites-2 attacker.figures=7 attacker.front=2 attacker.commander=true "
          "defender=gauls defender.figures=6 defender.front=2 defender.rules=massed rounds=3",
          "attacker=hoplites attacker.figures=5 attacker.front=1 attacker.lost=4 "
          "defender=thracians defender.figures=14 defender.front=2 charge=false rounds=4",
          "attacker=elephants attacker.figures=2 attacker.front=1 attacker.wounds=3 "
          "defender=hoplites defender.figures=10 defender.front=3 defender.must-test=true"}) {
        Situation situation = fight(arguments);
        const Odds solved = exact_odds(situation);
        situation.solver = nullptr;
        Odds followed = exact_odds(situation);
        for (std::size_t at = 0; at < solved.size(); ++at) {
            EXPECT_EQ(solved[at].size(), followed[at].size()) << arguments;
            for (const auto& [value, chance] : solved[at])
                EXPECT_NEAR(chance, followed[at][value], test::exact) << arguments;
        }
    }
}

/// Each roller has a stream of its own, so that it does not matter who tests first.
class OwnDice final : public Dice {
public:
    explicit OwnDice(std::uint64_t seed) : seed_(seed) {}

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        const std::string_view who = roll.label.who;
        const std::uint64_t key =
            (seed_ << 16U) + static_cast<std::uint64_t>(256 * who[0] + who[1]);
        SeededDice& own = streams_.try_emplace(key, SeededDice({key})).first->second;
        const int value = own.roll(roll);
        faces = own.last().faces;
        return value;
    }

    std::uint64_t seed_;
    std::map<std::uint64_t, SeededDice> streams_;
};

/// Plays S1's charge at N1 on screen, with no other orders, and gives it as `fight` would.
std::vector<std::string> played_out(Battle battle, Dice& dice) {
    const Battle start = battle;
    const std::array ids{battle.setup().names.find("S1"), battle.setup().names.find("N1")};
    std::vector<std::string> result;
    const std::function<void()> after_each_rally_phase = [&] {
        const bool attacker_stands = battle.unit(ids[0]).is_steady();
        const bool defender_stands = battle.unit(ids[1]).is_steady();
        if (battle.clock().phase != Phase::march || !result.empty()) return;
        if (attacker_stands && defender_stands) return;
        const char* attacker_gone = defender_stands ? "attacker-breaks" : "both-break";
        result = {attacker_stands ? "defender-breaks" : attacker_gone,
                  std::to_string(battle.clock().turn)};
        for (const UnitId id : ids) {
            const int losses = start.fighter(id).strength() - battle.fighter(id).strength();
            result.insert(result.end(), {std::to_string(losses), name_of(battle.unit(id).status)});
            if (start.unit(id).commander)
                result.emplace_back(battle.unit(id).commander ? "false" : "true");
        }
    };
    std::vector<Event> events;
    Log log(events, after_each_rally_phase);
    obey(battle, Side::first, Charge{ids[0], ids[1]}, dice, log);
    while (result.empty()) obey(battle, battle.deciding(), Done{}, dice, log);
    return result;
}

/// At South's charge phase in turn 1.
Battle about_to_charge(Lineup lineup) {
    lineup.turns = 99;
    Battle battle = read_scenario(parse_toml({"skirmish.toml", lineup.toml()}),
                                  std::make_shared<const RuleData>(RuleData::read(club().data())));
    test::ScriptedDice dice(is_high);
    Log unheard;
    while (battle.clock().turn == 0) obey(battle, battle.deciding(), Done{}, dice, unheard);
    return battle;
}

TEST(SuccessorsFight, TheForecastOfAChargeEndsAsTheGameDoesOnTheSameDice) {
    const std::string rough = everywhere("rough");
    const std::vector lineups{
        face_off({"phalangites-1", 24}, 3, {"phalangites-2", 32}),
        face_off({"gauls", 12, 30, 20, "commander = 'Brennus'"}, 3,
                 {"hoplites", 16, 30, 0, "commander = 'Leon', lost = 3"}),
        face_off({"heavy-cavalry", 8}, 6, {"phalangites-2", 24, 30, 0, "facing = 0"}),
        face_off({"thracians", 12}, 3, {"psiloi-sling", 12}, rough),
        face_off({"phalangites-2", 16}, 3, {"peltasts-1", 40, 30, 0, "front = 12"}),
        face_off({"elephants", 2, 30, 20, "wounds-taken = 1, commander = 'Porus'"}, 3,
                 {"phalangites-1", 48}),
        face_off({"scythed-chariots", 2, 30, 20, "commander = 'Cyrus'"}, 3,
                 {"gauls", 16, 30, 0, "rules = ['stubborn']"}),
        face_off({"peltasts-1", 12, 30, 20, "front = 4, rules = ['massed']"}, 3,
                 {"gauls", 10, 30, 0, "formation = 'column', front-armour = 6"})};
    for (const Lineup& lineup : lineups) {
        const Battle battle = about_to_charge(lineup);
        const Charge charge{battle.setup().names.find("S1"), battle.setup().names.find("N1")};
        Call call = rolls_after(battle, Side::first, charge).front().call;
        ASSERT_EQ(call.procedure, "fight");
        call.arguments.insert(call.arguments.end(), {"attacker.name=S1", "defender.name=N1"});
        const Situation forecast = club().rules().procedure("fight").with(call.arguments);
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            OwnDice in_game(seed);
            OwnDice in_calculator(seed);
            ASSERT_EQ(result_of(forecast, in_calculator), played_out(battle, in_game))
                << lineup.toml() << seed;
        }
    }
}

// ---- Forecasts and match-ups

TEST(SuccessorsFight, ATableForecastsFromHowTheTwoStandUnlessOthersJoinIn) {
    const Lineup lineup{{gauls, {"hoplites", 8, 50}}, {{"hoplites", 16, 30, 50}}};
    const auto table = club().rules().set_up_umpired(parse_toml({"table.toml", lineup.toml()}));
    test::ScriptedDice dice(is_high);
    Log unheard;
    const auto enter = [&](const char* line) {
        table->apply(Side::first, table->parse(line), dice, unheard);
    };
    const auto first_forecast = [&](const char* line) {
        return table->forecast(Side::first, table->parse(line)).front();
    };
    enter("next");
    EXPECT_THAT(first_forecast("charge S1 N1 charging=no facing=rear").call.arguments,
                IsSupersetOf({"attacker.figures=8", "attacker.round=first", "facing=rear"}));

    dice.lay("S1", "6 1 1 1");
    enter("melee S1 N1");
    const Forecast later = first_forecast("melee N1 S1 S1.modifier=1");
    EXPECT_EQ(later.title, "S1 attacks N1: to the finish");
    EXPECT_THAT(later.call.arguments,
                IsSupersetOf({"attacker.modifier=1", "defender.figures=14", "defender.lost=2",
                              "defender.must-test=true", "charge=false"}));
    EXPECT_EQ(first_forecast("melee S2 N1 facing=flank").call.procedure, "strike");
}

TEST(SuccessorsFight, MatchUpsTakeEachUnitsOwnValuesAndBearEngines) {
    const test::Scratch scratch;
    const Lineup lineup{
        .south = {{"peltasts-2", 2, 30, 20, "lost = 1, front-armour = 5, range = 9"}},
        .north = {{"peltasts-2", 1, 30, 50, "move = 8"}, {"ballista", 3, 50, 50}},
        .reserves = false};
    const std::string file = scratch.write("two.toml", "rules = 'successors'\n" + lineup.toml());
    for (const std::string& subject : {file, fmt::format("{0}:1 {0}:2", file)}) {
        const auto cells = json_of("matchups " + subject).at("matchups").as_array();
        ASSERT_EQ(cells.size(), 4U);
        EXPECT_NEAR(cells[0].at("attacker_wins").as_double(), 0.5, test::exact);
        EXPECT_NEAR(cells[0].at("defender_wins").as_double(), 0.25, test::exact);
        EXPECT_EQ(cells[1].at("attacker_wins").as_double(), 1);
        EXPECT_EQ(cells[3].at("defender_wins").as_double(), 1);
    }
    EXPECT_EQ(json_of("matchups successors").at("matchups").as_array().size(), 19U * 19U);
}

}  // namespace
}  // namespace astragal::successors
