#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "formats/save.hpp"
#include "support/mines.hpp"
#include "support/run.hpp"
#include "support/written_orders.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What the besiegers type against the computer, up to the end of their first turn's orders.
std::string besiegers_opening(const std::vector<std::string>& plan) {
    return fmt::format("buy mining-tools 20\ndone\ndone\n{}\ndone\n", fmt::join(plan, "\n"));
}

class SecretsAtTheTerminal : public testing::Test {
protected:
    /// Begins the save afresh.
    Ran begin(const std::string& players, const std::string& typed,
              const std::string& scenario = "marnon-castle") {
        std::filesystem::remove(save);
        return run_line(
            fmt::format("play {} --seed 5 --players {} --save {}", scenario, players, save), typed);
    }

    [[nodiscard]] std::vector<std::string> second_seats_commands() const {
        const std::string text = contents_of(save);
        const auto lines = split(text, "\n");
        std::vector<std::string> orders;
        for (std::size_t i = 1; i < lines.size(); ++i) {
            const SaveEntry entry = decode_entry(lines[i], static_cast<int>(i) + 1);
            if (entry.seat == 1) orders.push_back(entry.command);
        }
        return orders;
    }

    Scratch scratch;
    std::string save = scratch.path("siege.jsonl");
};

TEST_F(SecretsAtTheTerminal, AHumanGarrisonIsToldTheSameWhereverTheMineIs) {
    const std::string prying =
        "help\nmap\nunits\nmeasure G4\nodds dig G6 32 12\nodds attack G2 B7\nhalt B7\n"
        "dig G6 30 99\nlisten G4\ndone\n";
    std::set<std::string> saves;
    std::set<std::string> told;
    // The computer takes over the besiegers, and would begin a mine if they had none.
    for (const auto& plan : {secret_plans[0], secret_plans[1]}) {
        begin("human,drill", besiegers_opening(plan));
        const Ran played = run_line("play --json --players drill,human " + save, times(4, prying));
        EXPECT_THAT(played.err, HasSubstr("G4 (West archers)"));
        EXPECT_THAT(played.out, HasSubstr(R"("over":false)"));
        saves.insert(contents_of(save));
        told.insert(played.out + played.err + run_line("replay " + save).out +
                    run_line("replay --json " + save).out);
    }
    EXPECT_EQ(saves.size(), 2U);
    EXPECT_EQ(told.size(), 1U);
}

TEST_F(SecretsAtTheTerminal, TheGarrisonsDrillActsAlikeWithAMineOrWithout) {
    std::set<std::vector<std::string>> conducts;
    for (const auto& plan : secret_plans) {
        begin("human,drill", besiegers_opening(plan) + times(12, "done\n"));
        const std::vector<std::string> orders = second_seats_commands();
        EXPECT_THAT(orders, testing::Contains(testing::StartsWith("listen")));
        conducts.insert(orders);
    }
    EXPECT_EQ(conducts.size(), 1U);
}

TEST_F(SecretsAtTheTerminal, TwoPeopleAreEachToldTheirOwn) {
    const std::string out = begin("human,human", "buy mining-tools 20\n" + times(4, "done\n") +
                                                     "dig B7 30 43\ndone\ndone\ndone\nunits\nmap\n")
                                .out;
    const std::size_t handed_over = out.rfind("What follows is for Garrison alone.");
    ASSERT_NE(handed_over, std::string::npos);
    EXPECT_THAT(out.substr(0, handed_over), HasSubstr("(Sappers) digs 2.5\""));
    EXPECT_THAT(out.substr(handed_over), Not(HasSubstr("dig")));
}

TEST_F(SecretsAtTheTerminal, TheReplayTellsAllOnceTheGameIsOver) {
    begin("human,drill", besiegers_opening(secret_plans.front()));
    EXPECT_THAT(run_line("replay " + save).out, Not(HasSubstr("(Sappers) digs")));
    run_line("play " + save, "concede\n");
    EXPECT_THAT(run_line("replay " + save).out, HasSubstr("(Sappers) digs"));
}

TEST_F(SecretsAtTheTerminal, WrittenOrdersSwayNeitherWhatDariusIsToldNorHisDrill) {
    std::set<std::string> told;
    std::set<std::vector<std::string>> conducts;
    for (const auto& plan : alexanders_plans) {
        // Alexander has committed before Darius sits down.
        begin("human,human", fmt::format("{}\ndone\n", fmt::join(plan, "\n")),
              "alexander-v-darius");
        const Ran played = run_line("play --json --players drill,human " + save,
                                    "help\nmap\nunits\nodds charge D6 A7\nstand A7\n");
        told.insert(played.out + played.err + run_line("replay " + save).out);

        run_line("play --players human,drill " + save);
        std::vector<std::string> orders = second_seats_commands();
        orders.erase(std::ranges::find(orders, "done"), orders.end());
        EXPECT_EQ(orders.size(), 6U);
        conducts.insert(orders);
    }
    EXPECT_EQ(told.size(), 1U);
    EXPECT_EQ(conducts.size(), 1U);
}

}  // namespace
}  // namespace astragal::test
