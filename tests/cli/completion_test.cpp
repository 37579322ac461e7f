#include "cli/completion.hpp"

#include <gmock/gmock.h>

#include "cli/subcommand.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> offered(const std::vector<std::string>& typed) {
    return completions(typed);
}

TEST(Completion, OffersEveryCommandAndItsFlags) {
    for (const Subcommand& command : subcommands()) {
        const std::string name(command.name);
        EXPECT_THAT(offered({""}), Contains(name));
        std::vector<std::string> flags = command.flags;
        flags.emplace_back("--help");
        EXPECT_THAT(offered({name, "-"}), testing::UnorderedElementsAreArray(flags));
    }
}

TEST(Completion, KnowsWhatEachCommandTakesFirst) {
    for (const Subcommand& command : subcommands()) {
        EXPECT_EQ(offered({std::string(command.name), ""}).empty(), command.most_words == 0)
            << command.form();
    }
}

TEST(Completion, FollowsAProcedurePastFlagsAndTheirValues) {
    EXPECT_THAT(offered({"odds", "--seed", "7", "HAIL_"}), ElementsAre("hail-caesar"));
    EXPECT_THAT(offered({"odds", "--json", "successors", "mel"}), ElementsAre("melee"));
    EXPECT_THAT(offered({"odds", "successors", "morale", "lo"}), ElementsAre("lost="));
    EXPECT_THAT(offered({"odds", "hail-caesar", "fight", "attacker=warb"}),
                Contains("attacker=warband"));
}

TEST(Completion, OffersFilesOnlyWhereOneIsTaken) {
    EXPECT_THAT(offered({"play", "ty"}), ElementsAre(any_file, "tyre"));
    EXPECT_THAT(offered({"play", "tyre", ""}), IsEmpty());
    EXPECT_THAT(offered({"serve", "--games", ""}), ElementsAre(any_file));
    EXPECT_THAT(offered({"simulate", "--games", ""}), IsEmpty());
}

TEST(Completion, SaysNothingAfterAMistake) {
    const Ran ran = run_with({"--complete", "odds", "chess", "--house", "--house", ""});
    EXPECT_EQ(ran.code, 0);
    EXPECT_EQ(ran.out + ran.err, "");
}

TEST(ManualPage, HasEveryCommandWithItsOwnFlags) {
    std::string page = run_line("--manual").out;
    std::erase_if(page, [](char letter) { return letter == '\\' || letter == '&'; });
    for (const Subcommand& command : subcommands()) {
        const std::size_t start = page.find(".SS " + command.form() + '\n');
        ASSERT_NE(start, std::string::npos) << command.name;
        const std::string section = page.substr(start, page.find("\n.S", start) - start);
        for (const std::string& flag : command.flags) EXPECT_THAT(section, HasSubstr(".B " + flag));
    }
}

}  // namespace
}  // namespace astragal::test
