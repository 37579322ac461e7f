#include <gtest/gtest.h>

#include "dice/seeded_dice.hpp"
#include "formats/toml.hpp"
#include "odds/estimate.hpp"
#include "rules/hail_caesar/resolved.hpp"
#include "rules/hail_caesar/setup/setup.hpp"
#include "rules/hail_caesar/table/scoresheet.hpp"

// HC-53: a club's rules over many rounds, where exact odds merge positions.

namespace astragal::hail_caesar::club_rules {
namespace {

Rulebook book_with(const std::string& house) {
    return Rulebook(find_rule_set("hail-caesar"), {parse_toml({"club.toml", house})});
}

Situation situation_for(const Rulebook& book, const std::string& call) {
    const auto words = split(call);
    const std::vector<Procedure> procedures = book.rules().procedures();
    return choose_named("procedure", words.front(), procedures)
        .with(std::vector<std::string>(words.begin() + 1, words.end()));
}

/// A club with a rule for each roll of a fight and each condition, held or not, that can sway it.
/// There are too many for one file, so `part` says which third.
class Club {
public:
    explicit Club(std::size_t part) {
        const Vocabulary& words = vocabulary();
        for (std::size_t count = 0; const RollTerm& roll : words.rolls) {
            if (roll.term.place > index_of(On::break_test)) continue;
            for (const ConditionTerm& condition : words.conditions) {
                ConditionSet alone;
                alone.add(condition.term.place);
                if (!words.can_arise(roll, alone, {}) || count++ % 3 != part) continue;
                add_rule(roll, condition.term.name);
                add_rule(roll, "not-" + condition.term.name);
            }
        }
    }

    [[nodiscard]] const std::string& house() const { return house_; }

    /// Up to four of its rules, and one of ours that keeps state.
    [[nodiscard]] std::vector<std::string> some_rules(RandomStream& random) const {
        static const std::array ours{"valiant", "freshly-raised", "wild-fighters-2", "stubborn",
                                     "phalanx", "elephant",       "long-spear"};
        std::vector<std::string> rules{ours.at(random.below(ours.size()))};
        for (int count = 0; count < 4; ++count)
            rules.push_back(fmt::format("r{}", random.below(size_)));
        return rules;
    }

private:
    void add_rule(const RollTerm& roll, const std::string& when) {
        const bool rerolls = size_ % 5 == 0 && !roll.rerolled.one.empty();
        const char* amount = size_ % 3 == 0 ? "add = -2" : "add = 1";
        house_ += fmt::format("special-rules.r{}.effects = [{{ on = '{}', {}, when = ['{}'] }}]\n",
                              size_++, roll.term.name, rerolls ? "rerolls = 1" : amount, when);
    }

    std::string house_;
    std::uint32_t size_ = 0;
};

/// Two units with a support each, as the calculator and a scenario have them.
struct Pairing {
    std::string call = "fight";
    Lineup lineup;

    Pairing(const Club& club, RandomStream& random) {
        static const std::array types{"warband", "legionaries", "medium-cavalry", "archers"};
        for (const auto& [role, army, y] :
             {std::tuple("attacker", &lineup.south, 20.0), {"defender", &lineup.north, 50.0}}) {
            for (const bool supports : {false, true}) {
                const char* type = types.at(random.below(types.size()));
                std::vector<std::string> rules = club.some_rules(random);
                // HC-73: a game would refuse an elephant's support for cavalry.
                if (supports && army->front().type == "medium-cavalry")
                    std::erase(rules, "elephant");
                call += fmt::format(" {0}{1}={2} {0}{3}.stamina=3 {0}{3}.rules={4}", role,
                                    supports ? ".supports" : "", type, supports ? ".support-1" : "",
                                    fmt::join(rules, ","));
                army->push_back(
                    {type, supports ? 50.0 : 30.0, y,
                     fmt::format("stamina = 3, rules = ['{}']", fmt::join(rules, "', '"))});
            }
        }
        lineup.house_rules = club.house();
    }
};

/// Seeded dice that keep what they were asked for.
class Noted final : public Dice {
public:
    explicit Noted(std::uint64_t seed) : source_({seed}) {}
    std::string asked;

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        const int value = source_.roll(roll);
        faces = source_.last().faces;
        asked += fmt::format("{} {}@{}={}\n", roll.label.what, roll.count, roll.target, value);
        return value;
    }

    SeededDice source_;
};

TEST(ClubRules, HC53_ExactOddsToTheFinishAreThoseOfRolledDice) {
    constexpr std::int64_t rolls = 10'000;
    RandomStream random({53});
    for (std::size_t trial = 0; trial < 9; ++trial) {
        const Club club(trial % 3);
        const Pairing pairing(club, random);
        SCOPED_TRACE(pairing.call);
        const Situation fight = situation_for(book_with(club.house()), pairing.call);
        Odds odds = exact_odds(fight);
        auto counts = sample(fight, rolls, trial, [](std::int64_t) {});
        for (std::size_t at = 0; at < odds.size(); ++at) {
            for (const auto& [value, count] : counts[at]) EXPECT_GT(odds[at][value], 0);
            for (const auto& [value, chance] : odds[at]) {
                const double spread = std::sqrt(rolls * std::abs(chance * (1 - chance)));
                EXPECT_NEAR(static_cast<double>(counts[at][value]), rolls * chance, 5 * spread + 3)
                    << fight.outcomes[at].name << " = " << value;
            }
        }
    }
}

TEST(WholeFights, HaveTheOddsOfEveryPathWhenUnitsDropOut) {
    const Rulebook book = book_with("");
    std::string call = "fight attacker=warband second=skirmishers defender=archers rounds=2";
    for (const char* role : {"attacker", "second", "defender"})
        call += fmt::format(" {0}.clash=1 {0}.sustained=1 {0}.stamina=1 {0}.rules=none", role);
    for (const char* more :
         {"attacker.supports=archers attacker.support-1.short=0 attacker.support-1.stamina=1",
          "closing-shots defender.short=1", "second.commander=1 commander-risk"}) {
        SCOPED_TRACE(more);
        const Situation solved = situation_for(book, fmt::format("{} {}", call, more));
        Situation counted = solved;
        counted.solver.reset();
        const auto expect_same = [](const auto& found, const auto& expected) {
            ASSERT_EQ(found.size(), expected.size());
            for (const auto& [value, chance] : expected)
                EXPECT_NEAR(found.at(value), chance, 1e-12);
        };
        const Odds expected = exact_odds(counted);
        for (std::size_t at = 0; at < expected.size(); ++at)
            expect_same(exact_odds_of(solved, at), expected[at]);
        // The first attacker's casualties, with the defender's test.
        const std::size_t last = expected.size() - 1;
        expect_same(joint_odds(solved, 3, last), joint_odds(counted, 3, last));
    }
}

// A game keeps every fact from round to round, so this finds any that the calculator forgets.
TEST(ClubRules, HC53_AFightToTheFinishRollsTheDiceOfAGamePlayedRoundByRound) {
    RandomStream random({54});
    int later_rounds = 0;
    for (std::size_t part = 0; part < 3; ++part) {
        const Club club(part);
        const Rulebook book = book_with(club.house());
        const auto rules = std::make_shared<const RuleData>(RuleData::read(book.data()));
        for (int trial = 0; trial < 40 && !HasFailure(); ++trial) {
            const Pairing pairing(club, random);
            const Situation fight = situation_for(book, pairing.call);
            const Battle start = read_scenario(parse_toml({"", pairing.lineup.toml()}), rules);
            for (std::uint64_t seed = 0; seed < 8; ++seed) {
                Log unheard;
                Noted calculated(seed);
                const int rounds = fight.run(calculated, unheard)[1];
                Noted played(seed);
                const auto game = table_game({start.shared_setup(), start.clock(), start.roster()});
                const auto enter = [&](const char* command) {
                    game->apply(Side::first, game->parse(command), played, unheard);
                };
                enter("next");
                enter("melee S1 N1 S1.supports=S2 N1.supports=N2");
                for (int round = 1; round < rounds; ++round, ++later_rounds) enter("melee S1 N1");
                EXPECT_EQ(played.asked, calculated.asked) << pairing.call;
            }
        }
    }
    EXPECT_GT(later_rounds, 200);
}

TEST(ClubRules, HC53_AClubsPilumGivesTheOddsOfOurs) {
    const Rulebook book = book_with(
        "special-rules.own.effects = "
        "[{ on = 'enemy-save', add = -1, when = ['fighting', 'first-round', 'to-front'] }]");
    const auto odds_with = [&](const std::string& rule) {
        return exact_odds(situation_for(
            book, "fight attacker=warband defender=legionaries defender.rules=" + rule));
    };
    const Odds ours = odds_with("pilum");
    Odds theirs = odds_with("own");
    for (std::size_t at = 0; at < ours.size(); ++at) {
        EXPECT_EQ(theirs[at].size(), ours[at].size());
        for (const auto& [value, chance] : ours[at]) EXPECT_NEAR(theirs[at][value], chance, 1e-9);
    }
    EXPECT_NE(odds_with("none"), ours);
}

TEST(ClubRules, HC53_ALoneTestTakesEachConditionThatItsRulesCanAsk) {
    for (const auto& [when, facts] : std::map<std::string, std::string>{
             {"supporting", "supporting"},
             {"shooting", "cause=shooting"},
             {"first-round", "round=first"},
             {"first-fight", "round=first"},
             {"charging", "round=charging"},
             {"charged", "charged"},
             {"winning", "supporting winning"},
             {"losing", "margin=1"},
             {"flanked", "flanked"},
             {"not-to-front", "front=no"},
             {"uphill", "uphill"},
             {"short-range", "cause=shooting short-range"},
             {"closing-shots", "cause=shooting closing-shots"},
             {"against-cavalry", "enemy=knights"},
             {"against-open-order", "enemy=archers enemy.formation=open"},
             {"not-first-reroll", "unit.valiant-spent"}}) {
        const Rulebook book =
            book_with("special-rules.own.effects = [{ on = 'break-test', add = 10, when = ['" +
                      when + "'] }]");
        const auto is_certain = [&](const std::string& more) {
            const std::string call = "break-test unit=warband unit.rules=own " + more;
            return exact_odds(situation_for(book, call)).front().size() == 1;
        };
        EXPECT_TRUE(is_certain(facts)) << when;
        EXPECT_FALSE(is_certain("")) << when;
    }
}

}  // namespace
}  // namespace astragal::hail_caesar::club_rules
