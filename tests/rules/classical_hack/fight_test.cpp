#include <boost/json.hpp>
#include <gmock/gmock.h>

#include "conformance/brute_force.hpp"
#include "formats/toml.hpp"
#include "rules/classical_hack/screen/orders.hpp"
#include "rules/classical_hack/siege.hpp"
#include "support/refusal.hpp"

namespace astragal::classical_hack {
namespace {

using test::is_refused;
using testing::HasSubstr;

const std::string fight = "classical-hack fight attacker=macedonian defender=persian ";

double fight_chance(const std::string& keys, const char* outcome, const char* value) {
    const boost::json::object answer = test::json_of("odds " + fight + keys);
    const auto* chance = answer.at("odds").at(outcome).as_object().if_contains(value);
    return chance != nullptr ? chance->to_number<double>() : 0;
}

std::string working(const std::string& keys, const std::string& dice) {
    const boost::json::object answer = test::json_of("resolve " + fight + keys + " --dice " + dice);
    std::string text;
    for (const auto& step : answer.at("steps").as_array())
        text += std::string(step.at("text").as_string()) + '\n';
    return text + std::string(answer.at("result").at("ending").as_string());
}

TEST(SiegeFight, CH4_CH12_OneFigureASideFightsUntilOneFalls) {
    // The charger kills on 15 and then on 14, the defender on 13. From the third round both are
    // disordered, and they kill on 16 and 14.
    const double late = 0.16 * 0.86 / (1 - 0.84 * 0.86);
    const double wins = 0.15 * 0.87 + 0.85 * 0.87 * (0.14 * 0.87 + 0.86 * 0.87 * late);
    const std::string keys = "attacker.figures=1 defender.figures=1";
    EXPECT_NEAR(fight_chance(keys, "ending", "defender-breaks"), wins, 1e-9);
    EXPECT_NEAR(fight_chance(keys, "rounds", "1"), 1 - 0.85 * 0.87, 1e-9);
    EXPECT_NEAR(fight_chance(keys + " rounds=1", "ending", "both-break"), 0.15 * 0.13, 1e-9);
}

TEST(SiegeFight, CH13_CH15_TheLoserOfARoundTestsOnWhatItHasLost) {
    // 128% kills one, two or three in 36, 32 and 32 ways, and 104% in 48, 26 and 26. A Persian who
    // loses two fails on 7 or more, and one who loses three on 6 or more.
    const double routs = 0.32 * 0.48 * 21 / 36 + 0.32 * 0.74 * 26 / 36;
    EXPECT_NEAR(
        fight_chance("attacker.figures=12 attacker.hoplite=true defender.figures=12 rounds=1",
                     "ending", "defender-breaks"),
        routs, 1e-9);
}

TEST(SiegeFight, CH17_CH42_TheChargeFadesAndTheRanksThin) {
    const std::string told =
        working("attacker.figures=9 attacker.hoplite=true defender.figures=20 rounds=3",
                "00,00,00,00,00,00");
    EXPECT_THAT(told, HasSubstr("factor 16 times 8 figures"));
    EXPECT_THAT(told, HasSubstr("factor 14 times 8 figures"));
    EXPECT_THAT(told, HasSubstr("The defender is disordered by the long melee."));
    EXPECT_THAT(told, HasSubstr("factor 16 times 7 figures"));
    EXPECT_THAT(told, testing::EndsWith("continues"));
}

TEST(SiegeFight, CH15_CH43_AUnitThatFailsAtHalfStrengthRetiresIfItCan) {
    // Each kills one, which leaves the defender 4 of 8.
    const std::string keys = "attacker.figures=12 defender.figures=8 defender.lost=3 rounds=1";
    EXPECT_THAT(working(keys, "00,60,3,4"),
                testing::AllOf(HasSubstr("at half strength, for 6 or less"),
                               testing::EndsWith("separate")));
    EXPECT_THAT(working(keys, "00,60,3,3"), testing::EndsWith("continues"));
    EXPECT_THAT(working(keys + " defender.carried=true", "00,60,3,4"),
                testing::EndsWith("continues"));
}

TEST(SiegeFight, CH17_LaddersAFlankAndALongMeleeHaveDisorderedThem) {
    const std::string keys = "attacker.figures=12 defender.figures=12 rounds=1 ";
    for (const auto& [more, factor] :
         {std::pair("defender.flanked=true", "factor 17 times 8"),
          {"defender.flanked=true defender.disordered=false", "factor 15 times 8"},
          {"fought=2", "factor 16 times 8"}})
        EXPECT_THAT(working(keys + more, "00,00"), HasSubstr(factor)) << more;
    EXPECT_THAT(working(keys + "attacker.ladder=true", "45,00"), HasSubstr("factor 14 times 8"));
}

TEST(SiegeFight, CH34_AlexanderMayFallAsTheyMeet) {
    const std::string keys =
        "attacker.figures=12 attacker.alexander=true defender.figures=12 commander-risk=true";
    EXPECT_NEAR(fight_chance(keys, "attacker.alexander-falls", "true"), 0.1, 1e-9);
    EXPECT_THAT(working(keys + " rounds=1", "9,00,00"), HasSubstr("factor 18 times 8"));
    EXPECT_THAT(working(keys + " rounds=1", "0,00,00"), HasSubstr("factor 15 times 8"));
}

TEST(SiegeFight, TwoThatCannotHurtEachOtherGoOnForEver) {
    const test::Scratch scratch;
    const std::string house = scratch.write(
        "house.toml", "rules = 'classical-hack'\nmacedonian.melee = -9\npersian.melee = -9");
    EXPECT_NEAR(fight_chance("attacker.figures=9 defender.figures=9 --house " + house, "ending",
                             "continues"),
                1, 1e-9);
}

TEST(SiegeFight, TheLargestUnitsAreExactEvenIfLossesNeverShakeThem) {
    const test::Scratch scratch;
    const std::string house =
        scratch.write("house.toml", "rules = 'classical-hack'\nmorale.each-lost = 0");
    EXPECT_GT(fight_chance("attacker.figures=200 defender.figures=200 --house " + house, "ending",
                           "defender-breaks"),
              0.5);
    // At 400% both kill three a round, and in the 34th both fail with 102 lost.
    EXPECT_NEAR(fight_chance("attacker.figures=200 attacker.front=200 defender.figures=200 "
                             "defender.front=200",
                             "rounds", "34"),
                1, 1e-9);
}

TEST(SiegeFight, RefusesWhatCannotBe) {
    const std::string call = "odds " + fight + "attacker.figures=8 defender.figures=8 ";
    EXPECT_TRUE(is_refused(call + "defender.lost=8", {"defender.lost", "nobody left"}));
    EXPECT_TRUE(
        is_refused(call + "attacker.passengers.figures=4 attacker.vessel=false", {"CH-32"}));
    EXPECT_TRUE(is_refused(call + "attacker.vessel=true attacker.engine=light", {"engine"}));
    EXPECT_TRUE(is_refused(call + "attacker.passengers.alexander-goes-at=1", {"0 passengers"}));
    EXPECT_TRUE(is_refused(call + "commander-risk=true fought=1", {"CH-34"}));
}

// ---- The game itself

/// M1 charges `target`, and `attacker` then fights T2.
struct Meeting {
    const char* name;
    Lineup lineup;
    const char* attacker = "M1";
    const char* target = "T2";

    friend std::ostream& operator<<(std::ostream& out, const Meeting& each) {
        return out << each.name;
    }
};

const std::string club_rules = R"(
[house.special-rules.dour]
effects = [{ on = "morale", add = 3, when = ["fighting", "with-commander"] },
           { on = "hit", rerolls = 1, when = ["disordered"] },
           { on = "enemy-hit", add = -4, when = ["with-commander", "against-cavalry"] },
           { on = "hit", add = 5, when = ["defending", "first-round"] },
           { on = "enemy-morale", add = -1, when = ["winning"] }]
[house.special-rules.fierce]
effects = [{ on = "figures", add = 3, when = ["against-disordered"] }]
)";

std::vector<Meeting> meetings() {
    return {
        {"line", face_off("pikemen", 2, "spearmen")},
        {"flank", {{at("cavalry", 70, 40)}, {at("spearmen", 65, 41.2, "facing = 'north'")}}},
        {"hurt",
         {{at("archers", 70, 40, "lost = 2, front = 2")},
          {at("slingers", 68, 40, "figures = 5"), on("commander", "T2")}}},
        {"ladders",
         {{at("peltasts", 44, 30, "ladders = true"), on("alexander", "M1")},
          {on("archers", "land")}},
         "M1",
         "land"},
        {"landing",
         {{afloat("warship", 25, 3), on("hoplites", "M1", "figures = 6")},
          {at("spearmen", 25, 22.5, "figures = 6, facing = 'south'")}},
         "M2",
         "quay"},
        {"engine", {{at("slingers", 70, 40, "figures = 4")}, {at("ballista", 68, 40)}}},
        {"ships",
         {{at("warship", 70, 10, "figures = 4"), on("peltasts", "M1", "figures = 3, lost = 1"),
           on("alexander", "M2"), on("archers", "M1", "figures = 2"), on("commander", "M4")},
          {at("warship", 67, 10), on("peltasts", "T2", "figures = 2")}}},
        {"club",
         {.macedon = {at("cavalry", 70, 40, "rules = ['fierce']")},
          .tyre = {at("spearmen", 68, 40, "figures = 7, rules = ['dour']"), on("commander", "T2")},
          .house = "melee.rounds-to-disorder = 3\n" + club_rules}},
    };
}

Call finish_among(const std::vector<Forecast>& forecasts) {
    const auto found = std::ranges::find_if(
        forecasts, [](const Forecast& each) { return each.title.ends_with(", to the finish"); });
    test::require(found != forecasts.end(), "no forecast is to the finish");
    return found->call;
}

/// Gives each unit the same dice for its blows and tests, whoever asks and in whatever order. No
/// mishap happens, and any other die is rolled afresh.
class DiceOfUnits final : public Dice {
public:
    DiceOfUnits(std::uint64_t seed, std::string attacker)
        : attacker_(std::move(attacker)),
          streams_{RandomStream({seed, 0}), RandomStream({seed, 1}), RandomStream({seed, 2})} {}

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        const std::string_view who = roll.label.who;
        const std::string_view what = roll.label.what;
        const bool is_attackers = who == "The attacker" || who.starts_with(attacker_ + ' ');
        const bool is_of_melee = what == "casualties" || what == "morale";
        RandomStream& stream = streams_.at(is_of_melee ? (is_attackers ? 0 : 1) : 2);
        int total = 0;
        for (int die = 0; die < roll.count; ++die) {
            const auto face =
                roll.is_mishap ? 1 : 1 + stream.below(static_cast<std::uint32_t>(roll.sides));
            faces.push_back(static_cast<Face>(face));
            total += static_cast<int>(face);
        }
        return roll.is_mishap ? 0 : total;
    }

    std::string attacker_;
    std::array<RandomStream, 3> streams_;
};

/// Each blow and test, as ": factor 16 times 8 figures is 128%, for 1 kill." The last round's tests
/// at half strength are left out, since on screen each may see the upshot of the other unit's test.
std::vector<std::string> rolls_in(std::span<const Event> events) {
    std::vector<std::string> rolls;
    std::vector<std::string> held_back;
    for (const Event& event : events) {
        const std::string& text = event.text;
        if (const auto blow = text.find(": factor "); blow != std::string::npos) {
            std::ranges::move(std::exchange(held_back, {}), std::back_inserter(rolls));
            rolls.push_back(text.substr(blow));
        } else if (const auto lost = text.find(" tests for losing"); lost != std::string::npos) {
            rolls.push_back(text.substr(lost));
        } else if (const auto half = text.find(" tests at half"); half != std::string::npos) {
            held_back.push_back(text.substr(half));
        }
    }
    return rolls;
}

/// Passes for both sides until the melee that M1's charge begins is over.
std::vector<Event> play_out(Battle& battle, Dice& dice) {
    std::vector<Event> events;
    Log log(events);
    for (bool has_met = false; !has_met || !battle.roster().contacts.empty();) {
        const bool is_initiative = battle.clock().step == Step::initiative;
        obey(battle, battle.deciding(), is_initiative ? Order(Lead{}) : Order(Done{}), dice, log);
        has_met = has_met || !battle.roster().contacts.empty();
        if (battle.clock().phase == Phase::over) break;
    }
    return events;
}

std::string ending_of(const Battle& battle, UnitId attacker, UnitId defender) {
    const auto is_broken = [&](UnitId id) { return battle.unit(id).status >= Status::routing; };
    if (is_broken(attacker)) return is_broken(defender) ? "both-break" : "attacker-breaks";
    if (is_broken(defender)) return "defender-breaks";
    return battle.roster().contacts.empty() ? "separate" : "continues";
}

class SiegeFightAndGame : public testing::TestWithParam<Meeting> {
protected:
    SiegeFightAndGame() {
        const Charge charge{game.id("M1"), game.id(GetParam().target)};
        call = finish_among(rolls_after(game.battle(), Side::first, charge));
        game.order(fmt::format("charge M1 {}", GetParam().target));
    }

    [[nodiscard]] Situation situation(int rounds) const {
        Tree house = parse_toml({"house", "[house]\n" + GetParam().lineup.house});
        const Rulebook book(find_rule_set("classical-hack"), {*house.take("house")});
        std::vector<std::string> words = call.arguments;
        words.push_back(fmt::format("rounds={}", rounds));
        return book.rules().procedure(call.procedure).with(words);
    }

    Siege game = Siege::begun(GetParam().lineup);
    Call call;
};

TEST_P(SiegeFightAndGame, TheSameDiceGiveTheSameRoundsAndEndingAsTheOddsSay) {
    constexpr int games = 400;
    const Situation forecast = situation(game.battle().setup().turn_limit);
    std::map<int, int> endings;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        SCOPED_TRACE(seed);
        Battle battle = game.battle();
        DiceOfUnits in_game(seed, GetParam().attacker);
        const std::vector<Event> played = play_out(battle, in_game);

        std::vector<Event> worked;
        Log log(worked);
        DiceOfUnits in_calculator(seed, GetParam().attacker);
        const int ending = forecast.run(in_calculator, log)[0];
        const std::string spelled = forecast.outcomes[0].spell(ending);
        ASSERT_EQ(spelled, ending_of(battle, game.id(GetParam().attacker), game.id("T2")));
        ASSERT_EQ(rolls_in(worked), rolls_in(played));
        ++endings[ending];
    }
    EXPECT_GE(endings.size(), 2);
    for (const auto& [ending, chance] : exact_odds_of(forecast, 0)) {
        EXPECT_NEAR(endings[ending], games * chance,
                    4 * std::sqrt(games * chance * (1 - chance)) + 1);
    }
}

// Enumerated dice follow each path of the very rule that was just held against the game.
TEST_P(SiegeFightAndGame, TheSolverAgreesWithEveryPathOfThreeRounds) {
    Situation each_path = situation(3);
    const Odds solved = exact_odds(each_path);
    each_path.solver = nullptr;
    Odds counted = exact_odds(each_path, INT64_MAX / 2);
    for (std::size_t outcome = 0; outcome < solved.size(); ++outcome) {
        for (const auto& [value, chance] : solved[outcome])
            EXPECT_NEAR(chance, counted[outcome][value], test::exact) << outcome << ' ' << value;
    }
}

INSTANTIATE_TEST_SUITE_P(Meetings, SiegeFightAndGame, testing::ValuesIn(meetings()),
                         [](const auto& each) { return each.param.name; });

TEST(SiegeFight, AtATableAMeleeInProgressIsForecastFromWhereItStands) {
    const Rulebook book(find_rule_set("classical-hack"));
    const auto table = book.rules().set_up_umpired(parse_toml(
        {"siege",
         Lineup{{at("pikemen", 70, 40), at("pikemen", 70, 50)}, {at("spearmen", 68, 40)}}.toml()}));
    test::ScriptedDice dice(is_high);
    Log log;
    const auto enter = [&](const char* entry) {
        table->apply(Side::first, table->parse(entry), dice, log);
    };
    const auto forecast = [&](const char* entry) {
        return table->forecast(Side::first, table->parse(entry));
    };
    enter("next");
    enter("melee M1 T2");
    EXPECT_THAT(finish_among(forecast("melee M1 T2 defender.modifier=-1")).arguments,
                testing::IsSupersetOf({"attacker.lost=1", "attacker.charging=false",
                                       "defender.lost=1", "defender.modifier=-1", "fought=1"}));
    for (const Forecast& each : forecast("melee M2 T2")) EXPECT_NE(each.call.procedure, "fight");
}

// ---- Units of an army

const std::string at_tyre = " --army tyre:1 --enemy tyre:2";

// The Pioneers are 8 on a front of 3, and the Citizens are 12 on a front of 4.
TEST(SiegeArmy, CH42_OnlyTwoRanksOfAUnitFightARound) {
    const std::string pair = " attacker=pioneers defender=citizens" + at_tyre;
    const std::string round = test::run_line("resolve classical-hack melee --seed 1" + pair).out;
    EXPECT_THAT(round, HasSubstr("factor 14 times 6 figures is 84%"));
    EXPECT_THAT(round, HasSubstr("factor 10 times 8 figures is 80%"));
    EXPECT_THAT(test::run_line("resolve classical-hack strike --seed 1" + pair).out,
                HasSubstr("factor 14 times 6 figures is 84%"));
}

TEST(SiegeArmy, APieceThatCannotFightIsRefusedAMelee) {
    EXPECT_TRUE(
        is_refused("odds classical-hack fight attacker=pioneers defender=king-azemilcus" + at_tyre,
                   {"defender", "King Azemilcus cannot fight"}));
    EXPECT_TRUE(
        is_refused("odds classical-hack melee attacker=alexander defender=citizens" + at_tyre,
                   {"attacker", "Alexander cannot fight"}));
}

// ---- Match-ups

double match_up(const std::string& subject, std::string_view attacker, std::string_view defender) {
    const boost::json::object answer = test::json_of("matchups " + subject);
    for (const auto& cell : answer.at("matchups").as_array()) {
        if (cell.at("attacker").as_string().ends_with(attacker) &&
            cell.at("defender").as_string().ends_with(defender))
            return cell.at("attacker_wins").to_number<double>();
    }
    return -1;
}

TEST(SiegeMatchUps, EachTypeOfTroopsFightsInEachNation) {
    EXPECT_EQ(test::json_of("matchups classical-hack").at("matchups").as_array().size(), 14 * 14);
    EXPECT_NEAR(match_up("classical-hack", "macedonian pikemen", "persian archers"),
                fight_chance("attacker.figures=12 attacker.hoplite=true defender.figures=8 "
                             "defender.shieldless=true",
                             "ending", "defender-breaks"),
                1e-9);
}

TEST(SiegeMatchUps, AScenarioGivesItsTroopsAndNoOtherPieces) {
    EXPECT_NEAR(match_up("tyre", "(Pioneers)", "(Citizens)"),
                fight_chance("attacker.figures=8 attacker.front=3 defender.figures=12", "ending",
                             "defender-breaks"),
                1e-9);
    EXPECT_NEAR(match_up("tyre:1 tyre:2", "Citizens", "Pioneers"),
                match_up("tyre", "(Citizens)", "(Pioneers)"), 1e-9);
    for (const char* piece : {"(Alexander)", "(Land ram)", "(Sidonian ship)"})
        EXPECT_EQ(match_up("tyre", piece, "(Citizens)"), -1) << piece;
}

TEST(SiegeMatchUps, TheSecondArmyIsPersianUnlessItNamesANation) {
    const test::Scratch scratch;
    const auto army = [&](const std::string& name, const std::string& unit) {
        return scratch.write(name + ".toml", fmt::format("rules = 'classical-hack'\nname = '{0}'\n"
                                                         "units = [{{ name = '{0}', {1} }}]",
                                                         name, unit));
    };
    const std::string hurt = army("Hurt", "troop = 'spearmen', lost = 5");
    const std::string whole = army("Whole", "troop = 'spearmen'");
    EXPECT_NEAR(match_up(hurt + ' ' + whole, "Hurt", "Whole"),
                fight_chance("attacker.figures=12 attacker.lost=5 defender.figures=12", "ending",
                             "defender-breaks"),
                1e-9);
    const std::string persians = army("Medes", "troop = 'spearmen', army = 'persian'");
    EXPECT_NEAR(match_up(persians + ' ' + whole, "Medes", "Whole"),
                match_up("classical-hack", "persian spearmen", "persian spearmen"), 1e-9);
    EXPECT_TRUE(is_refused("matchups " + army("Rams", "troop = 'ram'"), {"Rams", "no troops"}));
}

}  // namespace
}  // namespace astragal::classical_hack
