#include "armies/cards.hpp"
#include "armies/import.hpp"
#include "armies/spreadsheet.hpp"
#include "conformance/standing_army.hpp"
#include "lab/simulation.hpp"
#include "odds/odds.hpp"

namespace astragal::test {
namespace {

class EveryArmy : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] std::unique_ptr<Game> battle_of(const PerSide<ListedArmy>& armies,
                                                  std::uint64_t seed) const {
        const Tree scenario = quick_battle(armies, book, seed).scenario;
        return open_scenario({"battle", file_text(book.set(), scenario)}).game;
    }

    [[nodiscard]] std::vector<ListedArmy> shipped_armies() const {
        std::vector<ListedArmy> armies;
        for (const ShippedScenario& scenario : shipped_scenarios()) {
            for (const Side side : both_sides) {
                const ArmyFile file = side_of_scenario(shipped_source(scenario.path), side);
                if (file.set == &book.set()) armies.push_back(muster_army(file, book));
            }
        }
        return armies;
    }

    Rulebook book{find_rule_set(GetParam())};
    std::string sheet = spreadsheet_template(*book.rules().quartermaster());
};

TEST_P(EveryArmy, TheTemplateImportsAsTheArmyThatItShows) {
    const Imported imported = import_army({"Army.csv", sheet, GetParam()});
    EXPECT_TRUE(imported.skipped.empty() && imported.notes.empty());
    EXPECT_EQ(army_table(imported.army).rows, army_table(example_army(book, 1)).rows);
    EXPECT_EQ(import_army({"army.toml", imported.toml}).toml, imported.toml);
}

TEST_P(EveryArmy, ImportedAndSkippedAreAllThatTheFileHolds) {
    const auto rows = split(sheet, "\n");
    RandomStream random({217});
    std::string list = sheet;
    constexpr std::size_t more_rows = 200;
    for (std::size_t added = 0; added < more_rows; ++added) {
        std::string row(rows[1 + added % (rows.size() - 1)]);
        const std::array slips{",", "x", "-", "99999", ",,", " "};
        row.insert(1 + random.below(static_cast<std::uint32_t>(row.size())),
                   slips.at(random.below(slips.size())));
        list += row += '\n';
    }
    const Imported imported = import_army({"list", list, GetParam()});
    const std::size_t taken = imported.army.units.size() + imported.army.commanders.size();
    EXPECT_EQ(taken + imported.skipped.size(), rows.size() - 1 + more_rows);
    EXPECT_GT(taken, 20U);
    EXPECT_GT(imported.skipped.size(), 20U);
    for (const Skipped& entry : imported.skipped) EXPECT_TRUE(entry.line > 1 && !entry.why.empty());
}

TEST_P(EveryArmy, AnyTwoMakeABattleOfAllTheirUnitsThatCanBeFinished) {
    const std::vector<ListedArmy> armies = shipped_armies();
    std::uint64_t seed = 0;
    for (const ListedArmy& first : armies) {
        for (const ListedArmy& second : armies) {
            SCOPED_TRACE(fmt::format("{} against {}", first.name, second.name));
            const std::unique_ptr<Game> game = battle_of({{first, second}}, ++seed);
            EXPECT_GE(game->whole_picture().entries.size(),
                      first.units.size() + second.units.size());
            Log unheard;
            EXPECT_TRUE(play_out(*game, drills, {seed}, unheard));
            EXPECT_EQ(game->fault(), std::nullopt);
        }
    }
    EXPECT_GE(seed, 4U);
}

TEST_P(EveryArmy, AFarStrongerOneBeatsOneThatStandsStill) {
    ListedArmy weak = example_army(book, 1);
    weak.units.resize(2);
    for (const auto& [kind, games] :
         {std::pair{PlayerKind::drill, 10U}, {PlayerKind::search_1, 2U}}) {
        unsigned wins = 0;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            const auto game = battle_of({{example_army(book, 3), weak}}, seed);
            wins += winner_against_a_standing_army(*game, kind, seed) == Side::first ? 1U : 0U;
        }
        EXPECT_GE(wins, games - games / 10) << name_of(kind);
    }
}

TEST_P(EveryArmy, UnitsBringTheirOwnOddsToADuel) {
    const auto quartermaster = book.rules().quartermaster();
    const Duel duel = quartermaster->duel();
    const Procedure procedure =
        choose_named("procedure", duel.procedure, book.rules().procedures());
    const ListedArmy army = example_army(book, 1);
    std::set<Odds> prospects;
    for (const Recruit& unit : std::span(army.units).first(3)) {
        std::vector<std::string> words = duel.arguments;
        for (const std::string& role : duel.roles)
            words.push_back(fmt::format("{}={}", role, unit.name));
        prospects.insert(exact_odds(
            procedure.with(cast_units(words, procedure, {{army, army}}, *quartermaster))));
    }
    EXPECT_GT(prospects.size(), 1U);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryArmy, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test
